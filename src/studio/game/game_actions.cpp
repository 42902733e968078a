#include <algorithm>

#include "studio/document.hpp"
#include "studio/files.hpp"
#include "studio/game/aiming.hpp"
#include "studio/game/game.hpp"
#include "studio/game/levels.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

const LevelEntry* next_level(const Studio& studio) {
    const std::vector<LevelEntry>& levels = all_levels();
    const auto found = std::find_if(levels.begin(), levels.end(), [&](const LevelEntry& level) {
        return level.id == studio.own_document().source();
    });
    return levels.end() - found > 1 ? &found[1] : nullptr;
}

ActionState has_hint_left(const Studio& studio) {
    if (!is_playing_level(studio)) return {false};
    const Level& level = *studio.setup().level;
    const int hints = !level.method.empty() || !level.equations.empty() ? 2 : level.idea.empty() ? 0 : 1;
    return {studio.game().sitting.hints < hints};
}

ActionInfo nudge(const char* id, const char* label, const char* help, const char* key, int axis, int steps) {
    return {id,
            label,
            help,
            "Puzzle/Aim",
            {key},
            [=](Studio& s) { nudge_control(s, axis, steps); },
            [](const Studio& s) { return ActionState{can_aim(s)}; },
            false,
            true};
}

}  // namespace

Actions game_actions() {
    // clang-format off
    return {
        {"puzzles", "Puzzles", "Choose a level: launch the ball, reach the exit", "Puzzle", {"Ctrl+P"},
         [](Studio& s) { s.shows("levels") ? s.hide(Dock::page) : s.show("levels"); },
         [](const Studio& s) { return ActionState{true, s.shows("levels")}; }, true},
        {"fire", "Fire", "In a level: launch the ball", "Puzzle/Play", {"Space", "Enter"}, fire,
         [](const Studio& s) { return ActionState{can_fire(s)}; }},
        {"retry", "Retry", "In a level: take another shot", "Puzzle/Play", {"R", "Enter"}, retry,
         [](const Studio& s) { return ActionState{is_playing_level(s) && s.game().sitting.attempt}; }},
        {"hint", "Hint", "Show the idea, and then the equation", "Puzzle/Play", {},
         [](Studio& s) { s.game().sitting.hints += s.setup().level->idea.empty() ? 2 : 1; }, has_hint_left},
        {"next_level", "Next level", "Go on, whether or not you have won", "Puzzle/Play", {"N"},
         [](Studio& s) { open_built_in(s, next_level(s)->id); },
         [](const Studio& s) { return ActionState{is_playing_level(s) && next_level(s) != nullptr}; }},
        {"mute", "Mute", "Turn the sounds off or on", "Puzzle/Play", {"Shift+M"},
         [](Studio& s) { s.game().muted = !s.game().muted; },
         [](const Studio& s) { return ActionState{true, s.game().muted}; }, true},
        nudge("aim_slower", "Less speed", "In a level: lower the speed, or the first control", "Left", 0, -1),
        nudge("aim_faster", "More speed", "In a level: raise the speed, or the first control", "Right", 0, 1),
        nudge("aim_down", "Aim lower", "In a level: lower the angle, or the second control", "Down", 1, -1),
        nudge("aim_up", "Aim higher", "In a level: raise the angle, or the second control", "Up", 1, 1),
        nudge("aim_left", "Aim left", "In a level: lower the heading, or the third control", "Shift+Left", 2, -1),
        nudge("aim_right", "Aim right", "In a level: raise the heading, or the third control", "Shift+Right", 2, 1),
        {"tinker", "Tinker", "Open the level in the editor, to change anything. That gives no stars", "Puzzle/Make", {},
         tinker, [](const Studio& s) { return ActionState{is_playing_level(s)}; }},
        {"play_level", "Play the level", "Leave the editor, and play this level", "Puzzle/Make", {}, play_level,
         [](const Studio& s) { return ActionState{s.setup().puzzle && !is_locked(s)}; }},
        {"add_level", "Exit for a puzzle", "Make this scene a level, with the selected body for its ball", "Add/Other", {},
         make_level, [](const Studio& s) { return ActionState{!s.setup().puzzle && !is_locked(s)}; }},
    };
    // clang-format on
}

}  // namespace freebody
