#include "editor/scene_drag.hpp"

#include "scene/edit/amend.hpp"
#include "scene/edit/pendulums.hpp"
#include "scene/number.hpp"
#include "viewport/sight.hpp"
#include "workspace/playback.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {

SceneDrag::SceneDrag(const Workspace& workspace)
    : scene_(workspace.scene()), setup_(workspace.shared_setup()), camera_(camera_of(workspace)) {}

void SceneDrag::apply(Workspace& workspace, const std::string& label, const std::function<void(Scene&)>& change) const {
    // It is the start that changes, so that is what must show.
    if (workspace.playback().cursor() > 0) scrub(workspace, 0);
    workspace.edit(label, [&](Scene& next) {
        next = scene_;
        change(next);
    });
}

bool SceneDrag::swing(Workspace& workspace, const Pointer& pointer, const std::vector<EntityId>& entities,
                      const Vec3& place) {
    if (entities.size() != 1 || entities[0].type != EntityType::body) return false;
    Scene swung = scene_;
    const auto sliders = swing_to(swung, *setup_, entities[0].index, place, is_snapping(workspace, pointer) ? 2 : 3);
    if (!sliders) return false;
    apply(workspace, "Move", [&](Scene& next) { next = swung; });
    tell(*sliders + "  ·  Esc to cancel");
    return true;
}

double SceneDrag::step_at(const Workspace& workspace, const Pointer& pointer, const Vec3& place) const {
    return round_step((is_snapping(workspace, pointer) ? 20 : 1) * scale_of(workspace.viewpoint()) *
                      pixel_at(camera_, place));
}

bool is_snapping(const Workspace& workspace, const Pointer& pointer) {
    return workspace.tools().snapping != pointer.control;
}

Vec3 snapped_across(Vec3 point, const Vec3& normal, double step) {
    for (int axis = 0; axis < 3; ++axis) {
        if (normal[axis] == 0) point[axis] = snapped(point[axis], step);
    }
    return point;
}

std::string in_brackets(const Vec3& vector, const std::string& unit) {
    const auto part = [&](int axis) { return format_rounded(tidied(vector[axis], length(vector)), 4); };
    return "(" + part(0) + ", " + part(1) + ", " + part(2) + ") " + unit;
}

}  // namespace freebody
