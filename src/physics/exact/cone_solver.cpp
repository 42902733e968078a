// An augmented Lagrangian (Alart and Curnier, 1991): f = project(centre − ρ u), solved for x by Newton's method. With
// the centre at zero that is a body on springs of stiffness ρ, so a rising ρ leads to the forces of very stiff bodies:
// the least, among those that a squeeze or a slip has a cause for. Moving the centre to f then removes what the penalty
// leaves. Where Newton's method fails, a lower ρ creeps towards the answer as a viscous contact would.
#include "physics/exact/cone_solver.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "math/crossing.hpp"
#include "math/dense.hpp"
#include "physics/patch/limit_surface.hpp"

namespace freebody::exact {
namespace {

/// One entry of the derivative of the forces by z. Those of one row are listed together.
struct Slope {
    int row = 0;
    int column = 0;
    double value = 0;

    bool operator==(const Slope&) const = default;
};

patch::Nearest friction_of(const FrictionCone& cone, const Vec3& load, const Vec3& z, int width,
                           const Vec3& last_slip) {
    if (cone.direction) {
        const Mat3 response = sliding_response(cone.footprint, *cone.direction, load).by_load;
        return {response * load, {}, response, cone.direction->z != 0 ? 1 : 0};
    }
    return width == 3 ? nearest_held(cone.footprint.area, load, z, last_slip) : patch::nearest_in_disc(load.z, z);
}

/// Friction is bounded by the normal forces, and does not change them: a slip lifts nothing. `slips` has what each
/// cone could not hold when it was last projected, as a warm start.
void project(const Instant& now, const ConeProblem& problem, std::span<const double> z, std::span<double> forces,
             std::vector<Slope>& slopes, std::span<Vec3> slips) {
    slopes.clear();
    for (const int row : problem.two_way) {
        forces[row] = z[row];
        slopes.push_back({row, row, 1});
    }
    for (const int row : problem.one_way) {
        forces[row] = std::max(z[row], 0.0);
        if (z[row] > 0) slopes.push_back({row, row, 1});
    }
    for (std::size_t k = 0; k < problem.cones.size(); ++k) {
        const FrictionCone& cone = problem.cones[k];
        const Patch& patch = *cone.patch;
        const int width = now.patches[patch.index].width;
        const Vec3 load = cone.coefficient * load_on(*problem.modes, patch, cone.footprint, forces);
        const patch::Nearest friction =
            load.z > 0 ? friction_of(cone, load, on_rows(now, patch, z), width, slips[k]) : patch::Nearest{};
        slips[k] = on_rows(now, patch, z) - friction.wrench;
        now.effort += 200 + integral_effort(cone.footprint) * friction.integrals;
        const auto unilaterals = unilaterals_of(*problem.modes, patch);
        for (int i = 0; i < width; ++i) {
            forces[patch.row + i] = friction.wrench[i];
            const auto add = [&](int column, double value) {
                if (value != 0) slopes.push_back({patch.row + i, column, value});
            };
            for (int j = 0; j < width; ++j) add(patch.row + j, friction.by_target[j][i]);
            const Vec3 by_load = cone.coefficient * transpose(friction.by_load)[i];
            for (int j = 0; j < patch.unilateral_count; ++j) {
                if (z[unilaterals[j].row] > 0) add(unilaterals[j].row, dot(by_load, cone.footprint.loads[j]));
            }
        }
    }
}

class ConeSolver {
public:
    ConeSolver(const Instant& now, const Island& island, const ConeProblem& problem)
        : now_(now),
          island_(island),
          problem_(problem),
          rows_(rows_of(now, problem)),
          scale_(problem.scale),
          point_{std::vector<double>(coordinate_count(island)), std::vector<double>(row_count(now.rows)),
                 std::vector<double>(row_count(now.rows)), problem.given},
          residual_(point_.x.size()),
          gross_(point_.x.size()),
          step_(point_.x.size()),
          shifts_(point_.z.size()),
          slips_(problem.cones.size()),
          blend_(point_.x.size()) {
        double lightest = infinity;
        for (const int body : island.bodies) heaviest_ = std::max(heaviest_, 1 / square(now.weights[body].linear));
        for (const int row : rows_) {
            point_.z[row] = -problem.offsets[row];
            each_block(now, island, row, [&](const Block& block, int /*column*/) {
                lightest = std::min(lightest, 1 / dot(block, block));
            });
        }
        hardest_ = std::max(1e14 * lightest, 100 * heaviest_);
        // Springs that were stiff for a planet would drown the inertia of a stone on it, so they come last.
        heaviest_ = std::min(heaviest_, 1e10 * lightest);
        stiffest_ = std::max(100 * heaviest_, std::min(problem.stiffness * heaviest_, 1e14 * lightest));
        softest_ = std::min(1e-3 * lightest, heaviest_);
    }

