#include "workspace/stand_in.hpp"

#include <string_view>
#include <unordered_map>

#include "physics/readout.hpp"

namespace freebody {
namespace {

bool has_same_entities(const Setup& before, const Setup& after) {
    const Names& a = before.names;
    const Names& b = after.names;
    return a.bodies == b.bodies && a.links == b.links && a.effectors == b.effectors;
}

void keep_bodies(const Snapshot& shown, const Setup& before, const Setup& after, State& state) {
    std::unordered_map<std::string_view, std::size_t> earlier;
    for (std::size_t i = 0; i < before.names.bodies.size(); ++i) earlier[before.names.bodies[i]] = i;
    for (std::size_t i = 0; i < state.bodies.size(); ++i) {
        const Body& body = after.model->bodies[i];
        const auto found = earlier.find(after.names.bodies[i]);
        if (can_move(body) && found != earlier.end()) state.bodies[i] = shown.bodies[found->second];
    }
}

void keep_forces(const Snapshot& shown, Snapshot& next) {
    next.forces = shown.forces;
    for (Force& force : next.forces) {
        force.point += next.bodies[force.body].pose.position - shown.bodies[force.body].pose.position;
    }
    next.accelerations = shown.accelerations;
    next.angular_accelerations = shown.angular_accelerations;
    next.totals = shown.totals;
    next.distances = shown.distances;
    for (std::size_t i = 0; i < next.links.size(); ++i) next.links[i].tension = shown.links[i].tension;
    if (shown.time == 0) return;
    for (std::size_t i = 0; i < next.links.size(); ++i) {
        next.links[i].exists = next.links[i].exists && shown.links[i].exists;
    }
    next.effectors = shown.effectors;
}

}  // namespace

Snapshot stand_in_for(const Snapshot& shown, const Setup& before, const Setup& after) {
    const Rig rig = rig_of(after.model);
    State state = state_as_written(rig);
    if (shown.time > 0) keep_bodies(shown, before, after, state);
    Snapshot next;
    read_state(rig, state, frames_of(state.bodies), Detail::links, next);
    next.time = shown.time;
    next.collisions = shown.collisions;
    next.exact = shown.exact;
    if (has_same_entities(before, after)) next.fallbacks = shown.fallbacks;
    next.energy.error = 0;
    if (shown.time > 0) next.energy = shown.energy;
    next.accelerations.resize(next.bodies.size());
    next.angular_accelerations.resize(next.bodies.size());
    next.distances.resize(next.bodies.size());
    if (has_same_entities(before, after)) keep_forces(shown, next);
    return next;
}

}  // namespace freebody
