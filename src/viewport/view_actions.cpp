#include <utility>

#include "viewport/framing.hpp"
#include "weather/fish.hpp"
#include "workspace/actions.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr double key_turn = pi / 24;
constexpr double key_zoom = 1.25;

void flip(bool& flag) { flag = !flag; }

/// Back to the starting view's angles; or, if that view is flat too, to a little from the right and from above.
void leave_flat_view(Workspace& workspace) {
    Viewpoint& view = workspace.viewpoint();
    Orbit orbit = orbit_of(workspace);
    orbit.yaw = view.home.flat ? 2 * key_turn : view.home.yaw;
    orbit.pitch = view.home.flat ? 2 * key_turn : view.home.pitch;
    orbit.flat = false;
    view.locked_to_side = false;
    view.moved = orbit;
}

ActionInfo turned_off_by(ActionInfo info, std::function<void(Workspace&)> turn_off) {
    info.turn_off = std::move(turn_off);
    return info;
}

ActionInfo straight_view(const char* id, const char* label, const char* help, const char* key, double yaw,
                         double pitch) {
    const auto is_shown = [=](const Workspace& s) {
        const Orbit& orbit = orbit_of(s);
        return ActionState{true, orbit.flat && orbit.yaw == yaw && orbit.pitch == pitch};
    };
    return turned_off_by(
        {id, label, help, "View/Views", {key}, [=](Workspace& s) { look_straight(s, yaw, pitch); }, is_shown, true},
        leave_flat_view);
}

ActionInfo handles(const char* id, const char* label, const char* help, const char* key, Handles which) {
    const auto is_shown = [=](const Workspace& s) { return ActionState{!is_locked(s), s.tools().handles == which}; };
    return turned_off_by(
        {id, label, help, "Edit/Handles", {key}, [=](Workspace& s) { s.tools().handles = which; }, is_shown, true},
        [](Workspace& s) { s.tools().handles = Handles::none; });
}

std::optional<int> selected_body(const Workspace& workspace) {
    const std::vector<EntityId>& entities = workspace.selection();
    return entities.size() == 1 && entities[0].type == EntityType::body ? std::optional(entities[0].index)
                                                                        : std::nullopt;
}

void toggle_following(Workspace& workspace) {
    const std::optional<int> body = selected_body(workspace);
    follow_body(workspace, body == workspace.viewpoint().followed ? std::nullopt : body);
}

}  // namespace

Actions view_actions() {
    // clang-format off
    return {
        handles("move", "Move", "Show handles that move the selection and set its velocity", "G", Handles::move),
        handles("rotate", "Rotate", "Show handles that rotate the selection", "Y", Handles::rotate),
        handles("scale", "Scale", "Show handles that size the selection", "S", Handles::scale),
        {"snap", "Snap", "Snap drags to round numbers; Ctrl does the opposite while held", "Edit/Handles", {"M"},
         [](Workspace& s) { flip(s.tools().snapping); },
         [](const Workspace& s) { return ActionState{!is_locked(s), s.tools().snapping}; }, true},
        {"wire", "Wire", "Draw everything as a wireframe", "View", {"W"}, [](Workspace& s) { flip(s.overlays().wireframe); },
         [](const Workspace& s) { return ActionState{true, s.overlays().wireframe}; }, true},
        {"theme", "Dark theme", "Switch between the light and the dark theme", "View", {"Ctrl+T"},
         [](Workspace& s) { flip(s.session().dark); },
         [](const Workspace& s) { return ActionState{true, s.session().dark}; }, true},
        {"velocity_arrows", "Velocity", "Show or hide velocity arrows", "View", {"A"},
         [](Workspace& s) { flip(s.overlays().velocity_arrows); },
         [](const Workspace& s) { return ActionState{true, s.overlays().velocity_arrows}; }, true},
        {"names", "Names", "Show or hide names", "View", {"T"}, [](Workspace& s) { flip(s.overlays().names); },
         [](const Workspace& s) { return ActionState{true, s.overlays().names}; }, true},
        {"colliders", "Colliders", "Show or hide the four colliders of each fish", "View", {"K"},
         [](Workspace& s) { flip(s.overlays().colliders); },
         [](const Workspace& s) { return ActionState{s.setup().weather && has_fish(*s.setup().weather), s.overlays().colliders}; }, true},
        straight_view("side_view", "Side view", "Look along z, with x to the right", "5", 0, 0),
        straight_view("top_view", "Top view", "Look down from above", "6", 0, pi / 2),
        straight_view("front_view", "Front view", "Look back along x", "7", pi / 2, 0),
        {"lock_side", "Lock to the side", "Keep the side view: dragging then pans", "View/Views", {"8"},
         [](Workspace& s) { lock_to_side(s, !s.viewpoint().locked_to_side); },
         [](const Workspace& s) { return ActionState{true, s.viewpoint().locked_to_side}; }, true},
        {"frame", "Frame", "Fill the view with the selection, or with everything", "View/Views", {"F"},
         [](Workspace& s) { frame_entities(s, s.selection()); }},
        turned_off_by({"follow", "Follow", "Keep the selected body in the middle of the view", "View/Views", {"Shift+F"}, toggle_following,
         [](const Workspace& s) {
             return ActionState{s.viewpoint().followed || selected_body(s), s.viewpoint().followed.has_value()};
         }, true}, [](Workspace& s) { follow_body(s, std::nullopt); }),
        {"reset_view", "Reset view", "Go back to the starting view", "View/Views", {"Home", "Alt+/"}, reset_view},
        {"turn_left", "Orbit left", "Move the camera round to the left", "View/Camera", {"Left"},
         [](Workspace& s) { turn_view(s, -key_turn, 0); }, {}, false, true},
        {"turn_right", "Orbit right", "Move the camera round to the right", "View/Camera", {"Right"},
         [](Workspace& s) { turn_view(s, key_turn, 0); }, {}, false, true},
        {"turn_up", "Orbit up", "Look from higher up", "View/Camera", {"Up"},
         [](Workspace& s) { turn_view(s, 0, key_turn); }, {}, false, true},
        {"turn_down", "Orbit down", "Look from lower down", "View/Camera", {"Down"},
         [](Workspace& s) { turn_view(s, 0, -key_turn); }, {}, false, true},
        {"zoom_in", "Zoom in", "Move the camera nearer", "View/Camera", {"+", "="},
         [](Workspace& s) { zoom_view(s, 1 / key_zoom); }, {}, false, true},
        {"zoom_out", "Zoom out", "Move the camera away", "View/Camera", {"-"},
         [](Workspace& s) { zoom_view(s, key_zoom); }, {}, false, true},
    };
    // clang-format on
}

}  // namespace freebody
