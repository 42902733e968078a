#include "physics/exact/clutches.hpp"

#include <algorithm>

#include "math/fixed_point.hpp"
#include "physics/exact/tolerances.hpp"
#include "physics/links/hinge.hpp"
#include "physics/links/rubbing.hpp"
#include "physics/part_bodies.hpp"
#include "physics/totals.hpp"

namespace freebody::exact {
namespace {

struct Limited {
    int link = 0;
    Clutch clutch = brake_clutch;
    int site = -1;  ///< where a rail or a rope rubs; else it is a hinge's
};

Rubs rubs_of(const Rig& rig, const Mechanism& mechanism, const Limited& which) {
    return {rig, mechanism.state, which.link, mechanism.now.frames};
}

Rub& rub_of(const Rig& rig, Mechanism& mechanism, const Limited& which) {
    return mechanism.state.links[which.link].rubs[rubs_of(rig, mechanism, which).place(which.site)];
}

std::vector<Limited> rubbing_sites(const Rig& rig, const Mechanism& mechanism) {
    std::vector<Limited> all;
    for (const int link : rig.rough_links) {
        const int count = rubs_of(rig, mechanism, {link}).count();
        for (int site = 0; site < count; ++site) all.push_back({link, brake_clutch, site});
    }
    return all;
}

Axle axle_of(const Rig& rig, const Mechanism& mechanism, const Limited& which) {
    return {rig, mechanism.state, which.link, mechanism.now.frames};
}

std::vector<Limited> limited_clutches(const Rig& rig, const Mechanism& mechanism) {
    std::vector<Limited> all = rubbing_sites(rig, mechanism);
    for (int link = 0; link < std::ssize(mechanism.state.links); ++link) {
        if (!Axle::is_at(rig, mechanism.state, link)) continue;
        for (const Clutch clutch : {brake_clutch, motor_clutch}) {
            const double limit = axle_of(rig, mechanism, {link}).limit(clutch);
            if (limit > 0 && limit < infinity) all.push_back({link, clutch});
        }
    }
    return all;
}

template <class AnyMechanism>
auto& grip_of(const Rig& rig, AnyMechanism& mechanism, const Limited& which) {
    auto& link = mechanism.state.links[which.link];
    return which.site < 0 ? link.grips[which.clutch] : link.rubs[rubs_of(rig, mechanism, which).place(which.site)].grip;
}

/// The slip at its rows' arm, over the scale of its bodies' speeds.
double relative_slip(const Rig& rig, const Mechanism& mechanism, const Limited& which) {
    double speed = std::numeric_limits<double>::min();
    each_body_of(rig.model->links[which.link], [&](int body) {
        if (body != the_world) speed = std::max(speed, mechanism.now.scales[body].speed);
    });
    if (which.site >= 0) return rubs_of(rig, mechanism, which).slip(which.site) / speed;
    const Axle axle = axle_of(rig, mechanism, which);
    return axle.size() * axle.slip(which.clutch) / speed;
}

int held_row(const Rig& rig, const Mechanism& mechanism, const Limited& which) {
    if (which.site >= 0) return rubs_of(rig, mechanism, which).row_of(which.site, mechanism.now.rows);
    return mechanism.now.rows.first_rows[which.link] + axle_of(rig, mechanism, which).row_of(which.clutch);
}

/// What a holding clutch's row has to spare, in units of the tolerance.
double spare_force(const Rig& rig, const Mechanism& mechanism, const Limited& which, const std::vector<double>& gross) {
    const Instant& now = mechanism.now;
    const int row = held_row(rig, mechanism, which);
    double limit = now.rows.rows[row].limit;
    if (which.site >= 0) {
        const Rubs rubs = rubs_of(rig, mechanism, which);
        limit = rubs.coefficient(which.site, false) * std::max(0.0, rubs.pressing(which.site, now.rows, now.forces));
    }
    const double scale = force_scale(now, row, gross);
    const double noise = tolerance::force * (limit + (scale < infinity ? scale : 0));
    return noise > 0 ? (limit - std::abs(now.forces[row])) / noise : 0;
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

/// Gives each site's row an impulse, whose work is heat. Returns each row's inverse mass.
std::vector<double> apply_impulses(const Rig& rig, const Rows& rows, const std::vector<Limited>& sites,
                                   const std::vector<double>& impulses, Mechanism& mechanism) {
    State& state = mechanism.state;
    std::vector<BodyFrame>& frames = mechanism.now.frames;
    const double before = kinetic_energy(rig, state, frames);
    std::vector<double> gives(sites.size());
    Blows blows;
    for (int row = 0; row < row_count(rows); ++row) {
        for (const Term& term : terms_of(rows, row)) {
            const double gain = 1 / mass_share(rig, state, term.body);
            const Vec3 linear = gain * rig.bodies[term.body].inverse_mass * term.linear;
            const Vec3 angular = gain * (inverse_inertia(rig, term.body, frames[term.body].axes) * term.angular);
            gives[row] += dot(linear, term.linear) + dot(angular, term.angular);
            state.bodies[term.body].velocity += impulses[row] * linear;
            state.bodies[term.body].spin += impulses[row] * angular;
            blows.add({term.body, Cause::link, sites[row].link, impulses[row] * term.linear,
                       impulses[row] * term.angular, term.point});
        }
    }
    blows.book_half(frames, state);
    update_frames(rig, state, mechanism.now);
    blows.book_half(frames, state);
    state.ledger.thermal += before - kinetic_energy(rig, state, frames);
    return gives;
}

Grip against(double slip) { return slip > 0 ? Grip::drives_back : Grip::drives_forward; }

/// For one that is not slipping yet, with the others as they are.
Grip best_grip(const Rig& rig, Mechanism& mechanism, const Limited& which, const std::function<bool()>& solve) {
    const Instant& now = mechanism.now;
    grip_of(rig, mechanism, which) = Grip::holds;
    if (solve() && links_are_met(now)) {
        const int row = held_row(rig, mechanism, which);
        return spare_force(rig, mechanism, which, gross_forces(rig, now)) >= -0.5 ? Grip::holds
                                                                                  : against(-now.forces[row]);
    }
    grip_of(rig, mechanism, which) = Grip::idle;
    solve();
    Instant left = now;
    which.site < 0 ? axle_of(rig, mechanism, which).add_row(which.clutch, left.rows)
                   : rubs_of(rig, mechanism, which).add_row(which.site, left.rows);
    return against(opening_acceleration(left, row_count(left.rows) - 1, now.accelerations));
}

}  // namespace

bool release_clutches(const Rig& rig, Mechanism& mechanism) {
    const std::vector<Limited> all = limited_clutches(rig, mechanism);
    for (const Limited& which : all) grip_of(rig, mechanism, which) = Grip::idle;
    return !all.empty();
}

// Each is settled in turn against the others, until none changes.
bool choose_grips(const Rig& rig, Mechanism& mechanism, const std::function<bool()>& solve_once) {
    for (const Limited& which : rubbing_sites(rig, mechanism)) rub_of(rig, mechanism, which).pressing = 0;
    // The contacts are chosen for a guess at the links' sliding friction, and then again for what that comes to.
    const auto solve = [&] {
        if (rig.rough_links.empty()) return solve_once();
        for (int round = 0; round < 2; ++round) {
            if (!solve_once()) return false;
            if (std::isnan(solve_instant(rig, mechanism.modes, true, mechanism.dynamics, mechanism))) return false;
        }
        return true;
    };
    std::vector<Limited> undecided;
    for (const Limited& which : limited_clutches(rig, mechanism)) {
        const double slip = relative_slip(rig, mechanism, which);
        if (std::abs(slip) > tolerance::at_rest) {
            grip_of(rig, mechanism, which) = against(slip);
        } else {
            undecided.push_back(which);
        }
    }
    constexpr int max_sweeps = 24;
    for (int sweep = 0; sweep < max_sweeps; ++sweep) {
        bool changed = false;
        for (const Limited& which : undecided) {
            const Grip before = grip_of(rig, mechanism, which);
            const Grip best = best_grip(rig, mechanism, which, solve);
            grip_of(rig, mechanism, which) = best;
            changed = changed || best != before;
        }
        if (!changed || undecided.size() == 1) return solve();
    }
    return false;
}

std::vector<double> clutch_margins(const Rig& rig, const Mechanism& mechanism, const std::vector<double>& gross) {
    std::vector<double> margins;
    for (const Limited& which : limited_clutches(rig, mechanism)) {
        const Grip grip = grip_of(rig, mechanism, which);
        if (grip == Grip::holds) {
            margins.push_back(spare_force(rig, mechanism, which, gross));
        } else {
            margins.push_back((grip == Grip::drives_back ? 1 : -1) * relative_slip(rig, mechanism, which) /
                              tolerance::step);
        }
    }
    return margins;
}

double solve_instant(const Rig& rig, const Modes& modes, bool with_forces, Dynamics& dynamics, Mechanism& mechanism) {
    Instant& now = mechanism.now;
    std::vector<Limited> slipping = rubbing_sites(rig, mechanism);
    std::erase_if(slipping, [&](const Limited& which) { return grip_of(rig, mechanism, which) == Grip::holds; });
    if (slipping.empty()) {
        update_loads(rig, mechanism.state, now);
        return dynamics.solve(modes, with_forces || !rig.rough_links.empty(), now);
    }
    double heating = 0;
    const bool agree = find_fixed_point(static_cast<int>(slipping.size()), [&](std::vector<double> pressings) {
        for (std::size_t i = 0; i < slipping.size(); ++i) rub_of(rig, mechanism, slipping[i]).pressing = pressings[i];
        update_loads(rig, mechanism.state, now);
        heating = dynamics.solve(modes, true, now);
        for (std::size_t i = 0; i < slipping.size(); ++i)
            pressings[i] = rubs_of(rig, mechanism, slipping[i]).pressing(slipping[i].site, now.rows, now.forces);
        return pressings;
    });
    return agree ? heating : std::numeric_limits<double>::quiet_NaN();
}

// Each impulse of friction is the one that stops its slip, or the most that its pressing allows.
ImpactOutcome strike_with_rubs(const Rig& rig, bool with_rebound, Mechanism& mechanism) {
    State& state = mechanism.state;
    Instant& now = mechanism.now;
    std::vector<Limited> sites = rubbing_sites(rig, mechanism);
    std::erase_if(
        sites, [&](const Limited& which) { return std::holds_alternative<Rail>(rig.model->links[which.link].kind); });
    if (sites.empty()) return resolve_impacts(rig, mechanism.modes, with_rebound, now, state);
    const State before = state;
    Rows rows;
    for (const Limited& which : sites) rubs_of(rig, mechanism, which).add_row(which.site, rows);
    ImpactOutcome outcome;
    const bool found = find_fixed_point(row_count(rows), [&](const std::vector<double>& impulses) {
        state = before;
        update_frames(rig, state, now);
        const std::vector<double> gives = apply_impulses(rig, rows, sites, impulses, mechanism);
        outcome = resolve_impacts(rig, mechanism.modes, with_rebound, now, state);
        std::vector<double> wanted(sites.size());
        for (int i = 0; i < row_count(rows); ++i) {
            const Rubs rubs = rubs_of(rig, mechanism, sites[i]);
            const double pressing = rubs.pressing(sites[i].site, now.rows, outcome.impulses,
                                                  std::span(impulses).subspan(i - sites[i].site));
            const double limit = rubs.coefficient(sites[i].site, true) * std::max(0.0, pressing);
            if (gives[i] > 0)
                wanted[i] = std::clamp(impulses[i] - opening_speed(rows, i, now.frames) / gives[i], -limit, limit);
        }
        return wanted;
    });
    outcome.solved = outcome.solved && found &&
                     state.ledger.thermal >= before.ledger.thermal - 1e-9 * kinetic_energy(rig, state, now.frames);
    return outcome;
}

}  // namespace freebody::exact
