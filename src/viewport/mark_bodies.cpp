// What is drawn over a body to point it out: its arrows, its tag, and a dot if it cannot be seen.
#include <algorithm>
#include <cmath>

#include "lab/sensing.hpp"
#include "scene/assignment.hpp"
#include "viewport/sight.hpp"
#include "viewport/sketch.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody {
namespace {

/// More moving bodies than this are a crowd, in which tags and dots would hide the bodies.
constexpr int max_marked = 10;
constexpr int max_dotted = 300;
constexpr int max_arrows = 2000;
constexpr double brisk = 2;  // m/s

void add_dot(Sketch& sketch, const Point& at, double radius, const Rgba& color) {
    Frame& frame = sketch.frame;
    frame.overlay.emplace_back(disc_patch(at, radius + frame.scale, sketch.theme.card));
    frame.overlay.emplace_back(disc_patch(at, radius, color));
}

/// A pointer at the picture's edge towards a body beyond it. Gives where its dot is.
Point add_pointer(Sketch& sketch, const Point& beyond, const Rgba& color) {
    Frame& frame = sketch.frame;
    const Point half = 0.5 * Point{sketch.area.width, sketch.area.height};
    const Point centre = sketch.area.corner + half;
    const Point out = beyond - centre;
    const double inset = 20 * frame.scale;
    const double share = 1 / std::max(std::abs(out.x) / (half.x - inset), std::abs(out.y) / (half.y - inset));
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
    // The components may be allowed where their sum is the very thing to be found.
    const bool shows_speed = may_see(sketch.setup, Reading{Quantity::velocity, static_cast<int>(index)});
    if (shows_speed && length(velocity) * time > 1e-7 * sketch.overview.extent.size())
        return with_unit(length(velocity), "m/s", figures);
    if (length(spin) * time > 1e-4) return with_unit(length(spin), "rad/s", figures);
    return sketch.setup.assignment ? "" : "0 m/s";
}

Tag tag_of(const Sketch& sketch, std::size_t index, const Point& at, bool with_speed) {
    const Frame& frame = sketch.frame;
    const BodyState& state = sketch.now.bodies[index];
    const auto pixels_along = [&](const Vec3& axis) {
        const double reach = reach_of(sketch.setup.model->bodies[index].shape, state.pose.rotation,
                                      rotate(frame.camera.pose.rotation, axis));
        return std::max(pixels_across(sketch, state.pose.position, reach),
                        (is_particle(sketch.setup.model->bodies[index].shape) ? 8 : 4) * frame.scale);
    };
    Point clearance{pixels_along({1, 0, 0}), pixels_along({0, 1, 0})};
    // The tag of a large body comes as near as its outline lets it, for it may fill little of its box.
    if (std::min(clearance.x, clearance.y) > 40 * frame.scale) clearance = 8 * Point{frame.scale, frame.scale};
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
    const Rgba color = body_color(sketch, index);
    // A particle is drawn at a size that shows.
    const double radius = is_particle(shape) ? 6 * frame.scale : pixels_across(sketch, centre, bounding_radius(shape));
    const double dot_radius = 3.5 * frame.scale;
    // The scene goes on between and beneath any cards at the right.
    const Rectangle visible{sketch.area.corner, frame.camera.width - sketch.area.corner.x, sketch.area.height};
    const bool beyond = !overlap(grown({*seen}, radius), visible);
    const Vec3 arrow = sketch.arrow_time * shown_velocity(sketch, index);
    if (arrows && !beyond)
        add_vector(sketch, centre, centre + arrow, moving > max_marked ? 2 : 3.4, sketch.theme.velocity);
    if (!beyond && radius < dot_radius && moving <= max_dotted) {
        const DrawnAs drawn(sketch, {EntityType::body, static_cast<int>(index)});
        add_dot(sketch, *seen, dot_radius, color);
    }
    if (moving > max_marked) return;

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
        add_vector(sketch, pose.position, to_world(pose, along), 2.4, sketch.theme.axes[axis]);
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

void mark_bodies(Sketch& sketch, const Overlays& overlays, bool visitor) {
    const std::vector<Body>& bodies = sketch.setup.model->bodies;
    const auto moving =
        static_cast<int>(std::count_if(bodies.begin(), bodies.end(), [](const Body& body) { return body.active; }));
    const int stride = 1 + moving / max_arrows;
    int counted = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Look& look = sketch.setup.looks[i];
        if (look.shows_origin) mark_origin(sketch, sketch.now.bodies[i].pose);
        if (look.shows_acceleration) mark_acceleration(sketch, i);
        if (visitor && !overlays.velocity_arrows && length(sketch.now.bodies[i].velocity) < brisk) continue;
        // Where all the motion is prescribed, it is the driven bodies that the scene is about.
        const bool is_subject = moving > 0 ? bodies[i].active : bodies[i].drive.has_value();
        if (is_subject && look.visible && (counted++ % stride == 0 || look.shows_velocity)) {
            mark_body(sketch, i, moving, overlays.velocity_arrows || look.shows_velocity);
        }
    }
}

}  // namespace freebody
