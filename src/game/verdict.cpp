#include "game/verdict.hpp"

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

std::string miss_in_words(const Shot& shot, const Puzzle& puzzle) {
    if (shot.path.empty()) return "The run could not start";
    const double speed = length(shot.nearest.velocity);
    const std::string arrival = shot.nearest.time == 0 ? ", at the start"
                                : speed < 1e-6         ? ", at rest"
                                                       : ", arriving at " + format_rounded(speed, 2) + " m/s";
    return format_rounded(shot.closest, shot.closest < 1 ? 2 : 3) + " m " + way_of_miss(shot, puzzle) + arrival;
}

}  // namespace

Question question_for(Asked asked) {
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
        return {close, (close ? "Well predicted! You said " : "More than 5% out: you said ") +
                           format_rounded(*sitting.prediction, 3) + unit + ", and it was " + format_rounded(truth, 3) +
                           unit};
    }
    if (!shot.won_at) return {false, miss_in_words(shot, *setup.puzzle)};
    const std::string cheer = sitting.goal == Star::reached ? "You reached the exit"
                              : sitting.shots == 1          ? "In one shot"
                                                            : "Within par";
    return {true, cheer + "! " + format_rounded(shot.nearest.time, 3) + " s, at " + format_rounded(speed, 3) + " m/s"};
}

}  // namespace freebody
