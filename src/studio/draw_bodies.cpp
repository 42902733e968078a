// The bodies, the grid, and what is drawn over a body to point it out.
#include <algorithm>

#include "lab/sensing.hpp"
#include "math/overloaded.hpp"
#include "scene/color.hpp"
#include "studio/draw_scenery.hpp"
#include "studio/draw_track.hpp"
#include "studio/island/draw_weather.hpp"
#include "studio/sight.hpp"
#include "studio/sketch.hpp"
#include "studio/theme.hpp"
#include "studio/viewpoint.hpp"

namespace freebody {
namespace {

/// More moving bodies than this are a crowd, in which tags and dots would hide the bodies.
constexpr int most_marked = 10;
constexpr int most_dotted = 300;
constexpr int most_arrows = 2000;
constexpr double brisk = 2;  // m/s

/// Bodies that state no colour take the theme's.
Rgba color_of(const Sketch& sketch, std::size_t body) {
    const Color& color = sketch.setup.looks[body].color;
    return color == ground_color ? sketch.theme.ground : color == passive_color ? sketch.theme.passive : rgba_of(color);
}

Rgba contrasting(const Rgba& color, float share) {
    return mix(color, brightness(color) > 0.78F ? light_theme().ink : light_theme().paper, share);
}

void draw_ground(Sketch& sketch, const Pose& pose, const Rgba& color) {
    const Camera& camera = sketch.frame.camera;
    const Rgba fill = mix(color, light_theme().ink, 0.06F);
    // In a flat view a plane seen edge-on would vanish, so it is cut through.
    if (camera.slope < Camera{}.slope &&
        std::abs(dot(line_of_sight(camera), rotate(pose.rotation, {0, 1, 0}))) < 1e-6) {
        const Vec3 focus = to_local(pose, focus_point(camera));
        const double span =
            2 * pixel_size(camera, camera.focus) * (camera.width + camera.height) + 2 * std::abs(focus.y);
        return add_block(sketch, pose * Pose{{focus.x, -span / 2, focus.z}}, {span, span, span / 1000},
                         mix(color, rgb(0xffffff), 0.1F));
    }
    sketch.frame.grids.push_back(
        {pose, fill, brightness(color) > 0.35F ? light_theme().grid_ink : dark_theme().grid_ink});
}

void draw_shape(Sketch& sketch, const Body& body, const Look& look, const Pose& pose, const Rgba& color) {
    const Rgba second = body.active && body.rotates ? contrasting(color, 0.55F) : color;
    const auto pixels = [&](double radius) { return pixels_across(sketch, pose.position, radius); };
    auto& solids = sketch.frame.solids;
    std::visit(Overloaded{
                   [&](const Box& box) { add_block(sketch, pose, box.size, color); },
                   [&](const Sphere& sphere) {
                       const double r = sphere.radius;
                       solids.push_back({sphere_mesh(pixels(r)), pose, {r, r, r}, color, second});
                   },
                   [&](const Cylinder& cylinder) {
                       const double r = cylinder.radius;
                       const SharedMesh mesh = look.hollow ? hoop_mesh(pixels(r)) : cylinder_mesh(pixels(r));
                       solids.push_back({mesh, pose, {r, r, cylinder.length / 2}, color, second});
                   },
                   [&](const Ramp& ramp) {
                       const Pose middle = pose * Pose{{ramp.run / 6, ramp.rise / 6, 0}};
                       solids.push_back({wedge_mesh(), middle, Vec3{ramp.run, ramp.rise, ramp.width} / 2, color});
                   },
                   [&](const Ground&) { draw_ground(sketch, pose, color); },
                   [&](const Track& track) { draw_track(sketch, track, pose, color); },
               },
               body.shape);
}

bool is_highlighted(const Sketch& sketch, int body) {
    const std::vector<Highlight>& marks = sketch.highlights[slot_of(Thing::Sort::body)];
    return !marks.empty() && marks[body] != Highlight::none;
}

void draw_body(Sketch& sketch, int index) {
    const DrawnAs drawn(sketch, {Thing::Sort::body, index});
    const Look& look = sketch.setup.looks[index];
    const Pose& pose = sketch.now.bodies[index].pose;
    std::vector<Solid>& solids = sketch.frame.solids;
    const std::size_t first = solids.size();
    const Body& body = sketch.setup.model->bodies[index];
    if (!look.visible) {
        if (is_highlighted(sketch, index))
            draw_shape(sketch, body, look, pose, with_opacity(sketch.theme.accent, 0.3F));
        return;
    }
    for (const Solid& solid : body_mesh_solids(sketch.setup, index, pose)) solids.push_back(solid);
    if (solids.size() == first) draw_shape(sketch, body, look, pose, color_of(sketch, index));
    for (std::size_t i = first; i < solids.size(); ++i) {
        solids[i].shows_normals = look.shows_normals;
        if (body.active || sketch.outlook == nullptr) continue;
        solids[i].coat.snow = 1;
        if (pose == body.pose) solids[i].casting = Casting::fixed;
    }
}

void draw_prop(Sketch& sketch, int index) {
    const DrawnAs drawn(sketch, {Thing::Sort::scenery, index});
    std::vector<Solid> solids = scenery_solids(sketch.setup, sketch.now, index);
    if (sketch.outlook != nullptr) dress_prop(sketch, index, solids);
    sketch.frame.solids.insert(sketch.frame.solids.end(), solids.begin(), solids.end());
}

void add_dot(Sketch& sketch, const Point& at, double radius, const Rgba& color) {
    Frame& frame = sketch.frame;
    frame.overlay.emplace_back(disc_patch(at, radius + frame.scale, sketch.theme.card));
    frame.overlay.emplace_back(disc_patch(at, radius, color));
}

/// A pointer at the picture's edge towards a body beyond it. Gives where its dot is.
Point add_pointer(Sketch& sketch, const Point& beyond, const Rgba& color) {
    Frame& frame = sketch.frame;
    const Point centre{frame.camera.width / 2.0, frame.camera.height / 2.0};
    const Point out = beyond - centre;
    const double inset = 20 * frame.scale;
    const double share = 1 / std::max(std::abs(out.x) / (centre.x - inset), std::abs(out.y) / (centre.y - inset));
    const Point at = centre + share * out;
    const Point along = frame.scale / length(out) * out;
    const Point side{-along.y, along.x};
    frame.overlay.emplace_back(Patch{{at + 15 * along, at + 7 * along + 5 * side, at + 7 * along - 5 * side}, color});
    add_dot(sketch, at, 4 * frame.scale, color);
    return at;
}

bool hangs(const Model& model, std::size_t body) {
    const auto holds = [&](const auto& kind) {
        if constexpr (requires { kind.ends; }) {
            return kind.ends[0].body == static_cast<int>(body) || kind.ends[1].body == static_cast<int>(body);
        }
        return false;
    };
    return std::any_of(model.links.begin(), model.links.end(),
                       [&](const Link& link) { return std::visit(holds, link.kind); });
}

Vec3 shown_velocity(const Sketch& sketch, std::size_t index) {
    const Vec3 velocity = sensed_vector(sketch.setup, Quantity::velocity, static_cast<int>(index), sketch.now);
    return sketch.setup.assignment ? velocity : velocity - sketch.frame_velocity;
}

/// Its speed; or, if it only turns on the spot, its spin. What is lost in the solver's rounding reads as rest.
std::string speed_text(const Sketch& sketch, std::size_t index) {
    const Vec3 velocity = shown_velocity(sketch, index);
    const Vec3 spin = sensed_vector(sketch.setup, Quantity::spin, static_cast<int>(index), sketch.now);
    const double time = sketch.arrow_time;
    const int figures = sketch.setup.view.figures;
    if (length(velocity) * time > 1e-7 * sketch.overview.extent.size())
        return with_unit(length(velocity), "m/s", figures);
    if (length(spin) * time > 1e-4) return with_unit(length(spin), "rad/s", figures);
    return sketch.setup.assignment ? "" : "0 m/s";
}

Tag tag_of(const Sketch& sketch, std::size_t index, const Point& at, bool with_speed) {
    const Frame& frame = sketch.frame;
    const BodyState& state = sketch.now.bodies[index];
    const auto pixels_along = [&](const Vec3& axis) {
        const double reach =
            reach_of(sketch.setup.model->bodies[index].shape, state.pose, rotate(frame.camera.pose.rotation, axis));
        return std::max(pixels_across(sketch, state.pose.position, reach), 4 * frame.scale);
    };
    Point clearance{pixels_along({1, 0, 0}), pixels_along({0, 1, 0})};
    // A body that looms large wears its tag.
    if (std::min(clearance.x, clearance.y) > 70 * frame.scale) clearance = 8 * Point{frame.scale, frame.scale};
    return {at,
            clearance,
            sketch.setup.names.bodies[index],
            with_speed ? speed_text(sketch, index) : "",
            sketch.theme.velocity,
            std::nullopt,
            hangs(*sketch.setup.model, index)};
}

void mark_body(Sketch& sketch, std::size_t index, int moving, bool arrows) {
    const Frame& frame = sketch.frame;
    const BodyState& state = sketch.now.bodies[index];
    const Shape& shape = sketch.setup.model->bodies[index].shape;
    const Vec3& centre = state.pose.position;
    const auto seen = project(frame.camera, centre);
    if (!seen) return;
    const Rgba color = color_of(sketch, index);
    const double radius = pixels_across(sketch, centre, bounding_radius(shape));
    const double dot_radius = 3.5 * frame.scale;
    const bool beyond = std::abs(seen->x - frame.camera.width / 2.0) > frame.camera.width / 2.0 + radius ||
                        std::abs(seen->y - frame.camera.height / 2.0) > frame.camera.height / 2.0 + radius;
    const Vec3 arrow = sketch.arrow_time * shown_velocity(sketch, index);
    if (arrows && !beyond)
        add_vector(sketch, centre, centre + arrow, moving > most_marked ? 2 : 3.4, sketch.theme.velocity);
    if (!beyond && radius < dot_radius && moving <= most_dotted) {
        const DrawnAs drawn(sketch, {Thing::Sort::body, static_cast<int>(index)});
        add_dot(sketch, *seen, dot_radius, color);
    }
    if (moving > most_marked) return;

    Tag tag = tag_of(sketch, index, *seen, arrows);
    if (moving > 1) tag.swatch = color;
    if (beyond) {
        tag.at = add_pointer(sketch, *seen, color);
        tag.clearance = {dot_radius, dot_radius};
    }
    sketch.tags.push_back(tag);
}

void mark_origin(Sketch& sketch, const Pose& pose) {
    const auto seen = project(sketch.frame.camera, pose.position);
    if (!seen) return;
    const double reach = 34 * sketch.frame.scale * pixel_at(sketch.frame.camera, pose.position);
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 along;
        along[axis] = reach;
        add_vector(sketch, pose.position, to_world(pose, along), 1.8, sketch.theme.axes[axis]);
    }
    add_dot(sketch, *seen, 3 * sketch.frame.scale, sketch.theme.ink);
}

/// Gravity's is a sixth of the starting view, and greater ones grow ever more slowly, so that a jolt stays in sight.
void mark_acceleration(Sketch& sketch, std::size_t index) {
    if (index >= sketch.now.accelerations.size()) return;
    const Vec3& centre = sketch.now.bodies[index].pose.position;
    const Vec3 acceleration = sensed_vector(sketch.setup, Quantity::acceleration, static_cast<int>(index), sketch.now);
    const double view = 2 * sketch.frame.camera.slope * sketch.frame.camera.focus;
    const double gravity = length(sketch.setup.model->world.gravity);
    const double share = length(acceleration) / (gravity > 0 ? gravity : view / square(3 * sketch.arrow_time));
    if (share < 1e-7) return;
    const Vec3 tip = centre + view / 6 * (share < 2 ? share : 3 - 2 / share) * unit(acceleration);
    add_vector(sketch, centre, tip, 3.4, sketch.theme.acceleration);
    if (const auto seen = project(sketch.frame.camera, tip)) {
        sketch.tags.push_back({*seen,
                               {},
                               "",
                               with_unit(length(acceleration), "m/s²", sketch.setup.view.figures),
                               sketch.theme.acceleration});
    }
}

}  // namespace

