#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "scene/setup.hpp"

namespace freebody {

/// `#rrggbb`, `#rgb` or a CSS name, in any letter case. Throws BadInput.
Color parse_color(std::string_view text);

/// `#rrggbb`.
std::string in_hex(const Color& color);

/// For the nth active body that states none. Neighbours differ to the colour-blind too.
Color palette_color(std::size_t n);

/// The everyday colour that is a word of a name such as `red cart`, so that the picture does not contradict it.
std::optional<Color> color_in_name(std::string_view name);

inline constexpr Color passive_color{0xC3, 0xCA, 0xD5};
inline constexpr Color ground_color{0xE4, 0xE9, 0xF0};

}  // namespace freebody
