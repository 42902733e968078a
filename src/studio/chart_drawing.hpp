// Charts laid out as marks in pixels: on a white page for picture files, or to fit a panel of the web page.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "lab/chart.hpp"
#include "render/camera.hpp"
#include "render/rgba.hpp"

namespace freebody {

/// Lines with round ends and corners.
struct InkLines {
    std::vector<std::vector<Point>> paths;
    double width = 1;
    Rgba color;
};

struct InkDots {
    std::vector<Point> centres;
    double radius = 1;
    Rgba color;
};

/// All that lies between a path and a level line.
struct InkArea {
    std::vector<Point> path;
    double level = 0;
    Rgba color;
};

struct InkText {
    enum class Align : std::uint8_t { left, centre, right };

    std::string text;
    Point at;  ///< on its baseline
    double size = 14;
    Rgba color;
    Align align = Align::left;
    bool upwards = false;  ///< it reads from the bottom to the top; only in a panel
};

/// Its marks are opaque, and are drawn in order.
struct ChartDrawing {
    double width = 0;
    double height = 0;
    std::vector<std::variant<InkLines, InkDots, InkArea, InkText>> marks;
};

/// One above the other, with their left edges in line. A chart that has the x axis of the one above it and no title,
/// as residuals do, is drawn low.
ChartDrawing draw_charts(std::span<const Chart> charts);

/// The ruled rectangle, and where values fall on it.
struct ChartPlane {
    ChartBounds bounds;
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    Point operator()(const ChartPoint& point) const;
    bool holds(const Point& at) const;

    /// At the nearest place within it.
    ChartPoint value_at(const Point& at) const;
};

struct FittedChart {
    ChartDrawing drawing;
    ChartPlane plane;
};

/// In the colours of the panels.
FittedChart fit_chart(const Chart& chart, double width, double height, bool dark);

struct AxisTick {
    double value = 0;
    std::string label;
};

/// At most about `most` round values within `range`, all written with the same digits.
std::vector<AxisTick> axis_ticks(const ChartRange& range, int most);

}  // namespace freebody
