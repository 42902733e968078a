// The unit in which a plain number for a parameter is read: that which its value is written in.
#pragma once

#include <optional>
#include <string>

#include "scene/compile/compilation.hpp"

namespace freebody {

struct OwnUnit {
    Unit unit;
    std::string text;                    ///< empty if it has none
    std::optional<Dimension> dimension;  ///< that a new value must have; none if any will do
};

/// A parameter's value, whether or not it is written with a range.
const Value& value_of_parameter(const Value& entry);

/// For a parameter that has been worked out. A formula's is SI, told by how the scene uses it.
OwnUnit own_unit(const Vocabulary& words, int parameter, const Value& value);

/// A number, or a text that is one number with or without a unit. Throws BadInput for a text that is no formula.
std::optional<LoneNumber> as_lone_number(const Vocabulary& words, const Value& value);

/// A number, or a text that is one number with no unit.
std::optional<double> plain_number(const Vocabulary& words, const Value& value);

/// In SI: a value given for a parameter after its own, as its `min` is. Throws BadInput.
double later_value(Compilation& work, int parameter, const OwnUnit& own, const Value& value);

/// A value that comes to `si`, in the parameter's unit: just as typed, if it is written in that.
double number_in_unit(const Vocabulary& words, const Value& value, double si, const OwnUnit& own);

/// Gives each plain `min`, `max`, puzzle solution and limit of a sweep its parameter's unit.
void write_out_units(Scene& scene);

}  // namespace freebody
