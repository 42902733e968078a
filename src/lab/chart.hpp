// All that one graph shows, as plain data. A window, a picture file and a report draw the same thing from it.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace freebody {

/// In the units of the axes.
struct ChartPoint {
    double x = 0;
    double y = 0;
    bool operator==(const ChartPoint&) const = default;
};

inline bool is_finite(const ChartPoint& point) { return std::isfinite(point.x) && std::isfinite(point.y); }

struct ChartRange {
    double from = 0;
    double to = 1;
    bool operator==(const ChartRange&) const = default;
};

struct ChartAxis {
    std::string label;                ///< text, never markup: `ball.y`
    std::string unit;                 ///< `m/s`; empty for a plain number
    std::optional<ChartRange> range;  ///< without one, it fits the data
    bool operator==(const ChartAxis&) const = default;
};

struct Series {
    enum class Style : std::uint8_t {
        line,
        points,
        dashed,  ///< a fit or a formula
        faded,   ///< an earlier run
        sketch,  ///< drawn by hand: a broad, light stroke beneath the rest
    };

    std::string name;  ///< for the legend, which leaves out a series with none
    Style style = Style::line;
    std::uint32_t color = 0x0072b2;  ///< 0xRRGGBB

    /// A line breaks at a point that is not finite. Neighbours with the same x and different y are a jump.
    std::vector<ChartPoint> points;

    /// Half the height of each point's error bar; empty if there are none.
    std::vector<double> errors;

    double breadth = 1;  ///< of its line; more lets it show beneath one that runs along it

    /// Half the width of each point's level error bar; empty if there are none.
    std::vector<double> x_errors;

    bool operator==(const Series&) const = default;
};

/// A straight line that touches a series.
struct Tangent {
    ChartPoint at;
    double slope = 0;
    bool operator==(const Tangent&) const = default;
};

/// The area between a series and y = 0, over a range of x.
struct ShadedSpan {
    std::size_t series = 0;
    ChartRange range;
    bool operator==(const ShadedSpan&) const = default;
};

struct Chart {
    std::string title;
    ChartAxis x;
    ChartAxis y;
    std::vector<Series> series;
    std::optional<double> cursor;  ///< the x of an upright line
    std::optional<Tangent> tangent;
    std::optional<ShadedSpan> span;
    std::vector<std::string> notes;  ///< short lines of text, shown with it: `slope = −9.8 m/s²`
    bool numbered = true;            ///< else its axes have no scale, and only the zero line is ruled
    bool operator==(const Chart&) const = default;
};

/// 0xRRGGBB for the nth series. Okabe and Ito's colours, which differ to the colour-blind too.
std::uint32_t chart_color(std::size_t n);

/// `ball.y (m)`, or either alone if the other is empty.
std::string with_unit(const std::string& name, const std::string& unit);

struct ChartBounds {
    ChartRange x;
    ChartRange y;
};

/// What to show: an axis's own range, or else one that holds every point and error bar. It is never empty, and a value
/// that is constant but for rounding comes out as a level line.
ChartBounds bounds_of(const Chart& chart);

}  // namespace freebody
