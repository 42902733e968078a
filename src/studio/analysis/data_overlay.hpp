// Real data laid over one of the simulation's curves.
#pragma once

#include <vector>

#include "lab/chart.hpp"
#include "studio/panel.hpp"

namespace freebody {

/// The data's plot, over the simulation's curve if one is chosen. There is a plot.
Chart data_chart(const Studio& studio);

/// That and its residuals, as far as there are any.
std::vector<Chart> data_charts(const Studio& studio);

/// Which curve to lay it over, and how far along x to shift that.
Row overlay_row(const Studio& studio);

}  // namespace freebody
