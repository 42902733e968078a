// A chart's marks, through a QPainter.
#pragma once

#include "charts/chart_drawing.hpp"

class QPainter;

namespace freebody {

/// In the painter's typeface.
void paint_chart(QPainter& painter, const ChartDrawing& drawing);

}  // namespace freebody
