#include "puzzle/proof.hpp"

#include <algorithm>

#include "puzzle/judge.hpp"
#include "puzzle/search.hpp"
#include "scene/edit/restructure.hpp"
#include "scene/file/built_in.hpp"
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
    Scene bare = with_settings(scene, setup, setup.puzzle->solution);
    remove_entities(bare, compile(bare), {entity});
    const Setup left = compile(bare);
    return left.puzzle && judge(left, Judged::outcome).won_at;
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
    if (!setup.puzzle || setup.puzzle->solution.empty()) return std::nullopt;
    return fault_in_shot(judge(compile(with_settings(scene, setup, setup.puzzle->solution)), Judged::outcome), setup);
}

std::optional<Problem> fault_in_shot(const Shot& shot, const Setup& setup) {
    if (shot.won_at) return std::nullopt;
    if (shot.failure)
        return Problem{"puzzle, solution", "its run stops at " + format_rounded(shot.failure->time) +
                                               " s, before the ball reaches the exit"};
    return Problem{"puzzle, solution", "it loses: the ball comes no nearer than " + format_rounded(shot.closest, 3) +
                                           " m to the centre of the exit, whose radius is " +
                                           format_rounded(setup.puzzle->exit_radius) + " m"};
}

std::vector<std::string_view> built_in_levels() {
    std::vector<std::string_view> ids;
    for (const BuiltInFile& file : built_in_files()) {
        if (file.id.starts_with("puzzles/")) ids.push_back(file.id);
    }
    return ids;
}

Trials trials_for(std::string_view source) {
    constexpr std::ptrdiff_t opening_levels = 2;
    const std::vector<std::string_view> levels = built_in_levels();
    const bool opening = std::find(levels.begin(), levels.end(), source) - levels.begin() < opening_levels;
    return opening ? Trials{.most_lucky = 0.1} : Trials{};
}

std::vector<Problem> advice_on(const Scene& scene, const Setup& setup, const Trials& trials) {
    const Puzzle& puzzle = *setup.puzzle;
    std::vector<Problem> advice;
    if (puzzle.controls.size() > max_controls)
        advice.push_back({"puzzle, controls", "more than three are hard to think about at once"});
    if (puzzle.solution.empty()) {
        advice.push_back({"puzzle, solution", "there is none; win the level once in the window to record one"});
    } else if (!wins(scene, setup, rounded(puzzle.solution, 3))) {
        advice.push_back({"puzzle, solution", "rounded to three figures it loses; make the exit larger"});
    }
    if (wins(scene, setup, {})) advice.push_back({"puzzle, controls", "the starting settings already win"});
    int lucky = 0;
    for (int shot = 0; shot < trials.shots; ++shot) lucky += wins(scene, setup, random_controls(setup, shot)) ? 1 : 0;
    if (lucky > 0 && lucky >= trials.most_lucky * trials.shots) {
        advice.push_back({"puzzle, exit", std::to_string(lucky) + " of " + std::to_string(trials.shots) +
                                              " random shots win; make it smaller, or the controls' ranges wider"});
    }
    const std::optional<EntityId>& featured = setup.level->featured;
    if (featured && !puzzle.solution.empty() && wins_without(scene, setup, *featured)) {
        advice.push_back(
            {"puzzle, featured", "the solution wins just as well without " + in_quotes(name_of(setup, *featured))});
    }
    for (int draw = 0; draw < trials.draws && !fresh_givens(setup, 0).empty(); ++draw) {
        if (const std::optional<Problem> fault = fault_in_draw(scene, setup, draw)) {
            advice.push_back(*fault);
            break;
        }
    }
    return advice;
}

}  // namespace freebody
