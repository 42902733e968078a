#include "physics/exact/slips.hpp"

#include <algorithm>
#include <utility>

#include "physics/exact/tolerances.hpp"

namespace freebody::exact {
namespace {

/// A slow slip on which friction and the other forces nearly balance swings to its direction far faster than it changes
/// its speed. Only then does it get a lead; any other must be free to turn.
void lead_slow_slips(const Rig& rig, Mechanism& mechanism) {
    Instant& now = mechanism.now;
    bool solved = false;
    for (Site& site : mechanism.modes.sites) {
        const double slow = tolerance::slow_slip * speed_scale(now, site.row);
        if (!is_sliding(site) || length(slip_of(now, site)) >= slow) {
            site.lead = 0;
            continue;
        }
        if (!std::exchange(solved, true)) {
            update_loads(rig, mechanism.state, now);
            mechanism.dynamics.solve(mechanism.modes, true, now);
        }
        double inverse_mass = 0;
        for (const Term& term : terms_of(now.rows, site.row)) inverse_mass += rig.bodies[term.body].inverse_mass;
        const double braking = inverse_mass * sideways(now.forces, site);
        const double change = length({opening_acceleration(now, site.row + 1, now.accelerations),
                                      opening_acceleration(now, site.row + 2, now.accelerations), 0});
        site.lead = site.from_rest || change < 0.05 * braking ? slow : 0;
    }
}

}  // namespace

void aim_slips(const Rig& rig, Mechanism& mechanism) {
    const Instant& now = mechanism.now;
    for (Site& site : mechanism.modes.sites) {
        if (!site.rough) continue;
        site.tangent = row_direction(now, site.row + 1);
        if (!is_sliding(site)) continue;
        const auto [first, second] = slip_direction(now, site);
        site.aim = first * site.tangent + second * row_direction(now, site.row + 2);
        site.from_rest = site.from_rest && length(slip_of(now, site)) < tolerance::no_slip * speed_scale(now, site.row);
    }
    lead_slow_slips(rig, mechanism);
}

bool notice_curving_slips(const Rig& rig, double until, Trajectory& trajectory, Mechanism& mechanism) {
    std::vector<Site>& sites = mechanism.modes.sites;
    const auto straight = [](const Site& site) { return is_sliding(site) && !site.curving; };
    if (std::none_of(sites.begin(), sites.end(), straight)) return false;
    const Instant& now = mechanism.now;
    std::vector<double> at_start(sites.size());
    bool noticed = false;
    for (const double time : {0.0, until / 2, until}) {
        trajectory.go_to(rig, time, mechanism);
        update_rows(rig, mechanism.state, mechanism.modes, mechanism.now);
        for (std::size_t i = 0; i < sites.size(); ++i) {
            if (!straight(sites[i])) continue;
            const auto [first, second] = slip_direction(now, sites[i]);
            const double veer =
                first * opening_speed(now, sites[i].row + 2) - second * opening_speed(now, sites[i].row + 1);
            const double speed = speed_scale(now, sites[i].row);
            if (time == 0) at_start[i] = veer;
            // A slip from rest starts with what was too little to count.
            const double allowed =
                tolerance::creep * speed +
                (sites[i].from_rest ? std::min(std::abs(at_start[i]), tolerance::no_slip * speed) : 0);
            sites[i].curving = std::abs(veer) > allowed;
            noticed = noticed || sites[i].curving;
        }
    }
    return noticed;
}

}  // namespace freebody::exact
