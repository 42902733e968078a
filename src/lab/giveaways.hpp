// Readings that would hand a student the answer: those that start at the very value that is to be found.
#pragma once

#include <string>
#include <vector>

#include "lab/assigning.hpp"

namespace freebody {

struct Giveaway {
    std::string reading;
    std::string parameter;
    bool operator==(const Giveaway&) const = default;
};

/// Those of `readings` whose size at t = 0 would be marked right, over the whole range of a value that is asked for.
/// `plain` is the scene that the assignment is made from. What is faulty is passed over: `make_assignment` tells of it.
std::vector<Giveaway> giveaways_among(const Scene& plain, const std::vector<AssignmentPlan::Hidden>& hidden,
                                      const std::vector<std::string>& readings);

struct SortedGiveaways {
    std::vector<Giveaway> left_out;
    std::vector<Giveaway> allowed;
};

/// One is allowed only if the teacher has named it.
SortedGiveaways sorted_giveaways(const std::vector<Giveaway>& giveaways, const std::vector<std::string>& named);

std::vector<std::string> without_giveaways(std::vector<std::string> readings, const std::vector<Giveaway>& giveaways);

/// `ball.speed and ball.vx start at the value of v0`.
std::string describe(const std::vector<Giveaway>& giveaways);

}  // namespace freebody
