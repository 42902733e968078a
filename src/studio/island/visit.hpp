// Visiting a scene with weather. The studio then shows a copy of it, which plays without end and cannot be built on,
// and the island's keys hold in place of the editor's.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "weather/deeds.hpp"

namespace freebody {

class Studio;
struct Replay;
struct SceneChange;
struct WeatherCache;

struct Visit {
    bool visiting = false;
    bool shows_colliders = false;
    bool music_playing = false;            ///< as the shell was last told
    std::optional<std::uint64_t> pointed;  ///< the falling thing under the pointer
    std::shared_ptr<Replay> replay;        ///< while one falling thing is shown by itself
    mutable std::shared_ptr<WeatherCache> cache;
};

/// Also during a replay.
bool is_visiting(const Studio& studio);

/// Visiting, with the scene itself in view.
bool is_on_island(const Studio& studio);

bool can_visit(const Studio& studio);
void begin_visit(Studio& studio);

/// To the editor, at t = 0.
void end_visit(Studio& studio);

/// Visits the scene if it is an island, and else opens the built-in one.
void go_to_island(Studio& studio);

/// While paused, it takes its whole effect at once. A holiday out of its time is refused, in words.
void press_sky_key(Studio& studio, SkyKey key);
void set_wind(Studio& studio, const Vec3& wind);

/// Looks straight down on the first fountain, or goes back.
void toggle_fountain_view(Studio& studio);

/// Performs the actions of --keys. If any is a visitor's, a scene with weather is visited first.
void press_keys(Studio& studio, const std::vector<std::string>& actions);

/// Starts or stops the carol, as the sky now wants.
void keep_music(Studio& studio);

void update_visit(Studio& studio, const SceneChange& change);

}  // namespace freebody
