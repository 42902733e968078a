// A question's text as a student reads it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "quiz/paper.hpp"

namespace freebody {

/// `mu_s` is μₛ, and `v0` is v₀.
std::string symbol_of(std::string_view name);

/// `sqrt(2*g*h)` is √(2gh).
std::string typeset_formula(std::string_view formula);

/// With the value of each `{name}`, and each `$formula$` typeset.
std::string worded(const Setup& setup, std::string_view text);

/// `12.5 m/s²`, from a number in a unit as it is typed.
std::string shown_quantity(double value, const std::string& unit, int figures = 6);

/// `mass m = 2 kg`, for each that is shown and that no question's text states.
std::vector<std::string> unstated_givens(const Paper& paper);

/// The parameters that a student's formula may use.
std::vector<std::string> symbols_in(const Paper& paper);

/// A formula as a student writes it, `a = 2mg sin θ`, as the scene's formulas are written. Throws BadInput.
std::string spelt_out(std::string_view typed, const std::vector<std::string>& names);

/// The letter of a Greek one's name; empty for any other word.
std::string_view greek_letter(std::string_view word);

}  // namespace freebody
