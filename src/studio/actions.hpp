// Each thing that a user can do, declared once. The table drives menus, buttons, shortcuts, the key sheet and --keys.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace freebody {

class Studio;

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
    std::string menu;                                 ///< `Edit`; `Add/Shapes` is the group Shapes of the menu Add
    std::vector<std::string> keys;                    ///< as on the key sheet: `Space`, `Alt+/`, `Shift+R`
    std::function<void(Studio&)> perform;             ///< it may throw BadInput, which the studio then says
    std::function<ActionState(const Studio&)> state;  ///< empty if it is always enabled
    bool toggles = false;
    bool repeats = false;       ///< while its key is held
    std::string label_when_on;  ///< empty if the label stays
};

using Actions = std::vector<ActionInfo>;

/// Every area's, in the order of the menus.
std::span<const ActionInfo> all_actions();
const ActionInfo& info_of(std::string_view action);
ActionState state_of(const Studio& studio, const ActionInfo& info);

/// The state of an action that builds or changes something.
ActionState unless_locked(const Studio& studio);

/// Does nothing while the action is disabled.
void perform(Studio& studio, std::string_view action);

/// The actions of a list as --keys takes it: `a,left,alt+space`; a capital letter alone is that letter with Shift.
/// Throws BadInput, with no place, for a key that does nothing.
std::vector<Action> parse_keys(std::string_view list);

/// `Alt+Space or Shift+Space`.
std::string keys_in_words(const ActionInfo& info);

}  // namespace freebody
