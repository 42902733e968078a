// Colours the pairs that have points so that no two of a colour share a moving body, and lays them out in lanes. A pair
// keeps its colour from step to step, as in Box2D (Erin Catto, "SIMD Matters", 2024).
#pragma once

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

inline void count_colour(int colour, Partition& partition) {
    ++partition.counts[colour];
    partition.used_colours |= std::uint64_t{1} << colour;
}

inline void release_colour(Pair& pair, Partition& partition) {
    if (pair.colour != no_colour) partition.released.push_back({pair.first, pair.second, pair.colour});
    pair.colour = no_colour;
}

/// Of an active body, once the colours are assigned.
inline bool has_contacts(const Crowd& crowd, int body) {
    return crowd.colours_at[body] != 0 || crowd.last_coloured_at[body] > 0;
}

/// A passive body never has any.
inline int first_free_colour(const Crowd& crowd, const Pair& pair) {
    return __builtin_ctzll(~(crowd.colours_at[pair.first] | crowd.colours_at[pair.second]));
}

/// During the narrow phase: counts one of a partition's pairs, or notes that its colour must change.
inline void note_colour(const Crowd& crowd, int index, Partition& partition) {
    // Each colour costs a wait for all threads, so the rare ones are given up when they can be.
    constexpr int common_colours = 4;
    Pair& pair = partition.pairs[index];
    if (pair.points == 0) {
        release_colour(pair, partition);
    } else if (pair.colour < common_colours ||
               (pair.colour != no_colour && first_free_colour(crowd, pair) >= pair.colour)) {
        count_colour(pair.colour, partition);
    } else {
        release_colour(pair, partition);
        partition.uncoloured.push_back(index);
    }
}

/// After every partition's narrow phase: makes those changes, and room for each colour's lanes.
void assign_colours(Crowd& crowd, Scratch& scratch);

void fill_lanes(const Crowd& crowd, Partition& partition, Scratch& scratch);

}  // namespace freebody::crowd
