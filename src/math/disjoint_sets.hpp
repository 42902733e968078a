#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace freebody {

/// Each set is known by its lowest member.
class DisjointSets {
public:
    /// Each member starts in a set of its own.
    explicit DisjointSets(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    int find(int member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    void join(int a, int b) {
        a = find(a);
        b = find(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<int> parents_;
};

}  // namespace freebody
