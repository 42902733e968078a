#include "physics/forces/effectors.hpp"

#include "math/overloaded.hpp"

namespace freebody {
namespace {

template <class Visit>
void each_effector(const Rig& rig, const State& state, Frames frames, Visit visit) {
    for (int i = 0; i < std::ssize(state.effectors); ++i) {
        if (!state.effectors[i].exists) continue;
        const Scope scope{rig, frames, state.time, i, state.effectors[i].zones, state.effectors[i], state.piece};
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

}  // namespace

void add_effector_loads(const Rig& rig, const State& state, Frames frames, Loads& loads) {
    loads.draining.assign(state.effectors.size(), 0);
    // Liquids go first, since they decide how much of a body the air reaches.
    for (const bool liquids : {true, false}) {
        each_effector(rig, state, frames,
                      Overloaded{[](const Pipe&, const Scope&) {},
                                 [&]<class Kind>(const Kind& kind, const Scope& scope) {
                                     if ((std::is_same_v<Kind, Fluid> || std::is_same_v<Kind, Tank>) == liquids)
                                         add_loads(kind, scope, loads);
                                 }});
    }
}

double effector_energy(const Rig& rig, const State& state, Frames frames) {
    double energy = 0;
    const auto add_pad = [&](const Pad& pad, const Scope& scope) {
        for (const int i : rig.moving) {
            if (scope.zones[i] == Zone::inside) energy += stored_energy(pad, placed(rig, frames, i));
        }
    };
    each_effector(rig, state, frames, Overloaded{add_pad, [](const auto&, const Scope&) {}});
    return rig.model->world.force_scale * energy;
}

void read_effectors(const Rig& rig, const State& state, Frames frames, std::vector<EffectorReading>& readings) {
    readings.assign(state.effectors.size(), {});
    each_effector(
        rig, state, frames,
        Overloaded{[&](const Tank& tank, const Scope& scope) { readings[scope.index] = reading_of(tank, scope); },
                   [&](const auto&, const Scope& scope) { readings[scope.index].exists = true; }});
}

void update_effectors(const Rig& rig, Frames frames, State& state) {
    for (std::size_t i = 0; i < state.effectors.size(); ++i) {
        const Effector& effector = rig.model->effectors[i];
        EffectorState& now = state.effectors[i];
        const bool exists = exists_at(lived(effector.life, state), state.time);
        if (exists && !now.exists) now.since = state.time;
        if (const auto* pad = std::get_if<Pad>(&effector.kind)) {
            state.ledger.work += update_pad(rig, *pad, frames, exists, now);
        } else if (const auto* fan = std::get_if<Fan>(&effector.kind)) {
            now.zones.resize(frames.size());
            for (const int body : rig.moving) now.zones[body] = zone_of(*fan, frames[body].position);
        } else if (const auto* tank = std::get_if<Tank>(&effector.kind); tank != nullptr && exists) {
            now.lost += spill_of(*tank, {rig, frames, state.time, static_cast<int>(i), now.zones, now, state.piece});
        }
        now.exists = exists;
    }
}

void add_boundaries(const Rig& rig, const State& state, Frames frames, std::vector<Boundary>& boundaries) {
    each_effector(rig, state, frames,
                  Overloaded{[](const Push&, const Scope&) {}, [](const Pipe&, const Scope&) {},
                             [&](const auto& kind, const Scope& scope) { add_boundaries(kind, scope, boundaries); }});
}

}  // namespace freebody
