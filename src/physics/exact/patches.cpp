#include "physics/exact/patches.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "physics/exact/tolerances.hpp"
#include "physics/patch/pressure.hpp"

namespace freebody::exact {
namespace {

/// Calls `visit` with the index of each unilateral that is a corner of the patch; or with its first, if none is.
template <class Visit>
void each_corner(const Modes& modes, const Patch& patch, Visit visit) {
    bool any = false;
    for (int i = patch.first_unilateral; i < patch.first_unilateral + patch.unilateral_count; ++i) {
        if (!modes.unilaterals[i].in_patch) continue;
        any = true;
        visit(i);
    }
    if (!any) visit(patch.first_unilateral);
}

void add_slip_row(const Contact& contact, const DualVec& point, const Vec3& direction, Instant& now) {
    add_row({.size = contact.scale.size}, now.rows);
    add_point_term(now.frames, contact.bodies[0], point, {-direction, {}}, now.rows);
    add_point_term(now.frames, contact.bodies[1], point, {direction, {}}, now.rows);
}

/// For the pair's relative spin about `arm`, times its length.
void add_spin_row(const Contact& contact, const Vec3& point, const DualVec& arm, bool last_resort, Instant& now) {
    const Vec3 spin = now.frames[contact.bodies[1]].spin - now.frames[contact.bodies[0]].spin;
    add_row({.bias = dot(arm.rate, spin), .size = contact.scale.size, .couple = last_resort}, now.rows);
    add_term({contact.bodies[0], {}, -arm.value, point}, now.rows);
    add_term({contact.bodies[1], {}, arm.value, point}, now.rows);
}

PatchFrame add_rows_of(const Modes& modes, const Patch& patch, Instant& now) {
    const Contact& contact = modes.contacts[patch.contact];
    DualVec middle;
    DualVec normal;
    int corners = 0;
    each_corner(modes, patch, [&](int i) {
        middle = middle + now.points[i].point;
        if (corners++ == 0) normal = normal_at(modes.unilaterals[i], now.points[i]);
    });
    middle = {middle.value / corners, middle.rate / corners};
    const bool on_rim = patch.roller && patch.roller->on_rim;
    const DualVec guide = on_rim ? carried_direction(now.frames[contact.bodies[patch.roller->side]], {0, 0, 1})
                                 : DualVec{patch.tangent, {}};
    const DualVec x = direction_of(across(guide, normal), patch.tangent);
    const DualVec y = cross(normal, x);
    PatchFrame frame{{middle.value, x.value, y.value}};
    if (patch.roller) {
        for (const DualVec& axis : {x, y}) add_spin_row(contact, middle.value, patch.roller->radius * axis, true, now);
        frame.width = on_rim ? 1 : 2;
        return frame;
    }
    frame.gain = std::sqrt(corners);
    for (const DualVec& axis : {x, y}) add_slip_row(contact, middle, frame.gain * axis.value, now);
    if (rows_in(patch) == 2) return frame;
    double spread = 0;
    each_corner(modes, patch, [&](int i) { spread += square(length(now.points[i].point.value - middle.value)); });
    add_spin_row(contact, middle.value, std::sqrt(spread) * normal, false, now);
    frame.plane.unit = std::sqrt(spread / corners);
    frame.width = spread > 0 ? 3 : 2;
    return frame;
}

}  // namespace

void number_rows(int link_rows, Modes& modes) {
    int row = link_rows;
    for (Unilateral& unilateral : modes.unilaterals) {
        if (unilateral.contact >= 0) unilateral.row = row++;
    }
    for (int i = 0; i < std::ssize(modes.patches); ++i) {
        Patch& patch = modes.patches[i];
        patch.index = i;
        patch.row = std::exchange(row, row + rows_in(patch));
    }
}

void add_patch_rows(const Modes& modes, Instant& now) {
    assert(modes.patches.empty() || modes.patches[0].row == row_count(now.rows));
    now.patches.clear();
    for (const Patch& patch : modes.patches) now.patches.push_back(add_rows_of(modes, patch, now));
}

void update_patches(Modes& modes, Instant& now) {
    for (Patch& patch : modes.patches) {
        const auto unilaterals = unilaterals_of(modes, patch);
        const auto pressed = std::count_if(unilaterals.begin(), unilaterals.end(), is_closed);
        patch.loaded = pressed > 0;
        // A load on one corner has no pressure to spread, so the patch is free to turn about it.
        for (Unilateral& unilateral : unilaterals)
            unilateral.in_patch = pressed == 1 ? is_closed(unilateral) : unilateral.mode != ContactMode::apart;
    }
    const std::vector<PatchFrame> before = now.patches;
    update_patch_rows(modes, now);
    for (Unilateral& unilateral : modes.unilaterals) unilateral.sliding = false;
    for (Patch& patch : modes.patches) {
        const patch::Plane& plane = now.patches[patch.index].plane;
        const Vec3 slip = slip_of(now, patch);
        if (length(slip) > tolerance::no_slip * speed_scale(now, patch.row)) {
            patch.slips = true;
            patch.from_rest = false;
        }
        patch.aim.linear +=
            cross(patch.aim.twist * cross(plane.x, plane.y), plane.origin - before[patch.index].plane.origin);
        if (!patch.from_rest) set_aim(now, slip, patch);
        for (Unilateral& unilateral : unilaterals_of(modes, patch))
            unilateral.sliding = unilateral.sliding || (is_sliding(patch) && is_closed(unilateral));
    }
}

void use_patch_rows(const Modes& modes, const Instant& now, std::vector<bool>& used) {
    for (const Patch& patch : modes.patches) {
        const auto unilaterals = unilaterals_of(modes, patch);
        if (std::any_of(unilaterals.begin(), unilaterals.end(),
                        [&](const Unilateral& unilateral) { return used[unilateral.row]; }))
            each_row(now, patch, [&](int row) { used[row] = true; });
    }
}

Vec3 slip_of(const Instant& now, const Patch& patch) {
    Vec3 slip;
    each_row(now, patch, [&](int row) { slip[row - patch.row] = opening_speed(now, row); });
    return slip / now.patches[patch.index].gain;
}

Vec3 slip_rate(const Instant& now, const Patch& patch, std::span<const Twist> accelerations) {
    Vec3 rate;
    each_row(now, patch, [&](int row) { rate[row - patch.row] = opening_acceleration(now, row, accelerations); });
    return rate / now.patches[patch.index].gain;
}

Vec3 aim_of(const Instant& now, const Patch& patch) {
    const PatchFrame& frame = now.patches[patch.index];
    return unit({dot(patch.aim.linear, frame.plane.x), frame.width > 1 ? dot(patch.aim.linear, frame.plane.y) : 0,
                 patch.aim.twist * frame.plane.unit});
}

void set_aim(const Instant& now, const Vec3& slip, Patch& patch) {
    const patch::Plane& plane = now.patches[patch.index].plane;
    const Vec3 way = unit(slip);
    // A straight slide stays straight, whatever the rounding.
    patch.aim = {way.x * plane.x + way.y * plane.y, std::abs(way.z) > tolerance::step ? way.z / plane.unit : 0};
}

Vec3 slip_direction(const Instant& now, const Patch& patch) {
    const Vec3 aim = aim_of(now, patch);
    if (!patch.curving) return aim;
    const Vec3 slip = slip_of(now, patch) + patch.lead * aim;
    // Past the instant at which the slip stops, keeping to the aim's side stays smooth.
    Vec3 direction = unit(dot(slip, aim) < 0 ? -slip : slip, aim);
    if (std::abs(direction.z) < 1e-2 * tolerance::step) direction.z = 0;
    return direction;
}

double slip_sensitivity(const Instant& now, const Patch& patch) {
    const Vec3 aim = aim_of(now, patch);
    const Vec3 slip = slip_of(now, patch) + patch.lead * aim;
    return slip == Vec3{} ? 0 : std::copysign(1 / length(slip), dot(slip, aim));
}

Footprint footprint_of(const Modes& modes, const Instant& now, const Patch& patch, bool with_region) {
    const PatchFrame& frame = now.patches[patch.index];
    Footprint footprint{{}, std::vector<Vec3>(patch.unilateral_count)};
    std::vector<Vec3> corners;
    each_corner(modes, patch, [&](int i) {
        const Vec3 corner = in_plane(frame.plane, now.points[i].point.value);
        footprint.loads[i - patch.first_unilateral] = patch::load_at(corner) / frame.gain;
        if (with_region) corners.push_back(corner);
    });
    const auto body = [&](int side) {
        const int index = modes.contacts[patch.contact].bodies[side];
        return Placed{*now.hulls[index], now.frames[index]};
    };
    if (with_region) footprint.area = patch::footprint_of(corners, frame.plane, {body(0), body(1)});
    return footprint;
}

Vec3 load_on(const Modes& modes, const Patch& patch, const Footprint& footprint, std::span<const double> forces) {
    Vec3 load;
    for (int i = 0; i < patch.unilateral_count; ++i)
        load += forces[modes.unilaterals[patch.first_unilateral + i].row] * footprint.loads[i];
    return load;
}

SlidingResponse sliding_response(const Footprint& footprint, const Vec3& direction, const Vec3& load) {
    if (direction.z == 0) {
        const Vec3 sideways{-direction.y, direction.x, 0};
        return {{{0, 0, -direction.y}, {0, 0, direction.x}, -direction}, outer(-load.z * sideways, sideways)};
    }
    const Vec3 centre = load.z != 0 ? patch::centre_of(load) : Vec3{};
    const patch::Traction traction = traction_of(patch::pressure_on(footprint.area, centre), direction);
    return {-1 * traction.by_load, -load.z * traction.by_slip};
}

PatchWrench wrench_on(const Modes& modes, const Instant& now, const Patch& patch, std::span<const double> forces) {
    const PatchFrame& frame = now.patches[patch.index];
    const patch::Plane& plane = frame.plane;
    const Vec3 wrench = frame.gain * on_rows(now, patch, forces);
    const Vec3 flat = wrench.x * plane.x + wrench.y * plane.y;
    if (patch.roller) return {{}, patch.roller->radius * flat, plane.origin};
    const Vec3 load = load_on(modes, patch, footprint_of(modes, now, patch, false), forces);
    Vec3 centre = load.z > 0 ? patch::centre_of(load) : Vec3{};
    if (length(centre) > 2) centre = {};  // a load that is all rounding
    return {flat, plane.unit * (wrench.z - cross(centre, wrench).z) * cross(plane.x, plane.y), in_world(plane, centre)};
}

}  // namespace freebody::exact
