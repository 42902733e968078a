// Playing a level. The workspace then shows a copy of it that lasts no longer than the shot: while aiming that is no
// time at all, so nothing can preview the path, and afterwards every instrument works on the replay.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <string>

#include "puzzle/judge.hpp"
#include "puzzle/moments.hpp"
#include "puzzle/plans.hpp"
#include "puzzle/progress.hpp"
#include "puzzle/settings.hpp"
#include "scene/level.hpp"
#include "workspace/quantities.hpp"

namespace freebody {

class Workspace;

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
    Plan plan;
    std::optional<std::size_t> in_hand;  ///< one of its parts
    std::set<std::size_t> held;          ///< a pilot's keys
    std::vector<KeyMoment> moments;
    std::optional<std::size_t> moment;  ///< while a replay is under way: the one that it stops at next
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
    std::size_t rings_heard = 0;
    bool pad_heard = false;
    std::shared_ptr<const Setup> level;  ///< as the player last saw it
};

inline constexpr double cheering_time = 1.8;  ///< s

/// The scene must have a puzzle. A sitting goes on if the level is as it was left.
void enter_level(Workspace& workspace);
void leave_level(Workspace& workspace);

/// Adds `level`: the aim and the hints so far, if the player has touched either.
void write_level_notes(const Workspace& workspace, Value& notes);
/// Before the level is entered.
void read_level_notes(Workspace& workspace, const Value& notes);

/// Any goal but the first is played on fresh numbers.
void choose_goal(Workspace& workspace, Star goal);

/// The player may set them, which after a shot is also a retry.
bool can_aim(const Workspace& workspace);
void set_controls(Workspace& workspace, const Settings& changed);

/// Of a workshop. After a shot it is also a retry.
void set_plan(Workspace& workspace, Plan plan, std::optional<std::size_t> in_hand);

/// Of a pilot: the flight starts, or goes on from where it is, with these burns.
void fly_on(Workspace& workspace, Plan plan);

/// The level, opening on the player's own aim, parts or flight.
Scene scene_with_solution(const Workspace& workspace);

bool can_fire(const Workspace& workspace);
void fire(Workspace& workspace);
void retry(Workspace& workspace);

/// Sounds impacts, and ends a shot. Gives whether the cheering goes on.
bool advance_game(Workspace& workspace, double seconds);

/// For each ring; empty before a shot.
std::vector<bool> rings_passed(const Sitting& sitting, double time);

/// Those that have been won on the level that is open.
std::set<Star> stars_won(const Workspace& workspace);

/// `D = 10 m`.
std::string given_text(const Setup& setup, const Level::Given& given);

}  // namespace freebody
