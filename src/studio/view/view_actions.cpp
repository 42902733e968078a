#include "studio/actions.hpp"
#include "studio/game/game.hpp"
#include "studio/studio.hpp"
#include "studio/view/viewpoint.hpp"

namespace freebody {
namespace {

constexpr double key_turn = pi / 24;
constexpr double key_zoom = 1.25;

/// There the arrow keys aim.
ActionState unless_in_level(const Studio& studio) { return {!is_playing_level(studio)}; }

void flip(bool& flag) { flag = !flag; }

ActionInfo straight_view(const char* id, const char* label, const char* help, const char* key, double yaw,
                         double pitch) {
    const auto is_shown = [=](const Studio& s) {
        const Orbit& orbit = orbit_of(s);
        return ActionState{true, orbit.flat && orbit.yaw == yaw && orbit.pitch == pitch};
    };
    return {id, label, help, "View/Views", {key}, [=](Studio& s) { look_straight(s, yaw, pitch); }, is_shown, true};
}

ActionInfo handles(const char* id, const char* label, const char* help, const char* key, Handles which) {
    return {id,
            label,
            help,
            "Edit/Handles",
            {key},
            [=](Studio& s) { s.tools().handles = which; },
            [=](const Studio& s) {
                return ActionState{!is_locked(s), s.tools().handles == which};
            },
            true};
}

std::optional<int> selected_body(const Studio& studio) {
    const std::vector<Thing>& things = studio.selection();
    return things.size() == 1 && things[0].sort == Thing::Sort::body ? std::optional(things[0].index) : std::nullopt;
}

void toggle_following(Studio& studio) {
    const std::optional<int> body = selected_body(studio);
    follow_body(studio, body == studio.viewpoint().followed ? std::nullopt : body);
}

}  // namespace

Actions view_actions() {
    // clang-format off
    return {
        handles("move", "Move", "Show handles that move the selection and set its velocity", "G", Handles::move),
        handles("rotate", "Rotate", "Show handles that rotate the selection", "Y", Handles::rotate),
        handles("scale", "Scale", "Show handles that size the selection", "S", Handles::scale),
        {"snap", "Snap", "Snap drags to round numbers; Ctrl does the opposite while held", "Edit/Handles", {"M"},
         [](Studio& s) { flip(s.tools().snapping); },
         [](const Studio& s) { return ActionState{!is_locked(s), s.tools().snapping}; }, true},
        {"wire", "Wire", "Draw everything as a wireframe", "View", {"W"}, [](Studio& s) { flip(s.overlays().wireframe); },
         [](const Studio& s) { return ActionState{true, s.overlays().wireframe}; }, true},
        {"theme", "Dark theme", "Switch between the light and the dark theme", "View", {"Ctrl+T"},
         [](Studio& s) { flip(s.viewpoint().dark); },
         [](const Studio& s) { return ActionState{true, s.viewpoint().dark}; }, true},
        {"velocity_arrows", "Velocity", "Show or hide velocity arrows", "View", {"A"},
         [](Studio& s) { flip(s.overlays().velocity_arrows); },
         [](const Studio& s) { return ActionState{true, s.overlays().velocity_arrows}; }, true},
        {"names", "Names", "Show or hide names", "View", {"T"}, [](Studio& s) { flip(s.overlays().names); },
         [](const Studio& s) { return ActionState{true, s.overlays().names}; }, true},
        straight_view("side_view", "Side view", "Look along z, with x to the right", "5", 0, 0),
        straight_view("top_view", "Top view", "Look down from above", "6", 0, pi / 2),
        straight_view("front_view", "Front view", "Look back along x", "7", pi / 2, 0),
        {"lock_side", "Lock to the side", "Keep the side view: dragging then pans", "View/Views", {"8"},
         [](Studio& s) { lock_to_side(s, !s.viewpoint().locked_to_side); },
         [](const Studio& s) { return ActionState{true, s.viewpoint().locked_to_side}; }, true},
        {"frame", "Frame", "Fill the view with the selection, or with everything", "View/Views", {"F"},
         [](Studio& s) { frame_things(s, s.selection()); }},
        {"follow", "Follow", "Keep the selected body in the middle of the view", "View/Views", {"Shift+F"}, toggle_following,
         [](const Studio& s) {
             return ActionState{s.viewpoint().followed || selected_body(s), s.viewpoint().followed.has_value()};
         }, true},
        {"reset_view", "Reset view", "Go back to the starting view", "View/Views", {"Home", "Alt+/"}, reset_view},
        {"turn_left", "Orbit left", "Move the camera round to the left", "View/Camera", {"Left"},
         [](Studio& s) { turn_view(s, -key_turn, 0); }, unless_in_level, false, true},
        {"turn_right", "Orbit right", "Move the camera round to the right", "View/Camera", {"Right"},
         [](Studio& s) { turn_view(s, key_turn, 0); }, unless_in_level, false, true},
        {"turn_up", "Orbit up", "Look from higher up", "View/Camera", {"Up"},
         [](Studio& s) { turn_view(s, 0, key_turn); }, unless_in_level, false, true},
        {"turn_down", "Orbit down", "Look from lower down", "View/Camera", {"Down"},
         [](Studio& s) { turn_view(s, 0, -key_turn); }, unless_in_level, false, true},
        {"zoom_in", "Zoom in", "Move the camera nearer", "View/Camera", {"+", "="},
         [](Studio& s) { zoom_view(s, 1 / key_zoom); }, {}, false, true},
        {"zoom_out", "Zoom out", "Move the camera away", "View/Camera", {"-"},
         [](Studio& s) { zoom_view(s, key_zoom); }, {}, false, true},
    };
    // clang-format on
}

}  // namespace freebody
