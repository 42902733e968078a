#include "scene/edit/guard.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <utility>

#include "scene/assignment.hpp"
#include "scene/compile/compilation.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/references.hpp"
#include "scene/formula/events.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// A formula's text, and its path with no regard to which entry of the scene's list it is in.
using FormulaUse = std::pair<Path, std::string>;

std::map<FormulaUse, int> formulas_in(const Scene& scene, const std::function<bool(const Reference&)>& is_wanted) {
    std::map<FormulaUse, int> counts;
    for (Reference& reference : references_in(scene)) {
        if (reference.role == Reference::Role::entity || !is_wanted(reference)) continue;
        if (reference.path.size() > 1 && std::holds_alternative<int>(reference.path[1])) reference.path[1] = 0;
        ++counts[{std::move(reference.path), std::move(reference.text)}];
    }
    return counts;
}

std::size_t entries_in(const Scene& scene, const std::string& section) {
    return scene.root.elements_at(section).size() + (section == "measures" ? scene.root.members_at(section).size() : 0);
}

void refuse_hidden_names(const Scene& before, const Setup& setup, const Scene& after) {
    const std::vector<std::string>& hidden = setup.assignment->hidden;
    const auto uses_in = [&](const Scene& scene, const Vocabulary& words) {
        return formulas_in(scene, [&](const Reference& each) { return mentions_any(words, {each.text}, hidden); });
    };
    const Vocabulary words = work_out_parameters(after).words;
    const std::map<FormulaUse, int> old = uses_in(before, *setup.vocabulary);
    std::map<FormulaUse, int> now = uses_in(after, words);
    for (const auto& [use, count] : now) {
        if (!old.contains(use))
            throw BadInput(in_quotes(use.second) + " uses a value that is hidden in this assignment");
    }
    // An edit that rewrites such a formula may put the number that it comes to in its place.
    for (const auto& [use, count] : old) {
        const auto& section = std::get<std::string>(use.first.front());
        const bool only_watches = section == "graphs" || section == "sweep" || section == "puzzle";
        if (now[use] < count && !only_watches && entries_in(after, section) >= entries_in(before, section))
            throw BadInput(in_quotes(use.second) + " uses a value that is hidden in this assignment, so it must stay");
    }
}

bool reads_hidden(const Setup& setup, const Reference& reference) {
    if (reference.role != Reference::Role::readings) return false;
    std::vector<ParameterUse> uses = setup.vocabulary->uses;
    Evaluator evaluator(*setup.vocabulary, uses);
    try {
        if (!has_comparison_sign(reference.text)) return !may_see(setup, evaluator.formula({reference.text}));
        return !may_see(setup, std::get<Comparison>(evaluator.condition(reference.text)).margin);
    } catch (const BadInput&) {
        return false;  // it is an event, which anyone can watch
    }
}

std::map<FormulaUse, int> hidden_readings_in(const Scene& scene, const Setup& setup) {
    return formulas_in(scene, [&](const Reference& each) { return reads_hidden(setup, each); });
}

}  // namespace

Setup compile_edit(const Scene& before, const Setup& setup, const Scene& after) {
    if (!setup.assignment || after.root.find("assignment") == nullptr) return compile(after);
    refuse_hidden_names(before, setup, after);
    Setup next = compile_change(before, after);
    const std::map<FormulaUse, int> old = hidden_readings_in(before, setup);
    for (const auto& [use, count] : hidden_readings_in(after, next)) {
        if (!old.contains(use)) throw BadInput(in_quotes(use.second) + " is hidden in this assignment");
    }
    return next;
}

void refuse_if_shaped_by_hidden(const Scene& scene, const Setup& setup, const EntityId& entity) {
    if (!setup.assignment) return;
    constexpr std::array shapeless{"name",     "parent",      "mass",      "density", "inertia",
                                   "friction", "restitution", "velocity",  "spin",    "drag",
                                   "area",     "motion",      "stiffness", "damping", "rolling"};
    std::optional<EntityId> placer = entity;
    while (placer) {
        Value entry = entry_of(scene, *placer);
        for (const char* key : shapeless) entry.erase(key);
        if (mentions_any(*setup.vocabulary, entry, setup.assignment->hidden)) {
            throw BadInput("the place or size of " + in_quotes(name_of(setup, entity)) +
                           " follows from a value that is hidden in this assignment");
        }
        const Placement& placement = placement_of(setup, *placer);
        placer = placement.seat ? EntityId{EntityType::body, *placement.seat} : placement.parent;
    }
}

}  // namespace freebody
