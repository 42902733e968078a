#include "studio/actions.hpp"
#include "studio/game/game.hpp"
#include "studio/playing/playback.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

std::function<void(Studio&)> moving(void (*move)(Playback&)) {
    return [move](Studio& studio) {
        move(studio.playback());
        keep_up(studio);
    };
}

/// Until a shot has been fired, a level has nothing to play.
bool can_play(const Studio& studio) {
    return !studio.playback().failure() && (!is_playing_level(studio) || studio.game().sitting.attempt);
}

ActionState unless_at_start(const Studio& studio) { return {studio.playback().cursor() > 0}; }

ActionState unless_at_end(const Studio& studio) {
    const Playback& playback = studio.playback();
    return {playback.cursor() < playback.duration() && !playback.failure()};
}

}  // namespace

Actions playback_actions() {
    // clang-format off
    return {
        {"play", "Play", "Play or pause the simulation", "Time", {"Space"},
         moving([](Playback& p) { p.playing() ? p.pause() : p.play(); }),
         [](const Studio& s) { return ActionState{can_play(s), s.playback().playing()}; },
         false, false, "Pause"},
        // Window managers often keep Alt+Space for themselves.
        {"reset", "Reset", "Go back to t = 0, and undo any throws and changes of weather", "Time", {"Alt+Space", "Shift+Space"},
         moving([](Playback& p) { p.reset(); })},
        {"step_back", "Step back", "Go back one frame", "Time", {","},
         moving([](Playback& p) { p.step(-1); }), unless_at_start, false, true},
        {"step_forward", "Step forward", "Go forward one frame", "Time", {"."},
         moving([](Playback& p) { p.step(1); }), unless_at_end, false, true},
        {"previous_event", "Previous event", "Go back to the last impact or other event", "Time", {"[", "PgUp"},
         moving([](Playback& p) { p.go_to_previous_event(); }), unless_at_start, false, true},
        {"next_event", "Next event", "Go on to the next impact or other event", "Time", {"]", "PgDown"},
         moving([](Playback& p) { p.go_to_next_event(); }), unless_at_end, false, true},
        {"slower", "Slower", "Play more slowly", "Time", {"<"}, [](Studio& s) { s.playback().change_speed(-1); },
         [](const Studio& s) { return ActionState{s.playback().can_change_speed(-1)}; }},
        {"faster", "Faster", "Play faster", "Time", {">"}, [](Studio& s) { s.playback().change_speed(1); },
         [](const Studio& s) { return ActionState{s.playback().can_change_speed(1)}; }},
        {"loop", "Loop", "At the end of the frame range, play it again", "Time", {"Shift+L"},
         [](Studio& s) { s.playback().set_looping(!s.playback().looping()); },
         [](const Studio& s) { return ActionState{true, s.playback().looping()}; }, true},
    };
    // clang-format on
}

}  // namespace freebody
