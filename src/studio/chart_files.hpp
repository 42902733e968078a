// Charts as files: pictures of them, and their numbers.
#pragma once

#include <span>
#include <string>

#include "lab/chart.hpp"
#include "lab/csv.hpp"
#include "render/frame.hpp"

namespace freebody {

/// One SVG picture of the charts, one above the other. It may stand as a file or within HTML.
std::string chart_svg(std::span<const Chart> charts);

/// The same picture for a renderer, at twice the size so that it prints well.
Frame chart_frame(std::span<const Chart> charts);

/// The points of each series. Neighbouring series with the same x values share a column for them.
std::string chart_sheet(const Chart& chart, const CsvStyle& style);

}  // namespace freebody
