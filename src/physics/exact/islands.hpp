// Splits rows into groups that share no moving body, which can be solved apart.
#pragma once

#include <span>
#include <vector>

#include "physics/exact/instant.hpp"

namespace freebody::exact {

struct Island {
    std::vector<int> bodies;
    std::vector<int> rows;         ///< ascending
    std::vector<int> unilaterals;  ///< those whose row is among `rows`
    std::vector<int> patches;      ///< those with such a unilateral
    std::vector<int> columns;  ///< for each of the model's bodies, where its six coordinates start; −1 if not here
};

inline int coordinate_count(const Island& island) { return 6 * static_cast<int>(island.bodies.size()); }

/// `used` has a flag for each row. Rows that touch no moving body are left out.
std::vector<Island> islands_of(const Rig& rig, const Modes& modes, const Instant& now, const std::vector<bool>& used);

/// A flag for each row, set for the links' that work both ways.
std::vector<bool> two_way_link_rows(const Instant& now);

/// Calls `visit(block, column)` for each of a row's terms that is on the island.
template <class Visit>
void each_block(const Instant& now, const Island& island, int row, Visit visit) {
    const Row& r = now.rows.rows[row];
    for (int k = r.first_term; k < r.first_term + r.term_count; ++k) {
        const int column = island.columns[now.rows.terms[k].body];
        if (column >= 0) visit(now.blocks[k], column);
    }
}

/// A row times a vector in the island's weighted coordinates.
inline double row_times(const Instant& now, const Island& island, int row, std::span<const double> x) {
    double sum = 0;
    each_block(now, island, row, [&](const Block& block, int column) {
        for (int i = 0; i < 6; ++i) sum += block[i] * x[column + i];
    });
    return sum;
}

/// x += factor · row
inline void add_row_to(const Instant& now, const Island& island, int row, double factor, std::span<double> x) {
    if (factor == 0) return;
    each_block(now, island, row, [&](const Block& block, int column) {
        for (int i = 0; i < 6; ++i) x[column + i] += factor * block[i];
    });
}

/// Calls `visit(body, twist)` with each body's share of a vector in the island's weighted coordinates.
template <class Visit>
void each_twist(const Instant& now, const Island& island, std::span<const double> x, Visit visit) {
    for (const int body : island.bodies) visit(body, unweighted(now, body, x.subspan(island.columns[body], 6)));
}

/// Changes the island's velocities, in the state and the frames.
void add_velocities(const Island& island, std::span<const double> x, State& state, Instant& now);

}  // namespace freebody::exact
