// A tree of boxes with eight to a node. Its shape is implicit: leaf i is in node i / 8, and so on up.
#pragma once

#include <array>
#include <limits>
#include <span>
#include <vector>

#include "math/vec.hpp"

namespace freebody::crowd {

inline constexpr float endless = std::numeric_limits<float>::infinity();

/// Empty, unless it is given corners.
struct Extent {
    std::array<float, 3> low{endless, endless, endless};
    std::array<float, 3> high{-endless, -endless, -endless};
};

inline bool overlap(const Extent& a, const Extent& b) {
    return a.low[0] < b.high[0] && b.low[0] < a.high[0] && a.low[1] < b.high[1] && b.low[1] < a.high[1] &&
           a.low[2] < b.high[2] && b.low[2] < a.high[2];
}

struct Leaf {
    std::array<float, 3> centre{};
    int body = 0;
};

/// Puts near neighbours in the same nodes. The order does not depend on the standard library.
void sort_leaves(std::span<Leaf> leaves);

class BoxTree {
public:
    static constexpr int fan = 8;

    explicit BoxTree(int leaves = 0);

    void set_leaf(int leaf, const Extent& box) { put(0, leaf, box); }

    /// After leaves among the `fan`² from `first` have been set. Different threads may do different ones at once.
    void refit_twig(int first);

    /// After that.
    void refit_trunk();

    /// Calls `visit(leaf)` for each that overlaps a box, in order.
    template <class Visit>
    void search(const Extent& box, Visit visit) const {
        search_node(static_cast<int>(levels_.size()) - 1, 0, box, visit);
    }

private:
    using Floats [[gnu::vector_size(16)]] = float;
    using Flags [[gnu::vector_size(16)]] = int;

    struct alignas(64) Node {
        Floats low[3][2];
        Floats high[3][2];
    };

    /// A bit for each child that overlaps.
    static unsigned hits(const Node& node, const Extent& box) {
        Flags halves[2] = {{1, 2, 4, 8}, {16, 32, 64, 128}};
        for (int half = 0; half < 2; ++half) {
            for (int axis = 0; axis < 3; ++axis)
                halves[half] &= (node.low[axis][half] < box.high[axis]) & (node.high[axis][half] > box.low[axis]);
        }
        const Flags both = halves[0] | halves[1];
        return both[0] | both[1] | both[2] | both[3];
    }

    template <class Visit>
    void search_node(int level, int node, const Extent& box, Visit& visit) const {
        for (unsigned left = hits(levels_[level][node], box); left != 0; left &= left - 1) {
            const int child = node * fan + __builtin_ctz(left);
            level == 0 ? visit(child) : search_node(level - 1, child, box, visit);
        }
    }

    void put(int level, int child, const Extent& box);
    void refit(int level, int node);

    std::vector<std::vector<Node>> levels_;  ///< from the leaves up to a single node
};

}  // namespace freebody::crowd
