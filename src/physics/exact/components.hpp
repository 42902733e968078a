// The state as one vector, for the integrators.
#pragma once

#include <cstdint>
#include <span>

#include "math/vec.hpp"

namespace freebody::exact::components {

// These for each moving or driven body; then heat and work; then the ropes' spans and windings; then one for each tank;
// then one for each varying push. A body's rotation is its turn since the step began, as a rotation vector
// (Munthe-Kaas, 1998), so that steady spinning is followed exactly. Its `free_spin` comes first, and is no part of
// that.
enum Part : std::uint8_t { position = 0, velocity = 3, turn = 6, spin = 9, angle = 12, per_body = 13 };

inline Vec3 read(std::span<const double> y, int at) { return {y[at], y[at + 1], y[at + 2]}; }

inline void write(const Vec3& v, int at, std::span<double> y) {
    y[at] = v.x;
    y[at + 1] = v.y;
    y[at + 2] = v.z;
}

}  // namespace freebody::exact::components
