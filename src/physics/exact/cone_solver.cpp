// An augmented Lagrangian: f = project(centre − ρ u), solved for x by Newton's method. With the centre at zero, a
// rising ρ leads to the least forces; moving the centre to f then removes what the penalty leaves. Where Newton's
// method fails, a lower ρ creeps towards the answer as a viscous contact would.
#include "physics/exact/cone_solver.hpp"

#include <algorithm>

#include "math/crossing.hpp"
#include "math/dense.hpp"

namespace freebody::exact {
namespace {

/// A cone's force, and its derivative. Vectors hold the normal's row and then the two across it.
struct Projection {
    Vec3 force;
    Mat3 slope;
};

Projection project(const Cone& cone, const Vec3& z) {
    constexpr Vec3 normal{1, 0, 0};
    const double mu = cone.friction;
    if (cone.law <= Law::sliding) {
        if (cone.law != Law::two_way && z.x <= 0) return {};
        const Vec3 ray{1, -mu * cone.direction[0], -mu * cone.direction[1]};
        return {z.x * ray, outer(ray, normal)};
    }
    const double sideways = std::sqrt(z.y * z.y + z.z * z.z);
    if (z.x > 0 && sideways <= mu * z.x) return {z, diagonal({1, 1, 1})};
    const double push = cone.law == Law::coulomb ? z.x : (z.x + mu * sideways) / (1 + mu * mu);
    if (push <= 0) return {};
    const Vec3 ray{1, mu * z.y / sideways, mu * z.z / sideways};
    const Vec3 round{0, -z.z / sideways, z.y / sideways};
    const Vec3 gradient = cone.law == Law::coulomb ? normal : ray / (1 + mu * mu);
    return {push * ray, outer(ray, gradient) + (mu * push / sideways) * outer(round, round)};
}

class ConeSolver {
public:
    ConeSolver(const Instant& now, const Island& island, const ConeProblem& problem)
        : now_(now),
          island_(island),
          cones_(problem.cones),
          scale_(problem.scale),
          x_(coordinate_count(island)),
          residual_(x_.size()),
          gross_(x_.size()),
          step_(x_.size()),
          states_(cones_.size()) {
        double lightest = forever;
        for (const int body : island.bodies) heaviest_ = std::max(heaviest_, 1 / square(now.weights[body].linear));
        for (std::size_t c = 0; c < cones_.size(); ++c) {
            for (int i = 0; i < rows_in(cones_[c]); ++i) {
                states_[c].z[i] = -problem.offsets[cones_[c].row + i];
                each_block(now, island, cones_[c].row + i, [&](const Block& block, int /*column*/) {
                    lightest = std::min(lightest, 1 / dot(block, block));
                });
            }
        }
        hardest_ = 1e14 * lightest;
        stiffest_ = std::max(100 * heaviest_, std::min(problem.stiffness * heaviest_, hardest_));
        softest_ = std::min(1e-3 * lightest, heaviest_);
    }

    ConeSolution run() {
        const bool found = scale_ == 0 || relax();
        ConeSolution solution{found, x_, std::vector<double>(row_count(now_.rows)),
                              std::vector<double>(row_count(now_.rows))};
        for (std::size_t c = 0; c < cones_.size(); ++c) {
            for (int i = 0; i < rows_in(cones_[c]); ++i) {
                solution.forces[cones_[c].row + i] = states_[c].force[i];
                solution.u[cones_[c].row + i] = (states_[c].centre[i] - states_[c].z[i]) / rho_;
            }
        }
        return solution;
    }

private:
    /// z = centre − ρ u is updated step by step, never recomputed: u is a small difference that ρ would magnify.
    struct ConeState {
        Vec3 z;
        Vec3 centre;
        Vec3 force;
        Vec3 shift;  ///< of u, along the present step
    };

