#include "instruments/labels.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "render/font.hpp"

namespace freebody {
namespace {

constexpr double subscript_size = 0.74;

bool holds(const Rectangle& outer, const Rectangle& inner) {
    return inner.corner.x >= outer.corner.x && inner.corner.x + inner.width <= outer.corner.x + outer.width &&
           inner.corner.y >= outer.corner.y && inner.corner.y + inner.height <= outer.corner.y + outer.height;
}

Point nearest_in(const Rectangle& box, const Point& point) {
    return {std::clamp(point.x, box.corner.x, box.corner.x + box.width),
            std::clamp(point.y, box.corner.y, box.corner.y + box.height)};
}

class LabelWriter {
public:
    LabelWriter(Sketch& sketch, const std::vector<Rectangle>& taken)
        : frame_(sketch.frame),
          theme_(sketch.theme),
          size_(14 * frame_.scale),
          first_item_(std::ssize(frame_.overlay)),
          obstacles_{{{2, 2}, frame_.camera.width - 4.0, frame_.camera.height - 4.0}, taken, {}, sketch.arrow_points} {
        for (const Tag& tag : sketch.tags)
            obstacles_.bodies.push_back({tag.at - tag.clearance, 2 * tag.clearance.x, 2 * tag.clearance.y});
        constexpr std::size_t most_wires = 1500;
        for (const Stroke& stroke : frame_.strokes) {
            const auto from = project(frame_.camera, stroke.from);
            const auto to = project(frame_.camera, stroke.to);
            if (from && to && obstacles_.wires.size() < most_wires)
                add_line_points(obstacles_.wires, *from, *to, size_);
        }
    }

    void write(Label label) {
        // The tip of an arrow that leaves the picture is labelled where it leaves.
        const Point within = nearest_in(obstacles_.bounds, label.at);
        if (length(within - label.at) > 10 * size_) return;
        label.at = within;
        const bool has_symbol = !label.symbol.letter.empty();
        if (!(has_symbol && label.words.empty()) && write_in_full(label, has_symbol ? 3 : 7)) return;
        if (has_symbol) write_in_short(label);
    }

    const std::vector<Rectangle>& taken() const { return obstacles_.taken; }

private:
    std::optional<Point> open_box(const Label& label, const Point& size, int farthest) {
        const double gap = 0.55 * size_;
        const auto box = place_near(label.at, label.away, size, gap, farthest, obstacles_);
        if (!box) return std::nullopt;
        obstacles_.taken.push_back({box->corner - Point{2, 2}, box->width + 4, box->height + 4});
        const Point side = nearest_in(*box, label.at);
        if (length(side - label.at) > 2 * gap) {
            // It runs beneath the labels that are already there.
            Overlay leader;
            add_path(leader, std::array{label.at, side}, frame_.scale, with_opacity(label.color, 0.7F));
            frame_.overlay.insert(frame_.overlay.begin() + first_item_, leader.begin(), leader.end());
        }
        frame_.overlay.emplace_back(rounded_patch(*box, 0.4 * size_, theme_.card));
        return box->corner;
    }

    bool write_in_full(const Label& label, int farthest) {
        const double large = 1.14 * size_;
        const std::string words = shortened(label.words, size_, 16 * size_);
        const double width = std::max(lay_out(words, size_).width, lay_out(label.value, large).width);
        const double first = words.empty() ? 0 : 1.15 * size_;
        const double second = label.value.empty() ? 0 : 1.15 * large;
        const auto corner = open_box(label, {width + 0.8 * size_, first + second + 0.4 * size_}, farthest);
        if (!corner) return false;
        const Point start = *corner + Point{0.4 * size_, -0.05 * size_};
        if (first > 0) frame_.overlay.emplace_back(Caption{words, start + Point{0, first}, size_, theme_.ink});
        if (second > 0)
            frame_.overlay.emplace_back(Caption{label.value, start + Point{0, first + second}, large, label.color});
        return true;
    }

