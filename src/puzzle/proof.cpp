#include "puzzle/proof.hpp"

#include <algorithm>

#include "math/scramble.hpp"
#include "puzzle/homing.hpp"
#include "puzzle/judge.hpp"
#include "puzzle/search.hpp"
#include "scene/edit/restructure.hpp"
#include "scene/level.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

std::string listed(const Settings& settings) {
    std::string words;
    for (const Puzzle::Setting& setting : settings)
        words += (words.empty() ? "" : ", ") + setting.parameter + " = " + format_rounded(setting.value);
    return words;
}

bool wins_without(const Scene& scene, const Setup& setup, const EntityId& entity) {
    Scene bare = with_try(scene, setup, solution_of(setup));
    remove_entities(bare, compile(bare), {entity});
    const Setup left = compile(bare);
    return left.puzzle && judge(left, Judged::outcome).won_at;
}

bool try_wins(const Scene& scene, const Setup& setup, const Try& chosen) {
    return wins(with_try(scene, setup, chosen), setup, {});
}

/// The controls anywhere in their ranges, and the solution's own parts or burns anywhere on the stage or in its time.
Try random_try(const Setup& setup, int number) {
    Try chosen{random_controls(setup, number), setup.level->plan};
    std::uint64_t draws = scrambled(number);
    const auto either_way = [&] { return 2 * fraction_of(scrambled(++draws)) - 1; };
    const std::optional<LessonStage>& stage = setup.level->stage;
    for (PlacedPart& part : chosen.plan.parts) {
        const Vec3 middle = stage ? (stage->from + stage->to) / 2 : part.position;
        const Vec3 half = stage ? (stage->to - stage->from) / 2 : 10 * hint_radius(setup) * Vec3{1, 1, 0};
        for (const int axis : {0, 1}) part.position[axis] = middle[axis] + either_way() * half[axis];
        part.angle = pi * either_way();
    }
    for (Burn& burn : chosen.plan.burns) {
        const double from = (1 + either_way()) * setup.duration / 2;
        burn = {burn.key, from, from + burn.until - burn.from};
    }
    return chosen;
}

/// Of a course, a workshop or a flight: nothing in it is idle, and no win needs luck.
void advise_on_play(const Scene& scene, const Setup& setup, const Trials& trials, std::vector<Problem>& advice) {
    const Level& level = *setup.level;
    const auto idle = [&](const std::string& what) {
        advice.push_back({"puzzle, solution", "it wins just as well without " + what});
    };
    for (EntityId effector{EntityType::effector}; effector.index < count_of(setup, EntityType::effector);
         ++effector.index) {
        if (wins_without(scene, setup, effector)) idle(in_quotes(name_of(setup, effector)));
    }
    const auto without_each = [&](auto Plan::*list, const std::string& noun) {
        for (std::ptrdiff_t i = 0; i < std::ssize(level.plan.*list); ++i) {
            Try less = solution_of(setup);
            (less.plan.*list).erase((less.plan.*list).begin() + i);
            if (try_wins(scene, setup, less)) idle(noun + std::to_string(i + 1));
        }
    };
    without_each(&Plan::parts, "part ");
    without_each(&Plan::burns, "burn ");
    if (kind_of(level) != PlayKind::course && cost_of(level, level.plan) > std::min(level.limits[0], level.limits[1]))
        advice.push_back({"puzzle, plan", "it uses " + cost_in_words(level, cost_of(level, level.plan)) +
                                              ", too much for three stars"});
    if (!tries_to_win(scene, setup, trials.tries))
        advice.push_back({"puzzle, exit", "a search that sees only each miss finds no win in " +
                                              std::to_string(trials.tries) +
                                              " tries; make the rings and the exit larger, or the way simpler"});
}

std::optional<Problem> fault_in_draw(const Scene& scene, const Setup& setup, int draw) {
    const Settings givens = fresh_givens(setup, draw);
    try {
        const Scene fresh = with_settings(scene, setup, givens);
        const Setup drawn = compile(fresh);
        if (const std::optional<Settings> worked = from_equations(fresh, drawn)) {
            if (wins(fresh, drawn, rounded(*worked, 3))) return std::nullopt;
            return Problem{"puzzle, equations",
                           "with " + listed(givens) + " they give " + listed(rounded(*worked, 3)) + ", which loses"};
        }
        if (find_winning_shot(fresh, drawn)) return std::nullopt;
        return Problem{"puzzle, givens",
                       "with " + listed(givens) + " no winning shot was found within the controls' ranges"};
    } catch (const BadInput& bad) {
        return Problem{"puzzle, givens", "with " + listed(givens) + ": " + bad.problems().front().cause};
    }
}

}  // namespace

