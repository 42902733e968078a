// Lays out the tags.
#include <algorithm>
#include <cmath>

#include "render/font.hpp"
#include "viewport/sketch.hpp"
#include "viewport/theme.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody {
namespace {

constexpr std::size_t most_tags = 24;

/// Above or below the thing by choice, else to one side; and off the arrows if it can be.
std::optional<Rectangle> room_for(const Tag& tag, const Point& size, const Sketch& sketch,
                                  const std::vector<Rectangle>& taken) {
    const Frame& frame = sketch.frame;
    const Point gap = tag.clearance + 0.5 * size + 7 * Point{frame.scale, frame.scale};
    const Point first{0, tag.below ? gap.y : -gap.y};
    const Point right{gap.x, 0};
    const Point next_row{0, std::copysign(1.1 * size.y, first.y)};
    std::optional<Rectangle> second_best;
    for (const Point& offset : {first, right, -1 * right, -1 * first, first + next_row, first + 2 * next_row}) {
        const Rectangle box{tag.at + offset - 0.5 * size, size.x, size.y};
        const bool inside = box.corner.x >= 0 && box.corner.y >= 0 && box.corner.x + size.x <= frame.camera.width &&
                            box.corner.y + size.y <= frame.camera.height;
        const auto covers = [&](const Rectangle& other) { return overlap(box, other); };
        if (!inside || std::any_of(taken.begin(), taken.end(), covers)) continue;
        const auto& points = sketch.arrow_points;
        if (std::none_of(points.begin(), points.end(), [&](const Point& point) { return covers({point}); })) return box;
        if (!second_best) second_best = box;
    }
    // A mere name must not hide part of a free-body diagram.
    return tag.reading.empty() && !sketch.diagrammed.empty() ? std::nullopt : second_best;
}

}  // namespace

void place_tags(Sketch& sketch, const Overlays& overlays, std::vector<Rectangle> taken) {
    if (sketch.tags.size() > most_tags) return;
    Frame& frame = sketch.frame;
    const double size = 13 * frame.scale;
    const double padding = 0.5 * size;
    for (const Tag& tag : sketch.tags)
        taken.push_back({tag.at - tag.clearance, 2 * tag.clearance.x, 2 * tag.clearance.y});
    for (const Tag& tag : sketch.tags) {
        std::string name = overlays.names ? shortened(tag.name, size, 14 * size) : "";
        if (name.empty() && tag.reading.empty()) continue;
        if (!name.empty() && !tag.reading.empty()) name += "  ";
        const double indent = padding + (tag.swatch ? 0.9 * size : 0);
        const double name_width = lay_out(name, size).width;
        const double width = indent + name_width + lay_out(tag.reading, size).width + padding;
        const auto box = room_for(tag, {width, 1.6 * size}, sketch, taken);
        if (!box) continue;
        taken.push_back(*box);
        const Point start = box->corner + Point{indent, 1.14 * size};
        frame.overlay.emplace_back(rounded_patch(*box, 0.4 * size, sketch.theme.card));
        if (tag.swatch)
            frame.overlay.emplace_back(disc_patch(box->corner + size * Point{0.75, 0.8}, 0.28 * size, *tag.swatch));
        frame.overlay.emplace_back(Caption{name, start, size, sketch.theme.ink});
        frame.overlay.emplace_back(Caption{tag.reading, start + Point{name_width, 0}, size, tag.reading_color});
    }
}

}  // namespace freebody
