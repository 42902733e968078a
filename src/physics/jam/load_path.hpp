// The contacts and rigid links through which drives and motors can push or pull other bodies.
#pragma once

#include <vector>

#include "physics/collision/manifold.hpp"
#include "physics/links/links.hpp"

namespace freebody::jam {

struct PathContact {
    BodyPair bodies{};
    FeaturePoint touch;
};

struct LoadPath {
    std::vector<int> bodies;  ///< the active ones
    std::vector<int> link_rows;
    std::vector<PathContact> contacts;
    int pairs_examined = 0;
};

/// A limited motor or a hinge's friction gives way, so it can be no part of a jam.
inline bool is_unlimited(const Row& row) { return row.limit == infinity; }

/// Bodies within `margin` metres of each other count as touching.
LoadPath find_load_path(const Rig& rig, const State& state, Frames frames, const LinkRows& rows, double margin);

}  // namespace freebody::jam
