// `freebody assign` and `freebody mark`.
#pragma once

#include "cli/job.hpp"

namespace freebody {

Status assign_command(const std::string& source, const Scene& scene, const Arguments& arguments,
                      const CommonOptions& common);

Status mark_command(const std::string& source, const Scene& scene, const Arguments& arguments,
                    const CommonOptions& common);

}  // namespace freebody
