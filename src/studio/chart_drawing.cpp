#include "studio/chart_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

#include "render/font.hpp"
#include "scene/number.hpp"
#include "studio/palette.hpp"

namespace freebody {
namespace {

using Path = std::vector<Point>;
using Align = InkText::Align;
using Style = Series::Style;
using Plane = ChartPlane;

constexpr double page_width = 800;
constexpr double margin = 20;
constexpr double line_height = 21;

/// What a chart is drawn on and with.
struct Stationery {
    double width = page_width;
    double text_size = 14;
    bool dark = false;
    Rgba paper = rgb(palette_color("panel", dark));
    Rgba ink = rgb(palette_color("ink", dark));
    Rgba soft_ink = rgb(palette_color("soft", dark));
    Rgba rule = rgb(palette_color("line", dark));

    double width_of(const std::string& text) const { return lay_out(text, text_size).width; }

    /// A chart's own colours are chosen for white paper.
    Rgba color_of(const Series& series) const {
        const Rgba color = rgb(series.color);
        if (!dark) return color;
        return std::max({color.r, color.g, color.b}) < 0.25F ? ink : mix(color, rgb(0xffffff), 0.25F);
    }
};

bool is_finite(const ChartPoint& point) { return std::isfinite(point.x) && std::isfinite(point.y); }

/// The part of a segment that lies on the plane.
std::optional<std::pair<Point, Point>> clipped(const Plane& plane, const Point& a, const Point& b) {
    if (plane.holds(a) && plane.holds(b)) return std::pair(a, b);
    double enters = 0;
    double leaves = 1;
    const auto keep_within = [&](double from, double to, double least, double most) {
        if (from == to) {
            if (from < least || from > most) leaves = -1;
            return;
        }
        const double first = (least - from) / (to - from);
        const double second = (most - from) / (to - from);
        enters = std::max(enters, std::min(first, second));
        leaves = std::min(leaves, std::max(first, second));
    };
    keep_within(a.x, b.x, plane.left, plane.right);
    keep_within(a.y, b.y, plane.top, plane.bottom);
    if (enters > leaves) return std::nullopt;
    return std::pair(a + enters * (b - a), a + leaves * (b - a));
}

/// Points that share a sliver of the page's width are stood for by their first, highest, lowest and last.
Path thinned(const Path& path) {
    constexpr double sliver = 0.5;
    Path kept;
    for (std::size_t first = 0; first < path.size();) {
        std::size_t last = first;
        std::size_t low = first;
        std::size_t high = first;
        while (last + 1 < path.size() && std::abs(path[last + 1].x - path[first].x) < sliver) {
            ++last;
            if (path[last].y < path[low].y) low = last;
            if (path[last].y > path[high].y) high = last;
        }
        for (const std::size_t i : std::set{first, low, high, last}) kept.push_back(path[i]);
        first = last + 1;
    }
    return kept;
}

std::vector<Path> paths_of(const Plane& plane, const std::vector<ChartPoint>& points) {
    std::vector<Path> paths;
    bool joined = false;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const bool whole = is_finite(points[i - 1]) && is_finite(points[i]);
        const auto part = whole ? clipped(plane, plane(points[i - 1]), plane(points[i])) : std::nullopt;
        if (part && !joined) paths.push_back({part->first});
        if (part) paths.back().push_back(part->second);
        joined = part && plane.holds(plane(points[i]));
    }
    for (Path& path : paths) path = thinned(path);
    return paths;
}

std::vector<Path> dashed(const std::vector<Path>& paths) {
    constexpr double dash = 7;
    constexpr double gap = 5;
    std::vector<Path> dashes;
    for (const Path& path : paths) {
        bool drawing = true;
        double left = dash;
        Point at = path.front();
        dashes.push_back({at});
        for (const Point& next : path) {
            while (length(next - at) > left) {
                at = at + left / length(next - at) * (next - at);
                if (!drawing) dashes.emplace_back();
                dashes.back().push_back(at);
                drawing = !drawing;
                left = drawing ? dash : gap;
            }
            left -= length(next - at);
            at = next;
            if (drawing) dashes.back().push_back(at);
        }
    }
    return dashes;
}

InkLines lines_in_style(const Stationery& on, const Series& series, std::vector<Path> paths) {
    const Rgba color = on.color_of(series);
    if (series.style == Style::dashed) return {dashed(paths), 1.8, color};
    if (series.style == Style::faded) return {std::move(paths), 1.6, mix(color, on.paper, 0.6F)};
    if (series.style == Style::sketch) return {std::move(paths), 6, mix(color, on.paper, 0.6F)};
    return {std::move(paths), 2.2 * series.breadth, color};
}

/// The bars of points, and of a line whose errors are known.
InkLines error_bars(const Plane& plane, const Series& series, const Rgba& color) {
    InkLines bars{{}, 1.2, color};
    const Point cap{3.5, 0};
    for (std::size_t i = 0; i < std::min(series.points.size(), series.errors.size()); ++i) {
        const ChartPoint& point = series.points[i];
        if (!is_finite(point) || !(series.errors[i] > 0)) continue;
        const auto bar =
            clipped(plane, plane({point.x, point.y - series.errors[i]}), plane({point.x, point.y + series.errors[i]}));
        if (!bar) continue;
        bars.paths.push_back({bar->first, bar->second});
        for (const Point& end : {bar->first, bar->second}) bars.paths.push_back({end - cap, end + cap});
    }
    return bars;
}

/// Smaller where there are many, and only one to a pixel.
InkDots dots_of(const Plane& plane, const Series& series, const Rgba& color) {
    const double radius = std::clamp(30 / std::sqrt(static_cast<double>(series.points.size()) + 1), 1.3, 4.0);
    InkDots dots{{}, radius, color};
    std::set<std::pair<long, long>> taken;
    for (const ChartPoint& point : series.points) {
        if (!is_finite(point)) continue;
        const Point at = plane(point);
        if (plane.holds(at) && taken.emplace(std::lround(at.x), std::lround(at.y)).second) dots.centres.push_back(at);
    }
    return dots;
}

/// A sketch lies beneath everything, and points above.
int depth_of(const Series& series) {
    if (series.style == Style::sketch) return 0;
    if (series.style == Style::faded) return 1;
    return series.style == Style::points ? 3 : 2;
}

class Page {
public:
    Page(const Stationery& on, double left) : on_(on), left_(left) {}

