#include "physics/exact/row_basis.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "physics/exact/tolerances.hpp"

namespace freebody::exact {
namespace {

/// The weight in least squares of a row that bears only what no other can.
constexpr double last_resort = 1e-4;

/// Writes a row as a unit vector for bodies of equal mass, so that rank does not depend on the real masses.
void write_geometric_row(const Rig& rig, const Instant& now, const Island& island, int row, std::span<double> out) {
    double gross = 0;
    for (const Term& term : terms_of(now.rows, row)) {
        const int column = island.columns[term.body];
        if (column < 0) continue;
        const Vec3 angular = rig.bodies[term.body].turns ? term.angular / hull_at(rig, term.body).radius : Vec3{};
        for (int i = 0; i < 3; ++i) {
            out[column + i] += term.linear[i];
            out[column + 3 + i] += angular[i];
        }
        gross += dot(term.linear, term.linear) + dot(angular, angular);
    }
    if (gross == 0) return;
    const double scale = 1 / std::sqrt(gross);
    for (double& x : out) x *= scale;
}

/// Two blocks that are pushed along side by side, or stuck so, each rest their own weight on the floor, as a textbook
/// says.
bool is_friction_between_movers(const Rig& rig, const Instant& now, int row) {
    const auto is_active = [&](const Term& term) { return rig.model->bodies[term.body].active; };
    const std::span<const Term> terms = terms_of(now.rows, row);
    const bool of_link = row < now.rows.first_rows[rig.model->links.size()];
    const bool is_bond_shear = !of_link && row < link_row_count(now) && !now.rows.rows[row].couple;
    return (row >= link_row_count(now) || is_bond_shear) && !now.rows.rows[row].one_way &&
           std::all_of(terms.begin(), terms.end(), is_active);
}

/// From 0 at rest to 1 when any of the island's bodies moves at a fair part of its usual speed.
double pace_of(const Rig& rig, const Instant& now, const Island& island) {
    double pace = 0;
    for (const int body : island.bodies) {
        const double speed =
            length(now.frames[body].velocity) + length(now.frames[body].spin) * hull_at(rig, body).radius;
        pace = std::max(pace, 10 * speed / now.scales[body].speed);
    }
    return std::min(pace, 1.0);
}

}  // namespace

// Joints share a load by forces rather than torques: two hinges hold a door as a textbook says. But a torque that
// only a contact could relieve is shared like any force, or a cart would stand on two wheels to spare its axles.
void RowBasis::weigh_rows(const Rig& rig, const Instant& now, Matrix& space) {
    weights_.assign(now.rows.rows.size(), 1);
    const bool has_contacts = island_.rows.back() >= link_row_count(now);
    space.reset(static_cast<int>(island_.rows.size()), coordinate_count(island_));
    int spanned = 0;
    const auto is_new = [&](int row) {
        const std::span<double> left = space[spanned];
        std::fill(left.begin(), left.end(), 0);
        write_geometric_row(rig, now, island_, row, left);
        for (int i = 0; i < spanned; ++i) add_scaled(left, -dot(left, space[i]) / dot(space[i], space[i]), space[i]);
        return dot(left, left) > square(tolerance::rank);
    };
    for (const int row : island_.rows) {
        if (has_contacts && row < link_row_count(now) && !now.rows.rows[row].couple && is_new(row)) ++spanned;
    }
    for (const int row : island_.rows) {
        if (now.rows.rows[row].couple && (!has_contacts || row >= link_row_count(now) || !is_new(row)))
            weights_[row] = last_resort;
        if (now.spares_friction && is_friction_between_movers(rig, now, row)) weights_[row] = last_resort / 10;
    }
}

void RowBasis::choose(const Rig& rig, const Instant& now) {
    if (!sound_ && !choice_stands(now)) choose_afresh(rig, now);
}

/// Whether rows that were far from dependent have come little nearer to it, and the rest are still redundant.
bool RowBasis::choice_stands(const Instant& now) {
    if (first_pivots_.empty() || min_independence_ < 100 * tolerance::singular) return false;
    factor(now);
    for (int i = 0; i < rank(); ++i) {
        if (!(factor_.pivots()[i] > first_pivots_[i] / 4)) return false;
    }
    return std::all_of(redundant_.begin(), redundant_.end(), [&](int row) { return spans(now, row); });
}

// Gram and Schmidt's process, with the row that has most left taken first (Businger and Golub, 1965).
void RowBasis::choose_afresh(const Rig& rig, const Instant& now) {
    Matrix q;
    if (weights_.empty()) weigh_rows(rig, now, q);
    const int count = static_cast<int>(island_.rows.size());
    q.reset(count, coordinate_count(island_));
    std::vector<double> left(count);  // the squared length of what is left of each row; −1 once it is chosen
    for (int i = 0; i < count; ++i) {
        write_geometric_row(rig, now, island_, island_.rows[i], q[i]);
        left[i] = dot(q[i], q[i]);
    }
    const auto merit = [&](int i) { return left[i] * weights_[island_.rows[i]]; };
    const double passing = tolerance::singular * pace_of(rig, now, island_);
    min_independence_ = 1;
    coasting_ = false;
    for (;;) {
        int best = -1;
        for (int i = 0; i < count; ++i) {
            if (left[i] > square(tolerance::rank) && (best < 0 || merit(i) > merit(best))) best = i;
        }
        if (best < 0) break;
        min_independence_ = std::min(min_independence_, std::sqrt(left[best]));
        if (left[best] < square(passing) && is_two_way_link_row(now, island_.rows[best])) {
            coasting_ = true;
            left[best] = 0;
            continue;
        }
        const double size = std::exchange(left[best], -1);
        for (int i = 0; i < count; ++i) {
            const double overlap = left[i] > square(tolerance::rank) ? dot(q[i], q[best]) : 0;
            if (overlap == 0) continue;
            add_scaled(q[i], -overlap / size, q[best]);
            left[i] = dot(q[i], q[i]);
        }
    }
    independent_.clear();
    redundant_.clear();
    for (int i = 0; i < count; ++i) (left[i] < 0 ? independent_ : redundant_).push_back(island_.rows[i]);
    independent_ = factor_.take(now, island_, independent_);
    first_pivots_.clear();
    x_.resize(coordinate_count(island_));
    y_.resize(rank());
    wanted_.resize(rank());
    shares_.resize(redundancy());
    now.effort += count * (100 + rank() * (4 + coordinate_count(island_) / 8.0));
}

void RowBasis::factor(const Instant& now) {
    assert(independent_.size() + redundant_.size() == island_.rows.size() && rank() <= coordinate_count(island_));
    factor_.factor(now, island_);
    if (first_pivots_.empty()) first_pivots_.assign(factor_.pivots().begin(), factor_.pivots().end());
    sound_ = redundant_.empty() && factor_.min_pivot() > 1e-3;
    sharing_factored_ = false;
}

void RowBasis::spread(const Instant& now, int row) {
    std::fill(x_.begin(), x_.end(), 0);
    add_row_to(now, island_, row, 1, x_);
    now.effort += factor_.solving_effort();
}

void RowBasis::express(const Instant& now, int row, std::span<double> coefficients) {
    spread(now, row);
    factor_.react(x_, coefficients);
    for (int i = 0; i < rank(); ++i) coefficients[i] *= -weights_[row] / weights_[independent_[i]];
}

// Least squares needs (I + C Cᵀ)⁻¹ C, which is also C (I + Cᵀ C)⁻¹.
void RowBasis::factor_sharing(const Instant& now) {
    if (std::exchange(sharing_factored_, true)) return;
    c_.reset(redundancy(), rank());
    for (int d = 0; d < redundancy(); ++d) express(now, redundant_[d], c_[d]);
    const int size = std::min(redundancy(), rank());
    Matrix& sharing = sharing_.identity(size);
    for (int d = 0; d < redundancy(); ++d) {
        if (redundancy() < rank()) {
            for (int e = 0; e <= d; ++e) sharing[e][d] = sharing[d][e] += dot(c_[d], c_[e]);
        } else {
            for (int i = 0; i < rank(); ++i) add_scaled(sharing[i], c_[d][i], c_[d]);
        }
    }
    sharing_.factor();
    now.effort += size * size * (6 + (redundancy() + rank()) / 4.0);
}

void RowBasis::solve(const Instant& now, std::span<const double> targets, std::span<double> x,
                     std::span<double> forces) {
    for (int i = 0; i < rank(); ++i) wanted_[i] = targets[independent_[i]];
    factor_.solve(wanted_, x, y_);
    now.effort += 2 * factor_.solving_effort();
    if (!forces.empty()) share_out(now, forces);
}

void RowBasis::react(const Instant& now, int row, std::span<double> forces) {
    spread(now, row);
    factor_.react(x_, y_);
    share_out(now, forces);
}

void RowBasis::share_out(const Instant& now, std::span<double> forces) {
    for (int i = 0; i < rank(); ++i) forces[independent_[i]] = y_[i];
    if (redundant_.empty()) return;
    factor_sharing(now);
    for (int i = 0; i < rank(); ++i) y_[i] /= weights_[independent_[i]];
    if (redundancy() >= rank()) sharing_.solve(y_);
    for (int d = 0; d < redundancy(); ++d) shares_[d] = dot(c_[d], y_);
    if (redundancy() < rank()) sharing_.solve(shares_);
    std::fill(y_.begin(), y_.end(), 0);
    for (int d = 0; d < redundancy(); ++d) {
        forces[redundant_[d]] = weights_[redundant_[d]] * shares_[d];
        add_scaled(y_, shares_[d], c_[d]);
    }
    for (int i = 0; i < rank(); ++i) forces[independent_[i]] -= weights_[independent_[i]] * y_[i];
    now.effort += redundancy() * (20 + rank());
}

void RowBasis::reconcile(const Instant& now, std::span<double> targets) {
    if (redundant_.empty()) return;
    factor_sharing(now);
    for (int i = 0; i < rank(); ++i) wanted_[i] = weights_[independent_[i]] * targets[independent_[i]];
    for (int d = 0; d < redundancy(); ++d)
        shares_[d] = weights_[redundant_[d]] * targets[redundant_[d]] - dot(c_[d], wanted_);
    if (redundancy() < rank()) sharing_.solve(shares_);
    std::fill(y_.begin(), y_.end(), 0);
    for (int d = 0; d < redundancy(); ++d) add_scaled(y_, shares_[d], c_[d]);
    if (redundancy() >= rank()) sharing_.solve(y_);
    add_scaled(y_, 1, wanted_);
    for (int i = 0; i < rank(); ++i) targets[independent_[i]] = y_[i] / weights_[independent_[i]];
    for (int d = 0; d < redundancy(); ++d) targets[redundant_[d]] = dot(c_[d], y_) / weights_[redundant_[d]];
}

bool RowBasis::spans(const Instant& now, int row) {
    for (const Term& term : terms_of(now.rows, row)) {
        if (now.weights[term.body].linear > 0 && island_.columns[term.body] < 0) return false;
    }
    spread(now, row);
    const double whole = dot(x_, x_);
    std::fill(wanted_.begin(), wanted_.end(), 0);
    factor_.solve(wanted_, x_, y_);
    return dot(x_, x_) <= 1e-4 * square(tolerance::rank) * whole;
}

double RowBasis::would_carry(const Instant& now, int row, std::span<const double> forces) {
    express(now, row, y_);
    double share = 0;
    for (int i = 0; i < rank(); ++i)
        share += y_[i] * (forces[independent_[i]] + now.shed[independent_[i]]) / weights_[independent_[i]];
    return share;
}

}  // namespace freebody::exact
