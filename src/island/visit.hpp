// Visiting a scene with weather. The workspace then shows a copy of it, which plays without end and cannot be built on,
// and the island's keys hold in place of the editor's.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scene/setup.hpp"
#include "weather/input_events.hpp"
#include "workspace/actions.hpp"
#include "workspace/mode.hpp"
#include "workspace/panel.hpp"

namespace freebody {

struct Visit {
    bool music_playing = false;            ///< as the shell was last told
    std::optional<std::uint64_t> pointed;  ///< the falling thing under the pointer
};

const Mode& island_mode();

bool can_visit(const Setup& setup);

/// While paused, it takes its whole effect at once. A holiday out of its time is refused, in words.
void press_sky_key(Workspace& workspace, SkyKey key);
void set_wind(Workspace& workspace, const Vec3& wind);

/// Looks straight down on the first fountain, or goes back.
void toggle_fountain_view(Workspace& workspace);

Panel island_panel(const Workspace& workspace);

Actions island_actions();

}  // namespace freebody
