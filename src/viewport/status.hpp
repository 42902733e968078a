// What the picture says in words: the time, the solver, the grid's scale, warnings and a failure.
#pragma once

#include <string>
#include <vector>

#include "render/frame.hpp"
#include "viewport/theme.hpp"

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
    return width < 340 * scale || height < 200 * scale;
}

/// Gives the places that it covered.
std::vector<Rectangle> draw_status(const Workspace& workspace, Frame& frame, const Theme& theme);

}  // namespace freebody
