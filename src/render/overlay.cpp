#include "render/overlay.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace freebody {

void append(Overlay& overlay, const Overlay& part, const Point& origin, double zoom) {
    for (auto item : part) {
        if (auto* patch = std::get_if<Patch>(&item)) {
            for (Point& point : patch->outline) point = origin + zoom * point;
        } else if (auto* caption = std::get_if<Caption>(&item)) {
            caption->start = origin + zoom * caption->start;
            caption->size *= zoom;
        }
        overlay.push_back(std::move(item));
    }
}

Patch rounded_patch(const Rectangle& box, double radius, const Rgba& color) {
    radius = std::min({radius, box.width / 2, box.height / 2});
    const int steps = std::clamp(static_cast<int>(2 * std::sqrt(radius)), 2, 32);
    Patch patch{{}, color};
    for (int corner = 0; corner < 4; ++corner) {
        const bool right = corner == 0 || corner == 3;
        const bool low = corner < 2;
        const Point centre =
            box.corner + Point{right ? box.width - radius : radius, low ? box.height - radius : radius};
        for (int i = 0; i <= steps; ++i) {
            const double angle = pi / 2 * (corner + static_cast<double>(i) / steps);
            const Point point = centre + radius * Point{std::cos(angle), std::sin(angle)};
            if (patch.outline.empty() || length(point - patch.outline.back()) > 0.01) patch.outline.push_back(point);
        }
    }
    if (patch.outline.size() > 1 && length(patch.outline.front() - patch.outline.back()) <= 0.01)
        patch.outline.pop_back();
    return patch;
}

Patch disc_patch(const Point& centre, double radius, const Rgba& color) {
    return rounded_patch({centre - Point{radius, radius}, 2 * radius, 2 * radius}, radius, color);
}

void add_path(Overlay& overlay, std::span<const Point> points, double width, const Rgba& color) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Point& from = points[i - 1];
        const Point& to = points[i];
        if (!(length(to - from) > 0.01)) continue;
        const Point along = width / 2 / length(to - from) * (to - from);
        const Point side{-along.y, along.x};
        overlay.emplace_back(
            Patch{{from + side, to + side, to + 0.87 * along + 0.5 * side, to + 0.87 * along - 0.5 * side, to - side,
                   from - side, from - 0.87 * along - 0.5 * side, from - 0.87 * along + 0.5 * side},
                  color});
    }
}

void add_dashes(Overlay& overlay, const Point& from, const Point& to, double width, const Rgba& color) {
    if (!std::isfinite(length(to - from))) return;
    const int dashes = static_cast<int>(std::clamp(length(to - from) / (7 * width), 1.0, 400.0));
    const Point step = 1 / (dashes - 0.5) * (to - from);
    for (int i = 0; i < dashes; ++i) {
        add_path(overlay, std::array{from + i * step, from + (i + 0.5) * step}, width, color);
    }
}

void add_ring(Overlay& overlay, const Point& centre, double radius, double width, const Rgba& color) {
    std::vector<Point> points = disc_patch(centre, radius, color).outline;
    if (points.empty()) return;
    points.push_back(points.front());
    add_path(overlay, points, width, color);
}

void add_arrow(Overlay& overlay, const Point& from, const Point& to, const ArrowStyle& style) {
    const double reach = length(to - from);
    if (!(reach > 1)) return;
    const Point along = (1 / reach) * (to - from);
    const Point side{-along.y, along.x};
    const double head = std::min(4.5 * style.width, 0.8 * reach);
    const double width = head / 4.5;
    const auto add = [&](double grow, const Rgba& color) {
        const Point tail = from - grow * along;
        const Point neck = to - (head + grow) * along;
        const Point joint = neck + 0.5 * along;
        const Point shaft = (width / 2 + grow) * side;
        const Point barb = (0.42 * head + 1.5 * grow) * side;
        overlay.emplace_back(Patch{{tail + shaft, joint + shaft, joint - shaft, tail - shaft}, color});
        overlay.emplace_back(Patch{{neck + barb, to + 2.6 * grow * along, neck - barb}, color});
    };
    add(0.35 * width, style.rim);
    add(0, style.color);
}

void add_hollow_arrow(Overlay& overlay, const Point& from, const Point& to, const ArrowStyle& style) {
    const Point side{from.y - to.y, to.x - from.x};
    const Point neck = from + 0.45 * (to - from);
    const std::array outline{from + 0.11 * side, neck + 0.11 * side, neck + 0.3 * side,  to,
                             neck - 0.3 * side,  neck - 0.11 * side, from - 0.11 * side, from + 0.11 * side};
    overlay.emplace_back(Patch{{outline[0], outline[1], outline[5], outline[6]}, style.rim});
    overlay.emplace_back(Patch{{outline[2], outline[3], outline[4]}, style.rim});
    add_path(overlay, outline, 0.085 * length(side), style.color);
}

}  // namespace freebody
