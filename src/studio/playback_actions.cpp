#include "studio/actions.hpp"
#include "studio/playback.hpp"
#include "studio/studio.hpp"

namespace freebody {

Actions playback_actions() {
    // clang-format off
    return {
        {"play", "Play", "Play or pause the simulation", "Time", {"Space"},
         [](Studio& s) { s.playback().playing() ? s.playback().pause() : s.playback().play(); },
         [](const Studio& s) { return ActionState{!s.playback().failure(), s.playback().playing()}; },
         false, false, "Pause"},
        // Window managers often keep Alt+Space for themselves.
        {"reset", "Reset", "Go back to t = 0", "Time", {"Alt+Space", "Shift+Space"},
         [](Studio& s) { s.playback().reset(); }},
        {"slower", "Slower", "Play more slowly", "Time", {"<"}, [](Studio& s) { s.playback().change_speed(-1); },
         [](const Studio& s) { return ActionState{s.playback().can_change_speed(-1)}; }},
        {"faster", "Faster", "Play faster", "Time", {">"}, [](Studio& s) { s.playback().change_speed(1); },
         [](const Studio& s) { return ActionState{s.playback().can_change_speed(1)}; }},
    };
    // clang-format on
}

}  // namespace freebody