    void add(const Chart& chart, double height) {
        if (!chart.title.empty()) {
            constexpr double title_size = 19;
            for (const std::string& line : wrapped(chart.title, title_size, page_width - 2 * margin, 2)) {
                top_ += 26;
                add_mark(InkText{line, {margin, top_ - 6}, title_size, on_.ink});
            }
        }
        add_legend(chart);
        add_line_of_text(with_unit(chart.y.label, chart.y.unit), margin, Align::left);
        top_ += 8;
        const Plane plane{bounds_of(chart), left_, top_, page_width - 1.5 * margin, top_ + height};
        add_plot(plane, chart, 10);
        top_ = plane.bottom + line_height + 2;
        add_line_of_text(with_unit(chart.x.label, chart.x.unit), (plane.left + plane.right) / 2, Align::centre);
        add_notes(chart.notes);
        top_ += 12;
    }

    /// The only chart of a page of this height, with its words packed closely round it.
    Plane fill_with(const Chart& chart, double height) {
        add_heading(chart, 0.45 * height);
        const Plane plane{bounds_of(chart), left_, top_ + 8, std::max(on_.width - 14, left_ + 1),
                          std::max(height - 36, top_ + 9)};
        add_plot(plane, chart, std::clamp(static_cast<int>((plane.bottom - plane.top) / 22), 2, 10));
        const auto name_of = [&](const ChartAxis& axis, double room) {
            return shortened(with_unit(axis.label, axis.unit), on_.text_size, room);
        };
        add_mark(InkText{name_of(chart.x, on_.width - left_),
                         {(plane.left + plane.right) / 2, height - 4},
                         on_.text_size,
                         on_.ink,
                         Align::centre});
        const double middle = (plane.top + plane.bottom) / 2;
        add_mark(InkText{name_of(chart.y, 2 * std::min(middle, height - middle)),
                         {on_.text_size, middle},
                         on_.text_size,
                         on_.ink,
                         Align::centre,
                         true});
        top_ = height;
        return plane;
    }

