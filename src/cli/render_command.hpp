// `freebody render`: the window's picture, with no display.
#pragma once

#include <string>

#include "cli/job.hpp"

namespace freebody {

/// Throws BadInput and WriteFailed, or std::runtime_error if the run fails before the time asked for or there is no
/// OpenGL.
Status render_command(const std::string& source, const Scene& scene, const Arguments& arguments,
                      const CommonOptions& common);

}  // namespace freebody
