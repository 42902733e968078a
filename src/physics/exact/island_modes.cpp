#include "physics/exact/island_modes.hpp"

#include <algorithm>

#include "physics/exact/cone_solver.hpp"
#include "physics/exact/tolerances.hpp"
#include "physics/knots.hpp"

namespace freebody::exact {
namespace {

/// m/s²
double scale_of_accelerations(const Rig& rig, const Island& island, const Instant& now) {
    double scale = 0;
    // A knot's free acceleration is that of a mass which it does not have.
    std::vector<Twist> free = now.free;
    for (const int knot : rig.knots) free[knot].linear *= knot_mass_share;
    for (const int row : island.rows) scale = std::max(scale, std::abs(opening_acceleration(now, row, free)));
    for (const int body : island.bodies) {
        if (is_knot(rig.model->bodies[body])) continue;
        const Vec3& spin = now.frames[body].spin;
        const double swing = (length(now.free[body].angular) + dot(spin, spin)) * hull_at(rig, body).radius;
        scale = std::max({scale, now.loads.bodies[body].gross * rig.bodies[body].inverse_mass, 1e-3 * swing});
    }
    return scale;
}

/// With every unilateral and no friction.
ConeProblem smooth_problem(const Island& island, const Modes& modes, const Instant& now, double scale) {
    ConeProblem problem = link_problem(modes, now, island);
    for (const int index : island.unilaterals) problem.one_way.push_back(modes.unilaterals[index].row);
    for (const int row : island.rows) problem.offsets[row] = opening_acceleration(now, row, now.free);
    problem.scale = scale;
    return problem;
}

/// m/s² that a unilateral's force gives the lighter of its bodies.
double pressing_of(const Instant& now, const Unilateral& unilateral, const ConeSolution& solution) {
    double inverse_mass = 0;
    for (const Term& term : terms_of(now.rows, unilateral.row))
        inverse_mass = std::max(inverse_mass, square(now.weights[term.body].linear));
    return solution.forces[unilateral.row] * inverse_mass;
}

class IslandModes {
public:
    IslandModes(const Rig& rig, const Island& island, Modes& modes, Instant& now)
        : island_(island),
          modes_(modes),
          now_(now),
          pressed_(modes.contacts.size(), true),
          scale_(scale_of_accelerations(rig, island, now)) {}

    bool run() {
        find_pressed_pairs();
        const std::vector<int> set_aside = narrow_to_pivots();
        ConeSolution solution = find_slips();
        const auto bears = [&](int unilateral) {
            return is_loaded(modes_.unilaterals[unilateral], solution, tolerance::still / 10);
        };
        if (!set_aside.empty() && (!solution.found || std::any_of(set_aside.begin(), set_aside.end(), bears))) {
            for (const int unilateral : set_aside) modes_.unilaterals[unilateral].in_patch = true;
            update_patch_rows(modes_, now_);
            solution = find_slips();
        }
        if (solution.found) assign_modes(solution);
        return solution.found;
    }

private:
    void add_friction(const Patch& patch, ConeProblem& problem) const {
        double limit = friction_limit(patch);
        // A slip that is about to start from nothing has no direction; with slightly less friction it has.
        if (patch.marginal && patch.from_rest) limit = std::min(limit, patch.friction.static_coefficient * (1 - 1e-4));
        add_cone(now_, patch, limit, patch.from_rest ? std::nullopt : std::optional(aim_of(now_, patch)), problem);
    }

    ConeSolution solve() const {
        ConeProblem problem = smooth_problem(island_, modes_, now_, scale_);
        for (const int index : island_.unilaterals) {
            const Unilateral& unilateral = modes_.unilaterals[index];
            if (unilateral.contact >= 0 && !pressed_[unilateral.contact]) std::erase(problem.one_way, unilateral.row);
        }
        for (const int index : island_.patches) {
            if (pressed_[modes_.patches[index].contact]) add_friction(modes_.patches[index], problem);
        }
        return solve_cones(now_, island_, problem);
    }

    bool is_loaded(const Unilateral& unilateral, const ConeSolution& solution, double share) const {
        return pressing_of(now_, unilateral, solution) > share * scale_;
    }

    /// How many of each contact's unilaterals are.
    std::vector<int> count_loaded(const ConeSolution& solution, double share) const {
        std::vector<int> counts(modes_.contacts.size());
        for (const int index : island_.unilaterals) {
            const Unilateral& unilateral = modes_.unilaterals[index];
            if (unilateral.contact >= 0 && is_loaded(unilateral, solution, share)) ++counts[unilateral.contact];
        }
        return counts;
    }

