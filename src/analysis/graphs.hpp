// The scene's graphs: the curves of this run and of earlier ones.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lab/curves.hpp"
#include "lab/script.hpp"
#include "scene/graphs.hpp"
#include "scene/setup.hpp"

namespace freebody {

class Workspace;
struct Choice;
struct SceneChange;
struct Value;

struct NamedCurves {
    std::vector<std::string> formulas;  ///< as typed
    std::vector<std::string> units;
    Curves curves;
};

struct GraphRun {
    int id = 0;
    std::shared_ptr<const Setup> setup;
    Script script;
    double duration = 0;                        ///< s
    std::shared_ptr<const NamedCurves> curves;  ///< null at first; those from before an edit, until the new are made
};

struct Graphs {
    /// A drag along a graph.
    struct Stroke {
        std::size_t graph = 0;
        ChartRange times;  ///< s, from where it began
    };

    GraphRun now;
    std::vector<GraphRun> earlier;  ///< the latest first
    bool provisional = false;       ///< `now` is only on the way to where a drag will end

    /// s: once this much has been played, which was all of some run, a longer run is drawn whole too.
    double played_out = infinity;

    std::optional<Stroke> stroke;
    bool shows_last = false;  ///< of more graphs than stand side by side
};

void update_graphs(Workspace& workspace, const SceneChange& change);

/// At the end of a gesture.
void settle_graphs(Workspace& workspace);

/// Starts following the run as it now goes.
void plot_run(Workspace& workspace);

/// The scene's; empty if it has none.
const std::vector<GraphPlan>& graphs_of(const Setup& setup);

/// None if it cannot be had, or an assignment hides it.
std::optional<Formula> visible_formula(const Setup& setup, const std::string& text);

/// Its `y` without the curves that are hidden; empty if its `x` is.
std::vector<std::string> visible_curves(const Setup& setup, const GraphPlan& plan);

/// None until both have been followed.
std::optional<Curve> curve_of(const GraphRun& run, const std::string& x, const std::string& y);
std::string unit_in(const GraphRun& run, const std::string& formula);

/// Its curves are hidden, and a drag on it sketches.
bool is_predicting(const Workspace& workspace, const GraphPlan& plan);

/// `a.vx, b.vx`, or `ball.y vs ball.x`.
std::string text_of(const GraphPlan& plan);

/// As the panel shows it: drawn as far as the scene has been played, with the cursor and the values there.
Chart live_chart(const Workspace& workspace, std::size_t graph);

/// As a file holds it: the whole run.
Chart whole_chart(const Workspace& workspace, std::size_t graph);

/// Of all that have something to show.
std::vector<Chart> whole_charts(const Workspace& workspace);

/// For an entry to complete.
std::vector<Choice> reading_choices(const Workspace& workspace);

/// Puts a text such as `text_of` gives into a graph's entry in the scene. Throws BadInput.
void write_formulas(const Setup& setup, const std::string& text, Value& entry);

/// Graphs that suit the selection, as `add_graph` takes them.
std::vector<Choice> suggested_graphs(const Workspace& workspace);

/// From a text such as `text_of` gives. Throws BadInput.
void add_graph(Workspace& workspace, const std::string& text);

}  // namespace freebody
