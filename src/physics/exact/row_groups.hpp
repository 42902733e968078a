// The pattern of J Jᵀ for some rows of an island. Rows that act on the same bodies, as a joint's do, make one dense
// block.
#pragma once

#include <span>
#include <vector>

#include "physics/exact/islands.hpp"

namespace freebody::exact {

struct RowGroups {
    static constexpr int max_rows = 6;

    struct Group {
        int first_row = 0;  ///< among the rows that were given
        int rows = 0;
        int first_entry = 0;
        int end_entry = 0;
        int first = 0;   ///< the first group that shares a body with it, where its envelope starts
        int origin = 0;  ///< its block with group j is at origin + j
    };

    /// A group's part for one body.
    struct Entry {
        int column = 0;
        int group = 0;
        int previous = -1;  ///< the latest entry before it for the same body
    };

    std::vector<int> rows;  ///< of the instant
    std::vector<Group> groups;
    std::vector<Entry> entries;
    int blocks = 0;    ///< in the envelope, below the diagonal
    int widest = 0;    ///< the most rows in a group
    int products = 0;  ///< of two blocks, in a factorisation
};

/// Orders the rows by their bodies. Bodies that are listed together mostly touch, so that keeps the envelope narrow.
RowGroups group_rows(const Instant& now, const Island& island, std::span<const int> rows);

}  // namespace freebody::exact
