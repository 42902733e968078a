// `freebody worksheet`, `freebody key` and `freebody sheets`.
#pragma once

#include "cli/job.hpp"

namespace freebody {

Status worksheet_command(const Arguments& arguments, const CommonOptions& common);
Status key_command(const std::string& source, const Scene& scene, const Arguments& arguments,
                   const CommonOptions& common);
Status sheets_command(const std::string& source, const Scene& scene, const Arguments& arguments,
                      const CommonOptions& common);

}  // namespace freebody
