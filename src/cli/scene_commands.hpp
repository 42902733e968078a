// `freebody list`, `print` and `check`.
#pragma once

#include <string>

#include "cli/job.hpp"

namespace freebody {

Status list_command(const CommonOptions& common);
Status print_command(const std::string& source, const LoadedScene& loaded, const CommonOptions& common);
Status check_command(const Arguments& arguments, const CommonOptions& common);

}  // namespace freebody
