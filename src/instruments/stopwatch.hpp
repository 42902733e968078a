// A stopwatch that is worked by hand, and reads the scene's time.
#pragma once

#include <optional>

#include "viewport/sketch.hpp"
#include "workspace/actions.hpp"

namespace freebody {

/// A part of the workspace.
struct Stopwatch {
    bool shown = false;
    std::optional<double> started;  ///< s of the run
    std::optional<double> stopped;
};

/// s, at a time of the run. Going back in the run takes it back too.
double reading_of(const Stopwatch& watch, double time);

Actions stopwatch_actions();

void draw_stopwatch(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken);

}  // namespace freebody
