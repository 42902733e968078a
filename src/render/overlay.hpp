// Flat shapes and text, drawn over the picture in order. All sizes are pixels.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "render/camera.hpp"
#include "render/rgba.hpp"

namespace freebody {

/// A filled convex polygon, running either way round.
struct Patch {
    std::vector<Point> outline;
    Rgba color;
};

/// One line of UTF-8.
struct Caption {
    std::string text;
    Point start;  ///< the left end of its baseline
    double size = 14;
    Rgba color;
};

using Overlay = std::vector<std::variant<Patch, Caption>>;

struct Rectangle {
    Point corner;  ///< top left
    double width = 0;
    double height = 0;
};

inline bool overlap(const Rectangle& a, const Rectangle& b) {
    return a.corner.x < b.corner.x + b.width && b.corner.x < a.corner.x + a.width &&
           a.corner.y < b.corner.y + b.height && b.corner.y < a.corner.y + a.height;
}

inline bool overlaps_any(const Rectangle& box, const std::vector<Rectangle>& others) {
    return std::any_of(others.begin(), others.end(), [&](const Rectangle& other) { return overlap(box, other); });
}

inline Rectangle grown(const Rectangle& box, double margin) {
    return {box.corner - Point{margin, margin}, box.width + 2 * margin, box.height + 2 * margin};
}

inline Point nearest_in(const Rectangle& box, const Point& point) {
    return {std::max(box.corner.x, std::min(point.x, box.corner.x + box.width)),
            std::max(box.corner.y, std::min(point.y, box.corner.y + box.height))};
}

/// Adds `part`, enlarged by `zoom` and with its origin at `origin`.
void append(Overlay& overlay, const Overlay& part, const Point& origin, double zoom);

Patch rounded_patch(const Rectangle& box, double radius, const Rgba& color);
Patch disc_patch(const Point& centre, double radius, const Rgba& color);

/// A line through the points, with round ends. Where a translucent one bends, it overlaps itself.
void add_path(Overlay& overlay, std::span<const Point> points, double width, const Rgba& color);

/// A dashed line, of at most a few hundred dashes.
void add_dashes(Overlay& overlay, const Point& from, const Point& to, double width, const Rgba& color);

/// A circle's outline.
void add_ring(Overlay& overlay, const Point& centre, double radius, double width, const Rgba& color);

struct ArrowStyle {
    Rgba color;
    Rgba rim;          ///< sets it off from whatever lies behind
    double width = 3;  ///< of the shaft
};

/// Its tip is at `to`. A short arrow shrinks as a whole, so that its length stays true.
void add_arrow(Overlay& overlay, const Point& from, const Point& to, const ArrowStyle& style);

/// In outline only: the sign of an arrow that is longer than its scale would make it.
void add_hollow_arrow(Overlay& overlay, const Point& from, const Point& to, const ArrowStyle& style);

}  // namespace freebody
