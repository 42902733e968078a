#include "cli/table_plot.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace freebody {
namespace {

/// Adds the lowest and the highest in their order, or a break if none has a value.
void add_extremes(std::span<const ChartPoint> group, std::vector<ChartPoint>& kept) {
    std::size_t low = 0;
    std::size_t high = group.size() - 1;
    for (std::size_t i = 0; i < group.size() && group.size() > 2; ++i) {
        if (!std::isfinite(group[i].y)) continue;
        if (!std::isfinite(group[low].y) || group[i].y < group[low].y) low = i;
        if (!std::isfinite(group[high].y) || group[i].y > group[high].y) high = i;
    }
    kept.insert(kept.end(), {group[std::min(low, high)], group[std::max(low, high)]});
}

bool is_zero(const Series& series) {
    constexpr double rounding = 1e-11;
    return std::all_of(series.points.begin(), series.points.end(),
                       [](const ChartPoint& point) { return std::abs(point.y) < rounding; });
}

}  // namespace

TablePlot::TablePlot(std::string title, ChartAxis x, std::vector<ChartAxis> columns, bool discrete)
    : title_(std::move(title)), x_(std::move(x)), columns_(std::move(columns)), discrete_(discrete) {}

void TablePlot::start_family(const std::string& name) {
    for (std::size_t i = 0; i < columns_.size(); ++i) lines_.push_back({i, name});
}

void TablePlot::add_row(double x, std::span<const double> values) {
    constexpr std::size_t max_points = 8192;
    if (lines_.empty()) start_family("");
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        Line& line = lines_[lines_.size() - columns_.size() + i];
        line.latest.push_back({x, values[i]});
        if (line.latest.size() < line.stride) continue;
        add_extremes(std::exchange(line.latest, {}), line.points);
        if (line.points.size() < max_points) continue;
        const std::vector<ChartPoint> all = std::exchange(line.points, {});
        for (std::size_t at = 0; at < all.size(); at += 4) add_extremes(std::span(all).subspan(at, 4), line.points);
        line.stride *= 2;
    }
}

std::vector<Chart> TablePlot::charts(bool zeros_too) const {
    constexpr std::size_t few_points = 30;
    std::vector<Chart> charts;
    std::vector<std::size_t> counts;
    for (const Line& line : lines_) {
        const ChartAxis& column = columns_[line.column];
        Series series{line.family.empty() ? column.label : column.label + ", " + line.family};
        series.points = line.points;
        series.points.insert(series.points.end(), line.latest.begin(), line.latest.end());
        if (!zeros_too && is_zero(series)) continue;
        std::stable_sort(series.points.begin(), series.points.end(),
                         [](const ChartPoint& a, const ChartPoint& b) { return a.x < b.x; });

        std::size_t at = 0;
        while (at < charts.size() && charts[at].y.unit != column.unit) ++at;
        if (at == charts.size()) {
            charts.push_back({at == 0 ? title_ : "", x_, column});
            counts.push_back(0);
        }
        Chart& chart = charts[at];
        if (chart.y.label != column.label) chart.y = {"", column.unit};
        series.color = chart_color(counts[at]++);
        if (discrete_ && series.points.size() <= few_points) {
            chart.series.push_back({"", Series::Style::faded, series.color, series.points});
            series.style = Series::Style::points;
        }
        chart.series.push_back(std::move(series));
    }
    if (!charts.empty()) return charts;
    return zeros_too ? std::vector<Chart>{{title_, x_}} : this->charts(true);
}

}  // namespace freebody
