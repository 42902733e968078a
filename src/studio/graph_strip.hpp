// A scene's graphs as a strip of a picture, under the viewport.
#pragma once

#include "render/frame.hpp"

namespace freebody {

class Workspace;

/// How many of a picture's pixels the strip takes: 0 if there are no graphs, or no room to read them.
int graph_strip_height(const Workspace& workspace, int width, int height);

/// The whole run, with the cursor at the time that is shown.
Frame graph_strip(const Workspace& workspace, int width, int height);

}  // namespace freebody
