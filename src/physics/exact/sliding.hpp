// Sliding friction while the modes are frozen. It follows from the normal forces, which it changes in turn.
#pragma once

#include <span>
#include <vector>

#include "physics/exact/patches.hpp"
#include "physics/exact/row_basis.hpp"

namespace freebody::exact {

/// Keeps its storage from one call to the next.
class SlidingFriction {
public:
    /// Finds the forces of the island's sliding patches, given the `targets` of its factored basis, and adds them to
    /// `x`. Returns the watts that they turn to heat.
    double add(RowBasis& basis, const Modes& modes, std::span<const double> targets, std::span<double> x, Instant& now);

private:
    struct Slide {
        const Patch* patch = nullptr;
        int first = 0;  ///< of its unknowns
        int width = 0;
        Vec3 direction;
        Footprint footprint;
        Vec3 free_load;  ///< with no sliding friction anywhere
        Vec3 load;       ///< about which its friction is made linear
    };

    void find_reactions(RowBasis& basis, const Modes& modes, std::span<const double> targets, Instant& now);
    void settle(const Instant& now);
    void solve_linear(const Instant& now);
    Vec3 load_after(std::size_t slide, std::span<const double> forces) const;

    std::vector<Slide> slides_;
    std::vector<int> rows_;        ///< of the unknowns
    std::vector<Vec3> reactions_;  ///< the load on each slide for a unit of each unknown
    std::vector<double> forces_;
    std::vector<double> plain_forces_;  ///< at the loads about which friction is made linear
    std::vector<double> scratch_;
    SquareSystem coupling_;
};

}  // namespace freebody::exact
