#include "physics/exact/free_spin.hpp"

#include <algorithm>

#include "physics/part_bodies.hpp"

namespace freebody::exact {
namespace {

/// rad: a spin this near to a cylinder's axis is off it only by rounding.
constexpr double aligned = 1e-13;

/// Whether a link, a bond or an effector may act at some point that turns with the body.
bool is_marked(const Model& model, const State& state, int body) {
    bool marked = false;
    const auto note = [&](int named) { marked = marked || named == body; };
    for (const Link& link : model.links) each_body_of(link, note);
    for (const Effector& effector : model.effectors) each_body_of(model, effector, note);
    for (const Bond& bond : state.bonds) std::for_each(bond.joint.bodies.begin(), bond.joint.bodies.end(), note);
    return marked;
}

/// The points on which a cylinder's flat end stands turn with it.
bool stands_on_ring(const Modes& modes, int body) {
    return std::any_of(modes.unilaterals.begin(), modes.unilaterals.end(), [&](const Unilateral& unilateral) {
        if (unilateral.contact < 0) return false;
        const BodyPair& pair = modes.contacts[unilateral.contact].bodies;
        return (pair[0] == body && unilateral.feature.first.kind == ElementKind::point) ||
               (pair[1] == body && unilateral.feature.second.kind == ElementKind::point);
    });
}

}  // namespace

Vec3 free_spin(const Rig& rig, const Mechanism& mechanism, int body) {
    const Model& model = *rig.model;
    const Body& own = model.bodies[body];
    const bool ball = std::holds_alternative<Sphere>(own.shape);
    if (!rig.bodies[body].turns || !(ball || std::holds_alternative<Cylinder>(own.shape))) return {};
    const double across_axis = own.inertia.x.x;
    if (own.inertia != diagonal({across_axis, across_axis, ball ? across_axis : own.inertia.z.z})) return {};
    // A trigger may read any point of it, and is looked at only a few times in a step.
    if (!model.triggers.empty() || is_marked(model, mechanism.state, body)) return {};
    const BodyState& now = mechanism.state.bodies[body];
    if (ball) return now.spin;
    if (stands_on_ring(mechanism.modes, body)) return {};
    const Vec3 axis = to_matrix(now.pose.rotation).z;
    return length(across(now.spin, axis)) <= aligned * length(now.spin) ? now.spin : dot(now.spin, axis) * axis;
}

// Any wobble of a cylinder swings as fast as it spins, and a step of many radians would magnify it.
bool spins_true(const Rig& rig, const Mechanism& mechanism, int body) {
    const Vec3& spin = mechanism.state.bodies[body].spin;
    if (spin == Vec3{} || free_spin(rig, mechanism, body) != spin) return false;
    return !has_rims(hull_at(rig, body)) || cross(mechanism.now.accelerations[body].angular, spin) == Vec3{};
}

}  // namespace freebody::exact
