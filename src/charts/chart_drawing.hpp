// Charts laid out as marks in pixels: on a white page for picture files, or to fit a panel of the web page.
#pragma once

#include <span>

#include "charts/chart_plane.hpp"
#include "lab/chart.hpp"

namespace freebody {

struct ChartDrawing {
    double width = 0;
    double height = 0;
    InkMarks marks;
};

/// One above the other, with their left edges in line. A chart that has the x axis of the one above it and no title,
/// as residuals do, is drawn low.
ChartDrawing draw_charts(std::span<const Chart> charts);

struct FittedChart {
    ChartDrawing drawing;
    ChartPlane plane;
};

/// In the colours of the panels.
FittedChart fit_chart(const Chart& chart, double width, double height, bool dark);

}  // namespace freebody
