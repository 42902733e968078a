#include "instruments/cards.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "render/font.hpp"

namespace freebody {
namespace {

constexpr double lowest_card = 80;  // fine lines

/// The most height that any of a column's cards may have: those that want less leave the rest to the others.
double fair_height(std::span<const CardPlan> plans, double height) {
    std::vector<double> wanted;
    for (const CardPlan& plan : plans) wanted.push_back(plan.height);
    std::sort(wanted.begin(), wanted.end());
    height -= card_gap * static_cast<double>(wanted.size() - 1);
    for (std::size_t i = 0; i + 1 < wanted.size(); ++i) {
        const double share = height / static_cast<double>(wanted.size() - i);
        if (wanted[i] > share) return share;
        height -= wanted[i];
    }
    return height;
}

}  // namespace

Card blank_card(const Theme& theme, const Point& size) {
    Card card{size};
    card.overlay.emplace_back(rounded_patch({{-1, -1}, size.x + 2, size.y + 2}, 9, with_opacity(theme.ink, 0.16F)));
    card.overlay.emplace_back(rounded_patch({{}, size.x, size.y}, 8, theme.paper));
    return card;
}

double card_text_width(const std::string& text) { return lay_out(text, card_text).width; }

void add_title(Card& card, const Theme& theme, const std::vector<std::string>& titles, const std::string& aside) {
    constexpr double baseline = 16.5;
    const double room = card.size.x - 2 * card_margin - (aside.empty() ? 0 : card_text_width(aside) + 5);
    const auto title = std::find_if(titles.begin(), titles.end() - 1,
                                    [&](const std::string& each) { return card_text_width(each) <= room; });
    add_fitted(card.overlay, *title, {card_margin, baseline}, room, theme.ink);
    add_right_aligned(card.overlay, aside, {card.size.x - card_margin, baseline}, theme.soft_ink);
}

void add_fitted(Overlay& overlay, const std::string& text, const Point& start, double room, const Rgba& color) {
    constexpr double min_room = 34;
    if (text.empty() || room < std::min(min_room, card_text_width(text))) return;
    overlay.emplace_back(Caption{shortened(text, card_text, room + 0.01), start, card_text, color});
}

void add_right_aligned(Overlay& overlay, const std::string& text, const Point& end, const Rgba& color) {
    if (!text.empty()) overlay.emplace_back(Caption{text, end - Point{card_text_width(text), 0}, card_text, color});
}

std::vector<GuessPad> place_cards(const std::vector<CardPlan>& plans, const CardArea& area, Sketch& sketch,
                                  std::vector<Rectangle>& taken) {
    if (plans.empty() || area.columns == 0) return {};
    const double scale = sketch.frame.scale;
    const double height = area.cards.height / scale;
    const std::size_t columns = std::min<std::size_t>(area.columns, plans.size());
    const double width = (area.cards.width / scale + card_gap) / static_cast<double>(columns) - card_gap;
    const auto max_a_column = static_cast<std::size_t>((height + card_gap) / (lowest_card + card_gap));
    const std::size_t count = std::min(plans.size(), columns * max_a_column);
    const auto column_of = [&](std::size_t column) {
        const std::size_t first = column * count / columns;
        return std::span(plans).subspan(first, (column + 1) * count / columns - first);
    };
    double matched_height = height;
    for (std::size_t column = 0; column < columns; ++column) {
        for (const CardPlan& plan : column_of(column)) {
            if (plan.matched) matched_height = std::min(matched_height, fair_height(column_of(column), height));
        }
    }
    std::vector<GuessPad> pads;
    for (std::size_t column = 0; column < columns; ++column) {
        Point next = area.cards.corner + Point{scale * (width + card_gap) * static_cast<double>(column), 0};
        for (const CardPlan& plan : column_of(column)) {
            const double room = plan.matched ? matched_height : fair_height(column_of(column), height);
            const Card card = plan.make({width, std::min(room, plan.height)});
            const Point corner{std::round(next.x), std::round(next.y)};
            append(sketch.frame.overlay, card.overlay, corner, scale);
            taken.push_back(grown({corner, scale * card.size.x, scale * card.size.y}, 2 * scale));
            for (const GuessPad& pad : card.pads)
                pads.push_back({corner + scale * pad.at, pad.body, pad.right, pad.up, scale * pad.reach});
            next.y += scale * (card.size.y + card_gap);
        }
    }
    if (count < plans.size()) {
        const std::string words = "No room for " + std::to_string(plans.size() - count) + " more";
        sketch.labels.push_back({sketch.area.corner + Point{sketch.area.width, sketch.area.height}, {-1, -1}, words});
    }
    return pads;
}

}  // namespace freebody
