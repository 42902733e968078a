#include "physics/exact/slips.hpp"

#include <algorithm>
#include <utility>

#include "physics/exact/clutches.hpp"
#include "physics/exact/patches.hpp"
#include "physics/exact/tolerances.hpp"

namespace freebody::exact {
namespace {

/// m/s² that a patch's friction would take from its slip, if the bodies could not turn.
double braking_of(const Rig& rig, const Instant& now, const Patch& patch) {
    double inverse_mass = 0;
    for (const Term& term : terms_of(now.rows, patch.row)) inverse_mass += rig.bodies[term.body].inverse_mass;
    return inverse_mass * now.patches[patch.index].gain * length(on_rows(now, patch, now.forces));
}

/// A slow slip on which friction and the other forces nearly balance swings to its direction far faster than it changes
/// its speed. Only then does it get a lead; any other must be free to turn.
void lead_slow_slips(const Rig& rig, Mechanism& mechanism) {
    Instant& now = mechanism.now;
    bool solved = false;
    for (Patch& patch : mechanism.modes.patches) {
        const double slow = tolerance::slow_slip * speed_scale(now, patch.row);
        if (!is_sliding(patch) || length(slip_of(now, patch)) >= slow) {
            patch.lead = 0;
            continue;
        }
        if (!std::exchange(solved, true)) solve_instant(rig, mechanism.modes, true, mechanism.dynamics, mechanism);
        const double change = length(slip_rate(now, patch, now.accelerations));
        patch.lead = patch.from_rest || change < 0.05 * braking_of(rig, now, patch) ? slow : 0;
    }
}

/// Whether a slip is plainly being turned aside already, which spares a step taken on the guess that it is straight.
bool is_veering(const Rig& rig, const Instant& now, const Patch& patch) {
    if (patch.from_rest || patch.roller) return false;
    const Vec3 rate = slip_rate(now, patch, now.accelerations);
    return length(across(rate, aim_of(now, patch))) >
           tolerance::plain_veer * (length(rate) + braking_of(rig, now, patch));
}

}  // namespace

void notice_veering_slips(const Rig& rig, Mechanism& mechanism) {
    for (Patch& patch : mechanism.modes.patches)
        patch.curving = patch.curving || (is_sliding(patch) && is_veering(rig, mechanism.now, patch));
}

void aim_slips(const Rig& rig, Mechanism& mechanism) {
    const Instant& now = mechanism.now;
    for (Patch& patch : mechanism.modes.patches) {
        patch.tangent = now.patches[patch.index].plane.x;
        if (!is_sliding(patch)) continue;
        // A new aim makes the friction of a slip with a lead jump, which only short steps can follow.
        const Vec3 direction = slip_direction(now, patch);
        if (patch.lead == 0 || length(direction - aim_of(now, patch)) > tolerance::stale_aim)
            set_aim(now, direction, patch);
        patch.from_rest =
            patch.from_rest && length(slip_of(now, patch)) < tolerance::no_slip * speed_scale(now, patch.row);
    }
    lead_slow_slips(rig, mechanism);
}

bool notice_curving_slips(const Rig& rig, double until, Trajectory& trajectory, Mechanism& mechanism) {
    std::vector<Patch>& patches = mechanism.modes.patches;
    const auto straight = [](const Patch& patch) { return is_sliding(patch) && !patch.curving; };
    if (std::none_of(patches.begin(), patches.end(), straight)) return false;
    const Instant& now = mechanism.now;
    std::vector<double> at_start(patches.size());
    bool noticed = false;
    for (const double time : {0.0, until / 2, until}) {
        trajectory.go_to(rig, time, mechanism);
        update_rows(rig, mechanism.state, mechanism.modes, mechanism.now);
        for (Patch& patch : patches) {
            if (!straight(patch)) continue;
            const double veer = length(across(slip_of(now, patch), aim_of(now, patch)));
            const double speed = speed_scale(now, patch.row);
            if (time == 0) at_start[patch.index] = veer;
            // A slip from rest starts with what was too little to count.
            const double allowed = tolerance::creep * speed +
                                   (patch.from_rest ? std::min(at_start[patch.index], tolerance::no_slip * speed) : 0);
            patch.curving = veer > allowed;
            noticed = noticed || patch.curving;
        }
    }
    return noticed;
}

}  // namespace freebody::exact
