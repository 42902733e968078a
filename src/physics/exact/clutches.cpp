#include "physics/exact/clutches.hpp"

#include <algorithm>

#include "physics/exact/tolerances.hpp"
#include "physics/links/hinge.hpp"

namespace freebody::exact {
namespace {

struct Limited {
    int link = 0;
    Clutch clutch = brake_clutch;
};

Axle axle_of(const Rig& rig, const Mechanism& mechanism, const Limited& which) {
    return {rig, mechanism.state, which.link, mechanism.now.frames};
}

std::vector<Limited> limited_clutches(const Rig& rig, const Mechanism& mechanism) {
    std::vector<Limited> all;
    for (int link = 0; link < std::ssize(mechanism.state.links); ++link) {
        if (!Axle::is_at(rig, mechanism.state, link)) continue;
        for (const Clutch clutch : {brake_clutch, motor_clutch}) {
            const double limit = axle_of(rig, mechanism, {link}).limit(clutch);
            if (limit > 0 && limit < infinity) all.push_back({link, clutch});
        }
    }
    return all;
}

Grip& grip_of(Mechanism& mechanism, const Limited& which) {
    return mechanism.state.links[which.link].grips[which.clutch];
}

/// The slip at its rows' arm, over the scale of its bodies' speeds.
double relative_slip(const Rig& rig, const Mechanism& mechanism, const Limited& which) {
    double speed = std::numeric_limits<double>::min();
    for (const int body : mechanism.state.links[which.link].joint.bodies) {
        if (body != the_world) speed = std::max(speed, mechanism.now.scales[body].speed);
    }
    const Axle axle = axle_of(rig, mechanism, which);
    return axle.size() * axle.slip(which.clutch) / speed;
}

int held_row(const Rig& rig, const Mechanism& mechanism, const Limited& which) {
    return mechanism.now.rows.first_rows[which.link] + axle_of(rig, mechanism, which).row_of(which.clutch);
}

/// What a holding clutch's row has to spare, in units of the tolerance.
double spare_force(const Instant& now, int row, const std::vector<double>& gross) {
    const double limit = now.rows.rows[row].limit;
    const double scale = force_scale(now, row, gross);
    return (limit - std::abs(now.forces[row])) / (tolerance::force * (limit + (scale < infinity ? scale : 0)));
}

/// A clutch cannot hold a hinge that a drive or another motor is about to turn.
bool links_are_met(const Instant& now) {
    double scale = 0;
    double worst = 0;
    for (int row = 0; row < link_row_count(now); ++row) {
        if (now.rows.rows[row].one_way) continue;
        scale = std::max(scale, std::abs(opening_acceleration(now, row, now.free)));
        for (const Term& term : terms_of(now.rows, row)) scale = std::max(scale, length(now.free[term.body].linear));
        worst = std::max(worst, std::abs(opening_acceleration(now, row, now.accelerations)));
    }
    return worst <= tolerance::plain_slip * scale;
}

Grip against(double slip) { return slip > 0 ? Grip::drives_back : Grip::drives_forward; }

/// For one that is not slipping yet, with the others as they are.
Grip best_grip(const Rig& rig, Mechanism& mechanism, const Limited& which, const std::function<bool()>& solve) {
    const Instant& now = mechanism.now;
    grip_of(mechanism, which) = Grip::holds;
    if (solve() && links_are_met(now)) {
        const int row = held_row(rig, mechanism, which);
        return spare_force(now, row, gross_forces(rig, now)) >= -0.5 ? Grip::holds : against(-now.forces[row]);
    }
    grip_of(mechanism, which) = Grip::idle;
    solve();
    Instant left = now;
    axle_of(rig, mechanism, which).add_row(which.clutch, left.rows);
    return against(opening_acceleration(left, row_count(left.rows) - 1, now.accelerations));
}

}  // namespace

bool release_clutches(const Rig& rig, Mechanism& mechanism) {
    const std::vector<Limited> all = limited_clutches(rig, mechanism);
    for (const Limited& which : all) grip_of(mechanism, which) = Grip::idle;
    return !all.empty();
}

// Each is settled in turn against the others, until none changes.
bool choose_grips(const Rig& rig, Mechanism& mechanism, const std::function<bool()>& solve) {
    std::vector<Limited> undecided;
    for (const Limited& which : limited_clutches(rig, mechanism)) {
        const double slip = relative_slip(rig, mechanism, which);
        if (std::abs(slip) > tolerance::at_rest) {
            grip_of(mechanism, which) = against(slip);
        } else {
            undecided.push_back(which);
        }
    }
    constexpr int max_sweeps = 24;
    for (int sweep = 0; sweep < max_sweeps; ++sweep) {
        bool changed = false;
        for (const Limited& which : undecided) {
            const Grip before = grip_of(mechanism, which);
            const Grip best = best_grip(rig, mechanism, which, solve);
            grip_of(mechanism, which) = best;
            changed = changed || best != before;
        }
        if (!changed || undecided.size() == 1) return solve();
    }
    return false;
}

std::vector<double> clutch_margins(const Rig& rig, const Mechanism& mechanism, const std::vector<double>& gross) {
    std::vector<double> margins;
    for (const Limited& which : limited_clutches(rig, mechanism)) {
        const Grip grip = mechanism.state.links[which.link].grips[which.clutch];
        if (grip == Grip::holds) {
            margins.push_back(spare_force(mechanism.now, held_row(rig, mechanism, which), gross));
        } else {
            margins.push_back((grip == Grip::drives_back ? 1 : -1) * relative_slip(rig, mechanism, which) /
                              tolerance::step);
        }
    }
    return margins;
}

}  // namespace freebody::exact
