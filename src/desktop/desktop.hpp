// The way in to the window. Only this constructs a QApplication.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "physics/report.hpp"
#include "scene/setup.hpp"
#include "workspace/actions.hpp"

namespace freebody {

/// Whether there is a screen that a window can open on.
bool has_display();

struct WindowRequest {
    Scene scene;
    std::string source;  ///< the scene's path or id, shown if it has no title
    std::vector<Action> keys;
    SolverChoice solver = SolverChoice::automatic;
    std::function<std::string()> page;  ///< as `Files::page`
};

/// Shows the scene until the user closes the window, and gives the exit status. With no OpenGL it says so, on standard
/// error too, and gives 1.
int open_window(const WindowRequest& request);

}  // namespace freebody
