// The names of things.
#include <algorithm>
#include <map>

#include "scene/compile/steps.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

using Sort = Thing::Sort;

bool is_reserved(const std::string& name, const std::string& folded) {
    const auto holds = [&](const std::vector<std::string>& words) {
        return std::find(words.begin(), words.end(), folded) != words.end();
    };
    return name != "T" && (holds(top_level_words()) || holds(cause_words()));
}

void add_stated(Compilation& work, const std::vector<Fields>& list, Sort sort, std::vector<std::string>& names) {
    names.resize(list.size());
    for (int i = 0; i < std::ssize(list); ++i) {
        const Fields& fields = list[i];
        if (!fields.has("name") && (sort == Sort::link || sort == Sort::effector)) continue;
        const FaultWatch watch(work);
        names[i] = trim(fields.text("name"));
        if (!watch.all_well()) continue;
        const std::string folded = fold(names[i]);
        const auto [entry, is_new] = work.words.things.insert({folded, {sort, i}});
        if (folded.empty()) {
            fields.refuse("name", "it is empty");
        } else if (is_reserved(names[i], folded)) {
            fields.refuse("name",
                          in_quotes(names[i]) + " is reserved, because readings use that word; choose another name");
        } else if (!is_new) {
            fields.refuse("name", in_quotes(names[i]) + " is already the name of " + noun_of(entry->second.sort) + " " +
                                      std::to_string(entry->second.index + 1) +
                                      "; names must differ by more than letter case");
        }
    }
}

void add_unstated(Compilation& work, const std::vector<Fields>& list, Sort sort, std::vector<std::string>& names) {
    std::map<std::string_view, int> counts;
    for (int i = 0; i < std::ssize(list); ++i) {
        if (list[i].has("name")) continue;
        const std::string_view type = list[i].variant();
        do {
            names[i] = std::string(type) + std::to_string(++counts[type]);
        } while (!work.words.things.insert({names[i], {sort, i}}).second);
    }
}

}  // namespace

void add_names(Compilation& work, const Sections& sections) {
    Vocabulary& words = work.words;
    words.has_weather = sections.scene.has("weather");
    words.things.reserve(sections.bodies.size() + sections.links.size());
    add_stated(work, sections.bodies, Sort::body, words.names.bodies);
    add_stated(work, sections.groups, Sort::group, words.names.groups);
    add_stated(work, sections.scenery, Sort::scenery, words.names.scenery);
    add_stated(work, sections.links, Sort::link, words.names.links);
    add_stated(work, sections.effectors, Sort::effector, words.names.effectors);
    add_unstated(work, sections.links, Sort::link, words.names.links);
    add_unstated(work, sections.effectors, Sort::effector, words.names.effectors);
    words.body_lacks_mass.resize(sections.bodies.size());
    for (const Fields& link : sections.links) words.link_types.push_back(link.variant());
    for (const Fields& effector : sections.effectors) {
        words.effector_types.push_back(effector.variant());
        const auto* listed = effector.variant() == "pipe" ? effector.raw("sections").list() : nullptr;
        words.pipe_sections.push_back(listed == nullptr ? 0 : static_cast<int>(listed->size()));
    }
}

}  // namespace freebody
