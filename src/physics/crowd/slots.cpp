#include "physics/crowd/slots.hpp"

#include <cmath>

#include "physics/crowd/bodies.hpp"
#include "physics/crowd/colouring.hpp"
#include "physics/crowd/sleep.hpp"
#include "physics/stepped/sleep.hpp"

namespace freebody::crowd {
namespace {

using stepped::Motion;

/// Rounding can leave numbers that shrink until they are subnormal, and slow; and a zero's sign depends on the width.
Vec3 flushed(const Quad& quad) {
    const auto one = [](float value) { return std::abs(value) < 1e-18F ? 0.0 : value; };
    return {one(quad.x), one(quad.y), one(quad.z)};
}

Twist twist_of(const Vec3& linear, const Vec3& angular) { return {quad_of(linear), quad_of(angular)}; }

/// J that contacts and links took from a body: its loads' work, less the kinetic energy that it gained. `axes` are
/// those in which it has its new spin.
double loss_of(const Rig& rig, const Crowd& crowd, int body, double step, const Motion& now, const Mat3& axes,
               const Course& course) {
    const BodyFrame& frame = crowd.stage.frames[body];
    const Mat3& inertia = rig.model->bodies[body].inertia;
    const Vec3 velocity = vec_of(quad_of(frame.velocity));
    const double linear =
        crowd.builds[body].mass_scale * dot(vec_of(course.kick.linear), vec_of(course.travel.linear)) -
        dot(now.velocity - velocity, now.velocity + velocity);
    const Vec3 before = transposed_times(frame.axes, frame.spin);
    const Vec3 after = transposed_times(axes, now.spin);
    double angular = -dot(after - before, inertia * (after + before));
    if (crowd.loaded)
        angular += step / crowd.substeps * dot(crowd.stage.loads.bodies[body].torque, vec_of(course.travel.angular));
    return (crowd.builds[body].mass * linear + angular) / 2;
}

/// Turns a body that has no links for a whole step, and adds what its tumbling does to its `spin` and `turn`.
void turn_body(const Rig& rig, int index, double step, Vec3& spin, Vec3& turn, Crowd& crowd) {
    Quat& rotation = crowd.stage.state.bodies[index].pose.rotation;
    if (crowd.builds[index].isotropic || spin == Vec3{}) {
        rotation = turned_by(turn, rotation);
        return;
    }
    const Mat3& axes = crowd.stage.frames[index].axes;
    const Vec3 start = transposed_times(axes, spin);
    const auto [middle, end] = tumble(rig, index, start, step);
    turn += step * (axes * (middle - start));
    rotation = turned_by(turn, rotation);
    spin = rotate(rotation, end);
}

/// Once it has been turned.
void move_body(const Rig& rig, int index, const Motion& now, const Motion& moved, Crowd& crowd) {
    BodyState& body = crowd.stage.state.bodies[index];
    Build& build = crowd.builds[index];
    BodyFrame& frame = crowd.stage.frames[index];
    body.pose.position += moved.velocity;
    body.velocity = now.velocity;
    body.spin = now.spin;
    frame = frame_of(body);
    body.angle +=
        rig.joining_links.empty() ? moved.spin.z : angle_rate(rig, index, {.axes = frame.axes, .spin = moved.spin});
    build.turned = moved.spin;
    Member& member = crowd.members[index];
    member.shift = quad_of(moved.velocity, length(moved.spin) * build.sweep);
    member.velocity = quad_of(now.velocity, length(now.spin) * build.sweep);
}

/// J that driven bodies gave through a partition's contacts.
double driven_work(const Crowd& crowd, const Partition& partition) {
    double work = 0;
    for (const Pair& pair : partition.pairs) {
        if (pair.points == 0 || !crowd.stage.bodies[pair.second].driven) continue;
        const Patch& patch = pair.patch;
        const Motion& moved = crowd.stage.bodies[pair.second].moved;
        const Vec3 force = patch.pressure.w * vec_of(patch.normal) + vec_of(patch.rubbing);
        const Vec3 torque = cross(vec_of(patch.pressure) - vec_of(patch.offset), force) + couple_of(patch);
        work -= dot(force, moved.velocity) + dot(torque, moved.spin);
    }
    return crowd.mass_unit * work;
}

}  // namespace

void load_slots(const Rig& rig, double step, Crowd& crowd, const Partition& partition, Scratch& scratch) {
    const double substep = step / crowd.substeps;
    for (int slot = partition.begin; slot < partition.end; ++slot) {
        const int body = crowd.slots[slot];
        const Member& member = crowd.members[body];
        const BodyFrame& frame = crowd.stage.frames[body];
        scratch.moving[slot].motion = twist_of(frame.velocity, frame.spin);
        Course& course = scratch.courses[slot] = {};
        if (!member.awake) continue;
        crowd.begun.bodies[body] = crowd.stage.state.bodies[body];
        const RiggedBody& rigged = rig.bodies[body];
        const Mat3 turning =
            crowd.builds[body].isotropic ? rigged.inverse_inertia : inverse_inertia(rig, body, frame.axes);
        const double share = 1 / crowd.builds[body].mass_scale;
        const double unit = share * crowd.mass_unit;
        scratch.inverse_masses[slot] = {
            quad_of(unit * Vec3{turning.x.x, turning.y.y, turning.z.z}, unit * rigged.inverse_mass),
            quad_of(unit * Vec3{turning.x.y, turning.x.z, turning.y.z})};
        const Vec3 linear = share * substep * free_acceleration(rig, crowd, body);
        const Vec3 angular =
            crowd.loaded ? share * substep * (turning * crowd.stage.loads.bodies[body].torque) : Vec3{};
        course.kick = twist_of(linear, angular);
        // A body at rest on others is not in flight, though their forces may take a few substeps to reach it.
        const bool resting = dot(frame.velocity, frame.velocity) < dot(linear, linear) && has_contacts(crowd, body);
        if (!member.linked && !resting) course.lag = twist_of(linear / 2, angular / 2);
        if (!member.linked) continue;
        const double extra = scratch.catch_up / substep;
        scratch.moving[slot].motion = twist_of(frame.velocity + extra * linear, frame.spin + extra * angular);
        const double lead = crowd.last_substep / substep - 1;  // that half substep, in the loads' work
        course.travel = twist_of(lead * frame.velocity, lead * frame.spin);
    }
}

void load_driven_slots(const Rig& rig, double step, const std::vector<BodyState>& ends, Crowd& crowd,
                       Scratch& scratch) {
    for (std::size_t k = 0; k < ends.size(); ++k) {
        const int body = rig.driven[k];
        const BodyState& now = crowd.begun.bodies[body] = crowd.stage.state.bodies[body];
        const Motion& mean = scratch.system.carriers[body][1];
        const Motion gain{ends[k].velocity - now.velocity, ends[k].spin - now.spin};
        const int slot = crowd.members[body].slot;
        scratch.moving[slot].motion = twist_of(mean.velocity - gain.velocity / 2, mean.spin - gain.spin / 2);
        scratch.courses[slot] = {.kick = twist_of(gain.velocity / crowd.substeps, gain.spin / crowd.substeps),
                                 .lag = twist_of(gain.velocity / crowd.substeps / 2, gain.spin / crowd.substeps / 2)};
        crowd.builds[body].turned = step * mean.spin;
        // A ground's outline is endless, so any tilt moves it far.
        const Vec3 tilt = cross(mean.spin, crowd.stage.frames[body].axes.y);
        const bool tilts = crowd.members[body].form == Form::ground && tilt != Vec3{};
        crowd.members[body].shift =
            quad_of(step * mean.velocity, tilts ? no_gap : step * length(mean.spin) * crowd.builds[body].sweep);
    }
}

void unload_slots(const Rig& rig, double step, const Scratch& scratch, Crowd& crowd, Partition& partition) {
    partition.work = rig.driven.empty() ? 0 : driven_work(crowd, partition);
    partition.heat = partition.work;
    partition.drowsy = false;
    const bool may_sleep = stepped::sleeps(rig);
    for (int slot = partition.begin; slot < partition.end && partition.awake > 0; ++slot) {
        const int body = crowd.slots[slot];
        if (!crowd.members[body].awake) continue;
        const Twist& motion = scratch.moving[slot].motion;
        const Course& course = scratch.courses[slot];
        Motion now{flushed(motion.linear), flushed(motion.angular)};
        Motion moved{flushed(course.shift.linear), flushed(course.shift.angular)};
        const bool linked = crowd.members[body].linked;
        const bool turned = linked && scratch.strands.empty();  // by the substeps
        const Mat3 axes = crowd.stage.frames[body].axes;
        if (turned) crowd.stage.frames[body] = frame_of(crowd.stage.state.bodies[body]);
        if (crowd.loaded)
            crowd.stage.bodies[body].change.velocity = (now.velocity - crowd.stage.frames[body].velocity) / step;
        if (has_contacts(crowd, body) || linked) {
            partition.heat += loss_of(rig, crowd, body, step, now, axes, course);
        } else {
            // In free flight, single precision would be the only error.
            const Vec3 gain = step * free_acceleration(rig, crowd, body);
            now.velocity = crowd.stage.frames[body].velocity + gain;
            moved.velocity = step * (now.velocity - gain / 2);
        }
        if (turned) {
            crowd.stage.state.bodies[body].pose.rotation = scratch.rotations[body];
        } else {
            turn_body(rig, body, step, now.spin, moved.spin, crowd);
        }
        move_body(rig, body, now, moved, crowd);
        if (may_sleep) partition.drowsy = note_calm(body, step, moved, crowd) || partition.drowsy;
    }
    measure_partition(crowd, partition);
}

}  // namespace freebody::crowd
