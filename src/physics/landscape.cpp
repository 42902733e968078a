#include "physics/landscape.hpp"

#include <algorithm>
#include <utility>

#include "physics/find_loads.hpp"
#include "physics/force_laws.hpp"
#include "physics/forces/effectors.hpp"
#include "physics/part_bodies.hpp"

namespace freebody {
namespace {

Lifetime always_or_never(bool exists) { return {exists ? 0 : infinity}; }

void freeze_link(const LinkReading& now, int body, Link& link) {
    bool holds_body = false;
    each_body_of(link, [&](int each) { holds_body = holds_body || each == body; });
    if (auto* spring = std::get_if<Spring>(&link.kind)) {
        link.life = always_or_never(now.exists);
        spring->length = now.rest_length;
        if (!holds_body) spring->stiffness = 0;
    } else if (auto* hinge = std::get_if<Hinge>(&link.kind); hinge != nullptr && !(holds_body && now.exists)) {
        hinge->stiffness = 0;
    }
}

bool can_act_on(const Effector& effector, int body) {
    if (const auto* potential = std::get_if<Potential>(&effector.kind)) {
        const std::vector<int> named = bodies_in(*potential);
        return std::find(named.begin(), named.end(), body) != named.end();
    }
    return !std::holds_alternative<Thruster>(effector.kind);
}

/// With only the one body free, and only the springs and effectors that it now has.
Model frozen_model(Model model, const Snapshot& now, int body) {
    for (int i = 0; i < std::ssize(model.bodies); ++i) {
        model.bodies[i].active = i == body;
        model.bodies[i].collides = model.bodies[i].collides && i == body;
        model.bodies[i].drive.reset();
        model.bodies[i].mass *= now.bodies[i].mass_share;
    }
    for (std::size_t i = 0; i < model.links.size(); ++i) freeze_link(now.links[i], body, model.links[i]);
    for (std::size_t i = 0; i < model.effectors.size(); ++i)
        model.effectors[i].life = always_or_never(now.effectors[i].exists && can_act_on(model.effectors[i], body));
    return model;
}

}  // namespace

struct Landscape::Frozen {
    Rig rig;
    State state;
    std::vector<BodyFrame> frames;
    Loads loads;
};

Landscape::Landscape(const Model& model, const Snapshot& now, int body)
    : frozen_(std::make_unique<Frozen>(Frozen{rig_of(std::make_shared<const Model>(frozen_model(model, now, body)))})),
      body_(body) {
    State& state = frozen_->state = state_as_written(frozen_->rig);
    state.time = now.time;
    state.piece = {now.time, now.time};
    state.bodies = now.bodies;
    frozen_->frames = frames_of(state.bodies);
}

Landscape::~Landscape() = default;

void Landscape::put_at(const Pose& pose) {
    auto& [rig, state, frames, loads] = *frozen_;
    state.bodies[body_] = {pose};
    frames[body_] = frame_of(state.bodies[body_]);
    for (std::size_t i = 0; i < state.effectors.size(); ++i) {
        if (!state.effectors[i].exists) continue;
        const auto& kind = rig.model->effectors[i].kind;
        if (const auto* fan = std::get_if<Fan>(&kind)) state.effectors[i].zones[body_] = zone_of(*fan, pose.position);
        if (const auto* pad = std::get_if<Pad>(&kind))
            state.effectors[i].zones[body_] = zone_of(*pad, placed(rig, frames, body_), std::nullopt);
    }
}

double Landscape::energy_at(const Pose& pose) {
    put_at(pose);
    return potential_energy(frozen_->rig, frozen_->state, frozen_->frames);
}

Vec3 Landscape::force_at(const Pose& pose) {
    put_at(pose);
    find_loads(frozen_->rig, frozen_->state, frozen_->frames, frozen_->loads);
    return frozen_->loads.bodies[body_].force;
}

}  // namespace freebody