    ConeSolution run() {
        const bool found = scale_ == 0 || rows_.empty() || relax();
        assert(!found ||
               std::all_of(rows_.begin(), rows_.end(), [&](int row) { return std::isfinite(point_.forces[row]); }));
        ConeSolution solution{found, point_.x, point_.forces, std::vector<double>(row_count(now_.rows))};
        for (const int row : island_.rows)
            solution.u[row] = problem_.offsets[row] + row_times(now_, island_, row, point_.x);
        for (const int row : rows_) solution.u[row] = (point_.centre[row] - point_.z[row]) / rho_;
        return solution;
    }

private:
    /// z = centre − ρ u is updated step by step: u is a small difference that ρ would magnify.
    struct Iterate {
        std::vector<double> x;
        std::vector<double> z;  ///< for each of the instant's rows, as are the rest
        std::vector<double> centre;
        std::vector<double> forces;
    };

    bool relax() {
        retune(std::min(100 * heaviest_, stiffest_), false);
        double growth = 1000;
        double previous = infinity;
        bool creeping = false;
        Iterate good;
        for (int round = 0; round < 150; ++round) {
            good = point_;
            // On the way up to the stiffest, a solution serves only as the next one's start.
            if (!newton(creeping || rho_ == stiffest_ ? 1 : 1e8)) {
                point_ = good;
                if (previous <= 1e-7 * scale_) return true;
                if (rho_ < softest_) return false;
                creeping = true;
                growth = 4;
                retune(rho_ / 32, false);
                continue;
            }
            const double violation = largest_violation();
            // Redundant rows whose offsets disagree leave a violation that no force removes.
            const bool stalled =
                violation > previous / 2 && violation <= 1e-6 * scale_ && (rho_ == stiffest_ || round > 100);
            const bool recentre = creeping || rho_ == stiffest_;
            const bool unloaded = violation == 0 && largest_size(point_.x) == 0;
            if ((violation <= 1e-13 * scale_ && recentre) || unloaded || stalled) return true;
            // Nearly redundant rows carry great forces, which only a stiffer penalty builds up in time.
            if (rho_ == stiffest_ && violation > previous / 2)
                stiffest_ = std::max(stiffest_, std::min(100 * stiffest_, hardest_));
            if (recentre) previous = violation;
            retune(std::min(growth * rho_, stiffest_), recentre);
        }
        return false;
    }

    double largest_violation() const {
        double largest = 0;
        for (const int row : rows_) largest = std::max(largest, std::abs(point_.forces[row] - point_.centre[row]));
        return largest / rho_;
    }

    void retune(double rho, bool recentre) {
        for (const int row : rows_) {
            const double pull = problem_.needed.empty() ? rho / rho_ * (point_.z[row] - point_.centre[row])
                                                        : -rho * row_times(now_, island_, row, point_.x);
            if (recentre) point_.centre[row] = point_.forces[row];
            point_.z[row] = point_.centre[row] + pull;
        }
        rho_ = rho;
    }

    /// `allowed` is the imbalance at which it stops.
    bool newton(double allowed) {
        double min = infinity;
        bool projected = false;
        for (int round = 0; round < 40; ++round) {
            // The integrals over a turning patch are not as fine as rounding.
            if (!projected) project(now_, problem_, point_.z, point_.forces, slopes_, slips_);
            const double imbalance = find_imbalance();
            if (imbalance <= allowed || (imbalance <= 1e3 && imbalance > min / 2)) return true;
            min = std::min(min, imbalance);
            if (!find_step()) return false;
            for (const int row : rows_) shifts_[row] = row_times(now_, island_, row, step_);
            tried_share_ = -1;
            const double share = step_share();
            add_scaled(point_.x, share, step_);
            add_scaled(point_.z, -share * rho_, shifts_);
            projected = share == tried_share_;
            if (projected) std::swap(point_.forces, trial_.forces);
            // Rounding keeps the residual from falling further.
            if (round > 3 && largest_size(shifts_) <= 1e-15 * scale_) {
                if (!projected) project(now_, problem_, point_.z, point_.forces, slopes_, slips_);
                return true;
            }
        }
        return false;
    }

    /// Finds the residual x − Jᵀ f. Returns the worst body's, in units of its rounding.
    double find_imbalance() {
        residual_ = point_.x;
        if (!problem_.needed.empty()) add_scaled(residual_, 1, problem_.needed);
        std::fill(gross_.begin(), gross_.end(), 0);
        for (const int row : rows_) {
            add_row_to(now_, island_, row, -point_.forces[row], residual_);
            each_block(now_, island_, row, [&](const Block& block, int column) {
                gross_[column] += std::abs(point_.forces[row]) * largest_size(block);
            });
        }
        double worst = 0;
        for (const int body : island_.bodies) {
            const int column = island_.columns[body];
            const double allowed = 1e-13 * gross_[column] + 1e-15 * scale_ / now_.weights[body].linear;
            const double share = largest_size(std::span(residual_).subspan(column, 6)) / allowed;
            if (!(share <= worst)) worst = std::isnan(share) ? infinity : share;
        }
        return worst;
    }

