// The samples of some formulas through a run, and the points, slopes and areas that are read off them.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "lab/chart.hpp"

namespace freebody {

struct Curves {
    std::vector<double> times;                ///< s, in order; two that are equal are just before and after an event
    std::vector<std::vector<double>> values;  ///< for each formula, one at each time
    bool noisy = false;                       ///< they are a student's sensors', at even times
};

/// One formula against another, by the time. Between samples it follows a cubic that never reaches across an event.
class Curve {
public:
    /// It refers to `curves`, which has a sample.
    Curve(const Curves& curves, std::size_t x, std::size_t y)
        : times_(&curves.times), x_(&curves.values[x]), y_(&curves.values[y]), noisy_(curves.noisy) {}

    /// At an event, just after it.
    ChartPoint at(double time) const;

    /// dy/dx; none where x stands still. Of noisy readings, it is that of a line through those nearby.
    std::optional<double> slope_at(double time) const;

    /// ∫y dx between two times, in their order. A jump adds nothing.
    double area(double from, double to) const;

    /// The samples between two times, with both ends.
    std::vector<ChartPoint> points(double from, double to) const;

    /// Finite ones at even times, as a fit should weigh them.
    std::vector<ChartPoint> even_points(double from, double to) const;

    /// The time of the sample that is nearest on a graph with these bounds.
    double time_nearest(const ChartPoint& point, const ChartBounds& bounds) const;

private:
    struct Local {
        ChartPoint value;
        ChartPoint rate;
    };

    std::size_t piece_at(double time) const;
    Local within(std::size_t piece, double time) const;

    const std::vector<double>* times_;
    const std::vector<double>* x_;
    const std::vector<double>* y_;
    bool noisy_;
};

}  // namespace freebody
