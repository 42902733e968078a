// Charts laid out on a white page, as marks in pixels. Every picture file of a chart is written from this one layout.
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

struct AxisTick {
    double value = 0;
    std::string label;
};

/// At most about `most` round values within `range`, all written with the same digits.
std::vector<AxisTick> axis_ticks(const ChartRange& range, int most);

}  // namespace freebody
