#include "charts/chart_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "charts/chart_axes.hpp"
#include "charts/chart_legend.hpp"

namespace freebody {
namespace {

using Align = InkText::Align;

constexpr double page_width = 800;
constexpr double page_margin = 20;

/// Charts one below another, each with its title, legend and notes on lines of their own.
class Page {
public:
    Page(const Stationery& on, double left) : on_(on), left_(left) {}

    void add(const Chart& chart, double height) {
        add_words(Stationery{19}, {{chart.title}});
        add_words(on_, keys_of(chart));
        add_name(chart.y, page_margin, Align::left);
        top_ += 10;
        const ChartPlane plane{bounds_of(chart), left_, top_, page_width - 1.5 * page_margin, top_ + height};
        add_plot(marks_, on_, plane, chart, page_width - 2);
        top_ = plane.bottom + height_of_numbers(on_);
        add_name(chart.x, (plane.left + plane.right) / 2, Align::centre);
        top_ += 4;
        std::vector<LegendEntry> notes;
        notes.reserve(chart.notes.size());
        for (const std::string& note : chart.notes) notes.push_back({note});
        add_words(on_, notes);
        top_ += 8;
    }

    ChartDrawing finish() { return {page_width, std::ceil(top_), std::move(marks_)}; }

private:
    void add_name(const ChartAxis& axis, double x, Align align) {
        const Stationery larger{on_.text_size + 1};
        top_ += larger.line_height();
        const std::string name = axis_name(larger, axis, page_width - left_ - 2 * page_margin);
        marks_.emplace_back(InkText{name, {x, top_ - 4}, larger.text_size, on_.ink, align});
    }

    void add_words(const Stationery& on, const std::vector<LegendEntry>& entries) {
        constexpr double max_height = 240;
        const Legend legend = flow_legend(on, entries, {page_margin, top_}, page_width - 2 * page_margin, max_height);
        marks_.insert(marks_.end(), legend.marks.begin(), legend.marks.end());
        if (legend.height > 0) top_ += legend.height + 4;
    }

    Stationery on_;
    double left_;
    double top_ = 12;
    InkMarks marks_;
};

/// The most needed first.
std::vector<LegendEntry> entries_of(const Chart& chart) {
    std::vector<LegendEntry> entries;
    if (!chart.title.empty()) entries.push_back({chart.title});
    for (const std::string& note : chart.notes) entries.push_back({note});
    for (LegendEntry& key : keys_of(chart)) entries.push_back(std::move(key));
    return entries;
}

/// What a panel's legend leaves for the axes and the plane.
struct Remainder {
    Legend legend;
    double top = 0;
    double right = 0;
};

Remainder legend_above(const Stationery& on, const Chart& chart, const Point& size, bool names_y) {
    constexpr double min_below = 84;  // pixels, for the plane with the x axis's numbers and name
    std::vector<LegendEntry> entries = entries_of(chart);
    if (names_y) entries.insert(entries.begin(), {axis_name(on, chart.y, size.x - 4)});
    const double room = std::max(size.y - std::max(min_below, 0.45 * size.y), on.line_height());
    Legend legend = flow_legend(on, entries, {2, 0}, size.x - 4, room);
    const double top = legend.height;
    return {std::move(legend), top, size.x};
}

Remainder legend_beside(const Stationery& on, const Chart& chart, const Point& size, bool names_y) {
    const double right = 0.6 * size.x;
    Legend legend = flow_legend(on, entries_of(chart), {right + 6, 0}, size.x - right - 8, size.y);
    if (names_y)
        legend.marks.emplace_back(InkText{axis_name(on, chart.y, right - 2), {2, on.text_size}, on.text_size, on.ink});
    return {std::move(legend), names_y ? on.line_height() : 0, right};
}

/// Above the plane, unless more of it fits beside. With `names_y`, the y axis's name stands above too.
Remainder place_legend(const Stationery& on, const Chart& chart, const Point& size, bool names_y) {
    constexpr double min_width = 380;  // pixels, to leave a plane worth having
    Remainder above = legend_above(on, chart, size, names_y);
    if (above.legend.left_out == 0 || size.x < min_width) return above;
    Remainder beside = legend_beside(on, chart, size, names_y);
    return beside.legend.left_out < above.legend.left_out ? std::move(beside) : std::move(above);
}

}  // namespace

ChartDrawing draw_charts(std::span<const Chart> charts) {
    const auto is_low = [&](std::size_t i) {
        return i > 0 && charts[i].title.empty() && charts[i].x.range && charts[i].x == charts[i - 1].x;
    };
    std::size_t tall = 0;
    for (std::size_t i = 0; i < charts.size(); ++i) tall += is_low(i) ? 0 : 1;
    const double full_height = tall > 1 ? 240 : 380;
    const auto height_of = [&](std::size_t i) { return is_low(i) ? 110 : full_height; };

    const Stationery on{14};
    double widest = 0;
    for (std::size_t i = 0; i < charts.size(); ++i)
        widest = std::max(widest, width_of_numbers(on, bounds_of(charts[i]).y, height_of(i)));
    Page page(on, page_margin + widest);
    for (std::size_t i = 0; i < charts.size(); ++i) page.add(charts[i], height_of(i));
    return page.finish();
}

FittedChart fit_chart(const Chart& chart, double width, double height, bool dark, bool turns_text) {
    const Stationery on{12, dark};
    // The y axis's name stands upright beside it if it fits there whole.
    const std::string y_name = with_unit(chart.y.label, chart.y.unit);
    Remainder rest = place_legend(on, chart, {width, height}, false);
    const double half_name = on.width_of(y_name) / 2 + 2;
    const bool upright = turns_text && !y_name.empty() && 2 * half_name <= height - rest.top - height_of_numbers(on);
    if (!upright) rest = place_legend(on, chart, {width, height}, !y_name.empty());

    ChartPlane plane{bounds_of(chart), 0, rest.top + 8};
    plane.bottom = std::max(height - height_of_numbers(on) - on.line_height() + 2, plane.top + 1);
    plane.left = (upright ? on.line_height() + 4 : 2) + width_of_numbers(on, plane.bounds.y, plane.bottom - plane.top);
    plane.right = std::max(rest.right - 12, plane.left + 1);

    InkMarks marks = std::move(rest.legend.marks);
    add_plot(marks, on, plane, chart, rest.right - 1);
    const Point under{(plane.left + plane.right) / 2, height - 0.3 * on.text_size};
    const std::string x_name = axis_name(on, chart.x, 2 * std::min(rest.right - under.x, under.x));
    marks.emplace_back(InkText{x_name, under, on.text_size, on.ink, Align::centre});
    if (upright) {
        const Point beside{on.text_size, std::max((plane.top + plane.bottom) / 2, rest.top + half_name)};
        marks.emplace_back(InkText{y_name, beside, on.text_size, on.ink, Align::centre, true});
    }
    return {{width, height, std::move(marks)}, plane};
}

std::vector<std::string> chart_in_words(const Chart& chart) {
    std::vector<std::string> lines{"Graph of " + with_unit(chart.y.label, chart.y.unit) + " against " +
                                   with_unit(chart.x.label, chart.x.unit)};
    for (const LegendEntry& entry : entries_of(chart)) lines.push_back(entry.text);
    return lines;
}

}  // namespace freebody
