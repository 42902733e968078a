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
    const auto rests = [&](const Unilateral& unilateral) {
        return !is_closed(unilateral) || !is_opening(now, unilateral);
    };
    const auto fits = [&](const Patch& patch) {
        const bool slipping = length(slip_of(now, patch)) > tolerance::no_slip * speed_scale(now, patch.row);
        return !patch.loaded || !slipping || (patch.slips && dot(slip_of(now, patch), aim_of(now, patch)) > 0);
    };
    return std::all_of(modes.unilaterals.begin(), modes.unilaterals.end(), rests) &&
           std::all_of(modes.patches.begin(), modes.patches.end(), fits);
}

class ModeChoice {
public:
    ModeChoice(const Rig& rig, Modes& modes, Dynamics& dynamics, Instant& now)
        : rig_(rig), modes_(modes), dynamics_(dynamics), now_(now) {}

    bool run() {
        resting_ = two_way_link_rows(now_);
        for (const Unilateral& unilateral : modes_.unilaterals) {
            resting_[unilateral.row] =
                now_.rows.rows[unilateral.row].gap <= gap_scale(now_, modes_, unilateral).touch &&
                !is_opening(now_, unilateral);
        }
        for (Patch& patch : modes_.patches) patch.kinetic = patch.marginal = false;
        for (;;) {
            if (!choose_contact_modes()) return false;
            if (const Settled settled = settle_sharing(); settled != Settled::friction_failed)
                return settled == Settled::yes;
        }
    }

private:
    bool choose_contact_modes() {
        for (Unilateral& unilateral : modes_.unilaterals) {
            unilateral.mode = ContactMode::apart;
            unilateral.in_patch = resting_[unilateral.row];
        }
        update_patch_rows(modes_, now_);
        std::vector<bool> used = resting_;
        use_patch_rows(modes_, now_, used);
        for (Patch& patch : modes_.patches) {
            if (used[patch.row] && length(slip_of(now_, patch)) > tolerance::no_slip * speed_scale(now_, patch.row))
                break_loose(patch, modes_);
        }
        for (const Island& island : islands_of(rig_, modes_, now_, used)) {
            if (!island.unilaterals.empty() && !choose_island_modes(rig_, island, modes_, now_)) return false;
        }
        return true;
    }

    /// Makes the holds agree with the finer tests that will guard them, one unilateral at a time.
    Settled settle_sharing() {
        for (int round = 0; round < 12 + 2 * std::ssize(modes_.unilaterals); ++round) {
            if (now_.effort > now_.max_effort) break;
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

    /// Idles the unilateral that pulls hardest, if any does.
    bool unload_one(const Island& island, bool only_sliding) {
        Unilateral* worst = nullptr;
        double min = -tolerance::force / 2;
        for (const int index : island.unilaterals) {
            Unilateral& unilateral = modes_.unilaterals[index];
            const double share = now_.forces[unilateral.row] / force_scale(now_, unilateral.row, gross_);
            if ((only_sliding && !unilateral.sliding) || share >= min) continue;
            min = share;
            worst = &unilateral;
        }
        if (worst != nullptr) worst->mode = ContactMode::idle;
        return worst != nullptr;
    }

    bool load_one() {
        for (const Spare& spare : spare_unilaterals(modes_, dynamics_, now_)) {
            Unilateral& unilateral = modes_.unilaterals[spare.unilateral];
            const double share = dynamics_.bases()[spare.basis].would_carry(now_, unilateral.row, now_.forces);
            if (share <= tolerance::force / 2 * force_scale(now_, unilateral.row, gross_)) continue;
            unilateral.mode = ContactMode::pressed;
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

std::vector<Spare> spare_unilaterals(const Modes& modes, Dynamics& dynamics, const Instant& now) {
    std::vector<Spare> spares;
    for (int i = 0; i < std::ssize(modes.unilaterals); ++i) {
        const Unilateral& unilateral = modes.unilaterals[i];
        if (unilateral.mode != ContactMode::idle || unilateral.contact < 0) continue;
        const auto fellows = unilaterals_of(modes, modes.contacts[unilateral.contact]);
        const auto takes_it = [&](const Unilateral& other) {
            return other.sliding || (is_closed(other) && !unilateral.in_patch);
        };
        if (std::none_of(fellows.begin(), fellows.end(), takes_it)) continue;
        for (int basis = 0; basis < std::ssize(dynamics.bases()); ++basis) {
            if (dynamics.bases()[basis].spans(now, unilateral.row)) spares.push_back({i, basis});
        }
    }
    return spares;
}

}  // namespace freebody::exact
