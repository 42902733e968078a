// Graphs of the tables that `run` and `measure` print: one for each unit among their columns.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "lab/chart.hpp"

namespace freebody {

class TablePlot {
public:
    /// `discrete` rows are separate results, and are marked as points.
    TablePlot(std::string title, ChartAxis x, std::vector<ChartAxis> columns, bool discrete);

    /// The rows that follow are drawn as lines of their own, with `name` after the columns' names.
    void start_family(const std::string& name);

    /// One value for each column. However many rows there are, a line keeps only a few thousand, its peaks among them.
    void add_row(double x, std::span<const double> values);

    /// Unless `zeros_too`, a column that is zero throughout is left out while there are others.
    std::vector<Chart> charts(bool zeros_too) const;

private:
    struct Line {
        std::size_t column = 0;
        std::string family;
        std::vector<ChartPoint> points;
        std::vector<ChartPoint> latest;  ///< not yet thinned
        std::size_t stride = 2;          ///< rows for each two of `points`
    };

    std::string title_;
    ChartAxis x_;
    std::vector<ChartAxis> columns_;
    bool discrete_;
    std::vector<Line> lines_;
};

}  // namespace freebody
