#include "editor/handles.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "editor/drawing_tools.hpp"
#include "editor/handle_drags.hpp"
#include "scene/edit/transform.hpp"
#include "viewport/bounds.hpp"
#include "viewport/sight.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

using Start = decltype(Knob::start);

constexpr std::array<const char*, 3> axis_names{"x", "y", "z"};

Rgba lit(const Sketch& sketch, const std::string& id, const Rgba& color) {
    return sketch.hot_knob == id ? sketch.theme.outlines.selected : color;
}

void add_knob(Sketch& sketch, Knob knob, const Rgba& color, double rounding) {
    const double half = 5.5 * sketch.frame.scale;
    for (const double grown : {half + 1.5 * sketch.frame.scale, half}) {
        const Rectangle box{knob.path.front() - Point{grown, grown}, 2 * grown, 2 * grown};
        sketch.frame.overlay.emplace_back(
            rounded_patch(box, rounding * grown, grown > half ? sketch.theme.card : lit(sketch, knob.id, color)));
    }
    sketch.knobs.push_back(std::move(knob));
}

/// Where the handles stand, and how far out they start, so that the thing itself can still be dragged.
struct Stand {
    Pose pose;
    Point centre;
    double pixel = 0;  ///< m in a fine line
    double clear = 0;  ///< m
};

HandleAxis axis_of(const Stand& stand, int index) {
    Vec3 along;
    along[index] = 1;
    return {stand.pose.position, rotate(stand.pose.rotation, along)};
}

bool points_at_camera(const Sketch& sketch, const HandleAxis& axis) {
    return std::abs(dot(axis.along, unit(axis.origin - sketch.frame.camera.pose.position))) > 0.93;
}

void draw_arrows(Sketch& sketch, const Stand& stand) {
    const Camera& camera = sketch.frame.camera;
    for (int index = 0; index < 3; ++index) {
        const HandleAxis axis = axis_of(stand, index);
        const auto tail = project(camera, axis.origin + stand.clear * axis.along);
        const auto tip = project(camera, axis.origin + (stand.clear + 44 * stand.pixel) * axis.along);
        if (!tail || !tip || points_at_camera(sketch, axis)) continue;
        const std::string id = std::string("move ") + axis_names[index];
        add_arrow(sketch.frame.overlay, *tail, *tip,
                  {lit(sketch, id, sketch.theme.axes[index]), sketch.theme.card, 2.6 * sketch.frame.scale});
        sketch.knobs.push_back(
            {id,
             {*tail, *tip},
             std::string("Drag to move along ") + axis_names[index],
             [axis](Workspace& own, const Pointer& pressed) { return start_shifting(own, pressed, axis); }});
    }
}

void draw_rings(Sketch& sketch, const Stand& stand) {
    const Camera& camera = sketch.frame.camera;
    const double radius = stand.clear + 30 * stand.pixel;
    for (int index = 0; index < 3; ++index) {
        const HandleAxis axis = axis_of(stand, index);
        if (std::abs(dot(axis.along, unit(axis.origin - camera.pose.position))) < 0.12) continue;  // edge-on
        const Vec3 first = perpendicular(axis.along);
        std::vector<Point> ring;
        for (int i = 0; i <= 64; ++i) {
            const Vec3 spoke = rotate(rotation_about(axis.along, pi * i / 32), first);
            if (const auto at = project(camera, axis.origin + radius * spoke)) ring.push_back(*at);
        }
        const std::string id = std::string("rotate ") + axis_names[index];
        add_path(sketch.frame.overlay, ring, 2.4 * sketch.frame.scale, lit(sketch, id, sketch.theme.axes[index]));
        sketch.knobs.push_back(
            {id, ring, std::string("Drag to rotate about ") + axis_names[index],
             [axis](Workspace& own, const Pointer& pressed) { return start_turning(own, pressed, axis); }});
    }
}

void draw_sizers(Sketch& sketch, const Stand& stand, const Vec3& size) {
    const Camera& camera = sketch.frame.camera;
    const auto add = [&](const std::string& id, const std::string& hint, const HandleAxis& axis, double out,
                         std::optional<int> index) {
        const auto at =
            project(camera, axis.origin + (std::min(out, 200 * stand.pixel) + 22 * stand.pixel) * axis.along);
        if (!at || points_at_camera(sketch, axis)) return;
        const Rgba& color = index ? sketch.theme.axes[*index] : sketch.theme.soft_ink;
        add_dashes(sketch.frame.overlay, stand.centre, *at, 1.5 * sketch.frame.scale, color);
        const Start start = [=](Workspace& own, const Pointer& pressed) {
            return start_sizing(own, pressed, axis, index);
        };
        add_knob(sketch, {id, {*at}, hint, start}, color, 0.25);
    };
    for (int index = 0; index < 3; ++index) {
        if (size[index] == 0) continue;
        add(std::string("scale ") + axis_names[index], std::string("Drag to size it along its ") + axis_names[index],
            axis_of(stand, index), size[index] / 2, index);
    }
    const HandleAxis diagonal{stand.pose.position, rotate(camera.pose.rotation, unit({-1, 1, 0}))};
    add("scale", "Drag to size it every way", diagonal, length(size) / 2, std::nullopt);
}

