// `freebody render`: the window's picture, with no display.
#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "physics/report.hpp"
#include "scene/setup.hpp"
#include "studio/actions.hpp"

namespace freebody {

struct PictureSize {
    int width = 1280;
    int height = 720;
};

/// Reads `1280x720`. Throws BadInput, with no place, if it is malformed or beyond the limit.
PictureSize parse_picture_size(std::string_view text);

struct RenderRequest {
    std::string output;  ///< the PNG file
    double at = 0;       ///< s, not negative; it may lie beyond the duration
    PictureSize size;
    int frames = 0;  ///< if positive, steps and draws this many frames of 1/60 s after `at`, and prints their timing
    std::vector<Action> keys;
    SolverChoice solver = SolverChoice::automatic;
};

/// Writes the picture, and any timing as JSON to `out`. Throws std::runtime_error with a sentence for the user (exit
/// status 1) if the run fails before the time asked for, there is no OpenGL, or the file cannot be written.
void render_command(const std::string& source, const Scene& scene, const RenderRequest& request, std::ostream& out);

}  // namespace freebody
