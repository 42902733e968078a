// One falling thing, played again from its start as a scene of one body, with its forces and its speed.
#pragma once

#include <memory>
#include <string>

#include "scene/scene.hpp"
#include "studio/view/viewpoint.hpp"
#include "weather/outlook.hpp"

namespace freebody {

class Playback;

/// What is shown, and the visit as it was left.
struct Replay {
    std::string title;
    std::string words;
    Scene island;
    std::shared_ptr<Playback> playback;
    Viewpoint viewpoint;
};

/// `a raindrop of 2.3 mm`.
std::string in_words(const Mote& mote);

/// Of something in the outlook. It opens paused, at the instant that was clicked.
void begin_replay(Studio& studio, const Mote& mote);
void end_replay(Studio& studio);

}  // namespace freebody
