// Changes to a scene's values that keep how they were written: `35 cm` stays in centimetres, and `L*sin(theta)` becomes
// `L*sin(theta) + 0.2 m`. A value that is already right is left as it is, and a null one counts as zero.
#pragma once

#include "scene/path.hpp"
#include "scene/setup.hpp"

namespace freebody {

/// As a field shows it; empty for what is not a number or a text.
std::string text_of(const Value& value);

/// As typed in a field: a number if that is all that it is, and else the text.
Value value_from_text(std::string_view text);

/// In SI.
double number_in(const Setup& setup, const Value& value, const Dimension& dimension);
Vec3 vector_in(const Setup& setup, const Value& value, const Dimension& dimension);

/// Whether any part of it is more than one number with or without a unit.
bool holds_formula(const Setup& setup, const Value& value);

/// `wanted` is in SI, and was worked out from numbers of about `scale`.
void amend(const Setup& setup, Value& value, double wanted, const Dimension& dimension, double scale = 0);

/// The parameter whose name is the whole of a value, if its own value is one number. Else null.
const Parameter* parameter_behind(const Scene& scene, const Setup& setup, const Value& value);

/// Changes that parameter, as far as its range allows, so that all that depends on it follows; or else the value.
void amend_at(Scene& scene, const Setup& setup, const Path& path, double wanted, const Dimension& dimension);

/// Of any of a vector's forms.
void amend_vector(const Setup& setup, Value& value, const Vec3& wanted, const Dimension& dimension, double scale = 0);

/// Of the angles that give the rotation, it takes those nearest to the present ones.
void amend_rotation(const Setup& setup, Value& value, const Quat& wanted);

/// Without the specks that arithmetic leaves in numbers of about `scale`: 0.30000000000000004 is 0.3, and 1e-17 is 0.
double tidied(double number, double scale = 0);

/// A list of three tidied numbers.
Value list_of(const Vec3& vector);

}  // namespace freebody
