// A piece of a formula, with what is known of its dimension. The rules that keep angles from changing meaning live
// here.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "math/expr.hpp"
#include "scene/formula/units.hpp"

namespace freebody {

struct Term {
    Expr expr;                                               ///< in SI, with whatever is constant worked out
    std::optional<Dimension> dimension = dimensions::plain;  ///< none once it cannot be told
    bool has_angle = false;
    bool has_pi = false;
    bool lone = false;          ///< a single quantity or parameter, whose dimension is checked
    bool numbers_only = false;  ///< it has no unit and no name but pi
    bool unit_unsure = false;   ///< it holds a parameter with no unit, which may stand for any dimension
    std::vector<int> unitless;  ///< the parameters that would make it an angle if they were one
    bool bare = false;          ///< it is made of plain numbers alone, through parameters too, and has no pi
    bool in_newtons = false;    ///< it is a torque or an impulse, whose unit is written N·m or N·s
    double angular_time = 0;    ///< the power of the second in its factors that have no length or mass
};

Term number_term(double value);
Term reading_term(int slot, const Dimension& dimension);

/// None if it reads a slot.
std::optional<double> value_of(const Term& term);

// These throw BadInput for a result that has no value, or that mixes an angle with a plain number.
Term with_unit(Term term, const Unit& unit);
Term apply(Op op, Term operand);
Term apply(Op op, Term left, const Term& right);

/// Its dimension as a physicist would give it, if that is sure.
std::optional<Dimension> labelled_dimension(const Term& term);

/// The unit that labels it; empty if it has none or none can be told.
std::string unit_label(const Term& term);

/// `90 deg or 90 rad (5156.62 deg)`.
std::string both_angles(double number);

}  // namespace freebody
