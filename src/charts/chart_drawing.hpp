// Charts laid out as marks in pixels: on a white page for picture files, or to fit a panel in either shell.
#pragma once

#include <span>
#include <string>
#include <vector>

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

/// In the colours of the panels, with text of 12 pixels whatever the size. A `Frame` cannot turn text upright.
FittedChart fit_chart(const Chart& chart, double width, double height, bool dark, bool turns_text = true);

/// For a tooltip and a screen reader: what is plotted, and then all that its legend says, which a small chart may not.
std::vector<std::string> chart_in_words(const Chart& chart);

}  // namespace freebody
