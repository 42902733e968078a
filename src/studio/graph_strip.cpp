#include "studio/graph_strip.hpp"

#include <algorithm>

#include "analysis/graphs.hpp"
#include "charts/chart_files.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

// In pixels of a picture 1280 wide or less.
constexpr int narrowest_graph = 200;
constexpr int lowest_graph = 80;
constexpr int usual_graph_width = 320;

double ink_scale(int width) { return std::max(1.0, width / 1280.0); }

int graph_count(const Workspace& workspace) {
    const std::vector<GraphPlan>& all = graphs_of(workspace.setup());
    const auto is_seen = [&](const GraphPlan& plan) { return !visible_curves(workspace.setup(), plan).empty(); };
    return static_cast<int>(std::count_if(all.begin(), all.end(), is_seen));
}

/// The fewest rows that hold them, filled evenly.
int graph_columns(int count, int width) {
    const int max = std::max(1, static_cast<int>(width / ink_scale(width)) / usual_graph_width);
    const int rows = (count + max - 1) / max;
    return (count + rows - 1) / rows;
}

}  // namespace

int graph_strip_height(const Workspace& workspace, int width, int height) {
    const int count = graph_count(workspace);
    if (count == 0 || width < narrowest_graph) return 0;
    const int columns = graph_columns(count, width);
    const int rows = (count + columns - 1) / columns;
    const int strip = height / (rows > 1 ? 2 : 3);
    return strip < rows * lowest_graph * ink_scale(width) ? 0 : strip;
}

Frame graph_strip(const Workspace& workspace, int width, int height) {
    const std::vector<GraphPlan>& plans = graphs_of(workspace.setup());
    std::vector<Chart> charts;
    for (std::size_t i = 0; i < plans.size(); ++i) {
        if (visible_curves(workspace.setup(), plans[i]).empty()) continue;
        charts.push_back(whole_chart(workspace, i));
        if (plans[i].x == "t") charts.back().cursor = workspace.playback().now().time;
    }
    return chart_grid_frame(charts, graph_columns(graph_count(workspace), width), width, height, ink_scale(width));
}

}  // namespace freebody
