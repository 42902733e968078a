#include "physics/inverse_dynamics.hpp"

#include <algorithm>
#include <utility>

#include "physics/forces/effectors.hpp"
#include "physics/forces/gravitation.hpp"
#include "physics/totals.hpp"

namespace freebody {
namespace {

/// I·v, in world axes.
Vec3 times_inertia(const Body& body, const BodyState& state, const Vec3& vector) {
    return rotate(state.pose.rotation, body.inertia * rotate(inverse(state.pose.rotation), vector));
}

/// What forces must have done to bring it from rest to this state.
Total from_rest(const Body& body, const BodyState& state) {
    const Vec3 momentum = body.mass * state.velocity;
    const Vec3 spin_momentum = times_inertia(body, state, state.spin);
    return {.impulse = momentum,
            .angular_impulse = cross(state.pose.position, momentum) + spin_momentum,
            .work = (dot(state.velocity, momentum) + dot(state.spin, spin_momentum)) / 2};
}

void take_away(const Total& part, Total& total) {
    total.impulse -= part.impulse;
    total.angular_impulse -= part.angular_impulse;
    total.work -= part.work;
}

}  // namespace

InverseDynamics::InverseDynamics(const Rig& rig, const State& start) {
    for (const int i : rig.driven) {
        if (rig.model->bodies[i].mass == 0) continue;
        bodies_.push_back(i);
        start_.push_back(start.bodies[i]);
    }
    follow(rig);
}

void InverseDynamics::follow(const Rig& rig) {
    if (bodies_.empty()) return;
    Model freed = *rig.model;
    for (const int i : bodies_) {
        freed.bodies[i].active = true;
        freed.bodies[i].rotates = false;  // a ground or a track has no inertia to invert
    }
    freed_ = std::make_shared<const Rig>(rig_of(std::make_shared<const Model>(std::move(freed))));
}

/// Of the passive bodies. A solver has those of the active ones.
void InverseDynamics::add_attractions(Snapshot& now) const {
    const Model& model = *freed_->model;
    for (int other = 0; other < std::ssize(model.bodies) && model.world.gravitation != 0; ++other) {
        const Body& attractor = model.bodies[other];
        if (attractor.mass == 0 || (attractor.active && !attractor.drive)) continue;
        for (const int i : bodies_) {
            const Vec3& centre = now.bodies[i].pose.position;
            const Vec3 offset = now.bodies[other].pose.position - centre;
            if (offset == Vec3{}) continue;
            const double pull = model.world.gravitation * model.bodies[i].mass * attractor.mass *
                                field_strength(attractor, length(offset));
            now.forces.push_back({i, Cause::gravitation, other, pull * unit(offset), {}, centre});
        }
    }
}

void InverseDynamics::add_surroundings(const State& state, Snapshot& now) const {
    const Air& air = freed_->model->world.air;
    if (state.effectors.empty() && !air.resistance && !air.buoyancy) return;
    State then = state;
    then.bodies = now.bodies;
    then.time = now.time;
    const std::vector<BodyFrame> frames = frames_of(now.bodies);
    // No solver follows these bodies into fans and pads, so they are placed as if each had just appeared.
    for (EffectorState& effector : then.effectors) effector.exists = false;
    update_effectors(*freed_, frames, then);
    for (std::size_t i = 0; i < then.effectors.size(); ++i) {
        then.effectors[i].exists = now.effectors[i].exists;
        then.effectors[i].since = state.effectors[i].since;
        then.effectors[i].lost = state.effectors[i].lost;
    }
    std::vector<Force> forces;
    Loads loads{.bodies = std::vector<Load>(frames.size()), .record = &forces};
    add_effector_loads(*freed_, then, frames, loads);
    add_air_loads(*freed_, frames, loads);
    for (const Force& force : forces) {
        if (std::binary_search(bodies_.begin(), bodies_.end(), force.body)) now.forces.push_back(force);
    }
}

void InverseDynamics::add_forces(const State& state, Snapshot& now) const {
    if (bodies_.empty()) return;
    add_attractions(now);
    add_surroundings(state, now);
    const World& world = freed_->model->world;
    for (const int i : bodies_) {
        const Body& body = freed_->model->bodies[i];
        const BodyState& own = now.bodies[i];
        if (world.gravity != Vec3{})
            now.forces.push_back(
                {i, Cause::weight, -1, world.force_scale * body.mass * world.gravity, {}, own.pose.position});
        // Euler's equations.
        const Vec3 torque = times_inertia(body, own, now.angular_accelerations[i]) +
                            cross(own.spin, times_inertia(body, own, own.spin));
        Force drive{i, Cause::drive, -1, body.mass * now.accelerations[i], torque, own.pose.position};
        for (const Force& force : now.forces) {
            if (force.body != i) continue;
            drive.force -= force.force;
            drive.torque -= force.torque;
        }
        now.forces.push_back(drive);
    }
}

void InverseDynamics::close_totals(Snapshot& now) const {
    for (std::size_t k = 0; k < bodies_.size(); ++k) {
        const int i = bodies_[k];
        const Body& body = freed_->model->bodies[i];
        Total rest = from_rest(body, now.bodies[i]);
        take_away(from_rest(body, start_[k]), rest);
        for (const Total& total : now.totals) {
            if (total.body == i && total.cause != Cause::drive) take_away(total, rest);
        }
        total_for({i, Cause::drive}, now.totals) = {i, Cause::drive, -1, rest.impulse, rest.angular_impulse, rest.work};
    }
}

}  // namespace freebody
