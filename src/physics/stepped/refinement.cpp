#include "physics/stepped/refinement.hpp"

#include <algorithm>
#include <utility>

namespace freebody::stepped {
namespace {

/// Conjugate residuals (Stiefel, 1955; Saad, "Iterative Methods for Sparse Linear Systems", section 6.8).
/// With A the speeds that unit impulses give, and each row's mass as the preconditioner.
class Refinement {
public:
    explicit Refinement(Impulses& system) : system_(system), unknowns_(system.rows.size()) {
        bool free = false;
        for (std::size_t i = 0; i < unknowns_.size(); ++i) {
            const ImpulseRow& row = system.rows[i];
            Unknown& unknown = unknowns_[i];
            unknown.start = row.impulse;
            if (row.bound != Bound::friction_too) free = !row.left_out && is_free(i);
            unknown.free = free && row.mass > 0;
            if (unknown.free) unknown.residual = shortfall(system, row);
        }
        std::vector<char> listed(system.motions.size());
        for (const Lever& lever : system.levers) {
            if (std::exchange(listed[lever.body], 1) == 0) bodies_.push_back(lever.body);
        }
    }

    int run(const Effort& effort) {
        // The motions serve as scratch for the products meanwhile.
        std::vector<Motion> kept;
        kept.reserve(bodies_.size());
        for (const int body : bodies_) kept.push_back(system_.motions[body]);
        int spent = 1;
        while (spent < effort.sweeps && iterate(effort.tolerance)) ++spent;
        for (std::size_t i = 0; i < kept.size(); ++i) system_.motions[bodies_[i]] = kept[i];
        for (std::size_t i = 0; i < unknowns_.size(); ++i) {
            push(system_.rows[i], system_.rows[i].impulse - unknowns_[i].start, system_);
        }
        return spent;
    }

private:
    struct Unknown {
        bool free = false;
        double start = 0;      ///< N·s
        double residual = 0;   ///< m/s
        double answer = 0;     ///< A · mass · residual
        double direction = 0;  ///< N·s
        double effect = 0;     ///< A · direction
    };

    bool is_free(std::size_t i) const {
        const ImpulseRow& row = system_.rows[i];
        if (row.bound == Bound::one_way) return row.impulse > 0;
        if (row.bound == Bound::capped) return std::abs(row.impulse) < row.cap;
        return row.bound == Bound::none || grip_left(system_, i) > 0;
    }

    template <class Visit>
    void each_free(Visit visit) {
        for (std::size_t i = 0; i < unknowns_.size(); ++i) {
            if (unknowns_[i].free) visit(system_.rows[i], unknowns_[i]);
        }
    }

    /// Returns whether there is more to gain.
    bool iterate(double tolerance) {
        for (const int body : bodies_) system_.motions[body] = {};
        double largest = 0;
        double size = 0;
        each_free([&](const ImpulseRow& row, const Unknown& unknown) {
            push(row, row.mass * unknown.residual, system_);
            largest = std::max(largest, std::abs(unknown.residual));
            size += row.mass * square(unknown.residual);
        });
        if (largest <= tolerance) return false;
        double product = 0;
        each_free([&](const ImpulseRow& row, Unknown& unknown) {
            unknown.answer = speed_of(system_, row) + row.compliance * row.mass * unknown.residual;
            product += row.mass * unknown.residual * unknown.answer;
        });
        // What is left is a disagreement among redundant rows, which no impulse can mend.
        if (!(product > 1e-11 * size)) return false;

        const double carried = product_ > 0 ? product / product_ : 0;
        double effect = 0;
        each_free([&](const ImpulseRow& row, Unknown& unknown) {
            unknown.direction = row.mass * unknown.residual + carried * unknown.direction;
            unknown.effect = unknown.answer + carried * unknown.effect;
            effect += row.mass * square(unknown.effect);
        });
        if (!(effect > 0)) return false;
        product_ = product;
        move(product / effect);
        return true;
    }

    /// The share of a stride that a row can take before it meets its bound.
    double share_allowed(std::size_t i, double stride) const {
        const std::vector<ImpulseRow>& rows = system_.rows;
        const auto after = [&](std::size_t row) { return rows[row].impulse + stride * unknowns_[row].direction; };
        const auto [now, then] = room_of(system_, i, after);
        return then >= 0 ? 1 : now / (now - then);
    }

    /// Stops at the first bound on the way, fixes that row there, and starts afresh.
    void move(double stride) {
        double share = 1;
        std::size_t blocker = 0;
        for (std::size_t i = 0; i < unknowns_.size(); ++i) {
            const double allowed = unknowns_[i].free ? share_allowed(i, stride) : 1;
            if (allowed >= share) continue;
            share = allowed;
            blocker = i;
        }
        each_free([&](ImpulseRow& row, Unknown& unknown) {
            row.impulse += share * stride * unknown.direction;
            if (row.bound == Bound::one_way) row.impulse = std::max(row.impulse, 0.0);
            unknown.residual -= share * stride * unknown.effect;
        });
        if (share == 1) return;
        const std::size_t count = rows_with(system_.rows[blocker]);
        for (std::size_t i = blocker; i < blocker + count; ++i) unknowns_[i] = {.start = unknowns_[i].start};
        product_ = 0;
    }

    Impulses& system_;
    std::vector<Unknown> unknowns_;
    std::vector<int> bodies_;
    double product_ = 0;  ///< of the iteration before; zero at a fresh start
};

}  // namespace

int refine(const Effort& effort, Impulses& system) { return Refinement(system).run(effort); }

}  // namespace freebody::stepped
