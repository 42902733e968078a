// A data file, read as the options say.
#pragma once

#include <string>

#include "cli/job.hpp"
#include "lab/data_plot.hpp"

namespace freebody {

/// The columns of --x and --y. `source` is a file, or `-` for standard input. It warns of the rows that are left out.
DataPlot plot_from_options(const std::string& source, const Arguments& arguments);

/// Throws BadInput that names the option which would settle it.
[[noreturn]] void ask_for_unit(const std::string& place, const DoubtfulUnit& doubt);

}  // namespace freebody
