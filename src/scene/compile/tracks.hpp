// A track's shape, from its `path`.
#pragma once

#include "scene/compile/fields.hpp"

namespace freebody {

/// A faulty path is read as one plain line.
Track track_of(const Compilation& work, const Fields& fields);

}  // namespace freebody
