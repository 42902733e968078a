// Bars of energy, momentum or angular momentum: what a system holds, and beneath that, where it came from.
#include <algorithm>
#include <cmath>
#include <set>

#include "instruments/marks.hpp"
#include "lab/figures.hpp"
#include "lab/sensing.hpp"
#include "scene/assignment.hpp"

namespace freebody {
namespace {

using Part = Holding::Part;

constexpr double negligible = 1e-6;  ///< of the largest bar
constexpr std::size_t max_rows = 16;
constexpr double shortest_track = 44;  ///< fine lines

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
    spans.resize(std::min(spans.size(), max_rows));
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
        case Part::potential:
            return in_theme(theme, 0xe69f00);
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

/// The longest first.
std::vector<std::string> titles_of(const Bars& bars, const Names& names, const std::vector<Span>& rows) {
    const std::array<std::vector<std::string>, 3> quantities{
        {{"Energy", "E"}, {"Momentum", "p"}, {"Angular momentum", "Ang. mom.", "L"}}};
    std::string rest;
    if (rows.front().line.axis == rows.back().line.axis && rows.front().line.axis != no_axis)
        rest = std::string(", ") + "xyz"[rows.front().line.axis];
    if (bars.bodies.size() > 2) {
        rest += ", of " + std::to_string(bars.bodies.size()) + " bodies";
    } else {
        for (const int body : bars.bodies)
            rest += (body == bars.bodies.front() ? ", of " : " and ") + names.bodies[body];
    }
    std::vector<std::string> titles = quantities.at(static_cast<std::size_t>(bars.of));
    for (std::string& title : titles) title += rest;
    return titles;
}

/// Where it came from goes first, and then the last of the parts. Gives how many parts went; a row is left to say so.
std::size_t keep_at_most(std::vector<Span>& rows, std::size_t max) {
    if (rows.size() > max) std::erase_if(rows, [](const Span& row) { return row.line.part > Part::total; });
    const std::size_t before = rows.size();
    if (before <= max) return 0;
    for (std::size_t i = rows.size(); i-- > 0 && rows.size() >= max;) {
        if (rows[i].line.part != Part::total) rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(i));
    }
    rows.resize(std::min(rows.size(), max - 1));
    return before - rows.size();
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

/// Where the parts of a card's rows go. It turns on their ranges over the whole run, so that it holds still.
struct BarColumns {
    double min = 0;
    double range = 1;
    double left = 0;  ///< of the track
    double right = 0;
    bool behind = false;  ///< on a narrow card, the bars lie pale behind the words and numbers

