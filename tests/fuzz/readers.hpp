// Each of the project's readers, on any bytes at all. Each either refuses them as bad input or keeps its promises;
// anything else throws.
#pragma once

#include <string_view>

namespace freebody::test {

/// `reader` is `scene`, `formula`, `data`, `workbook`, `model` or `codes`.
void try_reader(std::string_view reader, std::string_view bytes);

}  // namespace freebody::test
