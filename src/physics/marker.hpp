// The motion of a point of a rigid body.
#pragma once

#include "physics/model.hpp"
#include "physics/snapshot.hpp"

namespace freebody {

inline Vec3 arm_of(const Marker& marker, const Snapshot& now) {
    return rotate(now.bodies[marker.body].pose.rotation, marker.at);
}

inline Vec3 position_of(const Marker& marker, const Snapshot& now) {
    return now.bodies[marker.body].pose.position + arm_of(marker, now);
}

inline Vec3 velocity_of(const Marker& marker, const Snapshot& now) {
    return now.bodies[marker.body].velocity + cross(now.bodies[marker.body].spin, arm_of(marker, now));
}

/// The snapshot needs Detail::forces.
inline Vec3 acceleration_of(const Marker& marker, const Snapshot& now) {
    const Vec3& spin = now.bodies[marker.body].spin;
    const Vec3 arm = arm_of(marker, now);
    return now.accelerations[marker.body] + cross(now.angular_accelerations[marker.body], arm) +
           cross(spin, cross(spin, arm));
}

}  // namespace freebody
