// `freebody play`, and what `freebody check` says of a level.
#pragma once

#include <string>

#include "cli/job.hpp"

namespace freebody {

Status play_command(const std::string& source, const Setup& setup, const CommonOptions& common);

/// Throws BadInput if its solution loses. If `thorough`, it warns of all that would make it a better level; in a
/// built-in one, those are faults too.
void check_level(const std::string& source, const Scene& scene, const Setup& setup, bool thorough);

}  // namespace freebody
