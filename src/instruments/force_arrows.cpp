#include "instruments/force_arrows.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace freebody {

FlatArrow set_apart(FlatArrow arrow, double gap, std::vector<FlatArrow>& drawn) {
    const double reach = length(arrow.to - arrow.from);
    if (!(reach > 1)) return arrow;
    const Point along = 1 / reach * (arrow.to - arrow.from);
    const Point side{-along.y, along.x};
    const auto in_own_axes = [&](const Point& point) {
        const Point offset = point - arrow.from;
        return Point{offset.x * along.x + offset.y * along.y, offset.x * side.x + offset.y * side.y};
    };
    const auto lies_along = [&](const FlatArrow& other) {
        const Point a = in_own_axes(other.from);
        const Point b = in_own_axes(other.to);
        return std::max(std::abs(a.y), std::abs(b.y)) < 0.7 * gap && std::max(a.x, b.x) > gap / 2 &&
               std::min(a.x, b.x) < reach - gap / 2;
    };
    for (int tries = 1; tries < 8 && std::any_of(drawn.begin(), drawn.end(), lies_along); ++tries) {
        const Point shift = (tries % 2 == 1 ? tries : -tries) * gap * side;
        arrow = {arrow.from + shift, arrow.to + shift};
    }
    drawn.push_back(arrow);
    return arrow;
}

void add_end_on_arrow(Overlay& overlay, const Point& at, bool towards, double radius, const ArrowStyle& style) {
    overlay.emplace_back(disc_patch(at, radius, style.color));
    overlay.emplace_back(disc_patch(at, 0.78 * radius, style.rim));
    if (towards) {
        overlay.emplace_back(disc_patch(at, 0.3 * radius, style.color));
        return;
    }
    for (const Point& arm : {0.55 * Point{radius, radius}, 0.55 * Point{radius, -radius}})
        add_path(overlay, std::array{at - arm, at + arm}, 0.22 * radius, style.color);
}

void add_light_arrow(Overlay& overlay, const FlatArrow& arrow, double width, const Rgba& color) {
    const double reach = length(arrow.to - arrow.from);
    if (!(reach > 2 * width)) return;
    const Point along = 1 / reach * (arrow.to - arrow.from);
    const double head = std::min(5 * width, 0.7 * reach);
    const Point neck = arrow.to - head * along;
    const Point barb = 0.42 * head * Point{-along.y, along.x};
    add_dashes(overlay, arrow.from, neck, width, color);
    overlay.emplace_back(Patch{{neck + barb, arrow.to, neck - barb}, color});
}

void add_guess(Overlay& overlay, const FlatArrow& arrow, double width, const Theme& theme) {
    const Rgba marker = rgb(0xf5d742);
    add_arrow(overlay, arrow.from, arrow.to,
              {marker, mix(marker, theme.dark ? theme.paper : theme.ink, 0.35F), 1.4 * width});
}

void add_pivot(Overlay& overlay, const Point& at, double scale, const Theme& theme) {
    overlay.emplace_back(disc_patch(at, 5.5 * scale, theme.ink));
    overlay.emplace_back(disc_patch(at, 4 * scale, theme.paper));
    overlay.emplace_back(disc_patch(at, 1.8 * scale, theme.ink));
}

}  // namespace freebody
