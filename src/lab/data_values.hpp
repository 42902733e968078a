// Columns' numbers, from the rows of a table. What could be doubted in reading them is added to `notes`.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "lab/data_cells.hpp"
#include "lab/dataset.hpp"

namespace freebody {

/// The `chosen` one, or else the one that the numbers show. Throws DoubtfulMark if they show none.
DecimalMark decide_mark(const std::vector<const DataLine*>& rows, char separator, std::optional<DecimalMark> chosen,
                        std::vector<std::string>& notes);

/// Gives the column a value for the cell at `index` of each row, in its own unit.
void fill_column(DataColumn& column, std::size_t index, const std::vector<const DataLine*>& rows, DecimalMark mark,
                 std::vector<std::string>& notes);

}  // namespace freebody
