// The map of levels, the panel of the one that is open, and their actions.
#pragma once

#include <string>
#include <vector>

#include "scene/level.hpp"
#include "studio/actions.hpp"
#include "studio/panel.hpp"

namespace freebody {

struct LevelEntry {
    std::string id;
    std::string title;
    std::string notes;
    Backdrop backdrop = Backdrop::meadow;
};

/// In the order of play.
const std::vector<LevelEntry>& all_levels();

Panel level_map_panel(const Studio& studio);

/// The player's; in the editor, the maker's.
Panel level_panel(const Studio& studio);
Panel level_maker_panel(const Studio& studio);

/// Of the selected body, or else the first that moves. It gets a launch with a speed and an angle for controls.
void make_level(Studio& studio);

Actions game_actions();

}  // namespace freebody
