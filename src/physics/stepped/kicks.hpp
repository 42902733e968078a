// The two halves of a step in which forces act: one before the bodies move, and one after.
#pragma once

#include <cstdint>

#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

enum class Half : std::uint8_t {
    first,   ///< gives velocities that keep the gaps from closing during the step
    second,  ///< gives velocities that suit the gaps as they are at its end
};

struct Stride {
    double duration = 0;  ///< s
    double usual = 0;     ///< s that it would have lasted, had no event cut it short
};

/// Applies half a step of the stage's loads, with the contact and link forces that answer them, and books the heat.
void kick(const Rig& rig, Half half, const Stride& stride, Stage& stage, Impulses& system);

}  // namespace freebody::stepped
