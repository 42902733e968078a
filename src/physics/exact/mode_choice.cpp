#include "physics/exact/mode_choice.hpp"

#include <algorithm>

#include "physics/exact/cone_solver.hpp"
#include "physics/exact/tolerances.hpp"

namespace freebody::exact {
namespace {

class ModeChoice {
public:
    ModeChoice(const Rig& rig, Modes& modes, Dynamics& dynamics, Instant& now)
        : rig_(rig), modes_(modes), dynamics_(dynamics), now_(now) {}

    bool run() {
        const std::vector<Island> islands = islands_of(rig_, modes_, now_, read_velocities());
        do {
            for (const Island& island : islands) {
                if (!island.sites.empty() && !choose(island)) return false;
            }
        } while (!settle_sharing());
        return true;
    }

private:
    /// Finds the pairs that are slipping already. Returns the rows that are at rest.
    std::vector<bool> read_velocities() {
        std::vector<bool> resting = two_way_link_rows(now_);
        for (Contact& contact : modes_.contacts) contact.kinetic = contact.marginal = false;
        for (Site& site : modes_.sites) {
            site.hold = Hold::apart;
            if (now_.rows.rows[site.row].gap > gap_scale(now_, modes_, site).touch) continue;
            if (is_opening(now_, site)) continue;
            std::fill_n(resting.begin() + site.row, rows_in(site), true);
            if (site.rough && length(slip_of(now_, site)) > tolerance::no_slip * speed_scale(now_, site.row))
                modes_.contacts[site.contact].kinetic = true;
        }
        for (Site& site : modes_.sites) {
            if (!site.rough) continue;
            const Vec3 slip = slip_of(now_, site);
            site.from_rest = !modes_.contacts[site.contact].kinetic ||
                             length(slip) <= tolerance::at_rest * speed_scale(now_, site.row);
            site.aim = unit(slip);
        }
        return resting;
    }

    Cone cone_of(const Site& site) const {
        if (!site.rough) return {site.row, Law::one_way};
        const Contact& contact = modes_.contacts[site.contact];
        const double limit = friction_limit(contact, site);
        if (!site.from_rest) return {site.row, Law::sliding, limit, slip_direction(now_, site)};
        // A slip that is about to start from nothing has no direction; with slightly less friction it has.
        if (contact.marginal)
            return {site.row, Law::coulomb, std::min(limit, site.friction.static_coefficient * (1 - 1e-4))};
        return {site.row, contact.kinetic ? Law::coulomb : Law::holding, limit};
    }

    ConeProblem problem_of(const Island& island) const {
        ConeProblem problem = link_problem(now_, island);
        for (const int index : island.sites) problem.cones.push_back(cone_of(modes_.sites[index]));
        for (const int row : island.rows) problem.offsets[row] = opening_acceleration(now_, row, now_.free);
        problem.scale = largest_size(problem.offsets);
        for (const int body : island.bodies) {
            const Twist& free = now_.free[body];
            const double swing = (length(free.angular) + dot(now_.frames[body].spin, now_.frames[body].spin)) *
                                 hull_at(rig_, body).radius;
            problem.scale =
                std::max({problem.scale, now_.loads.bodies[body].gross * rig_.bodies[body].inverse_mass, 1e-3 * swing});
        }
        return problem;
    }

    /// The contact whose static friction fails worst in a solution, or −1. With no solution, any that has not failed.
    int weakest_in(const Island& island, const ConeSolution& solution, double scale) const {
        int weakest = -1;
        double most = solution.found ? tolerance::plain_slip * scale : -1;
        for (const int index : island.sites) {
            const Site& site = modes_.sites[index];
            if (!site.rough || modes_.contacts[site.contact].kinetic) continue;
            const double slip = solution.forces[site.row] > 0 ? length(across_normal(now_, site, solution.u)) : 0;
            if (slip <= most) continue;
            most = slip;
            weakest = site.contact;
        }
        return weakest;
    }

    /// Static friction gives way one pair at a time, since each that does changes the loads on the rest. One that gave
    /// way early may hold after all once the others have, and is tried again.
    bool choose(const Island& island) {
        const double scale = problem_of(island).scale;
        std::vector<int> broken;
        ConeSolution solution = solve_cones(now_, island, problem_of(island));
        for (int weakest = 0; (weakest = weakest_in(island, solution, scale)) >= 0;) {
            modes_.contacts[weakest].kinetic = true;
            broken.push_back(weakest);
            solution = solve_cones(now_, island, problem_of(island));
        }
        for (std::size_t i = 0; i + 1 < broken.size(); ++i) {
            modes_.contacts[broken[i]].kinetic = false;
            ConeSolution held = solve_cones(now_, island, problem_of(island));
            if (held.found && weakest_in(island, held, scale) < 0) {
                solution = std::move(held);
            } else {
                modes_.contacts[broken[i]].kinetic = true;
            }
        }
        if (solution.found) assign_holds(island, solution, scale);
        return solution.found;
    }

