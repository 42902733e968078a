#include "physics/crowd/box_tree.hpp"

#include <algorithm>

namespace freebody::crowd {

void sort_leaves(std::span<Leaf> leaves) {
    const int count = static_cast<int>(leaves.size());
    if (count <= BoxTree::fan) {
        std::sort(leaves.begin(), leaves.end(), [](const Leaf& a, const Leaf& b) { return a.body < b.body; });
        return;
    }
    Extent all;
    for (const Leaf& leaf : leaves) {
        for (int axis = 0; axis < 3; ++axis) {
            all.low[axis] = std::min(all.low[axis], leaf.centre[axis]);
            all.high[axis] = std::max(all.high[axis], leaf.centre[axis]);
        }
    }
    const auto side = [&](int axis) { return all.high[axis] - all.low[axis]; };
    const int axis = side(0) >= side(1) && side(0) >= side(2) ? 0 : side(1) >= side(2) ? 1 : 2;
    // The cut falls between whole subtrees.
    int subtree = BoxTree::fan;
    while (subtree * BoxTree::fan < count) subtree *= BoxTree::fan;
    const int middle = (count + subtree - 1) / subtree / 2 * subtree;
    std::nth_element(leaves.begin(), leaves.begin() + middle, leaves.end(), [axis](const Leaf& a, const Leaf& b) {
        return a.centre[axis] != b.centre[axis] ? a.centre[axis] < b.centre[axis] : a.body < b.body;
    });
    sort_leaves(leaves.first(middle));
    sort_leaves(leaves.subspan(middle));
}

BoxTree::BoxTree(int leaves) {
    for (int children = std::max(leaves, 1); children > 1 || levels_.size() < 2;) {
        children = (children + fan - 1) / fan;
        levels_.emplace_back(children);
        for (int child = 0; child < children * fan; ++child) put(static_cast<int>(levels_.size()) - 1, child, {});
    }
}

void BoxTree::put(int level, int child, const Extent& box) {
    Node& node = levels_[level][child / fan];
    for (int axis = 0; axis < 3; ++axis) {
        node.low[axis][child % fan / 4][child % 4] = box.low[axis];
        node.high[axis][child % fan / 4][child % 4] = box.high[axis];
    }
}

void BoxTree::refit(int level, int node) {
    const Node& own = levels_[level][node];
    Extent box;
    for (int axis = 0; axis < 3; ++axis) {
        const Floats low = own.low[axis][0] < own.low[axis][1] ? own.low[axis][0] : own.low[axis][1];
        const Floats high = own.high[axis][0] > own.high[axis][1] ? own.high[axis][0] : own.high[axis][1];
        box.low[axis] = std::min({low[0], low[1], low[2], low[3]});
        box.high[axis] = std::max({high[0], high[1], high[2], high[3]});
    }
    put(level + 1, node, box);
}

void BoxTree::refit_twig(int first) {
    const int end = std::min(first / fan + fan, static_cast<int>(levels_[0].size()));
    for (int node = first / fan; node < end; ++node) refit(0, node);
}

void BoxTree::refit_trunk() {
    for (int level = 1; level + 1 < std::ssize(levels_); ++level) {
        for (int node = 0; node < std::ssize(levels_[level]); ++node) refit(level, node);
    }
}

}  // namespace freebody::crowd
