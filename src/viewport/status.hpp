// What the picture says in words: the time, the solver, the grid's scale, warnings and a failure.
#pragma once

#include <string>
#include <vector>

#include "viewport/sketch.hpp"

namespace freebody {

class Workspace;

struct Notice {
    std::string text;
    bool fatal = false;
};

/// Any failure, then the first few warnings.
std::vector<Notice> notices_of(const Workspace& workspace);

/// `1.25 s`, with as many decimals as suit the duration, so that its width is steady.
std::string clock_text(double time, double duration);

/// Which solver runs and why, and the speed if it is not real time.
std::string solver_text(const Workspace& workspace);

/// A thumbnail has no room for words.
inline bool is_thumbnail(double width, double height, double scale) {
    return width < 290 * scale || height < 170 * scale;
}

/// In the corners of the sketch's area. It adds the places that it covers to `taken`.
void draw_status(const Workspace& workspace, Sketch& sketch, bool with_scale, std::vector<Rectangle>& taken);

}  // namespace freebody
