#include "physics/stepped/sampling.hpp"

#include <algorithm>

#include "physics/readout.hpp"
#include "physics/stepped/movement.hpp"
#include "physics/stepped/pairs.hpp"
#include "physics/stepped/stiffness.hpp"

namespace freebody::stepped {
namespace {

/// Exact for a steady acceleration.
State state_between(const Rig& rig, const State& begun, const Stage& stage, double share) {
    const State& ended = stage.state;
    if (share == 1) return ended;
    State state = begun;
    if (share == 0) return state;
    const double bow = share * (1 - share) * (ended.time - begun.time) / 2;
    for (const int i : rig.mobile) {
        BodyState& body = state.bodies[i];
        const BodyState& last = ended.bodies[i];
        const Motion& moved = stage.bodies[i].moved;
        const Vec3 extra_turn = bow * (body.spin - last.spin);
        body.angle = blend(body.angle, last.angle, share) +
                     angle_rate(rig, i, {.axes = stage.frames[i].axes, .spin = extra_turn});
        body.pose.position += share * moved.velocity + bow * (body.velocity - last.velocity);
        body.pose.rotation = rotation_by(share * moved.spin + extra_turn) * body.pose.rotation;
        body.velocity = blend(body.velocity, last.velocity, share);
        body.spin = blend(body.spin, last.spin, share);
    }
    blend_accounts(begun, ended, share, state);
    return state;
}

/// One normal force and one of friction, at the centre of pressure, each with its points' whole torque.
void read_pair(const Stage& stage, const Pair& pair, double share, Frames frames, Snapshot& out) {
    const auto pressure = [&](const Point& point) {
        return blend(point.constraint.forces[0], point.constraint.forces[1], share);
    };
    double total = 0;
    Vec3 centre;
    for (const Point& point : pair.points) {
        total += pressure(point);
        centre += pressure(point) * point.position;
    }
    if (total <= 0) return;
    centre = centre / total;
    // The points are where the step left them, so they are carried back with the smaller body.
    const int carrier = pair.bodies[stage.bodies[pair.bodies[0]].length_scale == pair.length_scale ? 0 : 1];
    const Vec3 at = centre + (frames[carrier].position - stage.frames[carrier].position);
    const bool smooth = pair.material.rolling == 0 && std::none_of(pair.points.begin(), pair.points.end(), is_rough);
    for (const Cause cause : {Cause::normal, Cause::friction}) {
        if (cause == Cause::friction && smooth) continue;
        Vec3 force;
        Vec3 couple;
        for (const Point& point : pair.points) {
            const std::array<double, 2>& pushes = point.constraint.forces;
            const Vec3 part = cause == Cause::normal
                                  ? blend(pushes[0] * point.first_normal, pushes[1] * point.normal, share)
                                  : blend(point.frictions[0].force, point.frictions[1].force, share);
            force += part;
            couple += cross(point.position - centre, part);
            if (cause == Cause::friction) couple += blend(point.frictions[0].couple, point.frictions[1].couple, share);
        }
        add_contact_wrench(pair.bodies, cause, force, couple, at, frames, out);
    }
}

void read_springs(const Stage& stage, const LinkRows& rows, std::span<const double> forces, Snapshot& out) {
    for (const int link : stage.loads.springs_left_out) out.links[link].tension = 0;
    int row = rows.first_rows.back();
    const auto first = static_cast<std::ptrdiff_t>(out.forces.size());
    for (const SpringRow& spring : stage.spring_rows) {
        const double force = forces[row];
        double& tension = out.links[spring.link].tension;
        tension = spring.pinned ? length({tension, force, 0}) : force;
        for (const Term& term : terms_of(rows, row++)) {
            auto same = std::find_if(out.forces.begin() + first, out.forces.end(), [&](const Force& other) {
                return other.source == spring.link && other.body == term.body && other.point == term.point;
            });
            if (same == out.forces.end())
                same = out.forces.insert(same, {term.body, Cause::link, spring.link, {}, {}, term.point});
            same->force += force * term.linear;
            same->torque += force * term.angular;
        }
    }
}

}  // namespace

void blend_accounts(const State& begun, const State& ended, double share, State& state) {
    for (std::size_t i = 0; i < state.links.size(); ++i) {
        for (const auto lengths : {&RopeState::spans, &RopeState::windings}) {
            std::vector<double>& own = state.links[i].rope.*lengths;
            for (std::size_t j = 0; j < own.size(); ++j)
                own[j] = blend((begun.links[i].rope.*lengths)[j], (ended.links[i].rope.*lengths)[j], share);
        }
    }
    for (std::size_t i = 0; i < state.effectors.size(); ++i)
        state.effectors[i].lost = blend(begun.effectors[i].lost, ended.effectors[i].lost, share);
    state.ledger.thermal = blend(begun.ledger.thermal, ended.ledger.thermal, share);
    state.ledger.work = blend(begun.ledger.work, ended.ledger.work, share);
}

void read_without_springs(const Rig& rig, const Stage& stage, double share, Frames frames, Detail detail, State& state,
                          Snapshot& out) {
    for (const SpringRow& row : stage.spring_rows) state.links[row.link].exists = false;
    read_state(rig, state, frames, detail, out);
    if (stage.spring_rows.empty() || detail == Detail::motion) return;
    for (const SpringRow& row : stage.spring_rows) {
        state.links[row.link].exists = true;
        const double energy = blend(energy_of(row, 0), energy_of(row, 1), share);
        out.energy.potential += energy;
        out.energy.error += energy;
    }
    read_links(rig, state, frames, out);
}

void read_links_and_accelerations(const Rig& rig, const Stage& stage, const State& state, double share, Frames frames,
                                  Snapshot& out) {
    LinkRows rows;
    find_link_rows(rig, state, frames, rows);
    add_spring_rows(rig, stage, frames, rows);
    std::vector<double> forces;
    forces.reserve(rows.rows.size());
    for (const ConstraintState& constraint : stage.link_constraints)
        forces.push_back(blend(constraint.forces[0], constraint.forces[1], share));
    forces.resize(rows.rows.size());
    read_link_forces(rig, state, frames, rows, forces, out);
    read_springs(stage, rows, forces, out);
    for (const Force& force : out.forces) {
        const double gain = 1 / mass_share(rig, state, force.body);
        out.accelerations[force.body] += gain * rig.bodies[force.body].inverse_mass * force.force;
        out.angular_accelerations[force.body] +=
            gain * (inverse_inertia(rig, force.body, frames[force.body].axes) * force.torque);
    }
    for (const int i : rig.moving) out.angular_accelerations[i] += gyroscopic_acceleration(rig, i, frames[i]);
}

void wind_back(const Rig& rig, const State& begun, double time, Stage& stage) {
    const double share = (time - begun.time) / (stage.state.time - begun.time);
    stage.state = state_between(rig, begun, stage, share);
    stage.state.time = time;
    for (const int i : rig.mobile) {
        stage.frames[i] = frame_of(stage.state.bodies[i]);
        stage.mobilities[i].inverse_inertia = inverse_inertia(rig, i, stage.frames[i].axes);
        Motion& moved = stage.bodies[i].moved;
        moved = {(share - 1) * moved.velocity, (share - 1) * moved.spin};
    }
    for (SpringRow& row : stage.spring_rows) row.stretches[1] = blend(row.stretches[0], row.stretches[1], share);
    note_movement(stage);
    follow_all_points(stage);
}

void sample_step(const Rig& rig, const State& begun, const Stage& stage, double time, Detail detail, Snapshot& out) {
    const double duration = stage.state.time - begun.time;
    const double share = duration > 0 ? std::clamp((time - begun.time) / duration, 0.0, 1.0) : 0;
    State state = state_between(rig, begun, stage, share);
    state.time = time;
    const std::vector<BodyFrame> frames = frames_of(state.bodies);
    read_without_springs(rig, stage, share, frames, detail, state, out);
    if (detail < Detail::forces) return;

    for (const Pair& pair : stage.pairs) read_pair(stage, pair, share, frames, out);
    read_links_and_accelerations(rig, stage, state, share, frames, out);
}

}  // namespace freebody::stepped