    ChartDrawing finish() { return {on_.width, std::ceil(top_), std::move(marks_)}; }

private:
    template <class Mark>
    void add_mark(Mark mark) {
        marks_.emplace_back(std::move(mark));
    }

    void add_plot(const Plane& plane, const Chart& chart, int most_rules) {
        add_span(plane, chart);
        add_rules(plane, most_rules);
        add_series(plane, chart);
        add_cursor(plane, chart);
    }

    void add_key(const Series& series, const Point& middle, double reach) {
        if (series.style == Style::points) return add_mark(InkDots{{middle}, 4, on_.color_of(series)});
        add_mark(lines_in_style(on_, series, {{middle - Point{reach, 0}, middle + Point{reach, 0}}}));
    }

    /// The title, the notes and the legend flow along the top, where they cover no data, as far as there is room.
    void add_heading(const Chart& chart, double room) {
        const double line = on_.text_size + 4;
        double x = 0;
        top_ = line;
        const auto flow = [&](const std::string& words, const Rgba& color, const Series* key) {
            const double indent = key != nullptr ? 20 : 0;
            const std::string text = shortened(words, on_.text_size, on_.width - indent);
            const double width = indent + on_.width_of(text);
            if (x > 0 && x + width > on_.width) {
                if (top_ + line > room) return;
                x = 0;
                top_ += line;
            }
            if (key != nullptr) add_key(*key, {x + 9, top_ - 7}, 6);
            add_mark(InkText{text, {x + indent, top_ - 3}, on_.text_size, color});
            x += width + 14;
        };
        if (!chart.title.empty()) flow(chart.title, on_.ink, nullptr);
        for (const std::string& note : chart.notes) flow(note, on_.ink, nullptr);
        for (const Series& series : chart.series) {
            if (!series.name.empty()) flow(series.name, on_.soft_ink, &series);
        }
    }

