#include "physics/exact/row_groups.hpp"

#include <algorithm>
#include <array>

namespace freebody::exact {
namespace {

/// For each row: its last column, its first, and itself.
std::vector<std::array<int, 3>> sorted_by_bodies(const Instant& now, const Island& island, std::span<const int> rows) {
    std::vector<std::array<int, 3>> keys;
    keys.reserve(rows.size());
    for (const int row : rows) {
        std::array key{-1, coordinate_count(island), row};
        each_block(now, island, row, [&](const Block& /*block*/, int column) {
            key = {std::max(key[0], column), std::min(key[1], column), row};
        });
        keys.push_back(key);
    }
    std::sort(keys.begin(), keys.end());
    return keys;
}

void find_envelope(RowGroups& found) {
    for (int i = 0; i < std::ssize(found.groups); ++i) {
        RowGroups::Group& group = found.groups[i];
        group.first = i;
        for (int entry = group.first_entry; entry < group.end_entry; ++entry) {
            for (int k = entry; k >= 0; k = found.entries[k].previous) {
                group.first = std::min(group.first, found.entries[k].group);
                ++found.products;
            }
        }
        const int width = i - group.first;
        group.origin = found.blocks - group.first;
        found.blocks += width;
        found.products += 1 + width * (width + 2) / 2;
        found.widest = std::max(found.widest, group.rows);
    }
}

}  // namespace

RowGroups group_rows(const Instant& now, const Island& island, std::span<const int> rows) {
    const std::vector<std::array<int, 3>> keys = sorted_by_bodies(now, island, rows);
    RowGroups found;
    found.rows.reserve(rows.size());
    found.groups.reserve(rows.size());
    found.entries.reserve(2 * rows.size());
    std::vector<int> latest(island.bodies.size(), -1);
    for (int i = 0; i < std::ssize(keys); ++i) {
        const int next_entry = static_cast<int>(found.entries.size());
        const bool fits = i > 0 && keys[i][0] == keys[i - 1][0] && keys[i][1] == keys[i - 1][1] &&
                          found.groups.back().rows < RowGroups::max_rows;
        if (!fits) found.groups.push_back({i, 0, next_entry, next_entry});
        RowGroups::Group& group = found.groups.back();
        ++group.rows;
        found.rows.push_back(keys[i][2]);
        each_block(now, island, keys[i][2], [&](const Block& /*block*/, int column) {
            int& entry = latest[column / 6];
            if (entry >= group.first_entry) return;
            found.entries.push_back({column, static_cast<int>(found.groups.size()) - 1, entry});
            entry = group.end_entry++;
        });
    }
    find_envelope(found);
    return found;
}

}  // namespace freebody::exact
