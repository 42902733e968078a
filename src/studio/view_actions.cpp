#include "studio/actions.hpp"
#include "studio/studio.hpp"
#include "studio/viewpoint.hpp"

namespace freebody {
namespace {

constexpr double key_turn = pi / 24;
constexpr double key_zoom = 1.25;

void flip(bool& flag) { flag = !flag; }

}  // namespace

Actions view_actions() {
    // clang-format off
    return {
        {"velocity_arrows", "Velocity", "Show or hide velocity arrows", "View", {"A"},
         [](Studio& s) { flip(s.overlays().velocity_arrows); },
         [](const Studio& s) { return ActionState{true, s.overlays().velocity_arrows}; }, true},
        {"names", "Names", "Show or hide names", "View", {"T"}, [](Studio& s) { flip(s.overlays().names); },
         [](const Studio& s) { return ActionState{true, s.overlays().names}; }, true},
        {"reset_view", "Reset view", "Go back to the starting view", "View/Camera", {"Home", "Alt+/"},
         [](Studio& s) { s.viewpoint().moved.reset(); }},
        {"turn_left", "Orbit left", "Move the camera round to the left", "View/Camera", {"Left"},
         [](Studio& s) { turn_view(s, -key_turn, 0); }, {}, false, true},
        {"turn_right", "Orbit right", "Move the camera round to the right", "View/Camera", {"Right"},
         [](Studio& s) { turn_view(s, key_turn, 0); }, {}, false, true},
        {"turn_up", "Orbit up", "Look from higher up", "View/Camera", {"Up"},
         [](Studio& s) { turn_view(s, 0, key_turn); }, {}, false, true},
        {"turn_down", "Orbit down", "Look from lower down", "View/Camera", {"Down"},
         [](Studio& s) { turn_view(s, 0, -key_turn); }, {}, false, true},
        {"zoom_in", "Zoom in", "Move the camera nearer", "View/Camera", {"+", "="},
         [](Studio& s) { zoom_view(s, 1 / key_zoom); }, {}, false, true},
        {"zoom_out", "Zoom out", "Move the camera away", "View/Camera", {"-"},
         [](Studio& s) { zoom_view(s, key_zoom); }, {}, false, true},
    };
    // clang-format on
}

}  // namespace freebody
