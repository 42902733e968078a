// The words that go with a chart, flowed into lines where they cover no data.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "charts/chart_plane.hpp"

namespace freebody {

struct LegendEntry {
    std::string text;
    const Series* key = nullptr;  ///< whose sample stands before it
};

/// One for each series with a name, unless the y axis already names them all.
std::vector<LegendEntry> keys_of(const Chart& chart);

struct Legend {
    InkMarks marks;
    double height = 0;
    std::size_t left_out = 0;
};

/// In lines from `corner`. An entry is shown whole or not at all: if there is no room for all, "and 3 more" ends it.
/// Only one that is too long for three lines is cut short.
Legend flow_legend(const Stationery& on, const std::vector<LegendEntry>& entries, const Point& corner, double width,
                   double max_height);

}  // namespace freebody