    void add_line_of_text(const std::string& text, double x, Align align) {
        top_ += line_height;
        add_mark(InkText{shortened(text, on_.text_size + 1, page_width - left_ - 2 * margin),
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
            add_key(series, at + Point{key / 2, -5}, key / 2 - 3);
            add_mark(InkText{name, at + Point{key + 7, 0}, on_.text_size, on_.ink});
        }
        if (count > most) {
            const std::string rest = "and " + std::to_string(count - most) + " more";
            add_mark(InkText{rest, next_place(on_.width_of(rest), x), on_.text_size, on_.soft_ink});
        }
        if (x) top_ += 4;
    }

    void add_notes(const std::vector<std::string>& notes) {
        std::optional<double> x;
        if (!notes.empty()) top_ += 4;
        for (const std::string& note : notes) {
            for (const std::string& line : wrapped(note, on_.text_size, page_width - 2 * margin, 3)) {
                add_mark(InkText{line, next_place(on_.width_of(line), x), on_.text_size, on_.ink});
            }
        }
    }

    void add_rules(const Plane& plane, int most) {
        InkLines faint{{}, 1, on_.rule};
        InkLines zero{{}, 1, mix(on_.soft_ink, on_.paper, 0.4F)};
        std::vector<AxisTick> across = axis_ticks(plane.bounds.x, 10);
        double widest = 0;
        for (const AxisTick& tick : across) widest = std::max(widest, on_.width_of(tick.label));
        across = axis_ticks(plane.bounds.x, std::min(10, static_cast<int>((plane.right - plane.left) / (widest + 24))));
        for (const AxisTick& tick : across) {
            const double x = plane({tick.value, 0}).x;
            (tick.value == 0 ? zero : faint).paths.push_back({{x, plane.top}, {x, plane.bottom}});
            const double label_x = std::min(x, on_.width - 2 - on_.width_of(tick.label) / 2);
            add_mark(InkText{
                tick.label, {label_x, plane.bottom + on_.text_size + 5}, on_.text_size, on_.soft_ink, Align::centre});
        }
        for (const AxisTick& tick : axis_ticks(
                 plane.bounds.y, std::max(std::min(most, 5), static_cast<int>((plane.bottom - plane.top) / 30)))) {
            const double y = plane({0, tick.value}).y;
            (tick.value == 0 ? zero : faint).paths.push_back({{plane.left, y}, {plane.right, y}});
            add_mark(InkText{
                tick.label, {plane.left - 8, y + 0.36 * on_.text_size}, on_.text_size, on_.soft_ink, Align::right});
        }
        add_mark(std::move(faint));
        add_mark(std::move(zero));
        add_mark(InkLines{
            {{{plane.left, plane.top}, {plane.left, plane.bottom}, {plane.right, plane.bottom}}}, 1.2, on_.soft_ink});
    }

    void add_span(const Plane& plane, const Chart& chart) {
        if (!chart.span || chart.span->series >= chart.series.size()) return;
        const Series& series = chart.series[chart.span->series];
        const ChartRange& range = chart.span->range;
        Plane strip = plane;
        strip.bounds.x = {std::max(plane.bounds.x.from, std::min(range.from, range.to)),
                          std::min(plane.bounds.x.to, std::max(range.from, range.to))};
        if (!(strip.bounds.x.from < strip.bounds.x.to)) return;
        strip.left = plane({strip.bounds.x.from, 0}).x;
        strip.right = plane({strip.bounds.x.to, 0}).x;
        std::vector<ChartPoint> points = series.points;
        for (ChartPoint& point : points) point.y = std::clamp(point.y, plane.bounds.y.from, plane.bounds.y.to);
        const double level = std::clamp(plane({0, 0}).y, plane.top, plane.bottom);
        for (Path& path : paths_of(strip, points))
            add_mark(InkArea{std::move(path), level, mix(on_.color_of(series), on_.paper, 0.82F)});
    }

    /// Nothing passes through the values of a jump, so it is only dashed, and finely.
    void add_line(const Plane& plane, const Series& series) {
        const ChartPoint gap{std::nan(""), std::nan("")};
        std::vector<ChartPoint> line;
        std::vector<ChartPoint> jumps;
        for (const ChartPoint& point : series.points) {
            if (series.style != Style::sketch && !line.empty() && line.back().x == point.x &&
                std::abs(plane(line.back()).y - plane(point).y) > 1) {
                jumps.insert(jumps.end(), {line.back(), point, gap});
                line.push_back(gap);
            }
            line.push_back(point);
        }
        const InkLines lines = lines_in_style(on_, series, paths_of(plane, line));
        add_mark(InkLines{dashed(paths_of(plane, jumps)), 1, lines.color});
        add_mark(lines);
    }

    void add_series(const Plane& plane, const Chart& chart) {
        for (int depth = 0; depth <= 3; ++depth) {
            for (const Series& series : chart.series) {
                if (depth_of(series) != depth) continue;
                add_mark(error_bars(plane, series, on_.color_of(series)));
                if (series.style == Style::points || series.points.size() == 1) {
                    add_mark(dots_of(plane, series, on_.color_of(series)));
                } else {
                    add_line(plane, series);
                }
            }
        }
    }

    void add_cursor(const Plane& plane, const Chart& chart) {
        if (chart.cursor) {
            add_mark(
                InkLines{paths_of(plane, {{*chart.cursor, plane.bounds.y.from}, {*chart.cursor, plane.bounds.y.to}}), 1,
                         on_.soft_ink});
        }
        if (!chart.tangent || !is_finite(chart.tangent->at)) return;
        const ChartPoint& at = chart.tangent->at;
        const double run = (plane.bounds.x.to - plane.bounds.x.from) / 6;
        const double rise = chart.tangent->slope * run;
        add_mark(InkLines{paths_of(plane, {{at.x - run, at.y - rise}, {at.x + run, at.y + rise}}), 1.5, on_.ink});
        if (plane.holds(plane(at))) add_mark(InkDots{{plane(at)}, 4, on_.ink});
    }

    Stationery on_;
    double left_;
    double top_ = 12;
    decltype(ChartDrawing::marks) marks_;
};

/// `digits`·10^`power`, with as many decimals as `power` asks for, unless it is very large or small.
std::string tick_label(double digits, int power, bool scientific) {
    if (digits == 0) return "0";
    std::string text = format_number(std::abs(digits));
    const auto size = static_cast<int>(text.size());
    if (scientific) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.size() > 1) text.insert(1, ".");
        text += "e" + std::to_string(power + size - 1);
    } else if (power >= 0) {
        text.append(power, '0');
    } else {
        text.insert(0, std::max(0, 1 - power - size), '0');
        text.insert(text.size() + power, ".");
    }
    return digits < 0 ? "−" + text : text;
}

