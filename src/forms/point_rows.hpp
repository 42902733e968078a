// The points and holes of an outline, a row for each.
#pragma once

#include "forms/form.hpp"

namespace freebody {

void add_point_rows(const Form& form, std::vector<Row>& rows);
void add_hole_rows(const Form& form, std::vector<Row>& rows);

}  // namespace freebody
