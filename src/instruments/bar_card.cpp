// Bars of energy, momentum or angular momentum: what a system holds, and beneath that, where it came from.
#include <algorithm>
#include <cmath>
#include <set>

#include "instruments/marks.hpp"
#include "lab/figures.hpp"
#include "lab/sensing.hpp"
#include "render/font.hpp"
#include "scene/assignment.hpp"

namespace freebody {
namespace {

using Part = Holding::Part;

constexpr double negligible = 1e-6;  ///< of the largest bar
constexpr std::size_t most_rows = 16;
constexpr double track_left = 100;
constexpr double track_right = card_width - 58;

/// Those that ever hold anything, along the axes on which the system ever does.
std::vector<Span> rows_of(const Setup& setup, const Bars& bars, std::vector<Span> spans) {
    std::erase_if(spans, [&](const Span& span) {
        return bars.axis.value_or(span.line.axis) != span.line.axis || !sensor_for(setup, bars, span.line);
    });
    double largest = 0;
    for (const Span& span : spans) largest = std::max(largest, span.line.value);
    const auto counts = [&](const Span& span) { return span.line.value > negligible * largest; };
    std::set<int> axes;
    std::set<int> open;
    std::set<int> bodies;
    bool has_total = false;
    for (const Span& span : spans) {
        if (span.line.part == Part::body) bodies.insert(span.line.source);
        has_total = has_total || span.line.part == Part::total;
        if (counts(span)) (span.line.part >= Part::crossed ? open : axes).insert(span.line.axis);
    }
    if (bars.axis) axes = {*bars.axis};
    if (axes.empty()) axes.insert(bars.of == Conserved::energy ? no_axis : bars.of == Conserved::momentum ? 0 : 2);
    std::erase_if(spans, [&](const Span& span) {
        if (!axes.contains(span.line.axis)) return true;
        if (span.line.part == Part::body && bodies.size() == 1 && has_total) return true;
        if (span.line.part == Part::start) return !open.contains(span.line.axis);
        return span.line.part != Part::total && !counts(span);
    });
    spans.resize(std::min(spans.size(), most_rows));
    return spans;
}

Rgba color_of(const Holding& line, const Sketch& sketch) {
    const Theme& theme = sketch.theme;
    switch (line.part) {
        case Part::kinetic:
            return in_theme(theme, 0x009e73);
        case Part::rotational:
            return in_theme(theme, 0x56b4e9);
        case Part::gravitational:
            return in_theme(theme, 0x0072b2);
        case Part::elastic:
            return in_theme(theme, 0xcc79a7);
        case Part::thermal:
            return in_theme(theme, 0xd55e00);
        case Part::body:
            return rgba_of(sketch.setup.looks[line.source].color);
        case Part::total:
            return theme.ink;
        case Part::start:
            return mix(theme.paper, theme.ink, 0.45F);
        default:
            return in_theme(theme, 0xe69f00);
    }
}

std::string title_of(const Bars& bars, const Names& names, const std::vector<Span>& rows) {
    const std::array<std::string, 3> titles{"Energy", "Momentum", "Angular momentum"};
    std::string title = titles.at(static_cast<std::size_t>(bars.of));
    if (!rows.empty() && rows.front().line.axis == rows.back().line.axis && rows.front().line.axis != no_axis)
        title += std::string(", ") + "xyz"[rows.front().line.axis];
    if (bars.bodies.size() > 2) return title + ", of " + std::to_string(bars.bodies.size()) + " bodies";
    for (const int body : bars.bodies) title += (body == bars.bodies.front() ? ", of " : " and ") + names.bodies[body];
    return title;
}

/// A rule parts each axis from the next, and what the system holds from where it came from.
bool starts_group(const std::vector<Span>& rows, std::size_t i) {
    return i > 0 && (rows[i].line.axis != rows[i - 1].line.axis || rows[i].line.part == Part::start);
}

/// A sliver of a bar gets fewer figures, so that the column stays narrow.
std::string number_for(double value, double range, int figures) {
    if (value == 0) return "0";
    const auto smaller = static_cast<int>(std::floor(std::log10(range)) - std::floor(std::log10(std::abs(value))));
    return smaller > figures ? "≈ 0" : figures_text(value, std::min(figures, figures + 1 - smaller));
}

void add_rows(Card& card, const Easel& easel, const Bars& bars, const std::vector<Span>& rows,
              std::vector<Holding> lines) {
    const Sketch& sketch = easel.sketch;
    const Theme& theme = sketch.theme;
    double least = 0;
    double most = 0;
    for (const Span& row : rows) {
        least = std::min(least, row.least);
        most = std::max(most, row.most);
    }
    const double range = most - least > 0 ? most - least : 1;
    const auto place_of = [&](double value) {
        return track_left + (track_right - track_left) * std::clamp((value - least) / range, 0.0, 1.0);
    };
    const bool several_axes = rows.front().line.axis != rows.back().line.axis;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Holding& line = rows[i].line;
        const double top = card_heading + card_row * static_cast<double>(i);
        double value = as_sensed(sketch.setup, sensor_for(sketch.setup, bars, line).value_or(Reading{}),
                                 sketch.now.time, line_in(lines, line).value);
        if (std::abs(value) <= negligible * range) value = 0;
        const auto add_block = [&](double from, double to, double inset, const Rgba& color) {
            card.overlay.emplace_back(rounded_patch(
                {{std::min(from, to), top + inset}, std::abs(to - from), card_row - 2 * inset}, 0, color));
        };
        if (starts_group(rows, i)) {
            card.overlay.emplace_back(rounded_patch({{card_margin, top - 0.5}, card_width - 2 * card_margin, 1}, 0,
                                                    mix(theme.paper, theme.ink, 0.25F)));
        }
        add_block(track_left, track_right, 3, mix(theme.paper, theme.ink, 0.06F));
        if (std::abs(place_of(value) - place_of(0)) > 0.2)
            add_block(place_of(0), place_of(value), 3, color_of(line, sketch));
        add_block(place_of(0) - 0.5, place_of(0) + 0.5, 0, theme.soft_ink);
        const std::string words =
            in_words(line, sketch.setup.names) + (several_axes ? std::string(", ") + "xyz"[line.axis] : "");
        const Rgba ink = line.part > Part::total ? theme.soft_ink : theme.ink;
        add_fitted(card.overlay, words, {card_margin, top + 13.5}, track_left - card_margin - 3, ink);
        const std::string number = number_for(value, range, sketch.setup.view.figures);
        const double fit = std::min(1.0, (card_width - track_right - 11) / lay_out(number, card_text).width);
        add_right_aligned(card.overlay, number, {card_width - 8, top + 13.5}, card_text * fit, ink);
    }
}

}  // namespace

void draw(const Easel& easel, const Bars& bars) {
    const Sketch& sketch = easel.sketch;
    const Record* record = easel.record();
    if (record == nullptr || easel.recording->start.bodies.empty()) return;
    const std::vector<Span> rows = rows_of(sketch.setup, bars, record->spans);
    if (rows.empty()) return;
    const std::array<std::string, 3> units{"J", "kg·m/s", "kg·m²/s"};
    Card card = blank_card(sketch.theme, {card_width, card_heading + card_row * static_cast<double>(rows.size()) + 7});
    add_title(card, sketch.theme, title_of(bars, sketch.setup.names, rows), units.at(static_cast<std::size_t>(bars.of)),
              0, card_width);
    Bars levelled = bars;
    levelled.zero_level = record->zero_level;
    add_rows(card, easel, bars, rows, account_of(levelled, *sketch.setup.model, easel.recording->start, sketch.now));
    easel.marks.cards.push_back(std::move(card));
}

}  // namespace freebody
