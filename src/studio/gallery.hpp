// The pages of built-in labs and levels.
#pragma once

#include <string>
#include <vector>

#include "workspace/panel.hpp"

namespace freebody {

struct LabEntry {
    std::string id;
    std::string title;
    std::string notes;
    int unit = 0;
    double order = 0;
    std::string words;  ///< folded: all that a search looks through
    std::vector<std::string> topics;
};

/// In the order of the course.
const std::vector<LabEntry>& all_labs();
const std::vector<LabEntry>& all_problems();

/// A lab's picture, with no text over it.
Frame thumbnail_of(const std::string& id, int width, int height);

Panel gallery_panel(const Workspace& workspace);

/// The levels by world, with their stars.
Panel level_map_panel(const Workspace& workspace);

}  // namespace freebody
