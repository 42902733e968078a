#include "scene/entity.hpp"

#include "scene/formula/vocabulary.hpp"
#include "scene/setup.hpp"

namespace freebody {

std::string noun_of(EntityType type) {
    constexpr std::array nouns{"body", "link", "effector", "group", "scenery", "contact"};
    return nouns.at(slot_of(type));
}

std::string_view list_key_of(EntityType type) {
    constexpr std::array keys{"bodies", "links", "effectors", "groups", "scenery", "contacts"};
    return keys.at(slot_of(type));
}

int count_of(const Setup& setup, EntityType type) {
    return static_cast<int>(setup.placements.at(slot_of(type)).size());
}

const Placement& placement_of(const Setup& setup, const EntityId& entity) {
    return setup.placements.at(slot_of(entity.type)).at(entity.index);
}

std::string name_of(const Setup& setup, const EntityId& entity) {
    const Names& names = setup.names;
    if (entity.type == EntityType::contact) {
        const std::array<int, 2>& pair = setup.model->contacts.at(entity.index).bodies;
        return names.bodies.at(pair[0]) + " and " + names.bodies.at(pair[1]);
    }
    const std::array lists{&names.bodies, &names.links, &names.effectors, &names.groups, &names.scenery};
    return lists.at(slot_of(entity.type))->at(entity.index);
}

std::optional<EntityId> entity_named(const Setup& setup, std::string_view name) {
    return find_entity(*setup.vocabulary, name);
}

const Parameter* find_parameter(const Setup& setup, std::string_view name) {
    for (const Parameter& parameter : setup.parameters) {
        if (parameter.name == name) return &parameter;
    }
    return nullptr;
}

}  // namespace freebody