    void write_in_short(const Label& label) {
        const double size = 1.14 * size_;
        const double lead = width_of(label.symbol, size) + 0.35 * size;
        const auto corner = open_box(label, {lead + lay_out(label.value, size).width + 0.7 * size, 1.55 * size}, 7);
        if (!corner) return;
        const Point start = *corner + size * Point{0.35, 1.1};
        add_symbol(frame_.overlay, label.symbol, start, size, label.color);
        frame_.overlay.emplace_back(Caption{label.value, start + Point{lead, 0}, size, label.color});
    }

    Frame& frame_;
    const Theme& theme_;
    double size_;
    std::ptrdiff_t first_item_;  ///< of the labels, in the overlay
    Obstacles obstacles_;
};

double crowding_of(const Rectangle& box, const Obstacles& obstacles) {
    const auto lines = std::count_if(obstacles.lines.begin(), obstacles.lines.end(), [&](const Point& point) {
        return overlap(box, {point - Point{3, 3}, 6, 6});
    });
    const bool on_body = std::any_of(obstacles.bodies.begin(), obstacles.bodies.end(),
                                     [&](const Rectangle& body) { return overlap(box, body); });
    const bool on_wire = std::any_of(obstacles.wires.begin(), obstacles.wires.end(),
                                     [&](const Point& point) { return overlap(box, {point}); });
    return (lines > 0 ? 8 + 0.3 * static_cast<double>(lines) : 0) + (on_body ? 6 : 0) + (on_wire ? 1.5 : 0);
}

}  // namespace

double width_of(const Symbol& symbol, double size) {
    return lay_out(symbol.letter, size).width + lay_out(symbol.subscript, subscript_size * size).width;
}

void add_symbol(Overlay& overlay, const Symbol& symbol, const Point& start, double size, const Rgba& color) {
    overlay.emplace_back(Caption{symbol.letter, start, size, color});
    const Point lowered{lay_out(symbol.letter, size).width - 0.04 * size, 0.2 * size};
    overlay.emplace_back(Caption{symbol.subscript, start + lowered, subscript_size * size, color});
}

std::optional<Rectangle> place_near(const Point& at, const Point& away, const Point& size, double gap, int farthest,
                                    const Obstacles& obstacles) {
    constexpr int ways = 16;
    const double liked = std::atan2(away.y, away.x);
    std::optional<Rectangle> best;
    double least = forever;
    for (int ring = 0; ring < farthest && 1.2 * ring < least; ++ring) {
        for (int way = 0; way < ways; ++way) {
            const double turn = 2 * pi / ways * std::ceil(way / 2.0) * (way % 2 == 0 ? 1 : -1);
            const Point out{std::cos(liked + turn), std::sin(liked + turn)};
            const double to_edge = 0.5 / std::max(std::abs(out.x) / size.x, std::abs(out.y) / size.y);
            const Rectangle box{at + (to_edge + gap * (1 + 2 * ring)) * out - 0.5 * size, size.x, size.y};
            const auto covers = [&](const Rectangle& other) { return overlap(box, other); };
            double cost = 1.2 * ring + 0.8 * std::abs(turn);
            if (cost >= least || !holds(obstacles.bounds, box) ||
                std::any_of(obstacles.taken.begin(), obstacles.taken.end(), covers))
                continue;
            cost += crowding_of(box, obstacles);
            if (cost < least) best = box;
            least = std::min(least, cost);
        }
    }
    return best;
}

void add_line_points(std::vector<Point>& points, const Point& from, const Point& to, double spacing) {
    const int count = static_cast<int>(std::min(length(to - from) / spacing, 60.0)) + 1;
    for (int i = 0; i <= count; ++i) points.push_back(from + static_cast<double>(i) / count * (to - from));
}

void place_labels(const std::vector<Label>& labels, Sketch& sketch, std::vector<Rectangle>& taken) {
    if (labels.empty()) return;
    LabelWriter writer(sketch, taken);
    for (const Label& label : labels) writer.write(label);
    taken = writer.taken();
}

}  // namespace freebody