/// At the arrow's tip; a body at rest has it just beside itself.
void draw_velocity_knob(Sketch& sketch, const Stand& stand, int index, bool dragged) {
    const Body& body = sketch.setup.model->bodies[index];
    const Vec3 tip = body.pose.position + sketch.arrow_time * body.velocity;
    std::optional<Point> at = project(sketch.frame.camera, tip);
    if (!at) return;
    if (body.velocity == Vec3{} && !dragged) {
        const Vec3 between = facing_axis(sketch.frame.camera).z != 0
                                 ? rotate(stand.pose.rotation, unit({1, 1, 0}))
                                 : rotate(sketch.frame.camera.pose.rotation, unit({1, 1, 0}));
        at = project(sketch.frame.camera, tip + (stand.clear + 22 * stand.pixel) * between).value_or(*at);
    } else {
        add_vector(sketch, body.pose.position, tip, 3.4, sketch.theme.velocity);
    }
    const Start start = [index](Workspace& own, const Pointer& /*unused*/) { return start_aiming(own, index); };
    add_knob(sketch, {"velocity", {*at}, "Drag to set the velocity", start}, sketch.theme.velocity, 1);
}

void draw_link_knobs(Sketch& sketch, int link) {
    int count = 0;
    const auto* rope = std::get_if<Rope>(&sketch.setup.model->links[link].kind);
    for (const LinkPoint& point : points_of_link(sketch.setup, link)) {
        const bool wheel = rope != nullptr && point.path[0] == Path::value_type("over") &&
                           rope->over[std::get<int>(point.path[1])].wheel;
        const auto at = project(sketch.frame.camera, starting_place(*sketch.setup.model, point.anchor));
        if (!at || wheel) continue;
        const Start start = [=](Workspace& own, const Pointer& /*unused*/) {
            return start_moving_point(own, link, point);
        };
        add_knob(sketch, {"point " + std::to_string(count++), {*at}, "Drag to move this point", start},
                 sketch.theme.accent, 1);
    }
}

std::optional<Stand> stand_for(const Workspace& workspace, const Sketch& sketch,
                               const std::vector<EntityId>& entities) {
    const EntityId& first = entities.front();
    const Placement& placement = placement_of(sketch.setup, first);
    const bool lone_body = entities.size() == 1 && first.type == EntityType::body;
    const Pose shown = lone_body ? sketch.now.bodies[first.index].pose
                                 : Pose{starting_pivot(sketch.setup, entities), placement.pose.rotation};
    const auto centre = project(sketch.frame.camera, shown.position);
    if (!centre) return std::nullopt;
    const Handles handles = workspace.tools().handles;
    const bool slides = handles == Handles::move && lone_body && placement.seat;
    const Quat axes = handles == Handles::scale ? shown.rotation : slides ? placement.base.rotation : Quat{};
    const double pixel = sketch.frame.scale * pixel_at(sketch.frame.camera, shown.position);
    const double radius = lone_body ? bounding_radius(sketch.setup.model->bodies[first.index].shape) : 0;
    return Stand{{shown.position, axes}, *centre, pixel, std::clamp(0.8 * radius, 14 * pixel, 56 * pixel)};
}

}  // namespace

void draw_handles(const Workspace& workspace, Sketch& sketch) {
    constexpr std::size_t most_entities = 500;
    const Tools& tools = workspace.tools();
    if (tools.tool || workspace.playback().playing() || is_locked(workspace) ||
        workspace.selection().size() > most_entities)
        return;
    const std::vector<EntityId> entities = outermost(workspace.scene(), sketch.setup, workspace.selection());
    if (entities.empty()) return;
    const EntityId& first = entities.front();
    const bool at_start = workspace.playback().cursor() == 0;
    if (entities.size() == 1 && first.type == EntityType::body && at_start)
        add_point_knobs(workspace, first.index, sketch);
    if (entities.size() == 1 && first.type == EntityType::link)
        return at_start ? draw_link_knobs(sketch, first.index) : void();
    const std::optional<Stand> stand = stand_for(workspace, sketch, entities);
    if (!stand) return;
    if (tools.handles == Handles::move) draw_arrows(sketch, *stand);
    if (tools.handles == Handles::rotate) draw_rings(sketch, *stand);
    if (entities.size() > 1) return;
    const std::optional<Vec3> size = dimensions_of(workspace.scene(), sketch.setup, first);
    if (tools.handles == Handles::scale && size) draw_sizers(sketch, *stand, *size);
    if (tools.handles == Handles::move && at_start && first.type == EntityType::body &&
        sketch.setup.model->bodies[first.index].active && sketch.setup.model->bodies[first.index].mass > 0) {
        draw_velocity_knob(sketch, *stand, first.index, tools.drag && tools.hot_knob == "velocity");
    }
}

}  // namespace freebody
