// Seeded randomness that is the same on every machine. It keeps no secrets.
#pragma once

#include <cstdint>
#include <string_view>

namespace freebody {

/// One step of SplitMix64: each bit of the result depends on every bit of `x`.
constexpr std::uint64_t scrambled(std::uint64_t x) {
    x += 0x9e3779b97f4a7c15;
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
}

constexpr std::uint64_t scrambled(std::uint64_t seed, std::string_view text) {
    for (const char byte : text) seed = scrambled(seed ^ static_cast<unsigned char>(byte));
    return scrambled(seed);
}

/// Evenly spread over 0 ≤ x < 1.
constexpr double fraction_of(std::uint64_t bits) { return static_cast<double>(bits >> 11) * 0x1p-53; }

}  // namespace freebody
