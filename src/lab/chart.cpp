#include "lab/chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "physics/model.hpp"

namespace freebody {
namespace {

void include(ChartRange& range, double value) {
    range.from = std::min(range.from, value);
    range.to = std::max(range.to, value);
}

/// With `margin` of its length added at each end. Zero is shown if it is near, so that a proportion looks like one.
ChartRange roomy(ChartRange range, double margin) {
    if (range.from > range.to) return {0, 1};
    constexpr double resolution = 1e-7;  // what the solvers promise, with a little to spare
    constexpr double nothing = 1e-11;
    constexpr double largest = std::numeric_limits<double>::max() / 4;
    range = {std::clamp(range.from, -largest, largest), std::clamp(range.to, -largest, largest)};
    const double size = std::max(std::abs(range.from), std::abs(range.to));
    const bool about_zero = range.from <= 0 && range.to >= 0;
    if (size < nothing && about_zero) return {-1, 1};
    if (range.to - range.from <= resolution * size) {
        return range.to > 0 ? ChartRange{0, 1.25 * size} : ChartRange{-1.25 * size, 0};
    }
    const double length = range.to - range.from;
    if (range.from > 0 && range.from < length / 3) range.from = 0;
    if (range.to < 0 && -range.to < length / 3) range.to = 0;
    return {range.from == 0 ? 0 : range.from - margin * length, range.to == 0 ? 0 : range.to + margin * length};
}

bool is_usable(const std::optional<ChartRange>& range) {
    return range && std::isfinite(range->to - range->from) && range->from < range->to;
}

}  // namespace

std::uint32_t chart_color(std::size_t n) {
    // Their yellow is left out, as too faint on white.
    constexpr std::array<std::uint32_t, 7> colors{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x000000};
    return colors.at(n % colors.size());
}

std::string with_unit(const std::string& name, const std::string& unit) {
    if (name.empty() || unit.empty()) return name + unit;
    return name + " (" + unit + ")";
}

ChartBounds bounds_of(const Chart& chart) {
    ChartRange x{infinity, -infinity};
    ChartRange y{infinity, -infinity};
    bool has_points = false;
    for (const Series& series : chart.series) {
        has_points = has_points || series.style == Series::Style::points;
        for (std::size_t i = 0; i < series.points.size(); ++i) {
            const ChartPoint& point = series.points[i];
            if (!is_finite(point)) continue;
            const double error = i < series.errors.size() && std::isfinite(series.errors[i]) ? series.errors[i] : 0;
            const double x_error = i < series.x_errors.size() ? series.x_errors[i] : 0;
            include(x, point.x - x_error);
            include(x, point.x + x_error);
            include(y, point.y - error);
            include(y, point.y + error);
        }
    }
    if (chart.span && y.from <= y.to) include(y, 0);
    constexpr double margin = 0.05;
    return {is_usable(chart.x.range) ? *chart.x.range : roomy(x, has_points ? margin : 0),
            is_usable(chart.y.range) ? *chart.y.range : roomy(y, margin)};
}

}  // namespace freebody
