// `freebody fit`: a curve through a data file's points, as JSON.
#pragma once

#include <string>

#include "cli/job.hpp"

namespace freebody {

/// `source` is a file, or `-` for standard input.
Status fit_command(const std::string& source, const Arguments& arguments, const CommonOptions& common);

}  // namespace freebody
