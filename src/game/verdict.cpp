#include "game/verdict.hpp"

#include <array>
#include <cmath>

#include "scene/number.hpp"

namespace freebody {
namespace {

constexpr double prediction_tolerance = 0.05;

/// Along the way from the start to the exit, across it, or in height: whichever is most. A ball that has come down
/// level with the exit is short or long.
std::string way_of_miss(const Shot& shot, const Puzzle& puzzle) {
    const Vec3 up{0, 1, 0};
    const Vec3 forward = unit(across(puzzle.exit - shot.path.front().place, up));
    const Vec3 off = shot.nearest.place - puzzle.exit;
    const double along = dot(off, forward);
    const double aside = dot(off, cross(forward, up));
    if (forward == Vec3{} && length(across(off, up)) > std::abs(off.y)) return "wide";
    if (std::abs(aside) > std::max(std::abs(along), std::abs(off.y))) return aside > 0 ? "to the right" : "to the left";
    if (std::abs(off.y) > std::abs(along)) return off.y > 0 ? "too high" : "too low";
    return along > 0 ? "long" : "short";
}

/// On a winding way, "short" and "long" would mean nothing.
std::string sides_of(const Vec3& off) {
    constexpr std::array<std::array<const char*, 2>, 3> sides{
        {{"left of", "right of"}, {"below", "above"}, {"on the far side of", "on the near side of"}}};
    std::string words;
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(off[axis]) < 0.4 * length(off)) continue;
        words += (words.empty() ? "" : " and ") + format_rounded(std::abs(off[axis]), 2) + " m " +
                 sides.at(axis).at(off[axis] > 0 ? 1 : 0);
    }
    return words;
}

/// Where that is not plain to see.
std::string ending_of(const Shot& shot, const Setup& setup) {
    if (shot.hazard) return "It hit the " + setup.names.bodies[*shot.hazard] + ". ";
    if (!setup.level->pilot || length(shot.path.back().velocity) < 1e-6) return "";
    return shot.left_stage ? "It flew too far off. " : "Time is up. ";
}

std::string course_miss_in_words(const Shot& shot, const Setup& setup) {
    if (shot.too_fast)
        return "Too fast: " + format_rounded(length(shot.nearest.velocity), 2) + " m/s, where " +
               format_rounded(setup.puzzle->exit_speed, 2) + " m/s is the most";
    const Miss miss = miss_of(shot, *setup.puzzle);
    const Vec3 off = miss.nearest.place - miss.goal;
    return ending_of(shot, setup) + "Nearest: " + sides_of(off) + " the middle of " + miss.name;
}

Verdict verdict_on_plan(const Sitting& sitting, const Level& level) {
    const double cost = cost_of(level, sitting.plan, *sitting.attempt->shot.won_at);
    const std::set<Star> stars = stars_at_cost(level, cost);
    const std::string more =
        stars.size() == 3 ? ""
                          : " The next star allows " +
                                cost_in_words(level, level.limits.at(stars.contains(Star::predicted) ? 1 : 0)) + ".";
    return {true, "You did it with " + cost_in_words(level, cost) + "!" + more, stars};
}

std::string miss_in_words(const Shot& shot, const Setup& setup) {
    const Puzzle& puzzle = *setup.puzzle;
    if (shot.path.empty()) return "The run could not start";
    if (kind_of(*setup.level) != PlayKind::shot || !shot.rings.empty() || shot.hazard || shot.too_fast)
        return course_miss_in_words(shot, setup);
    const double speed = length(shot.nearest.velocity);
    const std::string arrival = shot.nearest.time == 0 ? ", at the start"
                                : speed < 1e-6         ? ", at rest"
                                                       : ", arriving at " + format_rounded(speed, 2) + " m/s";
    return format_rounded(shot.closest, shot.closest < 1 ? 2 : 3) + " m " + way_of_miss(shot, puzzle) + arrival;
}

}  // namespace

Miss miss_of(const Shot& shot, const Puzzle& puzzle) {
    const std::size_t ring = first_missed(shot);
    if (ring == shot.rings.size()) return {puzzle.exit, shot.nearest, "the exit"};
    return {puzzle.rings[ring].position, shot.rings[ring].nearest,
            shot.rings.size() > 1 ? "ring " + std::to_string(ring + 1) : "the ring"};
}

Prediction question_for(Asked asked) {
    if (asked == Asked::peak) return {"How high above its start will the ball rise?", dimensions::length};
    if (asked == Asked::speed) return {"How fast will the ball be going at the exit?", dimensions::speed};
    return {"How long will the ball take to the middle of the exit?", dimensions::time};
}

Verdict verdict_on(const Sitting& sitting, const Setup& setup) {
    const Shot& shot = sitting.attempt->shot;
    const Asked asked = setup.level->asked;
    const double speed = length(shot.nearest.velocity);
    if (sitting.goal == Star::predicted) {
        const double truth = asked == Asked::time ? shot.nearest.time : asked == Asked::peak ? peak_of(shot) : speed;
        const double error = std::abs(*sitting.prediction - truth);
        const bool close = error <= prediction_tolerance * truth;
        const std::string unit = " " + si_unit(question_for(asked).dimension);
        return {close,
                (close ? "Well predicted! You said " : "More than 5% out: you said ") +
                    format_rounded(*sitting.prediction, 3) + unit + ", and it was " + format_rounded(truth, 3) + unit,
                {Star::predicted}};
    }
    if (!shot.won_at) return {false, miss_in_words(shot, setup)};
    if (kind_of(*setup.level) >= PlayKind::workshop) return verdict_on_plan(sitting, *setup.level);
    const bool bullseye = asked == Asked::nothing && shot.closest <= bullseye_share * setup.puzzle->exit_radius;
    // With no numbers to draw afresh, the first tries are those that count.
    const bool in_par = sitting.goal == Star::understood ||
                        (asked == Asked::nothing && setup.level->givens.empty() && sitting.shots <= setup.level->par);
    const std::string cheer = !in_par ? "You reached the exit" : sitting.shots == 1 ? "In one shot" : "Within par";
    return {true,
            cheer + (bullseye ? ": a bullseye! " : "! ") + format_rounded(shot.nearest.time, 3) + " s, at " +
                format_rounded(speed, 3) + " m/s",
            {Star::reached, in_par ? Star::understood : Star::reached, bullseye ? Star::predicted : Star::reached}};
}

}  // namespace freebody
