// The difference between two trees of values, so that undo keeps what changed and not whole scenes.
#pragma once

#include <cstddef>
#include <vector>

#include "scene/path.hpp"

namespace freebody {

/// A run of elements or members at `path`, from `first` on, put in place of another. A list's elements have no keys.
struct Splice {
    Path path;
    std::size_t first = 0;
    Value::Object before;
    Value::Object after;
};

using Splices = std::vector<Splice>;

/// Both are objects.
Splices patch_between(const Value& before, const Value& after);

void redo_patch(const Splices& patch, Value& root);
void undo_patch(const Splices& patch, Value& root);

}  // namespace freebody
