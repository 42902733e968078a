#include "physics/exact/mode_choice.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>

#include "physics/exact/island_modes.hpp"
#include "physics/exact/patches.hpp"
#include "physics/exact/sharing.hpp"
#include "physics/exact/tolerances.hpp"

namespace freebody::exact {
namespace {

enum class Settled : std::uint8_t { yes, friction_failed, never };

/// Whether all that is held is at rest, and all that slides has a way to go.
[[maybe_unused]] bool are_consistent(const Modes& modes, const Instant& now) {
    const auto rests = [&](const Site& site) { return !is_closed(site) || !is_opening(now, site); };
    const auto fits = [&](const Patch& patch) {
        const bool slipping = length(slip_of(now, patch)) > tolerance::no_slip * speed_scale(now, patch.row);
        return !patch.loaded || !slipping || (patch.slips && dot(slip_of(now, patch), aim_of(now, patch)) > 0);
    };
    return std::all_of(modes.sites.begin(), modes.sites.end(), rests) &&
           std::all_of(modes.patches.begin(), modes.patches.end(), fits);
}

class ModeChoice {
public:
    ModeChoice(const Rig& rig, Modes& modes, Dynamics& dynamics, Instant& now)
        : rig_(rig), modes_(modes), dynamics_(dynamics), now_(now) {}

    bool run() {
        resting_ = two_way_link_rows(now_);
        for (const Site& site : modes_.sites) {
            resting_[site.row] =
                now_.rows.rows[site.row].gap <= gap_scale(now_, modes_, site).touch && !is_opening(now_, site);
        }
        for (Patch& patch : modes_.patches) patch.kinetic = patch.marginal = false;
        for (;;) {
            if (!choose_holds()) return false;
            if (const Settled settled = settle_sharing(); settled != Settled::friction_failed)
                return settled == Settled::yes;
        }
    }

private:
    bool choose_holds() {
        for (Site& site : modes_.sites) {
            site.hold = Hold::apart;
            site.in_patch = resting_[site.row];
        }
        update_patch_rows(modes_, now_);
        std::vector<bool> used = resting_;
        use_patch_rows(modes_, now_, used);
        for (Patch& patch : modes_.patches) {
            if (used[patch.row] && length(slip_of(now_, patch)) > tolerance::no_slip * speed_scale(now_, patch.row))
                break_loose(patch, modes_);
        }
        for (const Island& island : islands_of(rig_, modes_, now_, used)) {
            if (!island.sites.empty() && !choose_island_modes(rig_, island, modes_, now_)) return false;
        }
        return true;
    }

    /// Makes the holds agree with the finer tests that will guard them, one site at a time.
    Settled settle_sharing() {
        for (int round = 0; round < 12 + 2 * std::ssize(modes_.sites); ++round) {
            if (now_.effort > now_.most_effort) break;
            update_patches(modes_, now_);
            dynamics_.reset(rig_, modes_, now_);
            dynamics_.solve(modes_, true, now_);
            gross_ = gross_forces(rig_, now_);
            bool changed = false;
            for (const RowBasis& basis : dynamics_.bases()) changed = unload_one(basis.island(), true) || changed;
            if (changed || load_one()) continue;
            double worst = 0;
            for (std::size_t i = 0; i < dynamics_.bases().size(); ++i) {
                const RowBasis& basis = dynamics_.bases()[i];
                const Support support = keep_within_limits(dynamics_, i, modes_, gross_, now_);
                if (support.margin >= -tolerance::force / 2) continue;
                worst = std::min(worst, support.margin);
                if (support.weakest < 0) {
                    changed = unload_one(basis.island(), false) || changed;
                } else if (const Patch& weakest = modes_.patches[support.weakest]; !weakest.marginal) {
                    each_of_pair(weakest, modes_, [](Patch& patch) { patch.kinetic = patch.marginal = true; });
                    return Settled::friction_failed;
                }
            }
            if (changed) continue;
            assert(are_consistent(modes_, now_));
            return worst >= -tolerance::plain_slip ? Settled::yes : Settled::never;
        }
        return Settled::never;
    }

    /// Idles the site that pulls hardest, if any does.
    bool unload_one(const Island& island, bool only_sliding) {
        Site* worst = nullptr;
        double least = -tolerance::force / 2;
        for (const int index : island.sites) {
            Site& site = modes_.sites[index];
            const double share = now_.forces[site.row] / force_scale(now_, site.row, gross_);
            if ((only_sliding && !site.sliding) || share >= least) continue;
            least = share;
            worst = &site;
        }
        if (worst != nullptr) worst->hold = Hold::idle;
        return worst != nullptr;
    }

    bool load_one() {
        for (const Spare& spare : spare_sites(modes_, dynamics_, now_)) {
            Site& site = modes_.sites[spare.site];
            const double share = dynamics_.bases()[spare.basis].would_carry(now_, site.row, now_.forces);
            if (share <= tolerance::force / 2 * force_scale(now_, site.row, gross_)) continue;
            site.hold = Hold::pressed;
            return true;
        }
        return false;
    }

    const Rig& rig_;
    Modes& modes_;
    Dynamics& dynamics_;
    Instant& now_;
    std::vector<bool> resting_;  ///< for each row
    std::vector<double> gross_;
};

}  // namespace

bool choose_modes(const Rig& rig, Modes& modes, Dynamics& dynamics, Instant& now) {
    const Modes before = modes;
    now.spares_friction = true;
    if (ModeChoice(rig, modes, dynamics, now).run()) return true;
    // That friction may be all that keeps some face from having to pull.
    modes = before;
    now.spares_friction = false;
    return ModeChoice(rig, modes, dynamics, now).run();
}

std::vector<Spare> spare_sites(const Modes& modes, Dynamics& dynamics, const Instant& now) {
    std::vector<Spare> spares;
    for (int i = 0; i < std::ssize(modes.sites); ++i) {
        const Site& site = modes.sites[i];
        if (site.hold != Hold::idle || site.contact < 0) continue;
        const auto fellows = sites_of(modes, modes.contacts[site.contact]);
        const auto takes_it = [&](const Site& other) { return other.sliding || (is_closed(other) && !site.in_patch); };
        if (std::none_of(fellows.begin(), fellows.end(), takes_it)) continue;
        for (int basis = 0; basis < std::ssize(dynamics.bases()); ++basis) {
            if (dynamics.bases()[basis].spans(now, site.row)) spares.push_back({i, basis});
        }
    }
    return spares;
}

}  // namespace freebody::exact
