// The viewport's picture, with what each part of it shows.
#pragma once

#include <vector>

#include "studio/drawing/sketch.hpp"

namespace freebody {

struct Drawing {
    Frame frame;
    std::vector<Drawn> drawn;
    std::vector<Knob> knobs;
};

Drawing drawing_of(const Studio& studio);
Drawing bodies_drawing_of(const Studio& studio);

/// For a report or a thumbnail: in the light theme, with no outlines, handles or tools.
Frame plain_frame(const Studio& studio);

}  // namespace freebody