    double place_of(double value) const { return left + (right - left) * std::clamp((value - min) / range, 0.0, 1.0); }
};

std::string words_for(const Holding& line, const Names& names, const std::vector<Span>& rows) {
    const bool several_axes = rows.front().line.axis != rows.back().line.axis;
    return in_words(line, names) + (several_axes ? std::string(", ") + "xyz"[line.axis] : "");
}

BarColumns bar_columns(const Setup& setup, const std::vector<Span>& rows, double width) {
    BarColumns columns;
    double max = 0;
    double words = 0;
    for (const Span& row : rows) {
        columns.min = std::min(columns.min, row.min);
        max = std::max(max, row.max);
        words = std::max(words, card_text_width(words_for(row.line, setup.names, rows)));
    }
    if (max > columns.min) columns.range = max - columns.min;
    double numbers = 0;
    for (const double share : {1.0, 0.09, 0.009}) {
        const double value = (columns.min < 0 ? -share : share) * columns.range;
        numbers = std::max(numbers, card_text_width(number_for(value, columns.range, setup.view.figures)));
    }
    columns.left = card_margin + std::min(words, 0.42 * width) + 6;
    columns.right = width - card_margin - numbers - 6;
    columns.behind = columns.right - columns.left < shortest_track;
    if (columns.behind) {
        columns.left = card_margin - 3;
        columns.right = width - columns.left;
    }
    return columns;
}

void add_rows(Card& card, const Sketch& sketch, const Bars& bars, const std::vector<Span>& rows,
              std::vector<Holding> lines, double height) {
    const Theme& theme = sketch.theme;
    const double width = card.size.x;
    const BarColumns columns = bar_columns(sketch.setup, rows, width);
    const double zero = columns.place_of(0);
    const double inset = columns.behind ? 1 : 2.5;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Holding& line = rows[i].line;
        const double top = card_heading + height * static_cast<double>(i);
        double value = as_sensed(sketch.setup, sensor_for(sketch.setup, bars, line).value_or(Reading{}),
                                 sketch.now.time, line_in(lines, line).value);
        if (std::abs(value) <= negligible * columns.range) value = 0;
        const auto add_block = [&](double from, double to, double gap, const Rgba& color) {
            card.overlay.emplace_back(
                rounded_patch({{std::min(from, to), top + gap}, std::abs(to - from), height - 2 * gap}, 0, color));
        };
        if (starts_group(rows, i)) {
            card.overlay.emplace_back(rounded_patch({{card_margin, top - 0.5}, width - 2 * card_margin, 1}, 0,
                                                    mix(theme.paper, theme.ink, 0.25F)));
        }
        add_block(columns.left, columns.right, inset, mix(theme.paper, theme.ink, 0.06F));
        const float strength = !columns.behind ? 1 : line.part == Part::total ? 0.26F : 0.42F;
        if (std::abs(columns.place_of(value) - zero) > 0.2)
            add_block(zero, columns.place_of(value), inset, mix(theme.paper, color_of(line, sketch), strength));
        if (!columns.behind) add_block(zero - 0.5, zero + 0.5, 0, theme.soft_ink);
        const Rgba ink = line.part > Part::total && !columns.behind ? theme.soft_ink : theme.ink;
        const std::string number = number_for(value, columns.range, sketch.setup.view.figures);
        const double end = columns.behind ? width - card_margin - card_text_width(number) : columns.left;
        const double baseline = top + baseline_in(height);
        add_fitted(card.overlay, words_for(line, sketch.setup.names, rows), {card_margin, baseline},
                   end - card_margin - 4, ink);
        add_right_aligned(card.overlay, number, {width - card_margin, baseline}, ink);
    }
}

Card bar_card(const Easel& easel, const Bars& bars, std::vector<Span> rows, const Point& room) {
    const Sketch& sketch = easel.sketch;
    const std::vector<std::string> titles = titles_of(bars, sketch.setup.names, rows);
    const double height = room.y - card_heading - card_foot;
    const std::size_t left_out =
        keep_at_most(rows, std::max<std::size_t>(2, static_cast<std::size_t>(height / tightest_row)));
    const auto count = static_cast<double>(rows.size() + (left_out > 0 ? 1 : 0));
    const double row = std::min(height / std::max(count, 1.0), card_row);
    const std::array<std::string, 3> units{"J", "kg·m/s", "kg·m²/s"};
    Card card = blank_card(sketch.theme, {room.x, card_heading + row * count + card_foot});
    add_title(card, sketch.theme, titles, units.at(static_cast<std::size_t>(bars.of)));
    Bars levelled = bars;
    levelled.zero_level = easel.record()->zero_level;
    add_rows(card, sketch, bars, rows, account_of(levelled, *sketch.setup.model, easel.recording->start, sketch.now),
             row);
    if (left_out > 0) {
        add_fitted(card.overlay, "and " + std::to_string(left_out) + " more",
                   {card_margin, card_heading + row * (count - 1) + baseline_in(row)}, room.x, sketch.theme.soft_ink);
    }
    return card;
}

}  // namespace

void draw(const Easel& easel, const Bars& bars) {
    const Sketch& sketch = easel.sketch;
    const Record* record = easel.record();
    if (record == nullptr || easel.recording->start.bodies.empty()) return;
    if (sketch.now.distances.empty()) return;  // the run is still being played again, to find its totals
    const std::vector<Span> rows = rows_of(sketch.setup, bars, record->spans);
    if (rows.empty()) return;
    easel.marks.cards.push_back(
        {card_heading + card_row * static_cast<double>(rows.size()) + card_foot,
         [easel, &bars, rows](const Point& room) { return bar_card(easel, bars, rows, room); }});
}

}  // namespace freebody