    bool is_loaded(const Site& site, const ConeSolution& solution, double scale) const {
        double lightest = forever;
        for (const Term& term : terms_of(now_.rows, site.row))
            lightest = std::min(lightest, 1 / square(now_.weights[term.body].linear));
        return solution.forces[site.row] > tolerance::still / 10 * lightest * scale;
    }

    void assign_holds(const Island& island, const ConeSolution& solution, double scale) {
        const double still = tolerance::still * scale;
        std::vector<bool> carrying(modes_.contacts.size());
        for (const int index : island.sites) {
            const Site& site = modes_.sites[index];
            if (site.contact >= 0 && is_loaded(site, solution, scale)) carrying[site.contact] = true;
        }
        for (const int index : island.sites) {
            Site& site = modes_.sites[index];
            const bool loaded = is_loaded(site, solution, scale);
            const bool holding = site.rough && !modes_.contacts[site.contact].kinetic;
            if (!loaded && solution.u[site.row] > still) {
                site.hold = Hold::apart;
            } else if (!loaded && !(site.contact >= 0 && carrying[site.contact])) {
                site.hold = Hold::idle;
            } else if (!site.rough) {
                site.hold = Hold::pressed;
            } else if (holding || (site.from_rest && length(across_normal(now_, site, solution.u)) <= 100 * still)) {
                site.hold = Hold::stuck;
            } else {
                site.hold = loaded ? Hold::pressed : Hold::idle;
                if (site.from_rest) site.aim = unit(across_normal(now_, site, solution.u));
            }
        }
    }

    /// Makes the holds agree with the finer tests that will guard them. Returns false if static friction turns out to
    /// fail, so that the choice must be made again.
    bool settle_sharing() {
        for (int round = 0;; ++round) {
            dynamics_.reset(rig_, modes_, now_);
            dynamics_.solve(modes_, true, now_);
            if (round == 12) return true;
            gross_ = gross_forces(rig_, now_);
            bool changed = false;
            for (const RowBasis& basis : dynamics_.bases()) changed = unload_one(basis.island(), is_sliding) || changed;
            if (changed || load_one()) continue;
            for (RowBasis& basis : dynamics_.bases()) {
                const Support support = keep_within_limits(basis, modes_, gross_, now_);
                if (support.margin >= -tolerance::force / 2) continue;
                if (support.weakest < 0) {
                    changed = unload_one(basis.island(), is_closed) || changed;
                } else if (Contact& contact = modes_.contacts[support.weakest]; !contact.marginal) {
                    contact.kinetic = contact.marginal = true;
                    return false;
                }
            }
            if (!changed) return true;
        }
    }

    /// Idles the site that pulls hardest, if any does.
    bool unload_one(const Island& island, bool (*eligible)(const Site&)) {
        Site* worst = nullptr;
        double least = -tolerance::force / 2;
        for (const int index : island.sites) {
            Site& site = modes_.sites[index];
            const double share = now_.forces[site.row] / force_scale(now_, site.row, gross_);
            if (!eligible(site) || share >= least) continue;
            least = share;
            worst = &site;
        }
        if (worst != nullptr) worst->hold = Hold::idle;
        return worst != nullptr;
    }

    bool load_one() {
        for (const Spare& spare : spare_sites(modes_, dynamics_, now_)) {
            Site& site = modes_.sites[spare.site];
            const double share = dynamics_.bases()[spare.basis].would_carry(now_, site.row, now_.forces);
            if (share <= tolerance::force / 2 * force_scale(now_, site.row, gross_)) continue;
            site.hold = Hold::pressed;
            return true;
        }
        return false;
    }

    const Rig& rig_;
    Modes& modes_;
    Dynamics& dynamics_;
    Instant& now_;
    std::vector<double> gross_;
};

}  // namespace

bool choose_modes(const Rig& rig, Modes& modes, Dynamics& dynamics, Instant& now) {
    return ModeChoice(rig, modes, dynamics, now).run();
}

std::vector<Spare> spare_sites(const Modes& modes, Dynamics& dynamics, const Instant& now) {
    std::vector<Spare> spares;
    for (int i = 0; i < std::ssize(modes.sites); ++i) {
        const Site& site = modes.sites[i];
        if (site.hold != Hold::idle || !site.rough || site.aim == Vec3{}) continue;
        const auto fellows = sites_of(modes, modes.contacts[site.contact]);
        if (std::none_of(fellows.begin(), fellows.end(), is_sliding)) continue;
        for (int basis = 0; basis < std::ssize(dynamics.bases()); ++basis) {
            if (dynamics.bases()[basis].spans(now, site.row)) spares.push_back({i, basis});
        }
    }
    return spares;
}

}  // namespace freebody::exact
