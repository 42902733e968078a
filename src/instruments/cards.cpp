#include "instruments/cards.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "math/overloaded.hpp"
#include "render/font.hpp"

namespace freebody {
namespace {

// In fine lines.
constexpr double edge = 12;
constexpr double between_cards = 8;
constexpr double above_cards = 52;  ///< for the clock
constexpr double below_cards = 44;  ///< for the scale bar

constexpr double least_zoom = 0.72;

/// Cards grow with the picture, to about a quarter of its width.
double usual_zoom(double width, double scale) { return std::clamp(0.26 * width / (card_width * scale), 0.9, 1.25); }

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

}  // namespace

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

double room_for_column(double widest, double picture_width, double scale) {
    return std::min(0.5 * picture_width, scale * (edge + widest * usual_zoom(picture_width, scale)));
}

void place_cards(const std::vector<Card>& cards, Frame& frame, std::vector<Rectangle>& taken,
                 std::vector<GuessPad>& pads) {
    const double scale = frame.scale;
    const double top = above_cards * scale;
    const double bottom = frame.camera.height - below_cards * scale;
    double stacked = -between_cards;
    double tallest = 1;
    for (const Card& card : cards) {
        stacked += card.size.y + between_cards;
        tallest = std::max(tallest, card.size.y);
    }
    const double largest = std::min(scale * usual_zoom(frame.camera.width, scale), (bottom - top) / tallest);
    const double zoom = std::min(largest, std::max((bottom - top) / std::max(stacked, 1.0), least_zoom * scale));
    Point next{frame.camera.width - edge * scale, top};
    double left = next.x;
    for (const Card& card : cards) {
        const Point size = zoom * card.size;
        if (next.y + size.y > bottom + 1) {
            next = {left - between_cards * zoom, top};
            if (next.x - size.x < 0.4 * frame.camera.width) return;
        }
        const Point corner{std::round(next.x - size.x), std::round(next.y)};
        copy_scaled(card.overlay, corner, zoom, frame.overlay);
        taken.push_back({corner, size.x, size.y});
        for (const GuessPad& pad : card.pads)
            pads.push_back({corner + zoom * pad.at, pad.body, pad.right, pad.up, zoom * pad.reach});
        left = std::min(left, corner.x);
        next.y += size.y + between_cards * zoom;
    }
}

}  // namespace freebody
