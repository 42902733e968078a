#include "charts/chart_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "render/font.hpp"

namespace freebody {
namespace {

using Align = InkText::Align;

constexpr double page_width = 800;
constexpr double margin = 20;
constexpr double line_height = 21;

/// Charts one below another, each with its title, legend and notes on lines of their own.
class Page {
public:
    Page(const Stationery& on, double left) : on_(on), left_(left) {}

    void add(const Chart& chart, double height) {
        if (!chart.title.empty()) {
            constexpr double title_size = 19;
            for (const std::string& line : wrapped(chart.title, title_size, page_width - 2 * margin, 2)) {
                top_ += 26;
                marks_.emplace_back(InkText{line, {margin, top_ - 6}, title_size, on_.ink});
            }
        }
        add_legend(chart);
        add_line_of_text(with_unit(chart.y.label, chart.y.unit), margin, Align::left);
        top_ += 8;
        const ChartPlane plane{bounds_of(chart), left_, top_, page_width - 1.5 * margin, top_ + height};
        add_plot(marks_, on_, plane, chart, 10);
        top_ = plane.bottom + line_height + 2;
        add_line_of_text(with_unit(chart.x.label, chart.x.unit), (plane.left + plane.right) / 2, Align::centre);
        add_notes(chart.notes);
        top_ += 12;
    }

    ChartDrawing finish() { return {on_.width, std::ceil(top_), std::move(marks_)}; }

private:
    void add_line_of_text(const std::string& text, double x, Align align) {
        top_ += line_height;
        marks_.emplace_back(InkText{shortened(text, on_.text_size + 1, page_width - left_ - 2 * margin),
                                    {x, top_ - 4},
                                    on_.text_size + 1,
                                    on_.ink,
                                    align});
    }

    /// Where an item of a width goes, in rows that fill from the left.
    Point next_place(double width, std::optional<double>& x) {
        constexpr double gap = 24;
        if (!x || *x + width > page_width - margin) {
            top_ += line_height;
            x = margin;
        }
        const Point place{*x, top_ - 5};
        *x += width + gap;
        return place;
    }

    void add_legend(const Chart& chart) {
        constexpr int most = 16;
        constexpr double key = 26;
        std::optional<double> x;
        int count = 0;
        const auto needs_key = [&](const Series& series) {
            return !series.name.empty() && series.name != chart.y.label;
        };
        if (std::none_of(chart.series.begin(), chart.series.end(), needs_key)) return;
        for (const Series& series : chart.series) {
            if (series.name.empty() || ++count > most) continue;
            const std::string name = shortened(series.name, on_.text_size, page_width / 2);
            const Point at = next_place(key + 7 + on_.width_of(name), x);
            add_key(marks_, on_, series, at + Point{key / 2, -5}, key / 2 - 3);
            marks_.emplace_back(InkText{name, at + Point{key + 7, 0}, on_.text_size, on_.ink});
        }
        if (count > most) {
            const std::string rest = "and " + std::to_string(count - most) + " more";
            marks_.emplace_back(InkText{rest, next_place(on_.width_of(rest), x), on_.text_size, on_.soft_ink});
        }
        if (x) top_ += 4;
    }

    void add_notes(const std::vector<std::string>& notes) {
        std::optional<double> x;
        if (!notes.empty()) top_ += 4;
        for (const std::string& note : notes) {
            for (const std::string& line : wrapped(note, on_.text_size, page_width - 2 * margin, 3)) {
                marks_.emplace_back(InkText{line, next_place(on_.width_of(line), x), on_.text_size, on_.ink});
            }
        }
    }

    Stationery on_;
    double left_;
    double top_ = 12;
    InkMarks marks_;
};

/// In a panel, the title, the notes and the legend flow along the top, where they cover no data, as far as there is
/// room. Gives the height that they took.
double add_heading(InkMarks& marks, const Stationery& on, const Chart& chart, double room) {
    const double line = on.text_size + 4;
    double x = 0;
    double top = line;
    const auto flow = [&](const std::string& words, const Rgba& color, const Series* key) {
        const double indent = key != nullptr ? 20 : 0;
        const std::string text = shortened(words, on.text_size, on.width - indent);
        const double width = indent + on.width_of(text);
        if (x > 0 && x + width > on.width) {
            if (top + line > room) return;
            x = 0;
            top += line;
        }
        if (key != nullptr) add_key(marks, on, *key, {x + 9, top - 7}, 6);
        marks.emplace_back(InkText{text, {x + indent, top - 3}, on.text_size, color});
        x += width + 14;
    };
    if (!chart.title.empty()) flow(chart.title, on.ink, nullptr);
    for (const std::string& note : chart.notes) flow(note, on.ink, nullptr);
    for (const Series& series : chart.series) {
        if (!series.name.empty()) flow(series.name, on.soft_ink, &series);
    }
    return top;
}

double widest_label(const Stationery& on, const Chart& chart) {
    double widest = 0;
    for (const AxisTick& tick : axis_ticks(bounds_of(chart).y, 10)) widest = std::max(widest, on.width_of(tick.label));
    return widest;
}

}  // namespace

ChartDrawing draw_charts(std::span<const Chart> charts) {
    const Stationery on{page_width, 14};
    double widest = 0;
    for (const Chart& chart : charts) widest = std::max(widest, widest_label(on, chart));
    const auto is_low = [&](std::size_t i) {
        return i > 0 && charts[i].title.empty() && charts[i].x.range && charts[i].x == charts[i - 1].x;
    };
    std::size_t tall = 0;
    for (std::size_t i = 0; i < charts.size(); ++i) tall += is_low(i) ? 0 : 1;
    Page page(on, margin + widest + 8);
    const double height = tall > 1 ? 240 : 380;
    for (std::size_t i = 0; i < charts.size(); ++i) page.add(charts[i], is_low(i) ? 110 : height);
    return page.finish();
}

FittedChart fit_chart(const Chart& chart, double width, double height, bool dark) {
    const Stationery on{width, 12, dark};
    InkMarks marks;
    const double left = on.text_size + widest_label(on, chart) + 16;
    const double top = add_heading(marks, on, chart, 0.45 * height);
    const ChartPlane plane{bounds_of(chart), left, top + 8, std::max(width - 14, left + 1),
                           std::max(height - 36, top + 9)};
    add_plot(marks, on, plane, chart, std::clamp(static_cast<int>((plane.bottom - plane.top) / 22), 2, 10));
    const auto add_name = [&](const ChartAxis& axis, double room, const Point& at, bool upwards) {
        const std::string name = shortened(with_unit(axis.label, axis.unit), on.text_size, room);
        marks.emplace_back(InkText{name, at, on.text_size, on.ink, Align::centre, upwards});
    };
    add_name(chart.x, width - left, {(plane.left + plane.right) / 2, height - 4}, false);
    const double middle = (plane.top + plane.bottom) / 2;
    add_name(chart.y, 2 * std::min(middle, height - middle), {on.text_size, middle}, true);
    return {{width, std::ceil(height), std::move(marks)}, plane};
}

}  // namespace freebody
