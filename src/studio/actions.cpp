#include "studio/actions.hpp"

#include <algorithm>
#include <stdexcept>

#include "scene/problem.hpp"
#include "scene/text.hpp"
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

const ActionInfo& info_of(std::string_view action) {
    for (const ActionInfo& info : all_actions()) {
        if (info.id == action) return info;
    }
    throw std::logic_error("there is no action " + std::string(action));
}

ActionState state_of(const Studio& studio, const ActionInfo& info) {
    return info.state ? info.state(studio) : ActionState{};
}

ActionState unless_locked(const Studio& studio) { return {!is_locked(studio)}; }

void perform(Studio& studio, std::string_view action) {
    const ActionInfo& info = info_of(action);
    if (state_of(studio, info).enabled) studio.attempt([&] { info.perform(studio); });
}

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

std::string keys_in_words(const ActionInfo& info) {
    std::string words;
    for (const std::string_view key : info.keys) words += (words.empty() ? "" : " or ") + std::string(key);
    return words;
}

}  // namespace freebody
