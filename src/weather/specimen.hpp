// What each kind of falling thing is like, and the forces on it.
#pragma once

#include <cstdint>

#include "physics/model.hpp"
#include "weather/weather_state.hpp"

namespace freebody {

/// Falling things move in this many ticks a second.
inline constexpr double ticks_a_second = 30;

/// A flutter goes round in this many steps, and by a whole number of them at each tick.
inline constexpr int steps_in_a_flutter = 256;

/// All that one seed decides.
struct Specimen {
    double size = 0;  ///< m across
    double mass = 0;  ///< kg
    double drag = 0;  ///< coefficient
    double area = 0;  ///< m²
    /// The sideways lift, as a share of the weight, is `sway` · cos(phase) + `swerve` · sin(phase).
    Vec3 sway;
    Vec3 swerve;
    int first_phase = 0;  ///< in steps
    int flutter = 0;      ///< steps a tick
};

Specimen specimen_of(Falling kind, std::uint64_t seed);

/// Of water. Its drag coefficient is high when it is small, for the air's viscosity, and again when it is large and
/// flattens.
Specimen drop_of(double diameter);

/// 1/m: its deceleration, by the engine's law of drag, over the square of its speed through the air.
double braking_of(const Specimen& specimen, const Air& air);

/// The velocity after `seconds` under a steady acceleration and drag. The drag is taken at the end, so that the step
/// is stable however light the thing, and the terminal speed is exact.
inline Vec3 velocity_after(const Vec3& velocity, const Vec3& pull, const Vec3& wind, double braking, double seconds) {
    const Vec3 through = velocity - wind;
    return wind + 1 / (1 + braking * length(through) * seconds) * (through + seconds * pull);
}

/// The `n`th of a seed's numbers, from 0 to 1.
double chance(std::uint64_t seed, int n);

/// A unit vector in the level plane, at a share of a whole turn.
Vec3 bearing(double turns);

}  // namespace freebody
