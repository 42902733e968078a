// Columns' names and units, from the rows of text above a table.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "lab/data_cells.hpp"
#include "lab/dataset.hpp"

namespace freebody {

/// `width` columns with no values. The last of `above` is a row of names or of units, and before the names there may be
/// a row of groups. A column that they do not name has no name.
std::vector<DataColumn> headed_columns(std::span<const DataLine> above, std::size_t width);

/// Gives a column with no name its letter, as in a spreadsheet, and numbers those that share a heading.
void settle_names(std::vector<DataColumn>& columns);

}  // namespace freebody
