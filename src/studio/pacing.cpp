#include "studio/pacing.hpp"

#include "studio/game/game.hpp"
#include "studio/playing/playback.hpp"
#include "studio/studio.hpp"

namespace freebody {

Needs settle(Studio& studio) {
    const bool cheering = advance_game(studio, 0);
    keep_up(studio);
    return {cheering || studio.playback().playing(), !studio.tasks().empty()};
}

}  // namespace freebody
