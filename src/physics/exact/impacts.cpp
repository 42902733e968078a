#include "physics/exact/impacts.hpp"

#include <algorithm>

#include "math/crossing.hpp"
#include "math/dense.hpp"
#include "physics/drives.hpp"
#include "physics/exact/cone_solver.hpp"
#include "physics/exact/tolerances.hpp"
#include "physics/totals.hpp"

namespace freebody::exact {
namespace {

/// Rounds that lose speed may never end. After this many, and each time as many again, that is looked for.
int max_rounds(double greatest_restitution) { return greatest_restitution == 0 ? 40 : 2000; }

// Budgets for one impact. Elastic rounds always end, so only their number is limited.
constexpr int max_elastic_rounds = 400'000;
constexpr double max_lossy_effort = 2e8;

class Impact {
public:
    Impact(const Rig& rig, const Modes& modes, Instant& now, State& state)
        : rig_(rig),
          modes_(modes),
          now_(now),
          state_(state),
          outcome_{true, false, std::vector<double>(modes.contacts.size()), std::vector<double>(row_count(now.rows))} {}

    ImpactOutcome run(bool with_rebound) {
        const double effort = now_.effort;
        for (int round = 0; outcome_.solved; ++round) {
            line_up_balls();
            if (!find_approaches()) break;
            const bool spent =
                round >= max_elastic_rounds || (now_.effort > effort + max_lossy_effort && min_restitution_ < 0.999);
            const bool due =
                spent || (round > 0 && round % max_rounds(greatest_restitution_) == 0) || is_cycling(round);
            const bool last = !with_rebound || (due && has_collapsed());
            if (spent && !last) {
                outcome_.solved = false;
                outcome_.endless = true;
                break;
            }
            for (const Island& island : islands_of(rig_, modes_, now_, rows_in_round(last)))
                strike(island, last ? 0 : 1);
            if (last) break;
        }
        return outcome_;
    }

private:
    /// Whether a few pairs that do not rebound have each been struck several times over, so that only their limit is
    /// left.
    bool is_cycling(int round) const {
        const double faint = 1e-3 * largest_size(outcome_.speeds);  // so that rounding has no say in the count
        const auto struck =
            std::count_if(outcome_.speeds.begin(), outcome_.speeds.end(), [&](double speed) { return speed > faint; });
        return greatest_restitution_ == 0 && struck > 1 && round >= 3 * struck;
    }

    /// Inelastic collapse (McNamara and Young, 1992): the rounds' limit is for all that touch to stop together. That is
    /// reached once the later half of them have left nothing that could rebound.
    bool has_collapsed() const {
        double left = 1;
        for (std::size_t i = restitutions_.size() / 2; i < restitutions_.size(); ++i) left *= restitutions_[i];
        return left < tolerance::at_rest;
    }

    /// Balls that meet within a billionth of a radian of head-on meet head-on. Otherwise each impact would magnify the
    /// rounding across their line, and a cradle would go astray just for having been turned.
    void line_up_balls() {
        bool changed = false;
        for (Unilateral& unilateral : modes_.unilaterals) {
            if (unilateral.contact < 0 || unilateral.feature.first.kind != ElementKind::point ||
                unilateral.feature.second.kind != ElementKind::point)
                continue;
            const Contact& contact = modes_.contacts[unilateral.contact];
            const Vec3 heading =
                unit(now_.frames[contact.bodies[0]].velocity - now_.frames[contact.bodies[1]].velocity);
            const Vec3 head_on = length(heading - contact.normal) < 1e-9 ? heading : Vec3{};
            changed = changed || head_on != unilateral.head_on;
            unilateral.head_on = head_on;
        }
        if (changed) update_rows(rig_, state_, modes_, now_);
    }

    bool is_touching(const Unilateral& unilateral) const {
        return now_.rows.rows[unilateral.row].gap <= gap_scale(now_, modes_, unilateral).touch;
    }

    double closing_speed(int row) const {
        return -speeds_[row] > tolerance::no_approach * speed_scale(now_, row) ? -speeds_[row] : 0;
    }

    /// Returns whether a round is needed.
    bool find_approaches() {
        speeds_.resize(row_count(now_.rows));
        for (int row = 0; row < row_count(now_.rows); ++row) speeds_[row] = opening_speed(now_, row);
        bool needed = false;
        for (int row = 0; row < link_row_count(now_); ++row) {
            needed = needed || (!now_.rows.rows[row].one_way &&
                                std::abs(speeds_[row]) > tolerance::creep * speed_scale(now_, row));
        }
        approaches_.assign(modes_.contacts.size(), 0);
        double fastest = 0;
        for (const Unilateral& unilateral : modes_.unilaterals) {
            const double speed = is_touching(unilateral) ? closing_speed(unilateral.row) : 0;
            fastest = std::max(fastest, speed);
            if (unilateral.contact >= 0)
                approaches_[unilateral.contact] = std::max(approaches_[unilateral.contact], speed);
        }
        double min = infinity;
        for (std::size_t i = 0; i < approaches_.size(); ++i) {
            // A resting pair's drift must not decide whether it takes part in the first round of a real impact.
            const double resting = resting_speed(static_cast<int>(i));
            if (approaches_[i] <= std::max(1e-9 * fastest, fastest > 100 * resting ? resting : 0)) approaches_[i] = 0;
            if (approaches_[i] == 0) continue;
            outcome_.speeds[i] = std::max(outcome_.speeds[i], approaches_[i]);
            min = std::min(min, restitution(static_cast<int>(i)));
            greatest_restitution_ = std::max(greatest_restitution_, restitution(static_cast<int>(i)));
        }
        min_restitution_ = std::min(min_restitution_, min);
        restitutions_.push_back(min == infinity ? 0 : min);  // a link does not rebound
        return needed || fastest > 0;
    }

