// An assignment's two sets of numbers. The physics is worked out with the student's own; all that watches or shows it,
// with values that are the same for the whole class, so that no duration, range or view can give theirs away.
#pragma once

#include <optional>
#include <vector>

#include "scene/assignment.hpp"
#include "scene/compile/compilation.hpp"

namespace freebody {

/// The numbers go only into copies, so that no file ever holds them.
struct Deal {
    Scene own;
    Scene common;  ///< with values near the middle of each range
    std::vector<Unknown> unknowns;
    std::vector<Compilation> samples;  ///< the parameters of `common`, then with values from across the ranges
};

/// None if the parameters are faulty across the ranges and as they are written.
std::optional<Deal> deal_for(const Scene& scene, const AssignmentRules& rules);

/// With each of the deal's unknowns at that share of its range.
Scene dealt_at(Scene scene, const Deal& deal, const std::vector<double>& shares);

/// Takes the figures out of each of `own` that is not also among `common`: they may follow from a hidden value.
void withhold_figures(std::vector<Problem>& own, const std::vector<Problem>& common);

}  // namespace freebody
