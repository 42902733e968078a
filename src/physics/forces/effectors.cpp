#include "physics/forces/effectors.hpp"

#include "math/overloaded.hpp"
#include "physics/forces/gravitation.hpp"
#include "physics/forces/spring.hpp"
#include "physics/liquids.hpp"

namespace freebody {
namespace {

template <class Visit>
void each_effector(const Rig& rig, const State& state, Frames frames, Visit visit) {
    for (int i = 0; i < std::ssize(state.effectors); ++i) {
        if (!state.effectors[i].exists) continue;
        const Scope scope{rig, state, frames, i, state.effectors[i]};
        std::visit([&](const auto& kind) { visit(kind, scope); }, rig.model->effectors[i].kind);
    }
}

/// Returns the work done: a pad's energy that appears with it, or is lost when it or the body goes.
double update_pad(const Rig& rig, const Pad& pad, Frames frames, bool exists, EffectorState& now) {
    now.zones.resize(frames.size());
    double work = 0;
    for (const int i : rig.moving) {
        const Placed body = placed(rig, frames, i);
        const Zone before = now.zones[i];
        now.zones[i] = exists ? zone_of(pad, body, now.exists ? std::optional(before) : std::nullopt) : Zone::outside;
        if (before == Zone::inside && now.zones[i] != Zone::inside) work -= stored_energy(pad, body);
        if (!now.exists && now.zones[i] == Zone::inside) work += stored_energy(pad, body);
    }
    return rig.model->world.force_scale * work;
}

/// J, before the world's force scale.
template <class Kind>
double energy_in(const Kind& kind, const Scope& scope) {
    double energy = 0;
    if constexpr (std::is_same_v<Kind, Potential>) energy = stored_energy(kind, scope);
    if constexpr (std::is_same_v<Kind, Pad>) {
        for (const int i : scope.rig.moving) {
            if (scope.now.zones[i] == Zone::inside) energy += stored_energy(kind, placed(scope.rig, scope.frames, i));
        }
    }
    return energy;
}

/// Where a cord comes taut, and the surface of a sphere that a body can go into.
void add_other_boundaries(const Rig& rig, const State& state, Frames frames, std::vector<Boundary>& boundaries) {
    const Model& model = *rig.model;
    for (std::size_t i = 0; i < state.links.size(); ++i) {
        const auto* spring = std::get_if<Spring>(&model.links[i].kind);
        if (spring == nullptr || spring->pushes || !state.links[i].exists) continue;
        const int first = spring->ends[0].body;
        const int body = first != the_world && (model.bodies[first].active || spring->ends[1].body == the_world)
                             ? first
                             : spring->ends[1].body;
        boundaries.push_back({body, spring_stretch(*spring, state.links[i].length, frames)});
    }
    for (int other = 0; other < std::ssize(model.bodies) && model.world.gravitation != 0; ++other) {
        const Body& attractor = model.bodies[other];
        if (attractor.mass == 0 || attracting_radius(attractor) == 0) continue;
        for (const int i : rig.moving) {
            if (attractor.collides && model.bodies[i].collides) continue;
            boundaries.push_back(
                {i, length(frames[i].position - frames[other].position) - attracting_radius(attractor)});
        }
    }
}

}  // namespace

void add_effector_loads(const Rig& rig, const State& state, Frames frames, Loads& loads) {
    loads.draining.assign(state.effectors.size(), 0);
    // Liquids go first, since they decide how much of a body the air reaches.
    for (const bool liquids : {true, false}) {
        each_effector(rig, state, frames,
                      Overloaded{[](const Pipe&, const Scope&) {}, [](const UTube&, const Scope&) {},
                                 [](const Marker&, const Scope&) {},
                                 [&]<class Kind>(const Kind& kind, const Scope& scope) {
                                     if ((std::is_same_v<Kind, Fluid> || std::is_same_v<Kind, Tank>) == liquids)
                                         add_loads(kind, scope, loads);
                                 }});
    }
}

double effector_energy(const Rig& rig, const State& state, Frames frames) {
    double energy = 0;
    each_effector(rig, state, frames, [&](const auto& kind, const Scope& scope) { energy += energy_in(kind, scope); });
    return rig.model->world.force_scale * energy;
}

void read_effectors(const Rig& rig, const State& state, Frames frames, std::vector<EffectorReading>& readings) {
    readings.assign(state.effectors.size(), {});
    each_effector(rig, state, frames, [&]<class Kind>(const Kind& kind, const Scope& scope) {
        EffectorReading& reading = readings[scope.index];
        if constexpr (std::is_same_v<Kind, Tank>) reading = reading_of(kind, scope);
        if constexpr (std::is_same_v<Kind, Thruster>) reading.burn = scope.now.burning ? kind.rate : 0;
        if constexpr (std::is_same_v<Kind, Pad>) {
            for (const int i : rig.moving) {
                if (scope.now.zones[i] == Zone::inside)
                    reading.depth = std::max(reading.depth, compression(kind, placed(rig, frames, i)));
            }
        }
        reading.exists = true;
        reading.energy = rig.model->world.force_scale * energy_in(kind, scope);
    });
}

void update_effectors(const Rig& rig, Frames frames, State& state) {
    for (std::size_t i = 0; i < state.effectors.size(); ++i) {
        const Effector& effector = rig.model->effectors[i];
        EffectorState& now = state.effectors[i];
        const Lifetime life = lived(effector.life, state);
        const bool exists = exists_at(life, state.time);
        const Scope scope{rig, state, frames, static_cast<int>(i), now};
        if (exists && !now.exists) now.since = state.time;
        if (const auto* pad = std::get_if<Pad>(&effector.kind)) {
            state.ledger.work += update_pad(rig, *pad, frames, exists, now);
        } else if (const auto* fan = std::get_if<Fan>(&effector.kind)) {
            now.zones.resize(frames.size());
            for (const int body : rig.moving) now.zones[body] = zone_of(*fan, frames[body].position);
        } else if (const auto* tank = std::get_if<Tank>(&effector.kind); tank != nullptr && exists) {
            if (!rig.vessels.empty()) now.zones = swamping_in(liquid_in(*tank, reading_of(*tank, scope).level), scope);
            now.lost += spill_of(*tank, scope);
        } else if (const auto* fluid = std::get_if<Fluid>(&effector.kind); fluid != nullptr && exists) {
            if (!rig.vessels.empty()) now.zones = swamping_in(*fluid, scope);
        } else if (const auto* thruster = std::get_if<Thruster>(&effector.kind)) {
            now.burning = exists && state.time < burnout_time(*thruster, life);
        } else if (const auto* well = std::get_if<Potential>(&effector.kind); well != nullptr && exists != now.exists) {
            state.ledger.work += (exists ? 1 : -1) * rig.model->world.force_scale * stored_energy(*well, scope);
        }
        now.exists = exists;
    }
}

void add_boundaries(const Rig& rig, const State& state, Frames frames, std::vector<Boundary>& boundaries) {
    each_effector(rig, state, frames,
                  Overloaded{[](const Push&, const Scope&) {}, [](const Potential&, const Scope&) {},
                             [](const Thruster&, const Scope&) {}, [](const Pipe&, const Scope&) {},
                             [](const UTube&, const Scope&) {}, [](const Marker&, const Scope&) {},
                             [&](const auto& kind, const Scope& scope) { add_boundaries(kind, scope, boundaries); }});
    add_other_boundaries(rig, state, frames, boundaries);
}

}  // namespace freebody
