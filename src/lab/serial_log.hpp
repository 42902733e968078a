// What a microcontroller prints, as a serial monitor saves it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "lab/data_cells.hpp"
#include "lab/dataset.hpp"

namespace freebody {

/// Takes `10:15:01.020 -> ` or `[10:15:01.020] ` off each line that starts so. Gives their seconds, by line.
std::map<int, double> take_timestamps(std::string& text);

/// As the column `timestamp`, from its first row.
void add_timestamps(const std::map<int, double>& stamps, Dataset& data);

/// The table of lines such as `t:100, d:21.4 cm`, with a new row wherever a label comes again. None unless most lines
/// with a digit are so.
std::optional<DataLines> labelled_values(std::string_view text);

}  // namespace freebody
