// CSV and TSV as probes, phone apps, video trackers and spreadsheets save them.
#pragma once

#include <optional>
#include <string_view>

#include "lab/cell_number.hpp"
#include "lab/dataset.hpp"

namespace freebody {

/// Reads a file's bytes, in any encoding. Without `mark`, the file's own numbers decide it. Throws BadInput where the
/// file has no table, or could be read in two ways.
Dataset read_data(std::string_view bytes, std::optional<DecimalMark> mark = std::nullopt);

}  // namespace freebody