    double resting_speed(int contact) const {
        return tolerance::at_rest *
               speed_scale(now_, modes_.unilaterals[modes_.contacts[contact].first_unilateral].row);
    }

    double restitution(int contact) const {
        return contact >= 0 && approaches_[contact] > resting_speed(contact)
                   ? modes_.contacts[contact].material.restitution
                   : 0;
    }

    std::vector<bool> rows_in_round(bool everything) const {
        std::vector<bool> used = two_way_link_rows(now_);
        for (const Unilateral& unilateral : modes_.unilaterals) {
            if (!is_touching(unilateral) ||
                !(everything || unilateral.contact < 0 || approaches_[unilateral.contact] > 0))
                continue;
            used[unilateral.row] = true;
        }
        use_patch_rows(modes_, now_, used);
        return used;
    }

    /// `rebound` scales every restitution.
    ConeSolution solve(const Island& island, double rebound) const {
        ConeProblem problem = link_problem(modes_, now_, island);
        for (const int row : island.rows) problem.offsets[row] = speeds_[row];
        for (const int index : island.unilaterals) {
            const Unilateral& unilateral = modes_.unilaterals[index];
            problem.one_way.push_back(unilateral.row);
            problem.offsets[unilateral.row] +=
                rebound * restitution(unilateral.contact) * std::min(0.0, speeds_[unilateral.row]);
        }
        for (const int index : island.patches) {
            const Patch& patch = modes_.patches[index];
            add_cone(now_, patch, patch.friction.kinetic_coefficient, std::nullopt, problem);
        }
        problem.scale = largest_size(problem.offsets);
        return solve_cones(now_, island, problem);
    }

    /// J: each impulse times the mean of its row's speeds before and after.
    double energy_lost(const Island& island, const ConeSolution& solution) const {
        double lost = 0;
        for (const int row : island.rows)
            lost -= solution.forces[row] * (speeds_[row] + row_times(now_, island, row, solution.x) / 2);
        return lost;
    }

    void strike(const Island& island, double rebound) {
        ConeSolution solution = solve(island, rebound);
        double rounding = 0;
        for (const int row : island.rows) rounding += 1e-11 * std::abs(solution.forces[row] * speeds_[row]);
        // Full rebound can create energy, with friction; or be impossible, between opposite walls.
        const auto spare_energy = [&](const ConeSolution& tried) {
            return tried.found ? energy_lost(island, tried) : -1e11 * rounding;
        };
        if (rebound > 0 && spare_energy(solution) < -rounding) {
            const double gained = spare_energy(solution);
            solution = solve(island, 0);
            if (solution.found && spare_energy(solution) > rounding) {
                const auto spare_at = [&](double share) {
                    ConeSolution tried = solve(island, share);
                    const double spare = spare_energy(tried);
                    if (spare >= -rounding) solution = std::move(tried);
                    return spare;
                };
                find_crossing(spare_at, {0, spare_energy(solution)}, {1, gained}, rounding);
            }
        }
        outcome_.solved = outcome_.solved && solution.found;
        if (!solution.found) return;
        for (const int row : island.rows) outcome_.impulses[row] += solution.forces[row];
        state_.ledger.thermal += energy_lost(island, solution);
        state_.ledger.work += carried_power(rig_, now_.rows, solution.forces, now_.frames);
        const Blows blows = state_.impacts ? blows_of(island, solution) : Blows();
        blows.book_half(now_.frames, state_);
        add_velocities(island, solution.x, state_, now_);
        blows.book_half(now_.frames, state_);
    }

    Blows blows_of(const Island& island, const ConeSolution& solution) const {
        std::vector<double> impulses(row_count(now_.rows));
        for (const int row : island.rows) impulses[row] = solution.forces[row];
        Blows blows;
        blows.add_links(state_, now_.frames, now_.rows, impulses);
        for (const int index : island.unilaterals) {
            const Unilateral& unilateral = modes_.unilaterals[index];
            if (unilateral.contact < 0) continue;
            blows.add_contact(modes_.contacts[unilateral.contact].bodies, Cause::normal,
                              impulses[unilateral.row] * row_direction(now_, unilateral.row),
                              now_.points[index].point.value, now_.frames);
        }
        for (const int index : island.patches) {
            const Patch& patch = modes_.patches[index];
            const auto [impulse, couple, point] = wrench_on(modes_, now_, patch, impulses);
            blows.add_contact(modes_.contacts[patch.contact].bodies, Cause::friction, impulse, point, now_.frames,
                              couple);
        }
        return blows;
    }

    const Rig& rig_;
    Modes modes_;
    Instant& now_;
    State& state_;
    ImpactOutcome outcome_;
    std::vector<double> speeds_;        ///< of each row, as the round begins
    std::vector<double> approaches_;    ///< of each contact's fastest point
    std::vector<double> restitutions_;  ///< the least in each round
    double min_restitution_ = 1;
    double greatest_restitution_ = 0;
};

}  // namespace

ImpactOutcome resolve_impacts(const Rig& rig, const Modes& modes, bool with_rebound, Instant& now, State& state) {
    return Impact(rig, modes, now, state).run(with_rebound);
}

}  // namespace freebody::exact