void draw_bodies(Sketch& sketch) {
    for (int i = 0; i < count_of(sketch.setup, Thing::Sort::body); ++i) draw_body(sketch, i);
    for (int i = 0; i < count_of(sketch.setup, Thing::Sort::scenery); ++i) draw_prop(sketch, i);
}

void draw_grid(Sketch& sketch, const std::optional<Pose>& pose) {
    if (pose) {
        sketch.frame.grids.push_back(
            {*pose, with_opacity(sketch.theme.paper, 0), with_opacity(sketch.theme.grid_ink, 0.34F)});
    }
}

void mark_bodies(Sketch& sketch, const Overlays& overlays, bool visitor) {
    const std::vector<Body>& bodies = sketch.setup.model->bodies;
    const auto moving =
        static_cast<int>(std::count_if(bodies.begin(), bodies.end(), [](const Body& body) { return body.active; }));
    const int stride = 1 + moving / most_arrows;
    int counted = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Look& look = sketch.setup.looks[i];
        if (look.shows_origin) mark_origin(sketch, sketch.now.bodies[i].pose);
        if (look.shows_acceleration) mark_acceleration(sketch, i);
        if (visitor && !overlays.velocity_arrows && length(sketch.now.bodies[i].velocity) < brisk) continue;
        if (bodies[i].active && look.visible && (counted++ % stride == 0 || look.shows_velocity)) {
            mark_body(sketch, i, moving, overlays.velocity_arrows || look.shows_velocity);
        }
    }
}

}  // namespace freebody
