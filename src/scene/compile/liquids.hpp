// Tanks and pipes.
#pragma once

#include "scene/compile/fields.hpp"

namespace freebody {

Tank tank_of(const Compilation& work, const Fields& fields);
Pipe pipe_of(const Compilation& work, const Fields& fields);

}  // namespace freebody