    /// Adds a row's share of ρ Jᵀ (∂f/∂z) J. The rows that its force depends on act on the same bodies as it does.
    void add_product(std::span<const Slope> slopes, Matrix& matrix) {
        const int row = slopes.front().row;
        for (const Slope& slope : slopes) add_row_to(now_, island_, slope.column, rho_ * slope.value, blend_);
        each_block(now_, island_, row, [&](const Block& /*block*/, int second) {
            Block right;
            for (int k = 0; k < 6; ++k) right[k] = std::exchange(blend_[second + k], 0);
            each_block(now_, island_, row, [&](const Block& left, int first) {
                for (int i = 0; i < 6; ++i) {
                    const double amount = left[i];
                    double* const cells = &matrix[first + i][second];
                    for (int k = 0; k < 6; ++k) cells[k] += amount * right[k];
                }
            });
        });
    }

    bool factor() {
        const int size = coordinate_count(island_);
        now_.effort += size * size * (2 + size / 20.0) + 100.0 * static_cast<double>(rows_.size());
        Matrix& matrix = system_.identity(size);
        for (auto first = slopes_.begin(); first != slopes_.end();) {
            const auto last =
                std::find_if(first, slopes_.end(), [&](const Slope& each) { return each.row != first->row; });
            add_product({&*first, static_cast<std::size_t>(last - first)}, matrix);
            first = last;
        }
        const bool factored = system_.factor();
        factored_slopes_ = slopes_;
        factored_rho_ = factored ? rho_ : 0;
        return factored;
    }

    bool find_step() {
        if (now_.effort > now_.max_effort) return false;
        if ((rho_ != factored_rho_ || slopes_ != factored_slopes_) && !factor()) return false;
        now_.effort += square(coordinate_count(island_)) + 80.0 * static_cast<double>(rows_.size());
        for (std::size_t i = 0; i < step_.size(); ++i) step_[i] = -residual_[i];
        system_.solve(step_);
        return true;
    }

    /// How much of the step to take: all of it, or as much as leaves no residual along it.
    double step_share() {
        const double start = dot(residual_, step_);
        const double size = dot(step_, step_);
        const auto along = [&](double share) {
            tried_share_ = share;
            trial_.z = point_.z;
            trial_.forces = point_.forces;
            add_scaled(trial_.z, -share * rho_, shifts_);
            project(now_, problem_, trial_.z, trial_.forces, slopes_, slips_);
            double sum = start + share * size;
            for (const int row : rows_) sum -= (trial_.forces[row] - point_.forces[row]) * shifts_[row];
            return -sum;
        };
        if (start >= 0) return 1;
        const double end = along(1);
        return end >= 0.01 * start ? 1 : find_crossing(along, {0, -start}, {1, end}, -0.01 * start);
    }

    const Instant& now_;
    const Island& island_;
    const ConeProblem& problem_;
    std::vector<int> rows_;
    double scale_;
    double heaviest_ = 0;
    double stiffest_ = 0;
    double hardest_ = 0;  ///< beyond which rounding swamps the lightest body, unless the heaviest needs more
    double softest_ = 0;
    double rho_ = 1;
    Iterate point_;
    Iterate trial_;
    double tried_share_ = -1;  ///< of the step, for `trial_`
    std::vector<double> residual_;
    std::vector<double> gross_;
    std::vector<double> step_;
    std::vector<double> shifts_;  ///< of each u, along the present step
    std::vector<Vec3> slips_;
    std::vector<Slope> slopes_;
    std::vector<double> blend_;  ///< zero between uses
    SquareSystem system_;
    std::vector<Slope> factored_slopes_;
    double factored_rho_ = 0;
};

}  // namespace

ConeProblem link_problem(const Modes& modes, const Instant& now, const Island& island) {
    const std::vector<double> zeros(row_count(now.rows));
    ConeProblem problem{.modes = &modes, .offsets = zeros, .given = zeros};
    for (const int row : island.rows) {
        if (is_two_way_link_row(now, row)) problem.two_way.push_back(row);
    }
    return problem;
}

void add_cone(const Instant& now, const Patch& patch, double coefficient, const std::optional<Vec3>& direction,
              ConeProblem& problem) {
    if (coefficient == 0) return;
    const bool twists = direction ? direction->z != 0 : now.patches[patch.index].width == 3;
    problem.cones.push_back({&patch, coefficient, direction, footprint_of(*problem.modes, now, patch, twists)});
}

std::vector<int> rows_of(const Instant& now, const ConeProblem& problem) {
    std::vector<int> rows = problem.two_way;
    rows.insert(rows.end(), problem.one_way.begin(), problem.one_way.end());
    for (const FrictionCone& cone : problem.cones) each_row(now, *cone.patch, [&](int row) { rows.push_back(row); });
    return rows;
}

ConeSolution solve_cones(const Instant& now, const Island& island, const ConeProblem& problem) {
    return ConeSolver(now, island, problem).run();
}

}  // namespace freebody::exact
