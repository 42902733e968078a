#include "viewport/theme.hpp"

namespace freebody {
namespace {

Lighting daylight() {
    return {unit({-0.5, 0.95, 0.42}), {0.72F, 0.7F, 0.66F}, {0.82F, 0.83F, 0.86F}, {0.66F, 0.66F, 0.68F}};
}

}  // namespace

const Theme& light_theme() {
    static const Theme light{
        .dark = false,
        .lighting = daylight(),
        .sky_top = rgb(0xe3eefb),
        .sky_bottom = rgb(0xfcfdfe),
        .paper = rgb(0xffffff),
        .card = rgb(0xffffff, 0.86F),
        .ink = rgb(0x1f2937),
        .soft_ink = rgb(0x556173),
        .grid_ink = rgb(0x3f5575, 0.42F),
        .ground = rgb(0xe4e9f0),
        .passive = rgb(0xc3cad5),
        .iron = rgb(0x4a5463),
        .steel = rgb(0xaab3c0),
        .rope = rgb(0x7d5a36),
        .velocity = rgb(0x0b7d62),
        .acceleration = rgb(0x7a3fd1),
        .push = rgb(0xc2570a),
        .wind = rgb(0x1b8fb0),
        .water = rgb(0x3b97e3, 0.17F),
        .magnet = rgb(0xc0307a),
        .pad = rgb(0xe9b530),
        .good = rgb(0x1f9d6b),
        .caution = rgb(0xd98a06),
        .bad = rgb(0xcf3434),
        .accent = rgb(0x2468e5),
        .outlines = {.selected = rgb(0xffd60a), .rim = rgb(0xb98100), .hovered = rgb(0x5b97f5)},
        .axes = {rgb(0xe0403f), rgb(0x3a9e35), rgb(0x2f74e8)},
    };
    return light;
}

const Theme& dark_theme() {
    static const Theme dark{
        .dark = true,
        .lighting = daylight(),
        .sky_top = rgb(0x14181f),
        .sky_bottom = rgb(0x232933),
        .paper = rgb(0x1b2028),
        .card = rgb(0x11151b, 0.82F),
        .ink = rgb(0xe8ecf2),
        .soft_ink = rgb(0xa6b0bf),
        .grid_ink = rgb(0xa9bcd9, 0.34F),
        .ground = rgb(0x2c333e),
        .passive = rgb(0x6c7686),
        .iron = rgb(0xb9c2d0),
        .steel = rgb(0x7f8a9b),
        .rope = rgb(0xd9b383),
        .velocity = rgb(0x3ad6a8),
        .acceleration = rgb(0xbb94ff),
        .push = rgb(0xff9b4d),
        .wind = rgb(0x55c6e6),
        .water = rgb(0x4aa8f5, 0.2F),
        .magnet = rgb(0xf068ae),
        .pad = rgb(0xe9b530),
        .good = rgb(0x3ccb90),
        .caution = rgb(0xf2ac35),
        .bad = rgb(0xff7070),
        .accent = rgb(0x6aa5ff),
        .outlines = {.selected = rgb(0xffd60a), .rim = rgb(0x6b5200), .hovered = rgb(0x8ab8ff)},
        .axes = {rgb(0xff6560), rgb(0x6fd35f), rgb(0x62a0ff)},
    };
    return dark;
}

Theme theme_on(const Rgba& background) {
    Theme chosen = brightness(background) < 0.45F ? dark_theme() : light_theme();
    chosen.sky_top = background;
    chosen.sky_bottom = background;
    return chosen;
}

}  // namespace freebody
