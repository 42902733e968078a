#include <algorithm>

#include "game/aiming.hpp"
#include "game/game.hpp"
#include "game/levels.hpp"
#include "game/replaying.hpp"
#include "workspace/document.hpp"
#include "workspace/files.hpp"
#include "workspace/sharing.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

const LevelEntry* next_level(const Workspace& workspace) {
    const std::vector<LevelEntry>& levels = all_levels();
    const auto found = std::find_if(levels.begin(), levels.end(), [&](const LevelEntry& level) {
        return level.id == workspace.own_document().source();
    });
    return levels.end() - found > 1 ? &found[1] : nullptr;
}

ActionState has_hint_left(const Workspace& workspace) {
    const Level& level = *workspace.setup().level;
    const int hints = !level.method.empty() || !level.equations.empty() ? 2 : level.idea.empty() ? 0 : 1;
    return {workspace.part<Sitting>().hints < hints};
}

/// The button does not wait for a prediction, since the press on it may be what hands that in.
void fire_or_say_why(Workspace& workspace) {
    if (!can_fire(workspace)) throw BadInput("type your prediction first");
    fire(workspace);
}

void share_solution(Workspace& workspace) {
    const Scene scene = scene_with_solution(workspace);
    workspace.session().files.copy_link ? copy_as_link(workspace, scene)
                                        : save_as_page(workspace, scene, workspace.setup().title + " (my try)");
}

ActionInfo nudge(const char* id, const char* label, const char* help, const char* key, int axis, int steps) {
    return {id,
            label,
            help,
            "Puzzle/Aim",
            {key},
            [=](Workspace& s) { nudge_control(s, axis, steps); },
            [](const Workspace& s) { return ActionState{can_aim(s) && !s.setup().level->pilot}; },
            false,
            true};
}

}  // namespace

Actions game_actions() {
    // clang-format off
    return {
        {"fire", "Fire", "In a level: launch the ball", "Puzzle/Play", {"Space", "Enter"}, fire_or_say_why,
         [](const Workspace& s) { return ActionState{s.part<Sitting>().phase == Sitting::Phase::aiming}; }},
        {"retry", "Retry", "In a level: take another shot", "Puzzle/Play", {"R", "Enter"}, retry,
         [](const Workspace& s) { return ActionState{s.part<Sitting>().attempt.has_value()}; }},
        {"replay", "Replay", "In a level: watch the shot again, stopping to show the forces at each key moment", "Puzzle/Play", {"Shift+Enter"}, replay_on,
         [](const Workspace& s) { return ActionState{s.part<Sitting>().phase == Sitting::Phase::over}; }},
        {"share_solution", "Share this solution", "Copy a link, or save a page, that opens on this very try", "Puzzle/Play", {}, share_solution,
         [](const Workspace& s) { return ActionState{s.part<Sitting>().phase == Sitting::Phase::over && s.part<Sitting>().goal == Star::reached}; }},
        {"hint", "Hint", "Show the idea, and then the equation", "Puzzle/Play", {},
         [](Workspace& s) { s.part<Sitting>().hints += s.setup().level->idea.empty() ? 2 : 1; }, has_hint_left},
        {"next_level", "Next level", "Go on, whether or not you have won", "Puzzle/Play", {"N"},
         [](Workspace& s) { open_built_in(s, next_level(s)->id); },
         [](const Workspace& s) { return ActionState{next_level(s) != nullptr}; }},
        nudge("aim_slower", "Less speed", "In a level: lower the speed, or the first control", "Left", 0, -1),
        nudge("aim_faster", "More speed", "In a level: raise the speed, or the first control", "Right", 0, 1),
        nudge("aim_down", "Aim lower", "In a level: lower the angle, or the second control", "Down", 1, -1),
        nudge("aim_up", "Aim higher", "In a level: raise the angle, or the second control", "Up", 1, 1),
        nudge("aim_left", "Aim left", "In a level: lower the heading, or the third control", "Shift+Left", 2, -1),
        nudge("aim_right", "Aim right", "In a level: raise the heading, or the third control", "Shift+Right", 2, 1),
    };
    // clang-format on
}

}  // namespace freebody
