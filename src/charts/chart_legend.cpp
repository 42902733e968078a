#include "charts/chart_legend.hpp"

#include <algorithm>

namespace freebody {
namespace {

Legend flow_all(const Stationery& on, const std::vector<LegendEntry>& entries, const Point& corner, double width) {
    constexpr std::size_t max_lines = 3;
    const double gap = 1.2 * on.text_size;
    const double key_width = 2 * on.text_size;
    Legend legend;
    double x = width;
    for (const LegendEntry& entry : entries) {
        const double indent = entry.key != nullptr ? key_width : 0;
        const std::vector<std::string> lines = on.lines_of(entry.text, width - indent, max_lines);
        for (const std::string& line : lines) {
            if (lines.size() > 1 || x + indent + on.width_of(line) > width) {
                x = 0;
                legend.height += on.line_height();
            }
            const Point at = corner + Point{x, legend.height - 0.3 * on.text_size};
            if (entry.key != nullptr && &line == lines.data())
                add_key(legend.marks, on, *entry.key, at + Point{0.42 * indent, -0.35 * on.text_size}, 0.32 * indent);
            legend.marks.emplace_back(
                InkText{line, at + Point{indent, 0}, on.text_size, entry.key != nullptr ? on.soft_ink : on.ink});
            x += indent + on.width_of(line) + gap;
        }
    }
    return legend;
}

}  // namespace

std::vector<LegendEntry> keys_of(const Chart& chart) {
    std::vector<LegendEntry> keys;
    for (const Series& series : chart.series) {
        if (!series.name.empty()) keys.push_back({series.name, &series});
    }
    if (std::all_of(keys.begin(), keys.end(), [&](const LegendEntry& key) { return key.text == chart.y.label; }))
        keys.clear();
    return keys;
}

Legend flow_legend(const Stationery& on, const std::vector<LegendEntry>& entries, const Point& corner, double width,
                   double max_height) {
    constexpr std::size_t max_entries = 32;
    for (std::size_t count = std::min(entries.size(), max_entries); count > 0; --count) {
        std::vector<LegendEntry> shown(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(count));
        const std::size_t left_out = entries.size() - count;
        if (left_out > 0) shown.push_back({"and " + std::to_string(left_out) + " more"});
        Legend legend = flow_all(on, shown, corner, width);
        legend.left_out = left_out;
        if (legend.height <= max_height) return legend;
    }
    return {.left_out = entries.size()};
}

}  // namespace freebody
