// One formula of a table's columns against another, with its fit and all that the user should be told about it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/chart.hpp"
#include "lab/dataset.hpp"
#include "lab/fit.hpp"

namespace freebody {

struct DataPlot {
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartPoint> points;
    std::vector<double> errors;     ///< of each y, where they are known
    std::vector<std::size_t> rows;  ///< of the table, that the points are from
    std::vector<LeftOut> left_out;
    std::string row_noun;  ///< what `left_out` counts in: `line` or `row`
    std::vector<std::string> notes;
    std::vector<DataColumn> sources;  ///< that x and y are made from, with only their names and units
    std::optional<Fit> fit;
    std::vector<Estimate> findings;  ///< worked out from the fit's coefficients
    std::vector<double> x_errors;
};

/// As typed.
struct PlotChoice {
    std::string x;  ///< a column, or a formula of columns
    std::string y;
    std::string from;  ///< the least x to use, in its own unit unless it has one; empty for no limit
    std::string to;
};

/// Pairs x and y row by row. Throws BadInput, with the member of `choice` as its place.
DataPlot plot_columns(const Dataset& data, const PlotChoice& choice);

/// Throws BadInput with no place.
const Fit& add_fit(DataPlot& plot, FitModel model);

/// `g = 4*pi^2/slope`: a formula of the fit's coefficients and of `constants`, worked out in SI, with its error carried
/// through. Throws BadInput with no place; a DoubtfulUnit if it needs a column's unit that is not understood.
void add_finding(DataPlot& plot, std::string_view text, const std::vector<NamedNumber>& constants = {});

/// `4.028 ± 0.012 s²/m`.
std::string value_text(const Estimate& estimate);

/// `T² = slope·L`. The plot has a fit.
std::string equation_text(const DataPlot& plot);

/// Sentences on the rows that were left out, and on how the rest were read.
std::vector<std::string> remarks_on(const DataPlot& plot);

/// Each point's x and y, and with a fit, the curve's y and the residual.
Dataset residual_table(const DataPlot& plot);

/// The points, the fitted curve, and its coefficients as notes.
Chart chart_of(const DataPlot& plot);

/// Over the same range of x as `chart_of`. The plot has a fit.
Chart residual_chart(const DataPlot& plot);

}  // namespace freebody
