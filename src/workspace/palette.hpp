// The colours of all that stands round the picture, for a light and a dark room.
#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace freebody {

struct PaletteColor {
    std::string_view name;
    std::uint32_t light = 0;  ///< 0xRRGGBB
    std::uint32_t dark = 0;
};

inline constexpr std::array<PaletteColor, 14> palette_colors{{
    {"panel", 0xffffff, 0x1e232c},  // behind most things
    {"bar", 0xf5f7fa, 0x181c24},    // behind the header, the timeline and tabs
    {"field", 0xffffff, 0x272d38},  // behind what is typed
    {"hover", 0xe9edf4, 0x2e3542},
    {"wash", 0xdce9fc, 0x263c60},  // behind what is chosen
    {"line", 0xdfe4ec, 0x303744},  // between parts
    {"edge", 0xc9d1dd, 0x414a5a},  // around controls
    {"ink", 0x1f2937, 0xe4e8ef},
    {"soft", 0x556173, 0xa6b0c0},    // labels and notes
    {"faint", 0x98a2b3, 0x6b7688},   // what is disabled
    {"accent", 0x2563d0, 0x3572dd},  // takes white lettering
    {"link", 0x1d56bd, 0x8fb8ff},    // the accent, as lettering
    {"caution", 0x9a5b00, 0xf0b347},
    {"bad", 0xc22c2c, 0xff8a85},
}};

constexpr std::uint32_t palette_color(std::string_view name, bool dark) {
    for (const PaletteColor& color : palette_colors) {
        if (color.name == name) return dark ? color.dark : color.light;
    }
    throw std::logic_error("the palette has no such color");
}

}  // namespace freebody
