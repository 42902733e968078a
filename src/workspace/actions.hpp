// Each thing that a user can do, declared once. The table drives menus, buttons, shortcuts, the key sheet and --keys.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace freebody {

class Workspace;
enum class ModeKind : std::uint8_t;

/// An action's id: `play`, `add_box`.
using Action = std::string;

/// What an action's control shows just now.
struct ActionState {
    bool enabled = true;
    bool on = false;  ///< its button glows
};

struct ActionInfo {
    Action id;  ///< also the name of its icon
    std::string label;
    std::string help;
    std::string menu;                                    ///< `Edit`; `Add/Shapes` is the group Shapes of the menu Add
    std::vector<std::string> keys;                       ///< as on the key sheet: `Space`, `Alt+/`, `Shift+R`
    std::function<void(Workspace&)> perform;             ///< it may throw BadInput, which the workspace then says
    std::function<ActionState(const Workspace&)> state;  ///< empty if it is always enabled
    bool toggles = false;
    bool repeats = false;          ///< while its key is held
    std::string label_when_on;     ///< empty if the label stays
    std::optional<ModeKind> mode;  ///< the only one in which it is enabled; none if all share it
    bool radio = false;            ///< it toggles on only: one of its set is always on
    /// What its lit button does, where `perform` would only turn it on again.
    std::function<void(Workspace&)> turn_off;
    /// For one that lasts while its key is held. It is called whether or not the action is enabled.
    std::function<void(Workspace&)> release;
};

using Actions = std::vector<ActionInfo>;

const ActionInfo& info_of(const Workspace& workspace, std::string_view action);
ActionState state_of(const Workspace& workspace, const ActionInfo& info);

/// The state of an action that builds or changes something.
ActionState unless_locked(const Workspace& workspace);

/// Does nothing while the action is disabled.
void perform(Workspace& workspace, std::string_view action);

/// As a click on its button or its menu item does: a lit toggle turns off. Its key, as in `--keys`, just performs it.
void press_button(Workspace& workspace, std::string_view action);

/// `Alt+Space or Shift+Space`.
std::string keys_in_words(const ActionInfo& info);

}  // namespace freebody
