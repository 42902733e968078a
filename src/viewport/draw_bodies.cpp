// The bodies, the scenery and the grid.
#include <cmath>

#include "math/overloaded.hpp"
#include "physics/vessel.hpp"
#include "scene/color.hpp"
#include "viewport/draw_outline.hpp"
#include "viewport/draw_scenery.hpp"
#include "viewport/draw_track.hpp"
#include "viewport/draw_weather.hpp"
#include "viewport/sight.hpp"
#include "viewport/sketch.hpp"
#include "viewport/theme.hpp"

namespace freebody {
namespace {

Rgba contrasting(const Rgba& color, float share) {
    return mix(color, brightness(color) > 0.78F ? light_theme().ink : light_theme().paper, share);
}

void draw_ground(Sketch& sketch, const Pose& pose, const Rgba& color) {
    const Camera& camera = sketch.frame.camera;
    const Rgba fill = mix(color, light_theme().ink, 0.06F);
    // In a flat view a plane seen edge-on would vanish, so it is cut through.
    if (is_flat(camera) && std::abs(dot(line_of_sight(camera), rotate(pose.rotation, {0, 1, 0}))) < 1e-6) {
        const Vec3 focus = to_local(pose, focus_point(camera));
        const double span =
            2 * pixel_size(camera, camera.focus) * (camera.width + camera.height) + 2 * std::abs(focus.y);
        return add_block(sketch, pose * Pose{{focus.x, -span / 2, focus.z}}, {span, span, span / 1000},
                         mix(color, rgb(0xffffff), 0.1F));
    }
    sketch.frame.grids.push_back(
        {pose, fill, brightness(color) > 0.35F ? light_theme().grid_ink : dark_theme().grid_ink});
}

/// Its walls are drawn thick enough to see. What is put on it rests on a thwart.
void draw_boat(Sketch& sketch, const Pose& pose, const Box& box, double wall, const Rgba& color) {
    const Vec3& size = box.size;
    wall = std::max(wall, min_dimension(box) / 30);
    const Vec3 out = (size - wall * Vec3{1, 1, 1}) / 2;
    add_block(sketch, pose * Pose{{0, -out.y, 0}}, {size.x, wall, size.z}, color);
    for (const double side : {-1.0, 1.0}) {
        add_block(sketch, pose * Pose{{side * out.x, 0, 0}}, {wall, size.y, size.z}, color);
        add_block(sketch, pose * Pose{{0, 0, side * out.z}}, {size.x, size.y, wall}, color);
    }
    add_block(sketch, pose * Pose{{0, out.y, 0}}, {size.x / 5, wall, size.z - wall}, contrasting(color, 0.3F));
}

void draw_cup(Sketch& sketch, const Pose& pose, const Body& body, const Rgba& color) {
    const auto& cup = std::get<Cylinder>(body.shape);
    const double wall = std::max(body.wall, min_dimension(cup) / 30);
    const SharedMesh mesh = tube_mesh(pixels_across(sketch, pose.position, cup.radius), 1 - wall / cup.radius);
    sketch.frame.solids.push_back({mesh, pose, {cup.radius, cup.radius, cup.length / 2}, color, color});
    const Vec3 down = -opening_of(body);
    add_bar(sketch, to_world(pose, (cup.length / 2 - wall) * down), to_world(pose, cup.length / 2 * down),
            cup.radius - wall / 2, color);
}

void draw_shape(Sketch& sketch, const Body& body, const Look& look, const Pose& pose, const Rgba& color) {
    const Rgba second = body.active && body.rotates ? contrasting(color, 0.55F) : color;
    const auto pixels = [&](double radius) { return pixels_across(sketch, pose.position, radius); };
    auto& solids = sketch.frame.solids;
    std::visit(Overloaded{
                   [&](const Box& box) {
                       body.wall > 0 ? draw_boat(sketch, pose, box, body.wall, color)
                                     : add_block(sketch, pose, box.size, color);
                   },
                   [&](const Sphere& sphere) {
                       const double r = sphere.radius;
                       solids.push_back({sphere_mesh(pixels(r)), pose, {r, r, r}, color, second});
                   },
                   [&](const Cylinder& cylinder) {
                       if (body.wall > 0) return draw_cup(sketch, pose, body, color);
                       const double r = cylinder.radius;
                       const double bore = look.hollow ? 0.84 : cylinder.inner_radius / r;
                       const SharedMesh mesh = bore > 0 ? tube_mesh(pixels(r), bore) : cylinder_mesh(pixels(r));
                       solids.push_back({mesh, pose, {r, r, cylinder.length / 2}, color, second});
                   },
                   [&](const Ramp& ramp) {
                       const Pose middle = pose * Pose{{ramp.run / 6, ramp.rise / 6, 0}};
                       solids.push_back({wedge_mesh(), middle, Vec3{ramp.run, ramp.rise, ramp.width} / 2, color});
                   },
                   [&](const Ground&) { draw_ground(sketch, pose, color); },
                   [&](const Track& track) { draw_track(sketch, track, pose, color); },
                   [&](const Outline& outline) { draw_outline(sketch, outline, pose, color); },
                   [&](const PointMass&) {
                       add_ball(sketch, pose.position,
                                (is_knot(body) ? 0.8 : 1.5) * fitting_size(sketch, pose.position),
                                is_knot(body) ? sketch.theme.iron : color);
                   },
                   [&](const Stick& stick) {
                       const Vec3 end{stick.length / 2};
                       add_bar(sketch, to_world(pose, -end), to_world(pose, end),
                               std::min(0.7 * fitting_size(sketch, pose.position), stick.length / 20), color);
                   },
               },
               body.shape);
}

bool is_highlighted(const Sketch& sketch, int body) {
    const std::vector<Highlight>& marks = sketch.highlights[slot_of(EntityType::body)];
    return !marks.empty() && marks[body] != Highlight::none;
}

void draw_body(Sketch& sketch, int index) {
    const DrawnAs drawn(sketch, {EntityType::body, index});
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
    if (solids.size() == first) draw_shape(sketch, body, look, pose, body_color(sketch, index));
    for (std::size_t i = first; i < solids.size(); ++i) {
        solids[i].shows_normals = look.shows_normals;
        if (body.active || sketch.weather_state == nullptr) continue;
        solids[i].coat.snow = 1;
        if (pose == body.pose) solids[i].casting = Casting::fixed;
    }
}

void draw_prop(Sketch& sketch, int index) {
    const DrawnAs drawn(sketch, {EntityType::scenery, index});
    std::vector<Solid> solids = scenery_solids(sketch.setup, sketch.now, index);
    if (sketch.weather_state != nullptr) dress_prop(sketch, index, solids);
    sketch.frame.solids.insert(sketch.frame.solids.end(), solids.begin(), solids.end());
}

}  // namespace

Rgba body_color(const Sketch& sketch, std::size_t body) {
    const Color& color = sketch.setup.looks[body].color;
    return color == ground_color ? sketch.theme.ground : color == passive_color ? sketch.theme.passive : rgba_of(color);
}

void draw_bodies(Sketch& sketch) {
    for (int i = 0; i < count_of(sketch.setup, EntityType::body); ++i) draw_body(sketch, i);
    for (int i = 0; i < count_of(sketch.setup, EntityType::scenery); ++i) draw_prop(sketch, i);
}

void draw_body_as(Sketch& sketch, int body, const Pose& pose, const Rgba& color) {
    draw_shape(sketch, sketch.setup.model->bodies[body], sketch.setup.looks[body], pose, color);
}

void draw_grid(Sketch& sketch, const std::optional<Pose>& pose) {
    if (pose) {
        sketch.frame.grids.push_back(
            {*pose, with_opacity(sketch.theme.paper, 0), with_opacity(sketch.theme.grid_ink, 0.34F)});
    }
}

}  // namespace freebody
