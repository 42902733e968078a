// What lies under the pointer. It is read off the picture, so whatever is drawn can be picked.
#pragma once

#include <optional>

#include "viewport/drawing.hpp"

namespace freebody {

Pick pick(const Workspace& workspace, const Point& pixel);

/// The nearest body's surface, whatever else lies in front of it.
std::optional<Hit> pick_body(const Workspace& workspace, const Point& pixel);

}  // namespace freebody
