// The built-in levels, and the mode in which a level is played.
#pragma once

#include <string>
#include <vector>

#include "scene/level.hpp"
#include "workspace/actions.hpp"
#include "workspace/mode.hpp"
#include "workspace/panel.hpp"

namespace freebody {

struct LevelEntry {
    std::string id;
    std::string title;
    std::string notes;
    Backdrop backdrop = Backdrop::meadow;
    PlayKind kind = PlayKind::shot;
};

/// In the order of play.
const std::vector<LevelEntry>& all_levels();

const Mode& level_mode();

Panel level_panel(const Workspace& workspace);

Actions game_actions();

}  // namespace freebody
