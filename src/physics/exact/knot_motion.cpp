#include "physics/exact/knot_motion.hpp"

#include <algorithm>

#include "physics/knots.hpp"
#include "physics/observing.hpp"

namespace freebody::exact {
namespace {

std::vector<bool> taut_rows(const Mechanism& mechanism) {
    std::vector<bool> taut(link_row_count(mechanism.now), true);
    for (const Unilateral& unilateral : mechanism.modes.unilaterals) {
        if (unilateral.contact < 0) taut[unilateral.row] = unilateral.mode != ContactMode::apart;
    }
    return taut;
}

}  // namespace

void follow_with_knots(const Rig& rig, Mechanism& mechanism) {
    if (rig.knots.empty()) return;
    settle_knots(rig, mechanism.state, mechanism.now.frames, taut_rows(mechanism));
    mechanism.now.effort += 1000.0 * static_cast<double>(rig.knots.size() * mechanism.state.links.size());
}

void find_knot_accelerations(const Rig& rig, const Mechanism& mechanism, std::vector<Vec3>& accelerations) {
    if (rig.knots.empty()) return;
    const Instant& now = mechanism.now;
    double moment = 1e-4;  // s
    for (const int i : rig.moving)
        moment = std::min(moment, 3e-3 * hull_at(rig, rig.knots[0]).size / now.scales[i].speed);
    for (const int i : rig.knots) accelerations[i] = {};
    for (const double side : {-1.0, 1.0}) {
        State state = mechanism.state;
        std::vector<BodyFrame> frames = now.frames;
        state.time += side * moment;
        for (const int i : rig.mobile) {
            const Twist twist = is_knot(rig.model->bodies[i]) ? Twist{} : now.accelerations[i];
            frames[i] = accelerated(frames[i], twist.linear, twist.angular, side * moment);
        }
        settle_knots(rig, state, frames, taut_rows(mechanism));
        for (const int i : rig.knots) accelerations[i] += side / (2 * moment) * frames[i].velocity;
    }
}

double knot_imbalance(const Rig& rig, const Instant& now, const std::vector<double>& gross) {
    double usual = 0;
    for (const int i : rig.moving)
        usual =
            std::max(usual, gross[i] + rig.model->bodies[i].mass * square(now.scales[i].speed) / hull_at(rig, i).size);
    double worst = 0;
    for (const int i : rig.knots)
        worst = std::max(worst, length(now.accelerations[i].linear) / rig.bodies[i].inverse_mass);
    return usual > 0 ? worst / usual : 0;
}

}  // namespace freebody::exact
