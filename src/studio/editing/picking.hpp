// What lies under the pointer. It is read off the picture, so whatever is drawn can be picked.
#pragma once

#include <optional>

#include "studio/drawing/picture.hpp"

namespace freebody {

struct Hit {
    Thing thing;
    Vec3 point;  ///< in world axes, as the picture shows them now
    Vec3 own;    ///< the point in a body's own axes
};

struct Pick {
    std::optional<Knob> knob;
    std::optional<Hit> hit;
};

Pick pick(const Studio& studio, const Point& pixel);

/// The nearest body's surface, whatever else lies in front of it.
std::optional<Hit> pick_body(const Studio& studio, const Point& pixel);

}  // namespace freebody
