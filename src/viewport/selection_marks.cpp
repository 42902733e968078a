#include "viewport/selection_marks.hpp"

#include <array>

#include "viewport/bounds.hpp"
#include "viewport/sight.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

void add_pin(Sketch& sketch, const Point& at) {
    const double scale = sketch.frame.scale;
    sketch.frame.overlay.emplace_back(disc_patch(at, 5.5 * scale, sketch.theme.outlines.rim));
    sketch.frame.overlay.emplace_back(disc_patch(at, 4.5 * scale, sketch.theme.outlines.selected));
}

void mark_pair(Sketch& sketch, const ContactRule& pair) {
    const auto from = project(sketch.frame.camera, sketch.now.bodies[pair.bodies[0]].pose.position);
    const auto to = project(sketch.frame.camera, sketch.now.bodies[pair.bodies[1]].pose.position);
    if (!from || !to) return;
    add_dashes(sketch.frame.overlay, *from, *to, 2 * sketch.frame.scale, sketch.theme.outlines.rim);
    add_pin(sketch, *from);
    add_pin(sketch, *to);
}

/// A ground has no edge, so a square of it stands in.
void mark_ground(Sketch& sketch, const Pose& pose) {
    const Camera& camera = sketch.frame.camera;
    const double half = 0.8 * camera.slope * camera.focus;
    const Vec3 focus = to_local(pose, focus_point(camera));
    const auto corner = [&](double x, double z) { return to_world(pose, {focus.x + x * half, 0, focus.z + z * half}); };
    const std::size_t first = sketch.frame.strokes.size();
    add_line(sketch, std::array{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)}, 2.6,
             sketch.theme.outlines.selected);
    for (std::size_t i = first; i < sketch.frame.strokes.size(); ++i) {
        Stroke& side = sketch.frame.strokes[i];
        const Vec3 lift = rotate(pose.rotation, {0, 2 * sketch.frame.scale * pixel_at(camera, side.from), 0});
        side.from += lift;
        side.to += lift;
    }
}

}  // namespace

Highlights highlights_of(const Workspace& workspace) {
    const Setup& setup = workspace.setup();
    Highlights marks;
    for (const EntityType type : entity_types) marks[slot_of(type)].resize(count_of(setup, type));
    const auto mark = [&](const EntityId& entity) -> Highlight& { return marks[slot_of(entity.type)][entity.index]; };
    if (const std::optional<EntityId>& hovered = workspace.tools().hovered) {
        if (hovered->index < count_of(setup, hovered->type)) mark(*hovered) = Highlight::hovered;
    }
    bool has_group = false;
    for (const EntityId& entity : workspace.selection()) {
        mark(entity) = Highlight::selected;
        has_group = has_group || entity.type == EntityType::group;
        if (entity.type != EntityType::contact) continue;
        for (const int body : setup.model->contacts[entity.index].bodies)
            mark({EntityType::body, body}) = Highlight::selected;
    }
    if (!has_group) return marks;
    for (const EntityType type : {EntityType::body, EntityType::link, EntityType::effector, EntityType::scenery}) {
        for (int i = 0; i < count_of(setup, type); ++i) {
            for (auto up = placement_of(setup, {type, i}).parent; up; up = placement_of(setup, *up).parent) {
                if (up->type == EntityType::group && mark(*up) == Highlight::selected)
                    mark({type, i}) = Highlight::selected;
            }
        }
    }
    return marks;
}

void mark_selection(const Workspace& workspace, Sketch& sketch) {
    const Model& model = *sketch.setup.model;
    for (const EntityId& entity : workspace.selection()) {
        if (entity.type == EntityType::contact) mark_pair(sketch, model.contacts[entity.index]);
        if (is_ground(sketch.setup, entity)) mark_ground(sketch, sketch.now.bodies[entity.index].pose);
        if (entity.type != EntityType::group) continue;
        const DrawnAs drawn(sketch, entity);
        if (const auto at = project(sketch.frame.camera, placement_of(sketch.setup, entity).pose.position)) {
            add_pin(sketch, *at);
        }
    }
}

}  // namespace freebody
