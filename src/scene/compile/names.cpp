// The names of things.
#include <algorithm>
#include <map>

#include "scene/compile/steps.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

bool is_reserved(const std::string& name, const std::string& folded) {
    const auto holds = [&](const std::vector<std::string>& words) {
        return std::find(words.begin(), words.end(), folded) != words.end();
    };
    return name != "T" && (holds(top_level_words()) || holds(cause_words()));
}

void add_stated(Compilation& work, const std::vector<Fields>& list, EntityType type, std::vector<std::string>& names) {
    names.resize(list.size());
    for (int i = 0; i < std::ssize(list); ++i) {
        const Fields& fields = list[i];
        if (!fields.has("name") && (type == EntityType::link || type == EntityType::effector)) continue;
        const FaultWatch watch(work);
        names[i] = trim(fields.text("name"));
        if (!watch.all_well()) continue;
        const std::string folded = fold(names[i]);
        const auto [entry, is_new] = work.words.entities.insert({folded, {type, i}});
        if (folded.empty()) {
            fields.refuse("name", "it is empty");
        } else if (is_reserved(names[i], folded)) {
            fields.refuse("name",
                          in_quotes(names[i]) + " is reserved, because readings use that word; choose another name");
        } else if (!is_new) {
            fields.refuse("name", in_quotes(names[i]) + " is already the name of " + noun_of(entry->second.type) + " " +
                                      std::to_string(entry->second.index + 1) +
                                      "; names must differ by more than letter case");
        }
    }
}

void add_unstated(Compilation& work, const std::vector<Fields>& list, EntityType type,
                  std::vector<std::string>& names) {
    std::map<std::string_view, int> counts;
    for (int i = 0; i < std::ssize(list); ++i) {
        if (list[i].has("name")) continue;
        const std::string_view stem = list[i].variant();
        do {
            names[i] = std::string(stem) + std::to_string(++counts[stem]);
        } while (!work.words.entities.insert({names[i], {type, i}}).second);
    }
}

}  // namespace

void add_names(Compilation& work, const Sections& sections) {
    Vocabulary& words = work.words;
    words.has_weather = sections.scene.has("weather");
    words.entities.reserve(sections.bodies.size() + sections.links.size());
    add_stated(work, sections.bodies, EntityType::body, words.names.bodies);
    add_stated(work, sections.groups, EntityType::group, words.names.groups);
    add_stated(work, sections.scenery, EntityType::scenery, words.names.scenery);
    add_stated(work, sections.links, EntityType::link, words.names.links);
    add_stated(work, sections.effectors, EntityType::effector, words.names.effectors);
    add_unstated(work, sections.links, EntityType::link, words.names.links);
    add_unstated(work, sections.effectors, EntityType::effector, words.names.effectors);
    words.body_lacks_mass.resize(sections.bodies.size());
    for (const Fields& link : sections.links) words.link_types.push_back(link.variant());
    for (const Fields& effector : sections.effectors) {
        words.effector_types.push_back(effector.variant());
        const char* key = effector.takes("arms") ? "arms" : "sections";
        const auto* listed = effector.takes(key) ? effector.raw(key).list() : nullptr;
        words.pipe_sections.push_back(listed == nullptr ? 0 : static_cast<int>(listed->size()));
    }
}

}  // namespace freebody
