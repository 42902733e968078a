// What a teacher is likely to ask about the selected body, as menus.
#pragma once

#include <string>
#include <vector>

#include "workspace/panel.hpp"

namespace freebody {

/// The selected one, or else the first that moves; empty if there is none.
std::string body_asked_about(const Workspace& workspace);

// Each value is a measure's name, or words for a new one.
std::vector<Choice> suggested_results(const Workspace& workspace);
std::vector<Choice> suggested_instants(const Workspace& workspace);

std::vector<Choice> suggested_readings(const Workspace& workspace);

}  // namespace freebody
