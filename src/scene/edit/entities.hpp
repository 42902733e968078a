// Adding things to a scene, and finding them in it.
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

#include "scene/entity.hpp"
#include "scene/scene.hpp"

namespace freebody {

/// A scene with nothing in it.
Scene empty_scene();

/// The thing's keys and values.
Value& entry_of(Scene& scene, const EntityId& entity);
const Value& entry_of(const Scene& scene, const EntityId& entity);

/// Without the number that it ends in: `box` for `box2`.
std::string name_stem(const std::string& name);

/// Hands out names that a scene does not use.
class NameStock {
public:
    explicit NameStock(const Scene& scene);

    /// False if it is not free.
    bool take(std::string_view name);
    std::string take_like(std::string_view wanted);

private:
    std::unordered_set<std::string> taken_;  ///< folded
};

/// `wanted` if it is free; else that with the first number that is: `box2`.
std::string unique_name(const Scene& scene, std::string_view wanted);

/// At the end of its list.
EntityId add_entity(Scene& scene, EntityType type, Value entry);

}  // namespace freebody
