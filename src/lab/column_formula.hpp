// Formulas of a table's columns, worked out in the table's own units.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "lab/dataset.hpp"

namespace freebody {

struct ComputedColumn {
    std::string label;                ///< the column's name, or the formula as typed
    std::string unit;                 ///< empty if it has none, or none can be told
    std::vector<double> values;       ///< one for each row, not finite where there is none
    std::vector<std::size_t> inputs;  ///< the columns that it reads
    std::vector<double> errors;       ///< carried through from theirs; empty if they state none
};

/// `text` is a column's name, or a formula of columns and constants. Where units of one dimension meet they are
/// converted: degrees inside `sin`, centimetres added to metres. Throws BadInput with no place; a DoubtfulUnit if that
/// needs a unit which a column lacks.
ComputedColumn compute_column(const Dataset& data, std::string_view text);

/// Throws DoubtfulUnit if the column has a unit that is not understood. `use` says what needs it.
void require_known_unit(const DataColumn& column, const std::string& use);

}  // namespace freebody
