// The forces that are at their limits while the modes are frozen: sliding friction, which follows from the normal
// forces and changes them in turn; and stuck patches and unilaterals that least squares would load beyond what they can
// bear.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "physics/exact/patches.hpp"
#include "physics/exact/row_basis.hpp"
#include "physics/patch/limit_surface.hpp"

namespace freebody::exact {

/// The unknowns are forces along rows: a sliding patch's friction; or, on a held row, the part of its least-squares
/// force that it cannot bear, which the other rows take up. It serves one island while its modes hold, and is
/// warm started from its last solution.
class Saturation {
public:
    /// Given the `targets` of a factored basis, finds the island's `now.forces` and adds its sliding friction to `x`.
    /// Returns false, and does neither, if nothing slides.
    bool solve(RowBasis& basis, const Modes& modes, std::span<const double> targets, std::span<double> x, Instant& now);

    enum class Sharing : std::uint8_t {
        found,
        not_found,
        impossible,  ///< one row is past its limit, and no other can take any of that from it
    };

    /// For an island in which nothing slides: moves the least-squares `now.forces` within their limits, if it can.
    Sharing share(RowBasis& basis, const Modes& modes, Instant& now);

    /// For the latest solution: writes what one m/s more along a row of a sliding patch adds to each row's force.
    void respond_to_slip(const Instant& now, const Patch& patch, int row, std::span<double> forces);

    /// The watts that the latest solution turns to heat.
    double heating() const { return heating_; }

private:
    /// A sliding patch, a stuck one, or a unilateral.
    struct Element {
        const Patch* patch = nullptr;
        int row = 0;
        int width = 1;
        int first = 0;   ///< of its unknowns
        Vec3 direction;  ///< of its slip
        Footprint footprint;
        Vec3 load;           ///< about which a sliding friction is made linear
        Mat3 by_direction;   ///< of a sliding friction
        patch::Nearest law;  ///< its force, and the derivatives of that
    };

    /// A held row that was at its limit.
    struct Limited {
        int patch = -1;  ///< none for a unilateral
        int row = 0;
    };

    /// Of the search for the centres of pressure. Changes are angles between loads.
    struct Progress {
        double stride = 1;  ///< the share of Newton's step that is taken
        double min_change = infinity;
        double last_change = 0;  ///< if Newton's whole step was taken for it
    };

    struct Problem {
        RowBasis& basis;
        const Modes& modes;
        Instant& now;
    };

    void add_slides(const Problem& problem);
    bool find_forces(const Problem& problem);
    bool resume(const Problem& problem);
    void remember();
    void clear();
    void add_element(const Problem& problem, Element element);
    bool add_overloaded(const Problem& problem);
    bool settle(const Problem& problem);
    bool shift_pressures(const Problem& problem, bool wary, Progress& progress);
    static void linearise_slide(Element& slide, Instant& now);
    void list_shares(const Modes& modes, const Element& each);
    void solve_linear(const Problem& problem, double damping);
    double update_limits(const Problem& problem);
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
    std::vector<std::pair<int, Vec3>> shares_;
    std::vector<Vec3> steps_;  ///< of each element's load
    std::vector<Limited> last_limited_;
    std::vector<double> last_unknowns_;  ///< for each of the instant's rows
    SquareSystem coupling_;
    double heating_ = 0;
};

}  // namespace freebody::exact
