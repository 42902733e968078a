#include "studio/key_presses.hpp"

#include <algorithm>

#include "scene/text.hpp"
#include "studio/features.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

/// Several may share a key, if no two of them are ever enabled together.
std::vector<Action> actions_for(std::string_view key) {
    if (fold(key) == "comma") key = ",";
    const bool capital = key.size() == 1 && key[0] >= 'A' && key[0] <= 'Z';
    const std::string wanted = fold((capital ? "Shift+" : "") + std::string(key));
    std::vector<Action> actions;
    for (const ActionInfo& info : all_actions()) {
        for (const std::string_view own : info.keys) {
            if (fold(own) == wanted) actions.push_back(info.id);
        }
    }
    if (!actions.empty()) return actions;
    throw BadInput("the key " + in_quotes(key) + (capital ? " (Shift+" + std::string(key) + ")" : "") +
                   " does nothing; the window's key sheet lists the keys");
}

}  // namespace

std::vector<Action> parse_keys(std::string_view list) {
    if (list == ",") return actions_for(list);
    std::vector<Action> actions;
    while (!list.empty()) {
        const std::size_t comma = std::min(list.find(','), list.size());
        const std::string_view key = trim(list.substr(0, comma));
        for (const Action& action : key.empty() ? std::vector<Action>{} : actions_for(key)) actions.push_back(action);
        list.remove_prefix(std::min(comma + 1, list.size()));
    }
    return actions;
}

void press_keys(Studio& studio, const std::vector<Action>& actions) {
    const auto any_in = [&](std::string_view menu) {
        return std::any_of(actions.begin(), actions.end(), [&](const Action& action) {
            return info_of(studio.workspace(), action).menu.starts_with(menu);
        });
    };
    if (any_in("Island/")) perform(studio, "visit");
    if (studio.workspace().is_in(ModeKind::questions) && !actions.empty()) perform(studio, "lesson");
    if (studio.workspace().is_in(ModeKind::lesson) && (any_in("Edit") || any_in("Add"))) perform(studio, "edit");
    for (const Action& action : actions) perform(studio, action);
}

}  // namespace freebody
