// Which members must, or had better, share a cluster.
#pragma once

#include <cstdint>
#include <vector>

#include "physics/cluster/submodel.hpp"

namespace freebody::cluster {

enum class Nearness : std::uint8_t {
    touching,    ///< or all but
    neighbours,  ///< likely to meet soon
};

/// Splits a submodel's members, in the scene's numbers, into groups that nothing joins and that are not near each
/// other. Where many groups are alike, the nearest of those are put together again. `bodies` stand in for the state's.
std::vector<Members> groups_of(const Submodel& sub, const State& state, const std::vector<BodyState>& bodies,
                               Nearness nearness);

}  // namespace freebody::cluster
