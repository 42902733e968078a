// A table whose rows are several runs of one experiment, one under another.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "lab/data_cells.hpp"
#include "lab/dataset.hpp"

namespace freebody {

struct DataRun {
    std::string title;  ///< empty if it is the only one
    std::vector<const DataLine*> rows;
};

/// A run begins after a title or repeated headings, if the first column starts again there or the title is a new one.
/// `rows` are the table's, but for `headings`, the lines that repeat them. `above` is the text over the table.
std::vector<DataRun> runs_in(const std::vector<const DataLine*>& rows, std::span<const int> headings,
                             std::span<const DataLine> above);

/// Makes a column that holds the run's values one of that run's: `Run 2: Time`, with `rows` values.
void join_run(DataColumn& column, const DataRun& run, std::size_t rows);

}  // namespace freebody
