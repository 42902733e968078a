// A run as an animated GIF, with its instruments and its graphs.
#pragma once

#include <vector>

#include "render/frame.hpp"
#include "workspace/actions.hpp"

namespace freebody {

inline constexpr int clip_width = 960;
inline constexpr int clip_height = 540;

struct ClipInstant {
    double time = 0;  ///< s of the run
    int delay = 0;    ///< hundredths of a second, for which it is shown
};

/// From `begin` to the end of the frame range, at the speed at which it plays, or faster if that would take more than
/// 15 s.
std::vector<ClipInstant> clip_instants(const Workspace& workspace, double begin);

Actions clip_actions();

}  // namespace freebody
