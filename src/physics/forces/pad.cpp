#include <algorithm>

#include "physics/forces/effectors.hpp"

namespace freebody {
namespace {

Vec3 face_normal(const Pad& pad) { return rotate(pad.pose.rotation, {0, 1, 0}); }

/// m of a body's lowest point above the face.
double clearance(const Pad& pad, const Placed& body) {
    const Vec3 up = face_normal(pad);
    return dot(up, body.frame.position - pad.pose.position) - reach(body, -up);
}

/// m of a body's centre inside each edge of the outline.
std::array<double, 4> room_in(const Pad& pad, const Placed& body) {
    const Vec3 p = to_local(pad.pose, body.frame.position);
    return {pad.size_x / 2 - p.x, pad.size_x / 2 + p.x, pad.size_z / 2 - p.z, pad.size_z / 2 + p.z};
}

/// A body that rolls on from a floor flush with the pad is this much below it at most.
double flush(const Placed& body) { return 1e-6 * body.hull.size; }

}  // namespace

void add_loads(const Pad& pad, const Scope& scope, Loads& loads) {
    const Vec3 up = face_normal(pad);
    for (const int i : scope.rig.moving) {
        if (scope.now.zones[i] != Zone::inside) continue;
        const Placed body = placed(scope.rig, scope.frames, i);
        const double scale = scope.rig.model->world.force_scale;
        const double depth = compression(pad, body);
        const Vec3 lowest = body.frame.axes * farthest_point(body.hull.shape, transposed_times(body.frame.axes, -up));
        const double sinking = -dot(up, velocity_at(body.frame, body.frame.position + lowest));
        // It never pulls, however fast the body leaves.
        const double damper = scale * std::max(pad.damping * sinking, -pad.stiffness * depth);
        const double push = scale * pad.stiffness * depth + damper;
        apply({i, Cause::effector, scope.index, Account::potential, push * up, lowest}, scope.frames, loads);
        loads.heating += damper * sinking;
    }
}

void add_boundaries(const Pad& pad, const Scope& scope, std::vector<Boundary>& boundaries) {
    for (const int i : scope.rig.moving) {
        const Placed body = placed(scope.rig, scope.frames, i);
        for (const double room : room_in(pad, body)) boundaries.push_back({i, room});
        const double height = clearance(pad, body);
        boundaries.push_back({i, height});
        boundaries.push_back({i, scope.now.zones[i] == Zone::inside ? body.hull.size : height + flush(body)});
    }
}

Zone zone_of(const Pad& pad, const Placed& body, std::optional<Zone> before) {
    const double height = clearance(pad, body);
    if (height >= 0) return Zone::above;
    const std::array<double, 4> room = room_in(pad, body);
    if (*std::min_element(room.begin(), room.end()) < 0) return height >= -flush(body) ? Zone::above : Zone::outside;
    if (before) return *before == Zone::outside ? Zone::outside : Zone::inside;
    // At the start a body is pressed into the pad, unless it is well clear of it underneath.
    const Vec3 up = face_normal(pad);
    const double top = height + reach(body, -up) + reach(body, up);
    return top > -std::min(pad.size_x, pad.size_z) / 4 ? Zone::inside : Zone::outside;
}

double compression(const Pad& pad, const Placed& body) { return std::max(0.0, -clearance(pad, body)); }

double stored_energy(const Pad& pad, const Placed& body) { return pad.stiffness * square(compression(pad, body)) / 2; }

}  // namespace freebody