    bool relax() {
        retune(std::min(100 * heaviest_, stiffest_), false);
        double growth = 1000;
        double previous = forever;
        bool creeping = false;
        std::vector<ConeState> good_states;
        std::vector<double> good_x;
        for (int round = 0; round < 150; ++round) {
            good_states = states_;
            good_x = x_;
            if (!newton()) {
                states_ = good_states;
                x_ = good_x;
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
            if ((violation <= 1e-13 * scale_ && (recentre || violation == 0)) || stalled) return true;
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
        for (const ConeState& state : states_) largest = std::max(largest, length(state.force - state.centre) / rho_);
        return largest;
    }

    void retune(double rho, bool recentre) {
        for (ConeState& state : states_) {
            const Vec3 pull = rho / rho_ * (state.z - state.centre);
            if (recentre) state.centre = state.force;
            state.z = state.centre + pull;
        }
        rho_ = rho;
    }

    bool newton() {
        for (int round = 0; round < 40; ++round) {
            if (balanced()) return true;
            if (!find_step()) return false;
            double largest = 0;
            for (std::size_t c = 0; c < cones_.size(); ++c) {
                for (int i = 0; i < rows_in(cones_[c]); ++i)
                    states_[c].shift[i] = row_times(now_, island_, cones_[c].row + i, step_);
                largest = std::max(largest, length(states_[c].shift));
            }
            const double share = step_share();
            add_scaled(x_, share, step_);
            for (ConeState& state : states_) state.z -= share * rho_ * state.shift;
            if (round > 3 && largest <= 1e-15 * scale_) {  // rounding keeps the residual from falling further
                balanced();
                return true;
            }
        }
        return false;
    }

    /// Finds the forces and the residual x − Jᵀ f, and whether that is down to rounding for every body.
    bool balanced() {
        residual_ = x_;
        std::fill(gross_.begin(), gross_.end(), 0);
        for (std::size_t c = 0; c < cones_.size(); ++c) {
            const Vec3 force = states_[c].force = project(cones_[c], states_[c].z).force;
            for (int i = 0; i < rows_in(cones_[c]); ++i) {
                add_row_to(now_, island_, cones_[c].row + i, -force[i], residual_);
                each_block(now_, island_, cones_[c].row + i, [&](const Block& block, int column) {
                    gross_[column] += std::abs(force[i]) * largest_size(block);
                });
            }
        }
        return std::all_of(island_.bodies.begin(), island_.bodies.end(), [&](int body) {
            const int column = island_.columns[body];
            const double allowed = 1e-13 * gross_[column] + 1e-15 * scale_ / now_.weights[body].linear;
            return largest_size(std::span(residual_).subspan(column, 6)) <= allowed;
        });
    }

    void add_product(int row, int other, double factor, Matrix& matrix) const {
        each_block(now_, island_, row, [&](const Block& left, int first) {
            each_block(now_, island_, other, [&](const Block& right, int second) {
                for (int i = 0; i < 6; ++i) add_scaled(matrix[first + i].subspan(second, 6), factor * left[i], right);
            });
        });
    }

    bool find_step() {
        const int size = coordinate_count(island_);
        now_.effort += size * size * (4 + size / 16.0) + 800.0 * static_cast<double>(cones_.size());
        Matrix& matrix = system_.identity(size);
        for (std::size_t c = 0; c < cones_.size(); ++c) {
            const Mat3 slope = project(cones_[c], states_[c].z).slope;
            for (int i = 0; i < rows_in(cones_[c]); ++i) {
                for (int j = 0; j < rows_in(cones_[c]); ++j) {
                    if (slope[j][i] != 0) add_product(cones_[c].row + i, cones_[c].row + j, rho_ * slope[j][i], matrix);
                }
            }
        }
        if (!system_.factor()) return false;
        for (std::size_t i = 0; i < step_.size(); ++i) step_[i] = -residual_[i];
        system_.solve(step_);
        return true;
    }

    /// How much of the step to take: all of it, or as much as leaves no residual along it.
    double step_share() const {
        const double start = dot(residual_, step_);
        const double size = dot(step_, step_);
        const auto along = [&](double share) {
            double sum = start + share * size;
            for (std::size_t c = 0; c < cones_.size(); ++c) {
                const ConeState& state = states_[c];
                sum -= dot(project(cones_[c], state.z - share * rho_ * state.shift).force - state.force, state.shift);
            }
            return -sum;
        };
        if (start >= 0) return 1;
        const double end = along(1);
        return end >= 0.01 * start ? 1 : find_crossing(along, {0, -start}, {1, end}, -0.01 * start);
    }

    const Instant& now_;
    const Island& island_;
    const std::vector<Cone>& cones_;
    double scale_;
    double heaviest_ = 0;
    double stiffest_ = 0;
    double hardest_ = 0;  ///< beyond which rounding swamps the lightest body
    double softest_ = 0;
    double rho_ = 1;
    std::vector<double> x_;
    std::vector<double> residual_;
    std::vector<double> gross_;
    std::vector<double> step_;
    std::vector<ConeState> states_;
    SquareSystem system_;
};

}  // namespace

ConeProblem link_problem(const Instant& now, const Island& island) {
    ConeProblem problem{.offsets = std::vector<double>(row_count(now.rows))};
    for (const int row : island.rows) {
        if (is_two_way_link_row(now, row)) problem.cones.push_back({row});
    }
    return problem;
}

ConeSolution solve_cones(const Instant& now, const Island& island, const ConeProblem& problem) {
    return ConeSolver(now, island, problem).run();
}

}  // namespace freebody::exact
