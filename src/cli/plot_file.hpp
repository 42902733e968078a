// The picture that --plot asks for.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/arguments.hpp"
#include "lab/chart.hpp"

namespace freebody {

/// The file that --plot names, if it is given. Throws BadInput, before any work is done, unless it is a PNG or an SVG
/// file other than the command's input and output.
std::optional<std::string> plot_path(const Arguments& arguments);

/// No other Output may be open. Throws WriteFailed, or std::runtime_error if a PNG is wanted and there is no OpenGL.
void write_plot(const std::string& path, std::span<const Chart> charts);

}  // namespace freebody
