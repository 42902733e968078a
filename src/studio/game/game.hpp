// Playing a level. The studio then shows a copy of it that lasts no longer than the shot: while aiming that is no time
// at all, so nothing can preview the path, and afterwards every instrument works on the replay.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "puzzle/judge.hpp"
#include "puzzle/progress.hpp"
#include "puzzle/settings.hpp"
#include "scene/level.hpp"

namespace freebody {

class Studio;
struct SceneChange;

struct Attempt {
    Settings controls;
    Shot shot;  ///< its path ends where the ball has won, rests for good or is gone for good
};

/// The controls that the launch's velocity depends on. A name is empty if there is none such.
struct Launcher {
    int body = 0;
    std::string speed;
    std::string angle;
    std::string heading;
};

/// One sitting at one level.
struct Sitting {
    enum class Phase : std::uint8_t { drawing, aiming, judging, flying, over };

    Star goal = Star::reached;
    Phase phase = Phase::aiming;
    Launcher launcher;
    Settings givens;  ///< freshly drawn; empty for the level's own
    Settings controls;
    std::optional<Attempt> attempt;
    std::deque<Attempt> ghosts;        ///< the latest last
    int shots = 0;                     ///< on these numbers
    std::optional<double> prediction;  ///< SI
    int hints = 0;                     ///< shown so far
    bool has_won = false;
    bool succeeded = false;  ///< the last shot met the goal
    std::string verdict;
    double cheering = 0;  ///< s of the clock left
    std::int64_t impacts_heard = 0;
};

struct Game {
    Stars progress;  ///< a shell keeps this and `muted` between runs, and gives a seed
    bool muted = false;
    std::uint64_t seed = 0;
    Sitting sitting;
};

inline constexpr double cheering_time = 1.8;  ///< s

bool is_playing_level(const Studio& studio);

/// The scene must have a puzzle.
void play_level(Studio& studio);

/// To the editor, where every setting can be changed.
void tinker(Studio& studio);

/// Any goal but the first is played on fresh numbers.
void choose_goal(Studio& studio, Star goal);

/// The player may set them, which after a shot is also a retry.
bool can_aim(const Studio& studio);
void set_controls(Studio& studio, const Settings& changed);

bool can_fire(const Studio& studio);
void fire(Studio& studio);
void retry(Studio& studio);

/// A shell calls this after every change and tick, and keeps ticking while it gives true.
bool advance_game(Studio& studio, double seconds);

/// Those that have been won on the level that is open.
std::set<Star> stars_won(const Studio& studio);

/// `9.9 m/s, 45°`.
std::string in_words(const Setup& setup, const Settings& settings);
std::string quantity_of(const Parameter& parameter, double value);

/// `D = 10 m`.
std::string given_text(const Setup& setup, const Level::Given& given);

void update_game(Studio& studio, const SceneChange& change);

}  // namespace freebody
