// Edits that reach beyond one entry. Each takes the Setup that the scene compiled to, and throws BadInput to refuse.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "scene/setup.hpp"

namespace freebody {

/// As plain numbers, in place of any that the entry has.
void write_pose(const Setup& setup, Value& entry, const Pose& pose);

/// Writes out the names that links and effectors were given by their place, which other edits may change.
void pin_names(Scene& scene, const Setup& setup);

/// Every mention follows.
void rename_entity(Scene& scene, const Setup& setup, const EntityId& entity, std::string_view name);

bool is_within(const Setup& setup, const EntityId& entity, const EntityId& ancestor);

/// The things, and all that is in the groups among them.
std::vector<EntityId> with_contents(const Setup& setup, const std::vector<EntityId>& entities);

/// It stays where it is in the world. A seated body keeps its seat.
void set_parent(Scene& scene, const Setup& setup, const EntityId& entity, const std::optional<EntityId>& parent);

/// Writes a seated body's place as `position` and `rotation`.
void unseat(Scene& scene, const Setup& setup, int body);

/// Takes a thing from its parent and off its seat, each if `is_lost`. It stays where it is in the world.
void cut_loose(Scene& scene, const Setup& setup, const EntityId& entity,
               const std::function<bool(const EntityId&)>& is_lost);

/// With a group goes all in it, and with anything the links, measures and instruments that cannot do without it. What
/// stood on it or was placed by it stays where it is.
void remove_entities(Scene& scene, const Setup& setup, const std::vector<EntityId>& entities);

}  // namespace freebody
