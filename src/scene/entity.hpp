// The parts of a scene that can be selected, named and placed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace freebody {

enum class EntityType : std::uint8_t { body, link, effector, group, scenery, contact };

/// By its index among those of its type, which is the same in the scene's list and in the model's.
struct EntityId {
    EntityType type = EntityType::body;
    int index = 0;
    bool operator==(const EntityId&) const = default;
};

inline constexpr std::array entity_types{EntityType::group,    EntityType::body,    EntityType::link,
                                         EntityType::effector, EntityType::scenery, EntityType::contact};

constexpr std::size_t slot_of(EntityType type) { return static_cast<std::size_t>(type); }

/// `body`, `link`…
std::string noun_of(EntityType type);

/// The scene's list of them: `bodies`, `links`…
std::string_view list_key_of(EntityType type);

}  // namespace freebody
