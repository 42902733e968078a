// Changes that are made to a running simulation from outside, as the weather makes them.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "physics/model.hpp"
#include "physics/report.hpp"

namespace freebody {

/// A number that a simulation only carries, so that it can be read with all else. It changes steadily.
struct Signal {
    double value = 0;
    double rate = 0;   ///< a second
    double since = 0;  ///< s: when it had that value
};

/// Puts a body's centre somewhere else.
struct Relocation {
    int body = 0;
    Vec3 position;  ///< m
};

/// Made in this order. The energy that it adds or takes is booked as work.
struct Alteration {
    /// Null to keep the model. It may differ in its world, and in which bodies are active or collide.
    std::shared_ptr<const Model> model;
    std::vector<Relocation> relocations;
    std::vector<Throw> throws;
    std::optional<std::vector<Signal>> signals;
};

struct Rig;
struct State;

/// Takes a state over to another rig, and makes the relocations. Bodies that then overlap are eased apart.
State carried_over(State state, const Rig& from, const Rig& to, const std::vector<Relocation>& relocations);

}  // namespace freebody
