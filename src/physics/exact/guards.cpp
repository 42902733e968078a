#include "physics/exact/guards.hpp"

#include <algorithm>
#include <utility>

#include "math/crossing.hpp"
#include "physics/collision/separation.hpp"
#include "physics/exact/clutches.hpp"
#include "physics/exact/island_modes.hpp"
#include "physics/exact/knot_motion.hpp"
#include "physics/exact/patches.hpp"
#include "physics/exact/sharing.hpp"
#include "physics/exact/tolerances.hpp"
#include "physics/knots.hpp"
#include "physics/links/wrapping.hpp"
#include "physics/passing.hpp"

namespace freebody::exact {
namespace {

/// Its limits, and its redundant rows' drift.
constexpr std::size_t guards_per_basis = 2;

bool can_fail(const RowBasis& basis) { return !basis.island().unilaterals.empty() || !basis.redundant_rows().empty(); }

/// Where a parabola through three evenly spaced values is lowest, from 0 to 1, if that is alarmingly low.
std::optional<double> dip_between(double first, double middle, double last) {
    const double bend = 2 * (first - 2 * middle + last);
    const double slope = last - first - bend;
    if (bend <= 0 || slope >= 0 || -slope >= 2 * bend) return std::nullopt;
    const double lowest = first - slope * slope / (4 * bend);
    if (lowest > std::min({first, middle, last}) / 2) return std::nullopt;
    return -slope / (2 * bend);
}

/// rad by which an edge has left the plane of the rim that it lay flat on. The chord's normal is wrong by as much.
double tilt_of_chord(const Feature& feature, const BodyFrame& first, const BodyFrame& second) {
    const Vec3 a = first.axes * feature.first.direction;
    const Vec3 b = second.axes * feature.second.direction;
    return feature.first.kind == feature.second.kind ? length(cross(a, b)) : std::abs(dot(a, b));
}

bool any_below(const std::vector<double>& room, double level) {
    return std::any_of(room.begin(), room.end(), [&](double value) { return value < level; });
}

}  // namespace

void Guards::add_unilateral(const Rig& rig, int index, const Mechanism& mechanism) {
    const Instant& now = mechanism.now;
    const Unilateral& unilateral = mechanism.modes.unilaterals[index];
    const PairScale scale = gap_scale(now, mechanism.modes, unilateral);
    const double speed = speed_scale(now, unilateral.row);
    const double opening = opening_speed(now, unilateral.row);
    if (unilateral.settling) {
        add(opening, tolerance::creep * speed);
        add(2 * scale.touch - now.rows.rows[unilateral.row].gap, scale.touch);
    } else if (unilateral.mode == ContactMode::apart) {
        // One that has only just opened closes again when it is both shut and closing.
        const double gap = now.rows.rows[unilateral.row].gap / (4 * scale.rounding);
        add(unilateral.clear ? gap : std::max(gap, opening / (tolerance::creep * speed)), 1);
        return;
    }
    if (unilateral.mode == ContactMode::idle) {
        add(opening, tolerance::creep * speed);
        add(-opening, 2 * tolerance::at_rest * speed);
    }
    if (unilateral.contact < 0) return;

    const ContactPoint& point = now.points[index];
    const bool in_patch = mechanism.modes.contacts[unilateral.contact].unilateral_count > 1;
    // Features change as exactly as rounding allows, or fast spins would magnify the difference.
    const double sharp = std::clamp(scale.rounding / scale.fine, 1e-3, 0.25);
    for (int i = 0; i < point.bounds; ++i) {
        add(point.room[i], scale.fine, sharp);
        // Corners of a patch that coincide at an edge were found as one. Once clear of it they must be found apart.
        if (in_patch && unilateral.first_room[i] < 4 * scale.touch) add(16 * scale.touch - point.room[i], scale.touch);
    }
    if (unilateral.crossing < 1) add(point.crossing - unilateral.crossing / 2, unilateral.crossing / 100);
    // Some other part of the pair lands, or the normal swings past the edge of its feature.
    const BodyPair& pair = mechanism.modes.contacts[unilateral.contact].bodies;
    const Placed a = placed(rig, mechanism.state, pair, 0, now.frames);
    const Placed b = placed(rig, mechanism.state, pair, 1, now.frames);
    if (unilateral.feature.chord && (is_outline(a) || is_outline(b)))
        add(2 * tolerance::one_plane - tilt_of_chord(unilateral.feature, a.frame, b.frame), tolerance::one_plane);
    if (!are_convex(a, b) && std::exchange(watched_contact_, unilateral.contact) == unilateral.contact) return;
    add(are_convex(a, b) ? separation_along(a, b, point.normal.value) : separation(a, b, 0).distance,
        scale.fine + 10 * tolerance::step * std::min(a.hull.radius + b.hull.radius, 1000 * scale.size), sharp);
}

void Guards::add_patch(const Patch& patch, const Mechanism& mechanism) {
    if (!patch.loaded) return;
    const Instant& now = mechanism.now;
    if (patch.slips) {
        // A curving slip spirals in to zero, and is taken to have stopped just short of it.
        const double speed = speed_scale(now, patch.row);
        const double stopped = patch.curving && patch.lead == 0 ? tolerance::at_rest / 4 * speed : 0;
        add(dot(slip_of(now, patch), aim_of(now, patch)) - stopped, tolerance::step * speed);
    }
    if (patch.unilateral_count == 1) return;
    // Its corners stay in one plane.
    const patch::Plane& plane = now.patches[patch.index].plane;
    double bent = 0;
    for (int i = patch.first_unilateral; i < patch.first_unilateral + patch.unilateral_count; ++i) {
        if (mechanism.modes.unilaterals[i].in_patch)
            bent = std::max(bent, length(now.points[i].normal.value - cross(plane.x, plane.y)));
    }
    add(2 * tolerance::one_plane - bent, tolerance::one_plane);
}

void Guards::add_standoffs(const Rig& rig, const Mechanism& mechanism) {
    for (const Standoff& standoff : mechanism.modes.standoffs) {
        const Placed a = placed(rig, mechanism.now.frames, standoff.bodies[0]);
        const Placed b = placed(rig, mechanism.now.frames, standoff.bodies[1]);
        const PairScale scale = scale_of(a, b);
        for (const Vec3& normal : standoff.normals) {
            const double distance = separation_along(a, b, a.frame.axes * normal);
            add(scale.touch + distance, scale.fine);
            add(scale.touch - distance, scale.fine);
        }
    }
}

void Guards::add_boundaries(const Rig& rig, const Mechanism& mechanism) {
    boundaries_.clear();
    freebody::add_boundaries(rig, mechanism.state, mechanism.now.frames, boundaries_);
    for (std::size_t i = 0; i < boundaries_.size(); ++i) {
        const auto [body, distance] = boundaries_[i];
        if (sides_.size() == i) sides_.push_back(distance >= 0 ? 1 : -1);
        const PairScale scale =
            scale_of(hull_at(rig, body).size, length(mechanism.now.frames[body].position) + std::abs(distance));
        add(sides_[i] * distance, scale.fine / 16);
    }
}

void Guards::add_legs(const Rig& rig, const Mechanism& mechanism) {
    legs_.clear();
    for (std::size_t i = 0; i < mechanism.state.links.size(); ++i) {
        const auto* rope = std::get_if<Rope>(&rig.model->links[i].kind);
        const LinkState& link = mechanism.state.links[i];
        if (rope == nullptr || !link.exists) continue;
        add_leg_watches(*rig.model, *rope, link, mechanism.now.frames, legs_);
        add_wrap_guards(*rig.model, *rope, link, mechanism.now.frames, values_);
        precisions_.resize(values_.size(), 0.25);
    }
    for (std::size_t i = 0; i < legs_.size(); ++i) {
        const LegWatch& leg = legs_[i];
        if (leg_directions_.size() == i) leg_directions_.push_back(unit(leg.extent));
        const double room =
            leg.docked ? 3 * leg.distance - length(leg.extent) : dot(leg.extent, leg_directions_[i]) - leg.distance / 2;
        add(room, leg.distance / 10);
    }
}

void Guards::add_motion(const Rig& rig, const Mechanism& mechanism) {
    values_.clear();
    precisions_.clear();
    watched_contact_ = -1;
    for (int i = 0; i < std::ssize(mechanism.modes.unilaterals); ++i) add_unilateral(rig, i, mechanism);
    for (const Patch& patch : mechanism.modes.patches) add_patch(patch, mechanism);
    add_standoffs(rig, mechanism);
    for (const BodyPair& pair : mechanism.state.passing)
        add(passing_depth(rig, mechanism.state, mechanism.now.frames, pair), 1);
    add_boundaries(rig, mechanism);
    add_legs(rig, mechanism);
}

void Guards::add_forces(const Rig& rig, Mechanism& mechanism) {
    Instant& now = mechanism.now;
    std::vector<RowBasis>& bases = mechanism.dynamics.bases();
    if (bases.empty() && rig.knots.empty()) return;
    const std::vector<double> gross = gross_forces(rig, now);
    const std::vector<Patch>& patches = mechanism.modes.patches;
    const bool curving = std::any_of(patches.begin(), patches.end(), [](const Patch& patch) { return patch.curving; });
    const double slack = curving ? tolerance::curving_force : tolerance::force;
    for (const Unilateral& unilateral : mechanism.modes.unilaterals) {
        if (unilateral.sliding) add(now.forces[unilateral.row], slack * force_scale(now, unilateral.row, gross));
    }
    for (const Spare& spare : spares_) {
        const int row = mechanism.modes.unilaterals[spare.unilateral].row;
        add(-bases[spare.basis].would_carry(now, row, now.forces), slack * force_scale(now, row, gross));
    }
    for (std::size_t i = 0; i < bases.size(); ++i) {
        const RowBasis& basis = bases[i];
        add(keep_within_limits(mechanism.dynamics, i, mechanism.modes, gross, now).margin, slack);
        double drift = 0;  // of rows that were redundant only in passing
        for (const int row : basis.redundant_rows())
            drift = std::max(drift, std::abs(opening_speed(now, row)) / speed_scale(now, row));
        add(basis.is_coasting() ? 0 : -drift, tolerance::no_slip);
    }
    const std::vector<Contact>& contacts = mechanism.modes.contacts;
    if (std::any_of(contacts.begin(), contacts.end(), [](const Contact& contact) { return contact.unpressed; }))
        add(-greatest_new_pressing(rig, mechanism.modes, now), 4 * tolerance::unpressed);
    for (const double margin : clutch_margins(rig, mechanism, gross)) add(margin, 1);
    if (!rig.knots.empty()) add(-knot_imbalance(rig, now, gross), 10 * knot_mass_share);
}

void Guards::reset(Mechanism& mechanism) {
    sides_.clear();
    floors_.clear();
    length_ = 0;
    spares_ = spare_unilaterals(mechanism.modes, mechanism.dynamics, mechanism.now);
}

void Guards::begin_step(const Rig& rig, Mechanism& mechanism) {
    leg_directions_.clear();
    add_motion(rig, mechanism);
    on_motion_ = values_.size();
    add_forces(rig, mechanism);
    for (std::size_t i = floors_.size(); i < values_.size(); ++i) {
        floors_.push_back(2 * std::min(0.0, values_[i]) - 1);
    }
    last_length_ = at_start_.size() == values_.size() ? length_ : 0;
    length_ = 0;
    std::swap(at_last_start_, at_start_);
    at_start_.resize(values_.size());
    for (std::size_t i = 0; i < values_.size(); ++i) at_start_[i] = values_[i] - floors_[i];
}

const std::vector<double>& Guards::room_at(const Rig& rig, double time, bool with_forces, Trajectory& trajectory,
                                           Mechanism& mechanism) {
    const bool solved = time == trajectory.length() && trajectory.is_solved_at_end();
    if (!solved) {
        trajectory.go_to(rig, time, mechanism);
        update_rows(rig, mechanism.state, mechanism.modes, mechanism.now);
    }
    add_motion(rig, mechanism);
    if (with_forces && floors_.size() > on_motion_) {
        if (!solved) {
            solve_instant(rig, mechanism.modes, true, mechanism.dynamics, mechanism);
        }
        add_forces(rig, mechanism);
    }
    for (std::size_t i = 0; i < values_.size(); ++i) values_[i] -= floors_[i];
    return values_;
}

/// Whether the parabola through the last step's start and this one's two ends keeps every guard far from failing.
bool Guards::stay_clear() const {
    if (!(length_ <= 2 * last_length_)) return false;
    for (std::size_t i = 0; i < at_end_.size(); ++i) {
        const double bend = (at_end_[i] - at_start_[i]) / length_ - (at_start_[i] - at_last_start_[i]) / last_length_;
        const double sag = std::abs(bend) / (last_length_ + length_) * square(length_) / 4;
        if (!(std::min(at_start_[i], at_end_[i]) > 8 * sag)) return false;
    }
    return true;
}

std::optional<double> Guards::first_failure(const Rig& rig, double until, Trajectory& trajectory,
                                            Mechanism& mechanism) {
    const std::vector<RowBasis>& bases = mechanism.dynamics.bases();
    if (floors_.size() == guards_per_basis * bases.size() && std::none_of(bases.begin(), bases.end(), can_fail))
        return std::nullopt;
    if (any_below(at_start_, 0)) return 0;
    const bool end_is_free = until == trajectory.length() && trajectory.is_solved_at_end();
    length_ = until;
    if (end_is_free) {
        at_end_ = room_at(rig, until, true, trajectory, mechanism);
        if (trajectory.is_error_limited() && stay_clear()) return std::nullopt;
    }
    at_middle_ = room_at(rig, until / 2, true, trajectory, mechanism);
    if (any_below(at_middle_, 0)) return locate(rig, 0, at_start_, until / 2, at_middle_, trajectory, mechanism);
    if (!end_is_free) at_end_ = room_at(rig, until, true, trajectory, mechanism);

    std::vector<double> dips;
    for (std::size_t i = 0; i < at_end_.size(); ++i) {
        if (at_end_[i] < 0 || std::max({at_start_[i], at_middle_[i], at_end_[i]}) < 10) continue;
        if (const auto dip = dip_between(at_start_[i], at_middle_[i], at_end_[i])) dips.push_back(*dip * until);
    }
    std::sort(dips.begin(), dips.end());
    for (const double time : dips) {
        const std::vector<double>& room = room_at(rig, time, true, trajectory, mechanism);
        if (any_below(room, 0)) return locate(rig, 0, at_start_, time, room, trajectory, mechanism);
    }
    if (!any_below(at_end_, 0)) return std::nullopt;
    return locate(rig, until / 2, at_middle_, until, at_end_, trajectory, mechanism);
}

// Ends where the first to fail has done so by less than half its tolerance.
double Guards::locate(const Rig& rig, double from, std::vector<double> room_from, double to,
                      std::vector<double> room_to, Trajectory& trajectory, Mechanism& mechanism) {
    constexpr double overshoot = 0.25;
    // Those that jump across zero at `to`. Each must be set aside, or two would take turns and hide an earlier failure.
    std::vector<std::size_t> located;
    for (int round = 0; round < 32 + std::ssize(room_from); ++round) {
        if (mechanism.now.effort > mechanism.now.max_effort) break;  // the step will be given up
        std::size_t first = room_to.size();
        double soonest = infinity;
        for (std::size_t i = 0; i < room_to.size(); ++i) {
            const double share = room_from[i] / (room_from[i] - room_to[i]);
            if (room_to[i] >= -2 * overshoot || share >= soonest) continue;
            soonest = share;
            first = i;
        }
        if (first == room_to.size()) {
            // Forces have no meaning at the instant that two points merge, and would hide one that failed before it.
            const double before = to - (to - from) / 64;
            room_to = room_at(rig, before, true, trajectory, mechanism);
            if (!any_below(room_to, -2 * overshoot)) break;
            to = before;
            located.clear();
            continue;
        }
        const auto room = [&](double time) {
            return room_at(rig, time, first >= on_motion_, trajectory, mechanism)[first] + overshoot;
        };
        const double found = find_crossing(room, {from, room_from[first] + overshoot}, {to, room_to[first] + overshoot},
                                           precisions_[first]);
        if (to - found > 1e-9 * (to - from)) located.clear();
        located.push_back(first);
        to = found;
        room_to = room_at(rig, to, true, trajectory, mechanism);
        for (const std::size_t guard : located) room_to[guard] = 0;
    }
    return to;
}

}  // namespace freebody::exact
