// A data file's text cut into lines and cells.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lab/cell_number.hpp"

namespace freebody {

enum class CellType : std::uint8_t { empty, number, no_value, text };

struct DataCell {
    std::string text;  ///< trimmed, and without its quotes
    CellType type = CellType::empty;
};

DataCell cell_of(std::string_view text);

struct DataLine {
    int number = 0;  ///< from 1
    std::vector<DataCell> cells;
};

struct DataLines {
    char separator = ',';
    std::vector<DataLine> lines;  ///< those that are not empty
};

/// The separator is the one that a `sep=` line names, or else the one that makes the most numbers. Throws BadInput.
DataLines cut_into_cells(std::string_view text);

}  // namespace freebody
