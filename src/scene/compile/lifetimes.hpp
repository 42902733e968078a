// When a link or an effector comes and goes: at a time, or on a condition.
#pragma once

#include "scene/compile/fields.hpp"

namespace freebody {

/// From `from` and `until`. Conditions are added to the model's triggers.
Lifetime lifetime_of(Compilation& work, const Fields& fields);

/// What a trigger of a compiled scene watches.
const Formula& formula_of(const RiseTrigger& trigger);

}  // namespace freebody
