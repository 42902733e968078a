#include "studio/editing/scene_drag.hpp"

#include "scene/edit/amend.hpp"
#include "scene/number.hpp"
#include "studio/round_numbers.hpp"
#include "studio/studio.hpp"
#include "studio/view/sight.hpp"
#include "studio/view/viewpoint.hpp"

namespace freebody {

SceneDrag::SceneDrag(const Studio& studio)
    : scene_(studio.scene()), setup_(studio.shared_setup()), camera_(camera_of(studio)) {}

void SceneDrag::apply(Studio& studio, const std::string& label, const std::function<void(Scene&)>& change) const {
    studio.edit(label, [&](Scene& next) {
        next = scene_;
        change(next);
    });
}

double SceneDrag::step_at(const Studio& studio, const Pointer& pointer, const Vec3& place) const {
    return round_step((is_snapping(studio, pointer) ? 20 : 1) * scale_of(studio.viewpoint()) *
                      pixel_at(camera_, place));
}

bool is_snapping(const Studio& studio, const Pointer& pointer) { return studio.tools().snapping != pointer.control; }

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
