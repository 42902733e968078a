// Real data laid over one of the simulation's curves.
#pragma once

#include <vector>

#include "lab/chart.hpp"
#include "lab/solve/goal.hpp"
#include "workspace/panel.hpp"

namespace freebody {

/// The data's plot, over the simulation's curve if one is chosen. There is a plot.
Chart data_chart(const Workspace& workspace);

/// That and its residuals, as far as there are any.
std::vector<Chart> data_charts(const Workspace& workspace);

/// The data, as readings of the curve that it is laid over. Throws BadInput.
DataToMatch overlaid_data(const Workspace& workspace);

/// Which curve to lay it over, and how far along x to shift that.
Row overlay_row(const Workspace& workspace);

}  // namespace freebody
