// The forces that are at their limits while the modes are frozen: sliding friction, which follows from the normal
// forces and changes them in turn; and stuck patches and sites that least squares would load beyond what they can bear.
#pragma once

#include <span>
#include <vector>

#include "physics/exact/patches.hpp"
#include "physics/exact/row_basis.hpp"

namespace freebody::exact {

/// The unknowns are forces along rows: a sliding patch's friction; or, on a held row, the part of its least-squares
/// force that it cannot bear, which the other rows take up. It keeps its storage from one call to the next.
class Saturation {
public:
    /// Given the `targets` of a factored basis, finds the island's `now.forces` and adds its sliding friction to `x`.
    /// Returns false, and does neither, if nothing slides.
    bool solve(RowBasis& basis, const Modes& modes, std::span<const double> targets, std::span<double> x, Instant& now);

    /// For an island in which nothing slides: moves the least-squares `now.forces` within their limits, if it can.
    void share(RowBasis& basis, const Modes& modes, Instant& now);

    /// The watts that the latest solution turns to heat.
    double heating() const { return heating_; }

private:
    /// A sliding patch, a stuck one, or a site.
    struct Element {
        const Patch* patch = nullptr;
        int row = 0;
        int width = 1;
        int first = 0;   ///< of its unknowns
        Vec3 direction;  ///< of its slip
        Footprint footprint;
        Vec3 load;  ///< about which a sliding friction is made linear
    };

    struct Problem {
        RowBasis& basis;
        const Modes& modes;
        Instant& now;
    };

    void clear();
    void add_element(const Problem& problem, Element element);
    bool add_overloaded(const Problem& problem);
    void settle(const Problem& problem);
    void solve_linear(const Problem& problem);
    double shortfall(const Problem& problem) const;
    void combine(std::span<const double> amounts, std::vector<double>& forces) const;
    std::span<const double> column(std::size_t unknown) const;

    std::vector<Element> elements_;
    std::vector<int> rows_;        ///< of the unknowns
    std::vector<double> free_;     ///< every row's force with no unknowns
    std::vector<double> columns_;  ///< what a unit of each unknown adds to that
    std::vector<double> unknowns_;
    std::vector<double> forces_;  ///< with those
    std::vector<double> plain_;   ///< the unknowns that the loads about which friction is made linear would give
    std::vector<double> scratch_;
    SquareSystem coupling_;
    double heating_ = 0;
};

}  // namespace freebody::exact
