// `freebody solve`: the parameters with which something comes true, as CSV.
#pragma once

#include <string>

#include "cli/job.hpp"

namespace freebody {

Status solve_command(const std::string& source, Scene scene, const Arguments& arguments, const CommonOptions& common);

}  // namespace freebody
