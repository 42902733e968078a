// What a player does in a level besides setting its controls: the parts that they place, and the burns that they fly.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "scene/pen_shape.hpp"

namespace freebody {

enum class PartKind : std::uint8_t { fan, magnet, repeller, spring, ramp, ink };
inline constexpr std::array<std::string_view, 6> part_words{"fan", "magnet", "repeller", "spring", "ramp", "ink"};

inline std::string word_of(PartKind kind) { return std::string(part_words.at(static_cast<std::size_t>(kind))); }

struct PlacedPart {
    PartKind kind = PartKind::fan;
    Vec3 position;     ///< m, in the x-y plane
    double angle = 0;  ///< rad. At 0 a fan blows to the right, and a spring or a ramp faces up
    PenShape shape;    ///< of ink, from its position
    bool operator==(const PlacedPart&) const = default;
};

inline constexpr std::array<std::string_view, 4> burn_words{"left", "right", "up", "down"};

struct Burn {
    std::size_t key = 0;  ///< among the `burn_words`
    double from = 0;      ///< s
    double until = 0;     ///< s
    bool operator==(const Burn&) const = default;
};

struct Plan {
    std::vector<PlacedPart> parts;
    std::vector<Burn> burns;
    bool operator==(const Plan&) const = default;
};

}  // namespace freebody
