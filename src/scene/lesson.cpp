#include "scene/lesson.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace freebody {

std::string_view unit_title(int unit) {
    constexpr std::array<std::string_view, course_units> titles{
        "Kinematics", "Forces", "Energy", "Momentum", "Torque", "Rotating systems", "Oscillations", "Fluids"};
    return unit >= 1 && unit <= course_units ? titles.at(unit - 1) : "";
}

bool agrees(const Lesson::Claim& claim, double measured) {
    return std::abs(measured - claim.value) <= std::max(claim.within * std::abs(claim.value), Lesson::Claim::zero);
}

}  // namespace freebody
