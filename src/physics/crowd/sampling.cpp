#include "physics/crowd/sampling.hpp"

#include <algorithm>

#include "physics/crowd/bodies.hpp"
#include "physics/readout.hpp"
#include "physics/stepped/sampling.hpp"

namespace freebody::crowd {
namespace {

using stepped::blend;

double share_at(const Crowd& crowd, double time) {
    const double duration = crowd.stage.state.time - crowd.begun.time;
    const double share = duration > 0 ? (time - crowd.begun.time) / duration : 1;
    // A time that is a step's end but for rounding is read as that.
    return share < 1e-9 ? 0 : share > 1 - 1e-9 ? 1 : share;
}

/// Exact for a steady acceleration. Blending the velocities either side of a bounce would lose its energy, so a sudden
/// change is taken to come at the one moment that fits how far the body went.
BodyState body_between(const Rig& rig, const Crowd& crowd, int index, double share) {
    const BodyState& first = crowd.begun.bodies[index];
    const BodyState& last = crowd.stage.state.bodies[index];
    const double duration = crowd.stage.state.time - crowd.begun.time;
    const Vec3 moved = last.pose.position - first.pose.position;
    const Vec3 change = last.velocity - first.velocity;
    const double bow = share * (1 - share) * duration / 2;
    BodyState body{{first.pose.position + share * moved - bow * change,
                    turned_by(share * crowd.builds[index].turned, first.pose.rotation)},
                   blend(first.velocity, last.velocity, share),
                   blend(first.spin, last.spin, share),
                   blend(first.angle, last.angle, share)};
    const Member& member = crowd.members[index];
    if (!member.active || member.linked || dot(change, change) <= square(2 * member.pull * duration)) return body;

    const Vec3 fall = duration * free_acceleration(rig, crowd, index);
    const Vec3 jump = change - fall;
    const Vec3 detour = moved - duration * (first.velocity + fall / 2);
    if (jump == Vec3{}) return body;
    const double after = std::clamp(dot(detour, jump) / dot(jump, jump) / duration, 0.0, 1.0);  // of the step
    const double since = share - (1 - after);
    body.pose.position =
        first.pose.position + share * moved - bow * fall + duration * (std::max(since, 0.0) - share * after) * jump;
    body.velocity = first.velocity + share * fall + (since > 0 ? jump : Vec3{});
    body.spin = since > 0 ? last.spin : first.spin;
    return body;
}

void place_bodies(const Rig& rig, const Crowd& crowd, double share, std::vector<BodyState>& bodies) {
    bodies = (share == 0 ? crowd.begun : crowd.stage.state).bodies;
    if (share == 0 || share == 1) return;
    for (const int i : rig.mobile) {
        if (crowd.members[i].awake || !crowd.members[i].active) bodies[i] = body_between(rig, crowd, i, share);
    }
}

void read_pair(const Crowd& crowd, const Pair& pair, Frames frames, Snapshot& out) {
    const Patch& patch = pair.patch;
    if (pair.points == 0 || patch.pressure.w <= 0) return;
    const BodyPair bodies{pair.first, pair.second};
    const Vec3 point = frames[pair.first].position + vec_of(patch.pressure);
    const Vec3 normal = crowd.mass_unit * vec_of(patch.normal);
    add_contact_force(bodies, Cause::normal, patch.pressure.w * normal, point, frames, out);
    if (pair.holding == 0 && !pair.rolls) return;
    add_contact_wrench(bodies, Cause::friction, crowd.mass_unit * vec_of(patch.rubbing),
                       crowd.mass_unit * couple_of(patch), point, frames, out);
}

}  // namespace

State state_at(const Rig& rig, const Crowd& crowd, double time) {
    const double share = share_at(crowd, time);
    State state = crowd.stage.state;
    place_bodies(rig, crowd, share, state.bodies);
    if (share < 1) stepped::blend_accounts(crowd.begun, crowd.stage.state, share, state);
    state.time = time;
    return state;
}

void sample_crowd(const Rig& rig, const Crowd& crowd, double time, Detail detail, Snapshot& out) {
    const double share = share_at(crowd, time);
    if (detail == Detail::motion) {
        out.time = time;
        out.collisions = crowd.stage.state.collisions;
        out.exact = false;
        place_bodies(rig, crowd, share, out.bodies);
        return;
    }
    State state = state_at(rig, crowd, time);
    const std::vector<BodyFrame> frames = frames_of(state.bodies);
    stepped::read_without_springs(rig, crowd.stage, share, frames, detail, state, out);
    if (detail < Detail::forces) return;
    for (const Partition& partition : crowd.partitions) {
        for (const Pair& pair : partition.pairs) read_pair(crowd, pair, frames, out);
        for (const Pair& pair : partition.dormant) read_pair(crowd, pair, frames, out);
    }
    stepped::read_links_and_accelerations(rig, crowd.stage, state, share, frames, out);
}

}  // namespace freebody::crowd
