#pragma once

#include <string>
#include <utility>

#include "render/frame.hpp"
#include "studio/studio.hpp"
#include "workspace/overview.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody::test {

/// Framed, and with its first instant worked out.
inline Studio settled_studio(Scene scene, SolverChoice solver = SolverChoice::automatic) {
    Studio studio(std::move(scene), solver);
    studio.finish_tasks();
    return studio;
}

/// From a scene's members, with no braces or version.
inline Studio studio_of(const std::string& members) {
    return settled_studio(read_scene(R"({"freebody": 2, )" + members + "}").scene);
}

/// With that instant worked out.
inline void scrub_to(Studio& studio, double time) {
    scrub(studio.workspace(), time);
    studio.finish_tasks();
}

/// A red ball that moves along x at 2 m/s for 3 s.
inline const std::string drifting = R"("world": {"gravity": 0, "duration": 3},
    "bodies": [{"name": "ball", "shape": "sphere", "radius": 0.3, "velocity": [2, 0, 0], "color": "red"}])";

/// Its push has no value after 1.25 s.
inline const std::string doomed = R"json("bodies": [{"name": "rocket", "shape": "box"}],
    "effectors": [{"type": "push", "body": "rocket", "force": ["sqrt(1.25 - t)", 0, 0]}])json";

}  // namespace freebody::test
