#include "physics/stepped/touches.hpp"

#include <algorithm>

#include "physics/stepped/patch.hpp"

namespace freebody::stepped {
namespace {

/// m/s: the least opening speed among the points within some gap, or `infinity`.
double min_speed(const Stage& stage, const Pair& pair, double gap) {
    double min = infinity;
    for (const Point& point : pair.points) {
        if (point.constraint.gap <= gap) min = std::min(min, opening_speed(stage, pair, point));
    }
    return min;
}

void set_touching(bool touching, Pair& pair, Step& step) {
    if (pair.touching != touching) step.touches.push_back({pair.bodies[0], pair.bodies[1], touching});
    pair.touching = touching;
}

}  // namespace

bool bond_sticky_pairs(Stage& stage, Step& step) {
    const auto bond = [&](Pair& pair) {
        if (!pair.material.sticky || min_gap(pair) > pair.margins.slop) return false;
        Vec3 sum;
        double count = 0;
        for (const Point& point : pair.points) {
            if (point.constraint.gap > pair.margins.slop) continue;
            sum += point.position;
            ++count;
        }
        add_bond(stage.state, pair.bodies, sum / count, pair.normal);
        if (!pair.touching) ++stage.state.collisions;
        set_touching(true, pair, step);
        return true;
    };
    bool any = false;
    for (Pair& pair : stage.pairs) {
        if (!bond(pair)) continue;
        pair.points.clear();
        pair.touching = false;  // from now on the bond speaks for it
        any = stage.pairs_stale = true;
    }
    return any;
}

void adopt_touches(Stage& stage) {
    const State& state = stage.state;
    for (Pair& pair : stage.pairs) {
        const double speed = min_speed(stage, pair, pair.margins.slop);
        pair.touching = state.time == 0 ? speed < infinity && speed >= -pair.margins.gentle
                                        : std::binary_search(state.touching.begin(), state.touching.end(), pair.bodies);
    }
}

void report_touches(Stage& stage, Step& step) {
    for (Pair& pair : stage.pairs) {
        if (!is_awake(stage, pair)) continue;
        const double slop = pair.margins.slop;
        const double gap = min_gap(pair);
        if (pair.struck || (!pair.touching && gap <= slop && is_pressed(pair))) {
            ++stage.state.collisions;
            set_touching(true, pair, step);
        }
        const bool bounced = pair.struck && min_speed(stage, pair, std::max(gap, 0.0) + slop) > pair.margins.gentle;
        if (bounced || (gap > 2 * slop && !is_pressed(pair))) set_touching(false, pair, step);
        pair.struck = false;
    }
}

void list_touching(Stage& stage) {
    std::vector<BodyPair>& touching = stage.state.touching;
    touching.clear();
    for (const Pair& pair : stage.pairs) {
        if (pair.touching) touching.push_back(pair.bodies);
    }
    for (const Bond& bond : stage.state.bonds) touching.push_back(bond.joint.bodies);
    std::sort(touching.begin(), touching.end());
}

}  // namespace freebody::stepped
