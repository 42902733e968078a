// How the action table is shown: its buttons, bars, menus and finder. Every shell lays out the same ones.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "workspace/actions.hpp"

namespace freebody {

/// An action's control as it is just now.
struct ActionFace {
    ActionState state;
    std::string label;
    std::string help;  ///< without its keys
    std::string icon;
};

ActionFace face_of(const Workspace& workspace, const ActionInfo& info);

struct ActionGroup {
    std::string title;  ///< may be empty
    std::vector<Action> actions;
    bool operator==(const ActionGroup&) const = default;
};

struct Menu {
    std::string title;
    std::vector<ActionGroup> groups;
};

/// In the order in which they are shown.
const std::vector<Menu>& all_menus();

/// What the action `places` offers.
const std::vector<Action>& places_menu();

/// What the outliner offers for the selection.
const std::vector<Action>& selection_menu();

bool shows_outliner(const Workspace& workspace);

/// The enabled actions that mention all the words, the best first.
std::vector<Action> find_actions(const Workspace& workspace, std::string_view words);

/// The enabled action that has this key, spelt as on the key sheet; null if there is none.
const ActionInfo* action_on_key(const Workspace& workspace, std::string_view key);

/// Whether a key that would delete the selection was more likely meant for the text just typed. If so, it says so.
bool holds_back_key(Workspace& workspace, std::string_view key);

/// A key has come up. With none, the window has lost the keyboard, and all have.
void release_key(Workspace& workspace, std::string_view key);

}  // namespace freebody
