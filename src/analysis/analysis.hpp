// Tables to be plotted and fitted, from a sweep or from a file.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lab/data_file.hpp"
#include "lab/data_plot.hpp"
#include "scene/problem.hpp"
#include "scene/sweep_plan.hpp"
#include "scene/value.hpp"

namespace freebody {

class Workspace;
struct Scene;
struct SceneChange;
struct Setup;
struct TextTable;

/// As typed. `fit` and `find` may be empty.
struct FitChoice {
    PlotChoice plot;
    std::string fit;
    std::string find;
};

/// A table, with all that has been worked out from it, ready to show.
struct FitSheet {
    enum class View : std::uint8_t { graph, residuals, table };

    std::shared_ptr<const Dataset> data;  ///< null until there is one
    std::vector<double> noise;            ///< of each column, as a share of its values; empty if none is known
    View view = View::graph;

    std::shared_ptr<const DataPlot> plot;  ///< null if the choice makes none
    std::shared_ptr<const TextTable> table;
    std::optional<Problem> problem;  ///< its place is a member of the choice
    std::string doubtful_column;     ///< whose unit would settle that problem, if one's would
};

/// Plots, fits and finds as far as it can.
void work_through(FitSheet& sheet, const FitChoice& choice, const Setup& setup);

/// `g = 9.79 ± 0.01 m/s²`: what was to be found, or else the first coefficient.
std::string headline_of(const DataPlot& plot);

/// The plot, and its residuals if it has a fit.
std::vector<Chart> charts_of(const FitSheet& sheet);

/// The table, with what is plotted and the residuals beside its rows.
Dataset full_table(const FitSheet& sheet);

TextTable text_table(const Dataset& data, int figures, std::size_t max_rows);

struct SweepState {
    FitSheet sheet;
    std::int64_t runs = 0;
    std::string varied;
    Value basis;  ///< all that the results depend on
    bool stale = false;
};

/// All that is needed to read a table again.
struct DataFile {
    std::string text;
    std::optional<DecimalMark> mark;  ///< if the user had to say
    std::vector<ColumnUnit> units;    ///< likewise
};

struct DataState {
    FitSheet sheet;
    std::string name;  ///< of its file
    FitChoice choice;
    std::string beneath;  ///< the simulation's curve that it is laid over, as a graph is typed; or `the sweep`
    double shift = 0;     ///< the data's x at the simulation's zero
    DataFile file;
    std::string source;  ///< the workbook or archive that it is one of the `tables` of
    std::vector<NamedText> tables;
};

struct Analysis {
    bool decimal_comma = false;
    SweepState sweep;
    DataState data;
};

void update_analysis(Workspace& workspace, const SceneChange& change);

/// The scene without what results do not depend on when these parameters are varied.
Value basis_of(const Scene& scene, const std::vector<std::string>& varied);

// The sweep.

/// The scene's, with a default in place of whatever it leaves out. `vary` is empty if nothing can be varied.
SweepPlan sweep_plan_of(const Setup& setup);

/// Throws BadInput.
void start_sweep(Workspace& workspace);

bool is_sweeping(const Workspace& workspace);
void stop_sweep(Workspace& workspace);
void update_sweep(Workspace& workspace);

// Real data.

/// Shows it in the Data panel. If its decimal mark is in doubt, it asks. Throws BadInput, and nothing has changed.
void import_data(Workspace& workspace, const std::string& name, const std::string& text);

/// The same for the longest table of a workbook or an archive. The panel offers the others.
void import_tables(Workspace& workspace, const std::string& name, const std::vector<NamedText>& texts);

/// The same, with no question.
void take_data(Workspace& workspace, const std::string& name, DataFile file);

}  // namespace freebody
