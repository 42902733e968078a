#include "physics/exact/hints.hpp"

#include <algorithm>

#include "physics/exact/dynamics.hpp"
#include "physics/exact/patches.hpp"
#include "physics/exact/tolerances.hpp"

namespace freebody::exact {
namespace {

bool is_on_ring(const Rig& rig, const Contact& contact, const Unilateral& unilateral) {
    const auto is_rim_point = [&](const Element& element, int body) {
        return element.kind == ElementKind::point && has_rims(hull_at(rig, body));
    };
    return is_rim_point(unilateral.feature.first, contact.bodies[0]) ||
           is_rim_point(unilateral.feature.second, contact.bodies[1]);
}

/// If a ring is at rest and starting to lift, the point at which the normal force would have to act to hold it flat.
std::optional<Vec3> ring_target(const Rig& rig, const Modes& modes, const Contact& contact, const Instant& now) {
    const auto unilaterals = unilaterals_of(modes, contact);
    const auto lifts = [&](const Unilateral& unilateral) {
        return !is_closed(unilateral) && is_on_ring(rig, contact, unilateral);
    };
    const auto rises = [&](const Unilateral& unilateral) { return is_opening(now, unilateral); };
    if (std::none_of(unilaterals.begin(), unilaterals.end(), is_closed) ||
        std::none_of(unilaterals.begin(), unilaterals.end(), lifts) ||
        std::any_of(unilaterals.begin(), unilaterals.end(), rises))
        return std::nullopt;

    Modes flat = modes;
    for (Unilateral& unilateral : unilaterals_of(flat, contact)) unilateral.mode = ContactMode::pressed;
    Instant held = now;
    update_patches(flat, held);
    Dynamics dynamics;
    dynamics.reset(rig, flat, held);
    dynamics.solve(flat, true, held);
    Vec3 moment;
    double load = 0;
    for (int i = contact.first_unilateral; i < contact.first_unilateral + contact.unilateral_count; ++i) {
        moment += held.forces[flat.unilaterals[i].row] * held.points[i].point.value;
        load += held.forces[flat.unilaterals[i].row];
    }
    return load > 0 ? std::optional(moment / load) : std::nullopt;
}

}  // namespace

bool brace_standoffs(const Modes& modes, const Instant& now, Hints& hints) {
    bool any = false;
    for (const Standoff& standoff : modes.standoffs) {
        if (!standoff.point) continue;
        const auto acceleration_of = [&](int body) {
            const BodyFrame& frame = now.frames[body];
            const Vec3 arm = *standoff.point - frame.position;
            return now.accelerations[body].linear + cross(now.accelerations[body].angular, arm) +
                   cross(frame.spin, cross(frame.spin, arm));
        };
        const auto [first, second] = standoff.bodies;
        const Vec3 parting = transposed_times(now.frames[first].axes, acceleration_of(second) - acceleration_of(first));
        const double min = tolerance::plain_slip *
                           (length(parting) + length(now.free[first].linear) + length(now.free[second].linear));
        if (dot(parting, standoff.normals[0]) < -min && dot(parting, standoff.normals[1]) < -min)
            any = hints.braced.insert(standoff.bodies).second || any;
    }
    return any;
}

bool turn_rings(const Rig& rig, const Modes& modes, const Instant& now, Hints& hints) {
    bool turned = false;
    for (const Contact& contact : modes.contacts) {
        const std::optional<Vec3> target = ring_target(rig, modes, contact, now);
        if (!target) continue;
        const auto old = hints.rings.find(contact.bodies);
        if (old != hints.rings.end() && length(across(old->second - *target, contact.normal)) < contact.scale.touch)
            continue;
        hints.rings[contact.bodies] = *target;
        turned = true;
    }
    return turned;
}

}  // namespace freebody::exact