double widest_label(const Stationery& on, const Chart& chart) {
    double widest = 0;
    for (const AxisTick& tick : axis_ticks(bounds_of(chart).y, 10)) widest = std::max(widest, on.width_of(tick.label));
    return widest;
}

}  // namespace

Point ChartPlane::operator()(const ChartPoint& point) const {
    const auto share = [](double value, const ChartRange& range) {
        constexpr double far = 1e6;
        return std::clamp((value - range.from) / (range.to - range.from), -far, far);
    };
    return {left + share(point.x, bounds.x) * (right - left), bottom - share(point.y, bounds.y) * (bottom - top)};
}

bool ChartPlane::holds(const Point& at) const {
    constexpr double slack = 0.01;
    return at.x > left - slack && at.x < right + slack && at.y > top - slack && at.y < bottom + slack;
}

ChartPoint ChartPlane::value_at(const Point& at) const {
    const auto value = [](double share, const ChartRange& range) {
        return range.from + std::clamp(share, 0.0, 1.0) * (range.to - range.from);
    };
    return {value((at.x - left) / (right - left), bounds.x), value((bottom - at.y) / (bottom - top), bounds.y)};
}

std::vector<AxisTick> axis_ticks(const ChartRange& range, int most) {
    const double size = std::max(std::abs(range.from), std::abs(range.to));
    const double least_step = std::max((range.to - range.from) / std::max(most, 2), 1e-14 * size);
    if (!(least_step > 1e-300) || !std::isfinite(least_step)) return {};
    auto power = static_cast<int>(std::floor(std::log10(least_step)));
    const double leading = least_step / std::pow(10.0, power) * (1 - 1e-9);
    double stride = 1;
    if (leading > 1) stride = leading > 2 ? 5 : 2;
    if (leading > 5) {
        stride = 1;
        ++power;
    }
    const double step = stride * std::pow(10.0, power);
    const bool scientific = (size >= 1e6 && power >= 4) || size < 1e-4;
    const double first = std::ceil(range.from / step - 1e-9);
    std::vector<AxisTick> ticks;
    for (int i = 0; first + i <= range.to / step + 1e-9; ++i) {
        ticks.push_back({(first + i) * step, tick_label((first + i) * stride, power, scientific)});
    }
    return ticks;
}

ChartDrawing draw_charts(std::span<const Chart> charts) {
    double widest = 0;
    for (const Chart& chart : charts) widest = std::max(widest, widest_label({}, chart));
    const auto is_low = [&](std::size_t i) {
        return i > 0 && charts[i].title.empty() && charts[i].x.range && charts[i].x == charts[i - 1].x;
    };
    std::size_t tall = 0;
    for (std::size_t i = 0; i < charts.size(); ++i) tall += is_low(i) ? 0 : 1;
    Page page({}, margin + widest + 8);
    const double height = tall > 1 ? 240 : 380;
    for (std::size_t i = 0; i < charts.size(); ++i) page.add(charts[i], is_low(i) ? 110 : height);
    return page.finish();
}

FittedChart fit_chart(const Chart& chart, double width, double height, bool dark) {
    const Stationery on{width, 12, dark};
    Page page(on, on.text_size + widest_label(on, chart) + 16);
    const ChartPlane plane = page.fill_with(chart, height);
    return {page.finish(), plane};
}

}  // namespace freebody
