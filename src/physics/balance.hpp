// A start from rest: the bodies are taken to the nearest place where they would stay.
#pragma once

#include <optional>

#include "physics/state.hpp"

namespace freebody {

/// Moves the bodies of a state at t = 0, and leaves their velocities as they are. Links keep their lengths.
std::optional<Failure> balance(const Rig& rig, State& state);

}  // namespace freebody
