#include "studio/instruments/marks.hpp"

#include <algorithm>
#include <cmath>

#include "lab/words.hpp"
#include "math/overloaded.hpp"
#include "render/font.hpp"
#include "studio/instruments/instruments.hpp"
#include "studio/studio.hpp"
#include "studio/viewpoint.hpp"

namespace freebody {
namespace {

// In fine lines.
constexpr double edge = 12;
constexpr double between_cards = 8;
constexpr double above_cards = 52;  ///< for the clock
constexpr double below_cards = 44;  ///< for the scale bar

constexpr double least_zoom = 0.72;
constexpr double subscript_size = 0.74;

/// A thumbnail has no room for words.
bool is_thumbnail(double width, double height, double scale) { return width < 340 * scale || height < 200 * scale; }

/// Cards grow with the picture, to about a quarter of its width.
double usual_zoom(double width, double scale) { return std::clamp(0.26 * width / (card_width * scale), 0.9, 1.25); }

bool overlap(const Rectangle& a, const Rectangle& b) {
    return a.corner.x < b.corner.x + b.width && b.corner.x < a.corner.x + a.width &&
           a.corner.y < b.corner.y + b.height && b.corner.y < a.corner.y + a.height;
}

bool holds(const Rectangle& outer, const Rectangle& inner) {
    return inner.corner.x >= outer.corner.x && inner.corner.x + inner.width <= outer.corner.x + outer.width &&
           inner.corner.y >= outer.corner.y && inner.corner.y + inner.height <= outer.corner.y + outer.height;
}

void copy_scaled(const Overlay& from, const Point& corner, double zoom, Overlay& to) {
    for (auto item : from) {
        std::visit(Overloaded{[&](Patch& patch) {
                                  for (Point& point : patch.outline) point = corner + zoom * point;
                              },
                              [&](Caption& caption) {
                                  caption.start = corner + zoom * caption.start;
                                  caption.size *= zoom;
                              }},
                   item);
        to.push_back(std::move(item));
    }
}

/// Down the right edge, and then in further columns while half of the picture is left.
void place_cards(Marks& marks, Frame& frame, std::vector<Rectangle>& taken) {
    const double scale = frame.scale;
    const double top = above_cards * scale;
    const double bottom = frame.camera.height - below_cards * scale;
    double stacked = -between_cards;
    double tallest = 1;
    for (const Card& card : marks.cards) {
        stacked += card.size.y + between_cards;
        tallest = std::max(tallest, card.size.y);
    }
    const double largest = std::min(scale * usual_zoom(frame.camera.width, scale), (bottom - top) / tallest);
    const double zoom = std::min(largest, std::max((bottom - top) / std::max(stacked, 1.0), least_zoom * scale));
    Point next{frame.camera.width - edge * scale, top};
    double left = next.x;
    for (const Card& card : marks.cards) {
        const Point size = zoom * card.size;
        if (next.y + size.y > bottom + 1) {
            next = {left - between_cards * zoom, top};
            if (next.x - size.x < 0.4 * frame.camera.width) return;
        }
        const Point corner{std::round(next.x - size.x), std::round(next.y)};
        copy_scaled(card.overlay, corner, zoom, frame.overlay);
        taken.push_back({corner, size.x, size.y});
        for (const GuessPad& pad : card.pads)
            marks.pads.push_back({corner + zoom * pad.at, pad.body, pad.right, pad.up, zoom * pad.reach});
        left = std::min(left, corner.x);
        next.y += size.y + between_cards * zoom;
    }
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

std::string Easel::text(double value, const std::string& unit) const {
    return reading_text(value, unit, sketch.setup.view.figures);
}

std::optional<Point> Easel::seen(const Vec3& point) const {
    const Camera& camera = sketch.frame.camera;
    const auto at = project(camera, point);
    return at && length(*at) < 8.0 * (camera.width + camera.height) ? at : std::nullopt;
}

Marks draw_instruments(const Studio& studio, Sketch& sketch) {
    Marks marks;
    const std::vector<Instrument>& all = instruments_of(sketch.setup).all;
    // Arrows go over paths and gauges.
    for (const bool arrows : {false, true}) {
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (std::holds_alternative<ForceDiagram>(all[i]) != arrows) continue;
            const Easel easel{studio, sketch, marks, i, studio.instruments().recording.get()};
            std::visit([&](const auto& instrument) { draw(easel, instrument); }, all[i]);
        }
    }
    return marks;
}

void place_marks(Marks& marks, Sketch& sketch, std::vector<Rectangle>& taken) {
    const Frame& frame = sketch.frame;
    if (is_thumbnail(frame.camera.width, frame.camera.height, frame.scale)) return;
    place_cards(marks, sketch.frame, taken);
    if (marks.labels.empty()) return;
    LabelWriter writer(sketch, taken);
    for (const Label& label : marks.labels) writer.write(label);
    taken = writer.taken();
}

double room_for_cards(const Studio& studio) {
    const Viewpoint& view = studio.viewpoint();
    const double scale = scale_of(view);
    double widest = 0;
    for (const Instrument& instrument : instruments_of(studio.setup()).all) {
        const auto* diagram = std::get_if<ForceDiagram>(&instrument);
        if (diagram != nullptr && diagram->inset)
            widest = std::max(widest, card_width_of(*diagram, diagram->bodies.size()));
        if (std::holds_alternative<Bars>(instrument)) widest = std::max(widest, card_width);
    }
    if (widest == 0 || is_thumbnail(view.width, view.height, scale)) return 0;
    return std::min(0.5 * view.width, scale * (edge + widest * usual_zoom(view.width, scale)));
}

std::vector<Vec3> points_to_keep_in_view(const Studio& studio, double height) {
    // The view has a margin of its own, which the rest of an arrow may use.
    const double arrow = 0.13 * height;
    const Model& model = *studio.setup().model;
    std::vector<Vec3> points;
    const auto add_fixed = [&](const Anchor& anchor) {
        if (anchor.body == the_world) points.push_back(anchor.at);
    };
    const auto add_arrows = [&](const ForceDiagram& diagram) {
        for (const int body : diagram.in_scene ? bodies_of(studio, diagram) : std::vector<int>{}) {
            const Extent& travel = studio.overview().travels[body];
            points.push_back(travel.low + arrow * unit(model.world.gravity));
            points.push_back(travel.high - 0.8 * arrow * unit(model.world.gravity));
        }
    };
    for (const Instrument& instrument : instruments_of(studio.setup()).all) {
        std::visit(
            Overloaded{add_arrows,
                       [&](const Ruler& ruler) { std::for_each(ruler.ends.begin(), ruler.ends.end(), add_fixed); },
                       [&](const Protractor& protractor) { add_fixed(protractor.at); },
                       [&](const Photogate& gate) { points.push_back(gate.position); },
                       [&](const PressureProbe& probe) { add_fixed(probe.at); }, [](const auto&) {}},
            instrument);
    }
    return points;
}

Card blank_card(const Theme& theme, const Point& size) {
    Card card{size};
    card.overlay.emplace_back(rounded_patch({{-1, -1}, size.x + 2, size.y + 2}, 9, with_opacity(theme.ink, 0.16F)));
    card.overlay.emplace_back(rounded_patch({{}, size.x, size.y}, 8, theme.paper));
    return card;
}

void add_title(Card& card, const Theme& theme, const std::string& title, const std::string& aside, double left,
               double width) {
    constexpr double size = 14;
    constexpr double baseline = 19;
    const double room = width - card_margin - (aside.empty() ? 2 : lay_out(aside, card_text).width + card_margin + 4);
    card.overlay.emplace_back(Caption{shortened(title, size, room), {left + card_margin, baseline}, size, theme.ink});
    add_right_aligned(card.overlay, aside, {left + width - card_margin, baseline}, card_text, theme.soft_ink);
}

void add_fitted(Overlay& overlay, const std::string& text, const Point& start, double room, const Rgba& color) {
    constexpr double smallest = 10.5;
    if (text.empty()) return;
    const double size = std::clamp(card_text * room / lay_out(text, card_text).width, smallest, card_text);
    overlay.emplace_back(Caption{shortened(text, size, room + 0.5), start, size, color});
}

void add_right_aligned(Overlay& overlay, const std::string& text, const Point& end, double size, const Rgba& color) {
    if (!text.empty()) overlay.emplace_back(Caption{text, end - Point{lay_out(text, size).width, 0}, size, color});
}

double width_of(const Symbol& symbol, double size) {
    return lay_out(symbol.letter, size).width + lay_out(symbol.subscript, subscript_size * size).width;
}

void add_symbol(Overlay& overlay, const Symbol& symbol, const Point& start, double size, const Rgba& color) {
    overlay.emplace_back(Caption{symbol.letter, start, size, color});
    const Point lowered{lay_out(symbol.letter, size).width - 0.04 * size, 0.2 * size};
    overlay.emplace_back(Caption{symbol.subscript, start + lowered, subscript_size * size, color});
}

Rgba in_theme(const Theme& theme, std::uint32_t color) {
    return theme.dark ? mix(rgb(color), rgb(0xffffff), 0.38F) : rgb(color);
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

}  // namespace freebody
