// A chart's rules, their numbers, and the names of its axes.
#pragma once

#include <string>

#include "charts/chart_plane.hpp"

namespace freebody {

/// The width that the y axis's numbers take beside a plane of this height.
double width_of_numbers(const Stationery& on, const ChartRange& y, double height);

/// The height that the x axis's numbers take beneath the plane.
inline double height_of_numbers(const Stationery& on) { return on.line_height() + 4; }

/// As many as there is room to number. No number touches another, or passes `right`.
void add_rules(InkMarks& marks, const Stationery& on, const ChartPlane& plane, double right);

/// For axes with no scale.
void add_zero_line(InkMarks& marks, const Stationery& on, const ChartPlane& plane);

/// `ball.y (m)`. If it must be cut short to fit, it keeps its unit.
std::string axis_name(const Stationery& on, const ChartAxis& axis, double room);

}  // namespace freebody
