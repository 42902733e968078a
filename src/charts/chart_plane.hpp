// A chart's ruled rectangle and all that is plotted on it, as marks in pixels.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "lab/chart.hpp"
#include "render/camera.hpp"
#include "render/rgba.hpp"
#include "workspace/palette.hpp"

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

/// They are opaque, and are drawn in order.
using InkMarks = std::vector<std::variant<InkLines, InkDots, InkArea, InkText>>;

/// What a chart is drawn on and with.
struct Stationery {
    double text_size = 0;
    bool dark = false;
    Rgba paper = rgb(palette_color("panel", dark));
    Rgba ink = rgb(palette_color("ink", dark));
    Rgba soft_ink = rgb(palette_color("soft", dark));
    Rgba rule = rgb(palette_color("line", dark));
    Rgba accent = rgb(palette_color("link", dark));

    double line_height() const { return text_size * 4 / 3; }
    double width_of(const std::string& text) const;

    /// At most `max`, of which the last is cut short if need be.
    std::vector<std::string> lines_of(const std::string& text, double width, std::size_t max) const;

    /// A chart's own colours are chosen for white paper.
    Rgba color_of(const Series& series) const;
};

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

/// The rules with their numbers, which end before `right`; the series; and the chart's span, cursor and tangent.
void add_plot(InkMarks& marks, const Stationery& on, const ChartPlane& plane, const Chart& chart, double right);

/// A sample of a series, for a legend. A line reaches this far to either side.
void add_key(InkMarks& marks, const Stationery& on, const Series& series, const Point& middle, double reach);

}  // namespace freebody
