#include "physics/stepped/least_squares.hpp"

#include <algorithm>

namespace freebody::stepped {
namespace {

/// The weight of friction between two bodies that both can move, which takes only what nothing else can.
constexpr double last_resort = 1e3;

/// An active set method. The free rows' self-stress is the part of their impulses in the null space of Jᵀ, which is
/// found by conjugate gradients on the normal equations (Craig's method).
class LeastSquares {
public:
    LeastSquares(const Effort& effort, Impulses& system)
        : tolerance_(effort.tolerance), left_(effort.sweeps), system_(system), shares_(system.rows.size()) {
        for (std::size_t i = 0; i < shares_.size(); i += rows_with(system.rows[i])) {
            const std::span<const ImpulseRow> rows = std::span(system.rows).subspan(i, rows_with(system.rows[i]));
            const bool met = std::all_of(rows.begin(), rows.end(), [&](const ImpulseRow& row) {
                return row.mass == 0 || std::abs(shortfall(system, row)) <= 10 * tolerance_;
            });
            for (std::size_t k = 0; k < rows.size(); ++k)
                shares_[i + k].free = met && rows[k].mass > 0 && rows[k].compliance == 0 && !rows[k].left_out;
        }
    }

    bool run() {
        bool changed = false;
        for (double share = 0; share < 1 && find_self_stress();) {
            share = 1;
            for (std::size_t i = 0; i < shares_.size(); ++i) share = std::min(share, share_allowed(i));
            std::vector<std::size_t> blockers;
            for (std::size_t i = 0; i < shares_.size() && share < 1; ++i) {
                if (share_allowed(i) <= share + 1e-9) blockers.push_back(i);
            }
            each_free([&](ImpulseRow& row, const Share& own) {
                const double change =
                    std::min(share * own.stress, row.bound == Bound::one_way ? row.impulse : infinity);
                changed = changed || std::abs(change) > 100 * tolerance_ * row.mass;
                row.impulse -= change;
                push(row, -change, system_);
            });
            for (const std::size_t i : blockers) fix(i);
        }
        return changed;
    }

private:
    struct Share {
        bool free = false;
        double weight = 1;
        double stress = 0;     ///< N·s
        double speed = 0;      ///< m/s that the stresses would give it
        double direction = 0;  ///< N·s
    };

    template <class Visit>
    void each_free(Visit visit) {
        for (std::size_t i = 0; i < shares_.size(); ++i) {
            if (shares_[i].free) visit(system_.rows[i], shares_[i]);
        }
    }

    /// A face counts by its whole normal force, however many points it has.
    void weigh() {
        std::vector<double> points(shares_.size());
        each_free([&](const ImpulseRow& row, Share&) { points[row.contact] += row.bound == Bound::one_way ? 1 : 0; });
        each_free([&](const ImpulseRow& row, Share& own) {
            const bool between_movers = row.bound >= Bound::friction && row.lever_count == 2;
            own.weight = row.bound == Bound::one_way ? points[row.contact] : between_movers ? last_resort : 1;
        });
    }

    /// Returns whether it could, with the effort that is left.
    bool find_self_stress() {
        weigh();
        std::vector<Motion> kept(system_.motions.size());
        std::swap(kept, system_.motions);
        for (Share& own : shares_) own.stress = own.direction = 0;
        each_free([&](const ImpulseRow& row, Share& own) { push(row, own.stress = row.impulse, system_); });
        bool found = false;
        for (double last = 0; left_ > 0 && !found; --left_) {
            system_.rows_visited += static_cast<double>(shares_.size());
            double largest = 0;
            double product = 0;
            each_free([&](const ImpulseRow& row, Share& own) {
                own.speed = speed_of(system_, row);
                largest = std::max(largest, std::abs(own.speed));
                product += own.stress * own.speed;
            });
            found = largest <= tolerance_;
            if (found || !(product > 0)) break;
            double size = 0;
            each_free([&](const ImpulseRow&, Share& own) {
                own.direction = own.speed / own.weight + (last > 0 ? product / last * own.direction : 0);
                size += own.weight * square(own.direction);
            });
            each_free([&](const ImpulseRow& row, Share& own) {
                own.stress -= product / size * own.direction;
                push(row, -product / size * own.direction, system_);
            });
            last = product;
        }
        --left_;
        std::swap(kept, system_.motions);
        return found;
    }

    /// The share of the self-stress that can go before a row meets its bound.
    double share_allowed(std::size_t i) const {
        const ImpulseRow& row = system_.rows[i];
        if (!shares_[i].free) return 1;
        const auto after = [&](std::size_t k) { return system_.rows[k].impulse - shares_[k].stress; };
        const auto [now, then] = room_of(system_, i, after);
        return then >= -10 * tolerance_ * row.mass ? 1 : now / (now - then);
    }

    /// Friction at its limit needs the normal force that it has.
    void fix(std::size_t i) {
        const ImpulseRow& row = system_.rows[i];
        for (std::size_t k = i; k < i + rows_with(row); ++k) shares_[k].free = false;
        for (int k = 0; k < row.normals; ++k) shares_[row.contact + k].free = false;
    }

    double tolerance_;
    int left_;  ///< sweeps
    Impulses& system_;
    std::vector<Share> shares_;
};

}  // namespace

bool take_least_squares(const Effort& effort, Impulses& system) { return LeastSquares(effort, system).run(); }

}  // namespace freebody::stepped
