// What a crowd keeps of each body from one step to the next.
#pragma once

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

/// Fills in the members and the builds, all awake, from the stage.
void enrol_bodies(const Rig& rig, Crowd& crowd);

/// Sets the scale of the loads on an active body, in m/s², and the step that follows from it.
void set_pull(const Rig& rig, int body, double pull, Crowd& crowd);

inline void update_weight(int body, Crowd& crowd) {
    const Build& build = crowd.builds[body];
    crowd.members[body].weight =
        static_cast<float>(build.contact_pull * build.mass_scale * build.mass / crowd.mass_unit);
}

/// After a body's state has been changed from outside a step.
void take_state(int body, Crowd& crowd);

/// Sums a partition's length scales and speeds.
void measure_partition(const Crowd& crowd, Partition& partition);

/// A rotation after a further turn, in radians about world axes.
inline Quat turned_by(const Vec3& turn, const Quat& rotation) {
    const double squared = dot(turn, turn);
    if (squared == 0) return rotation;
    // The series of tan(θ / 2) / θ.
    const Quat extra = squared < 0.1 ? Quat{1, (0.5 + squared * (1.0 / 24 + squared / 240)) * turn} : rotation_by(turn);
    return normalized(extra * rotation);
}

/// A free body's spin, in its own axes, halfway through some time and at its end.
struct Tumble {
    Vec3 middle;
    Vec3 end;
};

/// Euler's equations, by the implicit midpoint rule. The energy is kept.
Tumble tumble(const Rig& rig, int body, const Vec3& start, double duration);

/// m/s² that a body's loads give it.
inline Vec3 free_acceleration(const Rig& rig, const Crowd& crowd, int body) {
    const World& world = rig.model->world;
    return crowd.loaded ? rig.bodies[body].inverse_mass * crowd.stage.loads.bodies[body].force
                        : world.force_scale * world.gravity;
}

}  // namespace freebody::crowd
