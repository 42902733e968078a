// Places within a tree of values.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "scene/entity.hpp"
#include "scene/value.hpp"

namespace freebody {

/// Keys of objects and indices of lists, from the outside in.
using Path = std::vector<std::variant<std::string, int>>;

Path operator/(Path path, Path::value_type step);

Path path_of(const EntityId& entity);

/// Null if there is nothing there.
const Value* find_at(const Value& root, const Path& path);

/// Makes whatever is missing on the way, and grows a list that is too short.
Value& make_at(Value& root, const Path& path);

/// Also takes away the objects and lists that this leaves empty, but for elements of lists.
void erase_at(Value& root, const Path& path);

}  // namespace freebody
