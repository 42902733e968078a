#include "scene/thing.hpp"

#include "scene/formula/vocabulary.hpp"
#include "scene/setup.hpp"

namespace freebody {

std::string noun_of(Thing::Sort sort) {
    constexpr std::array nouns{"body", "link", "effector", "group", "scenery", "contact"};
    return nouns.at(slot_of(sort));
}

std::string_view list_key_of(Thing::Sort sort) {
    constexpr std::array keys{"bodies", "links", "effectors", "groups", "scenery", "contacts"};
    return keys.at(slot_of(sort));
}

int count_of(const Setup& setup, Thing::Sort sort) {
    return static_cast<int>(setup.placements.at(slot_of(sort)).size());
}

const Placement& placement_of(const Setup& setup, const Thing& thing) {
    return setup.placements.at(slot_of(thing.sort)).at(thing.index);
}

std::string name_of(const Setup& setup, const Thing& thing) {
    const Names& names = setup.names;
    if (thing.sort == Thing::Sort::contact) {
        const std::array<int, 2>& pair = setup.model->contacts.at(thing.index).bodies;
        return names.bodies.at(pair[0]) + " and " + names.bodies.at(pair[1]);
    }
    const std::array lists{&names.bodies, &names.links, &names.effectors, &names.groups, &names.scenery};
    return lists.at(slot_of(thing.sort))->at(thing.index);
}

std::optional<Thing> thing_named(const Setup& setup, std::string_view name) {
    return find_thing(*setup.vocabulary, name);
}

const Parameter* find_parameter(const Setup& setup, std::string_view name) {
    for (const Parameter& parameter : setup.parameters) {
        if (parameter.name == name) return &parameter;
    }
    return nullptr;
}

}  // namespace freebody
