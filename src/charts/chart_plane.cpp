#include "charts/chart_plane.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

#include "charts/chart_axes.hpp"
#include "render/font.hpp"

namespace freebody {
namespace {

using Path = std::vector<Point>;
using Style = Series::Style;

/// The part of a segment that lies on the plane.
std::optional<std::pair<Point, Point>> clipped(const ChartPlane& plane, const Point& a, const Point& b) {
    if (plane.holds(a) && plane.holds(b)) return std::pair(a, b);
    double enters = 0;
    double leaves = 1;
    const auto keep_within = [&](double from, double to, double min, double max) {
        if (from == to) {
            if (from < min || from > max) leaves = -1;
            return;
        }
        const double first = (min - from) / (to - from);
        const double second = (max - from) / (to - from);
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

std::vector<Path> paths_of(const ChartPlane& plane, const std::vector<ChartPoint>& points) {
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
InkLines error_bars(const ChartPlane& plane, const Series& series, const Rgba& color) {
    InkLines bars{{}, 1.2, color};
    const auto add = [&](const std::vector<double>& errors, const ChartPoint& way) {
        const Point cap{3.5 * way.y, 3.5 * way.x};
        for (std::size_t i = 0; i < std::min(series.points.size(), errors.size()); ++i) {
            const ChartPoint& point = series.points[i];
            if (!is_finite(point) || !(errors[i] > 0)) continue;
            const auto end_at = [&](double side) {
                return plane({point.x + side * errors[i] * way.x, point.y + side * errors[i] * way.y});
            };
            const auto bar = clipped(plane, end_at(-1), end_at(1));
            if (!bar) continue;
            bars.paths.push_back({bar->first, bar->second});
            for (const Point& end : {bar->first, bar->second}) bars.paths.push_back({end - cap, end + cap});
        }
    };
    add(series.errors, {0, 1});
    add(series.x_errors, {1, 0});
    return bars;
}

/// Smaller where there are many, and only one to a pixel.
InkDots dots_of(const ChartPlane& plane, const Series& series, const Rgba& color) {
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

void add_span(InkMarks& marks, const Stationery& on, const ChartPlane& plane, const Chart& chart) {
    if (!chart.span || chart.span->series >= chart.series.size()) return;
    const Series& series = chart.series[chart.span->series];
    const ChartRange& range = chart.span->range;
    ChartPlane strip = plane;
    strip.bounds.x = {std::max(plane.bounds.x.from, std::min(range.from, range.to)),
                      std::min(plane.bounds.x.to, std::max(range.from, range.to))};
    if (!(strip.bounds.x.from < strip.bounds.x.to)) return;
    strip.left = plane({strip.bounds.x.from, 0}).x;
    strip.right = plane({strip.bounds.x.to, 0}).x;
    std::vector<ChartPoint> points = series.points;
    for (ChartPoint& point : points) point.y = std::clamp(point.y, plane.bounds.y.from, plane.bounds.y.to);
    const double level = std::clamp(plane({0, 0}).y, plane.top, plane.bottom);
    for (Path& path : paths_of(strip, points))
        marks.emplace_back(InkArea{std::move(path), level, mix(on.color_of(series), on.paper, 0.82F)});
}

/// Nothing passes through the values of a jump, so it is only dashed, and finely.
void add_line(InkMarks& marks, const Stationery& on, const ChartPlane& plane, const Series& series) {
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
    const InkLines lines = lines_in_style(on, series, paths_of(plane, line));
    marks.emplace_back(InkLines{dashed(paths_of(plane, jumps)), 1, lines.color});
    marks.emplace_back(lines);
}

void add_series(InkMarks& marks, const Stationery& on, const ChartPlane& plane, const Chart& chart) {
    for (int depth = 0; depth <= 3; ++depth) {
        for (const Series& series : chart.series) {
            if (depth_of(series) != depth) continue;
            marks.emplace_back(error_bars(plane, series, on.color_of(series)));
            if (series.style == Style::points || series.points.size() == 1) {
                marks.emplace_back(dots_of(plane, series, on.color_of(series)));
            } else {
                add_line(marks, on, plane, series);
            }
        }
    }
}

void add_cursor(InkMarks& marks, const Stationery& on, const ChartPlane& plane, const Chart& chart) {
    if (chart.cursor) {
        marks.emplace_back(
            InkLines{paths_of(plane, {{*chart.cursor, plane.bounds.y.from}, {*chart.cursor, plane.bounds.y.to}}), 1.3,
                     on.accent});
    }
    if (!chart.tangent || !is_finite(chart.tangent->at)) return;
    const ChartPoint& at = chart.tangent->at;
    // A quarter of the plane each way, however steep.
    const auto [across, up] = plane.bounds;
    const double run = 0.25 / std::hypot(1 / (across.to - across.from), chart.tangent->slope / (up.to - up.from));
    const double rise = chart.tangent->slope * run;
    marks.emplace_back(InkLines{paths_of(plane, {{at.x - run, at.y - rise}, {at.x + run, at.y + rise}}), 1.5, on.ink});
    if (plane.holds(plane(at))) marks.emplace_back(InkDots{{plane(at)}, 4, on.ink});
}

}  // namespace

double Stationery::width_of(const std::string& text) const {
    // A shell takes what the typeface lacks from another, whose letters may be a whole em wide.
    const TextLayout layout = lay_out(text, text_size);
    const auto is_missing = [](const PlacedGlyph& each) { return each.glyph == 0; };
    return layout.width + 0.6 * text_size * std::count_if(layout.glyphs.begin(), layout.glyphs.end(), is_missing);
}

std::vector<std::string> Stationery::lines_of(const std::string& text, double width, std::size_t max) const {
    const auto fits = [&](const std::string& line) { return width_of(line) <= width + 1e-6; };
    for (int tenths = 10; tenths > 0; --tenths) {
        std::vector<std::string> lines = wrapped(text, text_size, width * tenths / 10, max);
        if (std::all_of(lines.begin(), lines.end(), fits)) return lines;
    }
    return {};
}

Rgba Stationery::color_of(const Series& series) const {
    const Rgba color = rgb(series.color);
    if (!dark) return color;
    return std::max({color.r, color.g, color.b}) < 0.25F ? ink : mix(color, rgb(0xffffff), 0.25F);
}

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

void add_plot(InkMarks& marks, const Stationery& on, const ChartPlane& plane, const Chart& chart, double right) {
    add_span(marks, on, plane, chart);
    chart.numbered ? add_rules(marks, on, plane, right) : add_zero_line(marks, on, plane);
    add_series(marks, on, plane, chart);
    add_cursor(marks, on, plane, chart);
}

void add_key(InkMarks& marks, const Stationery& on, const Series& series, const Point& middle, double reach) {
    if (series.style == Style::points) {
        marks.emplace_back(InkDots{{middle}, 4, on.color_of(series)});
    } else {
        marks.emplace_back(lines_in_style(on, series, {{middle - Point{reach, 0}, middle + Point{reach, 0}}}));
    }
}

}  // namespace freebody
