#include "workspace/actions.hpp"

#include <algorithm>
#include <stdexcept>

#include "workspace/workspace.hpp"

namespace freebody {
const ActionInfo& info_of(const Workspace& workspace, std::string_view action) {
    for (const ActionInfo& info : workspace.session().features.actions) {
        if (info.id == action) return info;
    }
    throw std::logic_error("there is no action " + std::string(action));
}

ActionState state_of(const Workspace& workspace, const ActionInfo& info) {
    if (info.mode && !workspace.is_in(*info.mode)) return {false};
    ActionState state = info.state ? info.state(workspace) : ActionState{};
    state.enabled = state.enabled && workspace.mode().allows(workspace, info.id);
    return state;
}

ActionState unless_locked(const Workspace& workspace) { return {!is_locked(workspace)}; }

void perform(Workspace& workspace, std::string_view action) {
    const ActionInfo& info = info_of(workspace, action);
    if (state_of(workspace, info).enabled) workspace.attempt([&] { info.perform(workspace); });
}

void press_button(Workspace& workspace, std::string_view action) {
    const ActionInfo& info = info_of(workspace, action);
    const ActionState state = state_of(workspace, info);
    if (!state.enabled || !state.on || !info.turn_off) return perform(workspace, action);
    workspace.attempt([&] { info.turn_off(workspace); });
}

std::string keys_in_words(const ActionInfo& info) {
    std::string words;
    for (const std::string_view key : info.keys) words += (words.empty() ? "" : " or ") + std::string(key);
    return words;
}

}  // namespace freebody
