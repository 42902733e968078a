// Charts as picture files.
#pragma once

#include <span>
#include <string>

#include "lab/chart.hpp"
#include "render/frame.hpp"

namespace freebody {

/// One SVG picture of the charts, one above the other. It may stand as a file or within HTML.
std::string chart_svg(std::span<const Chart> charts);

/// The same picture for a renderer, at twice the size so that it prints well.
Frame chart_frame(std::span<const Chart> charts);

}  // namespace freebody
