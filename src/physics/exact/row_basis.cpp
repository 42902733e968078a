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

/// Two blocks that are pushed along side by side each rest their own weight on the floor, as a textbook says.
bool is_friction_between_movers(const Rig& rig, const Instant& now, int row) {
    const auto is_active = [&](const Term& term) { return rig.model->bodies[term.body].active; };
    const std::span<const Term> terms = terms_of(now.rows, row);
    return row >= link_row_count(now) && !now.rows.rows[row].one_way &&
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
void RowBasis::weigh_rows(const Rig& rig, const Instant& now) {
    weights_.assign(now.rows.rows.size(), 1);
    const bool has_contacts = island_.rows.back() >= link_row_count(now);
    q_.reset(static_cast<int>(island_.rows.size()), coordinate_count(island_));
    int spanned = 0;
    const auto is_new = [&](int row) {
        const std::span<double> left = q_[spanned];
        std::fill(left.begin(), left.end(), 0);
        write_geometric_row(rig, now, island_, row, left);
        for (int i = 0; i < spanned; ++i) add_scaled(left, -dot(left, q_[i]) / dot(q_[i], q_[i]), q_[i]);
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
    if (sound_) return;
    if (weights_.empty()) weigh_rows(rig, now);
    const int count = static_cast<int>(island_.rows.size());
    q_.reset(count, coordinate_count(island_));
    std::vector<double>& left = y_;  // the squared length of what is left of each row; −1 once it is chosen
    left.resize(count);
    for (int i = 0; i < count; ++i) {
        write_geometric_row(rig, now, island_, island_.rows[i], q_[i]);
        left[i] = dot(q_[i], q_[i]);
    }
    const auto merit = [&](int i) { return left[i] * weights_[island_.rows[i]]; };
    const double passing = tolerance::singular * pace_of(rig, now, island_);
    least_independence_ = 1;
    coasting_ = false;
    for (;;) {
        int best = -1;
        for (int i = 0; i < count; ++i) {
            if (left[i] > square(tolerance::rank) && (best < 0 || merit(i) > merit(best))) best = i;
        }
        if (best < 0) break;
        least_independence_ = std::min(least_independence_, std::sqrt(left[best]));
        if (left[best] < square(passing) && is_two_way_link_row(now, island_.rows[best])) {
            coasting_ = true;
            left[best] = 0;
            continue;
        }
        const double size = std::exchange(left[best], -1);
        for (int i = 0; i < count; ++i) {
            const double overlap = left[i] > square(tolerance::rank) ? dot(q_[i], q_[best]) : 0;
            if (overlap == 0) continue;
            add_scaled(q_[i], -overlap / size, q_[best]);
            left[i] = dot(q_[i], q_[i]);
        }
    }
    independent_.clear();
    redundant_.clear();
    for (int i = 0; i < count; ++i) (left[i] < 0 ? independent_ : redundant_).push_back(island_.rows[i]);
}

void RowBasis::factor(const Instant& now) {
    assert(independent_.size() + redundant_.size() == island_.rows.size() && rank() <= coordinate_count(island_));
    q_.reset(rank(), coordinate_count(island_));
    l_.reset(rank(), rank());
    now.effort += static_cast<double>(island_.rows.size()) * rank() * (8 + rank() / 4.0);
    sound_ = redundant_.empty();
    for (int i = 0; i < rank(); ++i) {
        const std::span<double> q = q_[i];
        add_row_to(now, island_, independent_[i], 1, q);
        const double whole = dot(q, q);
        for (int j = 0; j < i; ++j) {
            l_[i][j] = row_times(now, island_, independent_[i], q_[j]);
            add_scaled(q, -l_[i][j], q_[j]);
        }
        double left = dot(q, q);
        if (left < 0.01 * whole) {  // much cancelled, so a second pass takes out the rounding
            for (int j = 0; j < i; ++j) {
                const double overlap = dot(q, q_[j]);
                l_[i][j] += overlap;
                add_scaled(q, -overlap, q_[j]);
            }
            left = dot(q, q);
        }
        sound_ = sound_ && left > 1e-3 * whole;
        l_[i][i] = std::sqrt(left);
        const double scale = 1 / l_[i][i];
        for (double& x : q) x *= scale;
    }
    if (redundant_.empty()) return;
    c_.reset(static_cast<int>(redundant_.size()), rank());
    Matrix& sharing = sharing_.identity(rank());
    for (int d = 0; d < std::ssize(redundant_); ++d) {
        express(now, redundant_[d], c_[d]);
        for (int i = 0; i < rank(); ++i) add_scaled(sharing[i], c_[d][i], c_[d]);
    }
    sharing_.factor();
}

void RowBasis::solve_transposed(std::span<double> y) const {
    for (int i = rank() - 1; i >= 0; --i) {
        y[i] /= l_[i][i];
        add_scaled(y.first(i), -y[i], l_[i]);
    }
}

void RowBasis::express(const Instant& now, int row, std::span<double> coefficients) const {
    const double weight = weights_[row];
    for (int i = 0; i < rank(); ++i) coefficients[i] = weight * row_times(now, island_, row, q_[i]);
    solve_transposed(coefficients);
    for (int i = 0; i < rank(); ++i) coefficients[i] /= weights_[independent_[i]];
}

void RowBasis::solve(std::span<const double> targets, std::span<double> x, std::span<double> forces) {
    y_.resize(rank());
    const std::span<double> y = y_;
    for (int i = 0; i < rank(); ++i) y[i] = (targets[independent_[i]] - dot(y.first(i), l_[i])) / l_[i][i];
    for (int i = 0; i < rank(); ++i) y[i] -= dot(q_[i], x);
    for (int i = 0; i < rank(); ++i) add_scaled(x, y[i], q_[i]);
    if (!forces.empty()) share_out(forces);
}

void RowBasis::react(const Instant& now, int row, std::span<double> forces) {
    y_.resize(rank());
    for (int i = 0; i < rank(); ++i) y_[i] = -row_times(now, island_, row, q_[i]);
    now.effort += rank() * (20 + rank());
    share_out(forces);
}

void RowBasis::share_out(std::span<double> forces) {
    solve_transposed(y_);
    for (int i = 0; i < rank(); ++i) forces[independent_[i]] = y_[i];
    if (redundant_.empty()) return;
    for (int i = 0; i < rank(); ++i) y_[i] /= weights_[independent_[i]];
    sharing_.solve(y_);
    for (int d = 0; d < std::ssize(redundant_); ++d) {
        const double share = dot(c_[d], y_);
        forces[redundant_[d]] = weights_[redundant_[d]] * share;
        for (int i = 0; i < rank(); ++i) forces[independent_[i]] -= weights_[independent_[i]] * c_[d][i] * share;
    }
}

void RowBasis::reconcile(std::span<double> targets) {
    if (redundant_.empty()) return;
    y_.resize(rank());
    for (int i = 0; i < rank(); ++i) y_[i] = weights_[independent_[i]] * targets[independent_[i]];
    for (int d = 0; d < std::ssize(redundant_); ++d)
        add_scaled(y_, weights_[redundant_[d]] * targets[redundant_[d]], c_[d]);
    sharing_.solve(y_);
    for (int i = 0; i < rank(); ++i) targets[independent_[i]] = y_[i] / weights_[independent_[i]];
    for (int d = 0; d < std::ssize(redundant_); ++d) targets[redundant_[d]] = dot(c_[d], y_) / weights_[redundant_[d]];
}

bool RowBasis::spans(const Instant& now, int row) {
    for (const Term& term : terms_of(now.rows, row)) {
        if (now.weights[term.body].linear > 0 && island_.columns[term.body] < 0) return false;
    }
    scratch_.assign(coordinate_count(island_), 0);
    add_row_to(now, island_, row, 1, scratch_);
    const double whole = dot(scratch_, scratch_);
    for (int i = 0; i < rank(); ++i) add_scaled(scratch_, -dot(scratch_, q_[i]), q_[i]);
    return dot(scratch_, scratch_) < 1e-4 * square(tolerance::rank) * whole;
}

double RowBasis::would_carry(const Instant& now, int row, std::span<const double> forces) {
    scratch_.resize(rank());
    express(now, row, scratch_);
    double share = 0;
    for (int i = 0; i < rank(); ++i)
        share += scratch_[i] * (forces[independent_[i]] + now.shed[independent_[i]]) / weights_[independent_[i]];
    return share;
}

}  // namespace freebody::exact
