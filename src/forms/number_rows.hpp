// Rows of numbers. Each field takes units and formulas, and can become a parameter.
#pragma once

#include <string>
#include <vector>

#include "forms/form.hpp"

namespace freebody {

/// `steps` lead from the form's objects to the value.
void add_number_rows(const Form& form, const Property& property, const Path& steps, std::vector<Row>& rows);

/// Of a vector in any of its forms, a triple or a pair.
void add_vector_rows(const Form& form, const Property& property, const Path& steps, std::vector<Row>& rows);

void add_friction_rows(const Form& form, const Property& property, std::vector<Row>& rows);

}  // namespace freebody
