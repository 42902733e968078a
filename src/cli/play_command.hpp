// `freebody play`: one shot of a puzzle.
#pragma once

#include <string>

#include "cli/job.hpp"

namespace freebody {

Status play_command(const std::string& source, const Setup& setup, const CommonOptions& common);

}  // namespace freebody
