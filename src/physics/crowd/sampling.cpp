#include "physics/crowd/sampling.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "math/disjoint_sets.hpp"
#include "physics/crowd/bodies.hpp"
#include "physics/readout.hpp"
#include "physics/stepped/sampling.hpp"

namespace freebody::crowd {
namespace {

using stepped::blend;

double duration_of(const Crowd& crowd) { return crowd.stage.state.time - crowd.begun.time; }

double share_at(const Crowd& crowd, double time) {
    const double duration = duration_of(crowd);
    const double share = duration > 0 ? (time - crowd.begun.time) / duration : 1;
    // A time that is a step's end but for rounding is read as that.
    return share < 1e-9 ? 0 : share > 1 - 1e-9 ? 1 : share;
}

/// A sudden change of velocity within a step. Blending the velocities either side of a bounce would lose its energy.
struct Jolt {
    int body = 0;
    Vec3 fall;         ///< m/s: the part of the change that is steady
    Vec3 jump;         ///< m/s: the rest
    double after = 0;  ///< the share of the step that follows it
};

/// It is taken to come at the one moment that fits how far the body went.
std::optional<Jolt> jolt_of(const Rig& rig, const Crowd& crowd, int index) {
    const BodyState& first = crowd.begun.bodies[index];
    const BodyState& last = crowd.stage.state.bodies[index];
    const double duration = duration_of(crowd);
    const Vec3 change = last.velocity - first.velocity;
    const Member& member = crowd.members[index];
    if (!member.active || member.linked || dot(change, change) <= square(2 * member.pull * duration))
        return std::nullopt;
    const Vec3 fall = duration * free_acceleration(rig, crowd, index);
    const Vec3 jump = change - fall;
    if (jump == Vec3{}) return std::nullopt;
    const Vec3 detour = last.pose.position - first.pose.position - duration * (first.velocity + fall / 2);
    return Jolt{index, fall, jump, std::clamp(dot(detour, jump) / dot(jump, jump) / duration, 0.0, 1.0)};
}

/// Bodies that strike each other are given one moment, so that their energy and momentum add up at every instant.
void synchronise(const Crowd& crowd, std::vector<Jolt>& jolts) {
    if (jolts.size() < 2) return;
    std::vector<int> places(crowd.members.size(), -1);
    for (std::size_t i = 0; i < jolts.size(); ++i) places[jolts[i].body] = static_cast<int>(i);
    DisjointSets sets(jolts.size());
    for (const Partition& partition : crowd.partitions) {
        for (const Pair& pair : partition.pairs) {
            if (pair.points > 0 && places[pair.first] >= 0 && places[pair.second] >= 0)
                sets.join(places[pair.first], places[pair.second]);
        }
    }
    std::vector<double> weights(jolts.size());
    std::vector<double> sums(jolts.size());
    for (const Jolt& jolt : jolts) {
        const int set = sets.find(places[jolt.body]);
        weights[set] += dot(jolt.jump, jolt.jump);
        sums[set] += dot(jolt.jump, jolt.jump) * jolt.after;
    }
    for (Jolt& jolt : jolts) {
        const int set = sets.find(places[jolt.body]);
        jolt.after = sums[set] / weights[set];
    }
}

/// Exact for a steady acceleration.
BodyState body_between(const Crowd& crowd, int index, double share) {
    const BodyState& first = crowd.begun.bodies[index];
    const BodyState& last = crowd.stage.state.bodies[index];
    const double bow = share * (1 - share) * duration_of(crowd) / 2;
    return {{blend(first.pose.position, last.pose.position, share) - bow * (last.velocity - first.velocity),
             turned_by(share * crowd.builds[index].turned, first.pose.rotation)},
            blend(first.velocity, last.velocity, share),
            blend(first.spin, last.spin, share),
            blend(first.angle, last.angle, share)};
}

void apply_jolt(const Crowd& crowd, const Jolt& jolt, double share, BodyState& body) {
    const BodyState& first = crowd.begun.bodies[jolt.body];
    const BodyState& last = crowd.stage.state.bodies[jolt.body];
    const double since = share - (1 - jolt.after);
    const Vec3 detour = (std::max(since, 0.0) - share * jolt.after) * jolt.jump - share * (1 - share) / 2 * jolt.fall;
    body.pose.position = blend(first.pose.position, last.pose.position, share) + duration_of(crowd) * detour;
    body.velocity = first.velocity + share * jolt.fall + (since > 0 ? jolt.jump : Vec3{});
    body.spin = since > 0 ? last.spin : first.spin;
}

void place_bodies(const Rig& rig, const Crowd& crowd, double share, std::vector<BodyState>& bodies) {
    bodies = (share == 0 ? crowd.begun : crowd.stage.state).bodies;
    if (share == 0 || share == 1) return;
    std::vector<Jolt> jolts;
    for (const int i : rig.mobile) {
        if (!crowd.members[i].awake && crowd.members[i].active) continue;
        bodies[i] = body_between(crowd, i, share);
        if (const std::optional<Jolt> jolt = jolt_of(rig, crowd, i)) jolts.push_back(*jolt);
    }
    synchronise(crowd, jolts);
    for (const Jolt& jolt : jolts) apply_jolt(crowd, jolt, share, bodies[jolt.body]);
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