    /// Friction must not call up its own normal force. So a pair takes part only if the loads would press it with no
    /// friction anywhere; or, later, if it would close without a force.
    void find_pressed_pairs() {
        const bool one_pair = modes_.unilaterals[island_.unilaterals.front()].contact ==
                              modes_.unilaterals[island_.unilaterals.back()].contact;
        if (island_.patches.empty() || one_pair) return;
        const ConeSolution smooth = solve_cones(now_, island_, smooth_problem(island_, modes_, now_, scale_));
        if (!smooth.found) return;
        const std::vector<int> loaded = count_loaded(smooth, tolerance::unpressed);
        pressed_.assign(loaded.begin(), loaded.end());
    }

    /// Returns whether there were any.
    bool press_closing_pairs(const ConeSolution& solution) {
        bool any = false;
        for (const int index : island_.unilaterals) {
            const Unilateral& unilateral = modes_.unilaterals[index];
            if (unilateral.contact < 0 || pressed_[unilateral.contact]) continue;
            if (solution.found && solution.u[unilateral.row] >= -tolerance::still * scale_) continue;
            any = pressed_[unilateral.contact] = true;
        }
        return any;
    }

    ConeSolution solve_pressed() {
        ConeSolution solution = solve();
        while (press_closing_pairs(solution)) solution = solve();
        return solution;
    }

    /// A patch that turns about one of its corners may have all its load there, and then that corner can stick. It is
    /// tried so first. Returns the other corners.
    std::vector<int> narrow_to_pivots() {
        std::vector<int> others;
        for (const int index : island_.patches) {
            const Patch& patch = modes_.patches[index];
            const Vec3 slip = slip_of(now_, patch);
            const double still = tolerance::no_slip * speed_scale(now_, patch.row);
            if (std::abs(slip.z) <= 10 * still) continue;
            std::vector<int> slipping;
            bool pivots = false;
            for (int i = patch.first_unilateral; i < patch.first_unilateral + patch.unilateral_count; ++i) {
                if (!modes_.unilaterals[i].in_patch) continue;
                const Vec3 corner = in_plane(now_.patches[index].plane, now_.points[i].point.value);
                const bool rests = length(patch::slip_at(slip, corner)) <= still;
                if (!rests) slipping.push_back(i);
                pivots = pivots || rests;
            }
            if (pivots) others.insert(others.end(), slipping.begin(), slipping.end());
        }
        for (const int unilateral : others) modes_.unilaterals[unilateral].in_patch = false;
        if (!others.empty()) update_patch_rows(modes_, now_);
        return others;
    }

    /// The patch whose static friction fails worst in a solution, or −1. With no solution, any that has not failed.
    int weakest_in(const ConeSolution& solution) const {
        int weakest = -1;
        double max = solution.found ? tolerance::plain_slip * scale_ : -1;
        for (const int index : island_.patches) {
            const Patch& patch = modes_.patches[index];
            if (patch.kinetic) continue;
            const auto unilaterals = unilaterals_of(modes_, patch);
            const auto bears = [&](const Unilateral& unilateral) { return solution.forces[unilateral.row] > 0; };
            const double slip =
                std::any_of(unilaterals.begin(), unilaterals.end(), bears) ? slipping(patch, solution) : 0;
            if (slip <= max) continue;
            max = slip;
            weakest = index;
        }
        return weakest;
    }

    double slipping(const Patch& patch, const ConeSolution& solution) const {
        return length(on_rows(now_, patch, solution.u)) / now_.patches[patch.index].gain;
    }

    /// Static friction gives way one pair at a time, since each that does changes the loads on the rest. One that gave
    /// way early may hold after all once the others have, and is tried again.
    ConeSolution find_slips() {
        for (const int index : island_.patches) {
            Patch& patch = modes_.patches[index];
            const Vec3 slip = slip_of(now_, patch);
            const double speed = speed_scale(now_, patch.row);
            const auto unilaterals = unilaterals_of(modes_, patch);
            const bool narrowed = std::any_of(unilaterals.begin(), unilaterals.end(),
                                              [](const Unilateral& unilateral) { return !unilateral.in_patch; });
            patch.from_rest =
                !patch.kinetic || length(slip) <= (narrowed ? tolerance::no_slip : tolerance::at_rest) * speed;
            set_aim(now_, slip, patch);
        }
        std::vector<int> broken;
        ConeSolution solution = solve_pressed();
        for (int weakest = 0; (weakest = weakest_in(solution)) >= 0;) {
            break_loose(modes_.patches[weakest], modes_);
            broken.push_back(weakest);
            solution = solve_pressed();
        }
        for (std::size_t i = 0; i + 1 < broken.size(); ++i) {
            each_of_pair(modes_.patches[broken[i]], modes_, [](Patch& patch) { patch.kinetic = false; });
            ConeSolution held = solve_pressed();
            if (held.found && weakest_in(held) < 0) {
                solution = std::move(held);
            } else {
                break_loose(modes_.patches[broken[i]], modes_);
            }
        }
        return solution;
    }