std::optional<Problem> fault_in_solution(const Scene& scene, const Setup& setup) {
    if (!setup.puzzle || !has_solution(setup)) return std::nullopt;
    return fault_in_shot(judge(compile(with_try(scene, setup, solution_of(setup))), Judged::outcome), setup);
}

std::optional<Problem> fault_in_shot(const Shot& shot, const Setup& setup) {
    if (shot.won_at) return std::nullopt;
    if (shot.failure)
        return Problem{"puzzle, solution", "its run stops at " + format_rounded(shot.failure->time) +
                                               " s, before the ball reaches the exit"};
    if (shot.hazard)
        return Problem{"puzzle, solution", "it loses: the ball touches " + in_quotes(setup.names.bodies[*shot.hazard])};
    if (shot.too_fast)
        return Problem{"puzzle, solution",
                       "it loses: the ball arrives at " + format_rounded(length(shot.nearest.velocity), 3) + " m/s"};
    if (first_missed(shot) < shot.rings.size())
        return Problem{"puzzle, solution", "it loses: the ball misses ring " + std::to_string(first_missed(shot) + 1)};
    return Problem{"puzzle, solution", "it loses: the ball comes no nearer than " + format_rounded(shot.closest, 3) +
                                           " m to the center of the exit, whose radius is " +
                                           format_rounded(setup.puzzle->exit_radius) + " m"};
}

Trials trials_for(std::string_view source) {
    constexpr std::ptrdiff_t opening_levels = 3;
    const std::vector<std::string_view> levels = built_in_levels();
    const bool opening = std::find(levels.begin(), levels.end(), source) - levels.begin() < opening_levels;
    return opening ? Trials{.most_lucky = 0.1} : Trials{};
}

std::vector<Problem> advice_on(const Scene& scene, const Setup& setup, const Trials& trials) {
    const Puzzle& puzzle = *setup.puzzle;
    std::vector<Problem> advice;
    if (puzzle.controls.size() > max_controls)
        advice.push_back({"puzzle, controls", "more than three are hard to think about at once"});
    if (!has_solution(setup)) {
        advice.push_back({"puzzle, solution", "there is none; win the level once in the window to record one"});
    } else if (!try_wins(scene, setup, {rounded(puzzle.solution, 3), setup.level->plan})) {
        advice.push_back({"puzzle, solution", "rounded to three figures it loses; make the exit larger"});
    }
    if (wins(scene, setup, {}))
        advice.push_back({"puzzle, controls", kind_of(*setup.level) >= PlayKind::workshop
                                                  ? "it is won by doing nothing"
                                                  : "the starting settings already win"});
    int lucky = 0;
    for (int shot = 0; shot < trials.shots; ++shot) lucky += try_wins(scene, setup, random_try(setup, shot)) ? 1 : 0;
    if (lucky > 0 && lucky >= trials.most_lucky * trials.shots) {
        advice.push_back({"puzzle, exit", std::to_string(lucky) + " of " + std::to_string(trials.shots) +
                                              " random shots win; make it smaller, or the controls' ranges wider"});
    }
    const std::optional<EntityId>& featured = setup.level->featured;
    if (kind_of(*setup.level) != PlayKind::shot && has_solution(setup)) advise_on_play(scene, setup, trials, advice);
    if (featured && has_solution(setup) && wins_without(scene, setup, *featured)) {
        advice.push_back(
            {"puzzle, featured", "the solution wins just as well without " + in_quotes(name_of(setup, *featured))});
    }
    for (int draw = 0;
         draw < trials.draws && kind_of(*setup.level) < PlayKind::workshop && !fresh_givens(setup, 0).empty(); ++draw) {
        if (const std::optional<Problem> fault = fault_in_draw(scene, setup, draw)) {
            advice.push_back(*fault);
            break;
        }
    }
    return advice;
}

}  // namespace freebody
