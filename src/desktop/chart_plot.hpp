// Turns a Chart into QCustomPlot's curves and items.
#pragma once

#include <QPalette>

#include "lab/chart.hpp"

// Its header is written with keywords that the project turns off.
#define signals Q_SIGNALS
#define foreach Q_FOREACH
#include <qcustomplot.h>
#undef foreach
#undef signals

namespace freebody {

/// Once, before the first chart.
void prepare_plot(QCustomPlot& plot);

/// Replaces all that the plot shows, to suit its present size.
void plot_chart(QCustomPlot& plot, const Chart& chart, const QPalette& palette);

}  // namespace freebody