    void assign_modes(const ConeSolution& solution) {
        const double still = tolerance::still * scale_;
        for (const int index : island_.unilaterals) modes_.unilaterals[index].sliding = false;
        for (const int index : island_.patches) {
            Patch& patch = modes_.patches[index];
            patch.slips = !patch.from_rest || (patch.kinetic && slipping(patch, solution) > 100 * still);
            if (patch.from_rest) set_aim(now_, on_rows(now_, patch, solution.u), patch);
            for (Unilateral& unilateral : unilaterals_of(modes_, patch))
                unilateral.sliding = unilateral.sliding || patch.slips || !unilateral.in_patch;
        }
        // A pair that bears load keeps the corners that do not slip, so that their forces can change with no event.
        const std::vector<int> loaded = count_loaded(solution, tolerance::still / 10);
        for (const int index : island_.unilaterals) {
            Unilateral& unilateral = modes_.unilaterals[index];
            unilateral.warm_force = solution.forces[unilateral.row];
            if (unilateral.contact >= 0) modes_.contacts[unilateral.contact].unpressed = !pressed_[unilateral.contact];
            const int fellows = unilateral.contact >= 0 ? loaded[unilateral.contact] : 0;
            // Three corners hold a face flat, so if another seems to lift a little that is rounding.
            const double lifting = fellows >= 3 ? tolerance::plain_slip * scale_ : still;
            if (is_loaded(unilateral, solution, tolerance::still / 10)) {
                unilateral.mode = ContactMode::pressed;
            } else if (solution.u[unilateral.row] <= lifting) {
                unilateral.mode = fellows > 0 && !unilateral.sliding && solution.u[unilateral.row] <= still
                                      ? ContactMode::pressed
                                      : ContactMode::idle;
            }
        }
        for (const int index : island_.patches) stick_if_pivoting(modes_.patches[index], solution);
    }

    /// A patch that starts to turn about the only corner that it is left with does not slip there.
    void stick_if_pivoting(Patch& patch, const ConeSolution& solution) {
        const auto unilaterals = unilaterals_of(modes_, patch);
        if (!patch.from_rest || std::count_if(unilaterals.begin(), unilaterals.end(), is_closed) != 1) return;
        const auto only = patch.first_unilateral +
                          (std::find_if(unilaterals.begin(), unilaterals.end(), is_closed) - unilaterals.begin());
        const PatchFrame& frame = now_.patches[patch.index];
        const Vec3 corner = in_plane(frame.plane, now_.points[only].point.value);
        const Vec3 slip = patch::slip_at(on_rows(now_, patch, solution.u) / frame.gain, corner);
        if (length(slip) <= 100 * tolerance::still * scale_) patch.slips = false;
    }

    const Island& island_;
    Modes& modes_;
    Instant& now_;
    std::vector<bool> pressed_;  ///< for each contact: whether it takes part
    double scale_;               ///< m/s²
};

}  // namespace

bool choose_island_modes(const Rig& rig, const Island& island, Modes& modes, Instant& now) {
    return IslandModes(rig, island, modes, now).run();
}

double greatest_new_pressing(const Rig& rig, const Modes& modes, const Instant& now) {
    std::vector<bool> touching = two_way_link_rows(now);
    for (const Unilateral& unilateral : modes.unilaterals)
        touching[unilateral.row] = unilateral.mode != ContactMode::apart;
    const auto is_unpressed = [&](int index) {
        const Unilateral& unilateral = modes.unilaterals[index];
        return unilateral.contact >= 0 && modes.contacts[unilateral.contact].unpressed;
    };
    const auto holds = [&](int index) { return is_stuck(modes.patches[index]); };
    double greatest = 0;
    for (const Island& island : islands_of(rig, modes, now, touching)) {
        if (std::none_of(island.unilaterals.begin(), island.unilaterals.end(), is_unpressed) ||
            std::none_of(island.patches.begin(), island.patches.end(), holds))
            continue;
        const double scale = scale_of_accelerations(rig, island, now);
        const ConeSolution smooth = solve_cones(now, island, smooth_problem(island, modes, now, scale));
        for (const int index : island.unilaterals) {
            if (smooth.found && scale > 0 && is_unpressed(index))
                greatest = std::max(greatest, pressing_of(now, modes.unilaterals[index], smooth) / scale);
        }
    }
    return greatest;
}

}  // namespace freebody::exact
