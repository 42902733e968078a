#include "scene/edit/throttles.hpp"
#include "workspace/actions.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

std::function<void(Workspace&)> moving(void (*move)(Playback&)) {
    return [move](Workspace& workspace) {
        move(workspace.playback());
        keep_up(workspace);
    };
}

void reset(Workspace& workspace) {
    workspace.playback().reset();
    if (!workspace.setup().throttles.empty() && !workspace.setup().assignment)
        workspace.edit("Forget the driving", [&](Scene& scene) { forget_throttles(scene, workspace.setup()); });
    keep_up(workspace);
}

ActionState unless_at_start(const Workspace& workspace) { return {workspace.playback().cursor() > 0}; }

ActionState unless_at_end(const Workspace& workspace) {
    const Playback& playback = workspace.playback();
    return {playback.cursor() < playback.duration() && !playback.failure()};
}

}  // namespace

Actions playback_actions() {
    // clang-format off
    return {
        {"play", "Play", "Play or pause the simulation", "Time", {"Space"},
         moving([](Playback& p) { p.playing() ? p.pause() : p.play(); }),
         [](const Workspace& s) { return ActionState{!s.playback().failure(), s.playback().playing()}; },
         false, false, "Pause"},
        // Window managers often keep Alt+Space for themselves.
        {"reset", "Reset", "Go back to t = 0, and undo any throws, driving and changes of weather", "Time", {"Alt+Space", "Shift+Space"},
         reset},
        {"step_back", "Step back", "Go back one frame", "Time", {","},
         moving([](Playback& p) { p.step(-1); }), unless_at_start, false, true},
        {"step_forward", "Step forward", "Go forward one frame", "Time", {"."},
         moving([](Playback& p) { p.step(1); }), unless_at_end, false, true},
        {"previous_event", "Previous event", "Go back to the last impact or other event", "Time", {"[", "PgUp"},
         moving([](Playback& p) { p.go_to_previous_event(); }), unless_at_start, false, true},
        {"next_event", "Next event", "Go on to the next impact or other event", "Time", {"]", "PgDown"},
         moving([](Playback& p) { p.go_to_next_event(); }), unless_at_end, false, true},
        {"slower", "Slower", "Play more slowly", "Time", {"<"}, [](Workspace& s) { s.playback().change_speed(-1); },
         [](const Workspace& s) { return ActionState{s.playback().can_change_speed(-1)}; }},
        {"faster", "Faster", "Play faster", "Time", {">"}, [](Workspace& s) { s.playback().change_speed(1); },
         [](const Workspace& s) { return ActionState{s.playback().can_change_speed(1)}; }},
        {"loop", "Loop", "At the end of the frame range, play it again", "Time", {"Shift+L"},
         [](Workspace& s) { s.playback().set_looping(!s.playback().looping()); },
         [](const Workspace& s) { return ActionState{true, s.playback().looping()}; }, true},
    };
    // clang-format on
}

}  // namespace freebody
