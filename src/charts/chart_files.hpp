// Charts as picture files.
#pragma once

#include <span>
#include <string>

#include "charts/chart_drawing.hpp"
#include "lab/chart.hpp"
#include "render/frame.hpp"

namespace freebody {

/// One SVG picture of the charts, one above the other. It may stand as a file or within HTML.
std::string chart_svg(std::span<const Chart> charts);

/// The elements that go within an SVG picture of the drawing's size.
std::string svg_elements(const ChartDrawing& drawing);

/// The same picture for a renderer, at twice the size so that it prints well.
Frame chart_frame(std::span<const Chart> charts);

/// The charts as a panel shows them, in `columns`, filling a picture of that size. `scale` enlarges their ink.
Frame chart_grid_frame(std::span<const Chart> charts, int columns, int width, int height, double scale);

}  // namespace freebody
