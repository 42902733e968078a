#include "editor/scene_drag.hpp"

#include "scene/edit/amend.hpp"
#include "scene/number.hpp"
#include "viewport/sight.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {

SceneDrag::SceneDrag(const Workspace& workspace)
    : scene_(workspace.scene()), setup_(workspace.shared_setup()), camera_(camera_of(workspace)) {}

void SceneDrag::apply(Workspace& workspace, const std::string& label, const std::function<void(Scene&)>& change) const {
    workspace.edit(label, [&](Scene& next) {
        next = scene_;
        change(next);
    });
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
