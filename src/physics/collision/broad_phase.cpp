#include "physics/collision/broad_phase.hpp"

#include <algorithm>
#include <numeric>

namespace freebody {
namespace {

/// A tree of boxes, halved at the median along the longest side, in depth-first order.
class BoundsTree {
public:
    BoundsTree(std::vector<int> bodies, std::span<const Bounds> bounds) : bodies_(std::move(bodies)), bounds_(bounds) {
        if (!bodies_.empty()) build(0, static_cast<int>(bodies_.size()));
    }

    template <class Visit>
    void each_overlapping(const Bounds& box, Visit visit) const {
        for (std::size_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            const bool hit = overlap(node.box, box);
            if (hit && node.body >= 0) visit(node.body);
            at = hit ? at + 1 : node.next;
        }
    }

private:
    struct Node {
        Bounds box;
        int body = -1;         ///< of a leaf
        std::size_t next = 0;  ///< the node after all of this one's
    };

    void build(int begin, int end) {
        const std::size_t at = nodes_.size();
        Bounds box = bounds_[bodies_[begin]];
        for (int i = begin + 1; i < end; ++i) grow(box, bounds_[bodies_[i]]);
        nodes_.push_back({box, end - begin == 1 ? bodies_[begin] : -1});
        if (end - begin > 1) {
            const Vec3 size = box.high - box.low;
            const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
            const int middle = (begin + end) / 2;
            std::nth_element(bodies_.begin() + begin, bodies_.begin() + middle, bodies_.begin() + end,
                             [&](int a, int b) { return bounds_[a].low[axis] < bounds_[b].low[axis]; });
            build(begin, middle);
            build(middle, end);
        }
        nodes_[at].next = nodes_.size();
    }

    std::vector<int> bodies_;
    std::span<const Bounds> bounds_;
    std::vector<Node> nodes_;
};

}  // namespace

Bounds bounds_of(const Placed& body, double margin) {
    if (std::holds_alternative<Ground>(body.hull.shape))
        return {{-infinity, -infinity, -infinity}, {infinity, infinity, infinity}};
    Bounds box{body.frame.position, body.frame.position};
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 direction;
        direction[axis] = 1;
        box.low[axis] -= reach(body, -direction) + margin;
        box.high[axis] += reach(body, direction) + margin;
    }
    return box;
}

std::vector<BodyPair> overlapping_bounds(const Model& model, std::span<const Bounds> bounds, std::size_t enough) {
    std::vector<int> movers;
    std::vector<int> fixed;
    for (int i = 0; i < std::ssize(model.bodies); ++i) {
        if (model.bodies[i].collides) (model.bodies[i].active ? movers : fixed).push_back(i);
    }
    const BoundsTree tree(movers, bounds);
    std::vector<BodyPair> pairs;
    for (const int body : fixed) {
        if (pairs.size() >= enough) break;
        tree.each_overlapping(bounds[body], [&](int other) { pairs.push_back(pair_of(body, other)); });
    }
    for (const int body : movers) {
        if (pairs.size() >= enough) break;
        tree.each_overlapping(bounds[body], [&](int other) {
            if (body < other) pairs.push_back({body, other});
        });
    }
    std::sort(pairs.begin(), pairs.end());
    return pairs;
}

void each_overlap(std::span<const Bounds> bounds, const std::function<void(int, int)>& visit) {
    std::vector<int> all(bounds.size());
    std::iota(all.begin(), all.end(), 0);
    const BoundsTree tree(all, bounds);
    for (const int first : all) {
        tree.each_overlapping(bounds[first], [&](int second) {
            if (first < second) visit(first, second);
        });
    }
}

}  // namespace freebody
