#include "viewport/selection_marks.hpp"

#include <array>

#include "viewport/bounds.hpp"
#include "viewport/sight.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

using Sort = Thing::Sort;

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
    for (const Sort sort : all_sorts) marks[slot_of(sort)].resize(count_of(setup, sort));
    const auto mark = [&](const Thing& thing) -> Highlight& { return marks[slot_of(thing.sort)][thing.index]; };
    if (const std::optional<Thing>& hovered = workspace.tools().hovered) {
        if (hovered->index < count_of(setup, hovered->sort)) mark(*hovered) = Highlight::hovered;
    }
    bool has_group = false;
    for (const Thing& thing : workspace.selection()) {
        mark(thing) = Highlight::selected;
        has_group = has_group || thing.sort == Sort::group;
        if (thing.sort != Sort::contact) continue;
        for (const int body : setup.model->contacts[thing.index].bodies) mark({Sort::body, body}) = Highlight::selected;
    }
    if (!has_group) return marks;
    for (const Sort sort : {Sort::body, Sort::link, Sort::effector, Sort::scenery}) {
        for (int i = 0; i < count_of(setup, sort); ++i) {
            for (auto up = placement_of(setup, {sort, i}).parent; up; up = placement_of(setup, *up).parent) {
                if (up->sort == Sort::group && mark(*up) == Highlight::selected) mark({sort, i}) = Highlight::selected;
            }
        }
    }
    return marks;
}

void mark_selection(const Workspace& workspace, Sketch& sketch) {
    const Model& model = *sketch.setup.model;
    for (const Thing& thing : workspace.selection()) {
        if (thing.sort == Sort::contact) mark_pair(sketch, model.contacts[thing.index]);
        if (is_ground(sketch.setup, thing)) mark_ground(sketch, sketch.now.bodies[thing.index].pose);
        if (thing.sort != Sort::group) continue;
        const DrawnAs drawn(sketch, thing);
        if (const auto at = project(sketch.frame.camera, placement_of(sketch.setup, thing).pose.position)) {
            add_pin(sketch, *at);
        }
    }
}

}  // namespace freebody
