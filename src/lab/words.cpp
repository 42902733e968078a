#include "lab/words.hpp"

#include <algorithm>
#include <vector>

#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// `bodies "a", "b" and 3 more`.
std::string listed(const char* one, const char* many, const std::vector<int>& indices,
                   const std::vector<std::string>& names, std::size_t max = 6) {
    const std::size_t shown = std::min(indices.size(), max);
    std::string text = indices.size() == 1 ? one : many;
    for (std::size_t i = 0; i < shown; ++i) {
        text += i == 0 ? " " : i + 1 == indices.size() ? " and " : ", ";
        text += indices[i] == the_world ? "the world" : in_quotes(names.at(indices[i]));
    }
    if (shown < indices.size()) text += " and " + std::to_string(indices.size() - shown) + " more";
    return text;
}

const char* reason_of(Solver solver) {
    if (solver == Solver::stepped_for_crowd) return "there are too many to follow exactly";
    if (solver == Solver::stepped_for_friction) return "the law of friction gave no single answer";
    return "bumps came too thick and fast to follow exactly";
}

const char* cause_of(Trouble trouble) {
    switch (trouble) {
        case Trouble::blow_up:
            return "a force or speed grew without bound, or a formula had no value";
        case Trouble::links_contradict:
            return "the links contradict each other, so no motion satisfies them all";
        case Trouble::pulled_straight:
            return "no tension can hold up a load on links that are pulled perfectly straight; let them sag a little";
        case Trouble::heaped:
            return "too many bodies start in the same place to be eased apart; give them positions";
        case Trouble::jammed:
            return "a jam";
        case Trouble::unbalanced:
            return "it is to start balanced, but nothing brings a body to rest; hold it up, or give it a velocity";
        case Trouble::needs_stepped:
            return "the exact solver cannot go on, and was not allowed to give way to the stepped one";
    }
    return "";
}

std::string joined(const std::string& first, const std::string& second) {
    return first + (first.empty() || second.empty() ? "" : " and ") + second;
}

std::string jam_text(const Failure& jam, const Names& names) {
    const auto some = [](const char* one, const char* many, const std::vector<int>& indices,
                         const std::vector<std::string>& all) {
        return indices.empty() ? std::string() : listed(one, many, indices, all);
    };
    std::string text = joined(some("the motion of", "the motions of", jam.drivers, names.bodies),
                              some("the motor of link", "the motors of links", jam.motors, names.links)) +
                       " cannot go on";
    if (!jam.bodies.empty()) text += ", with " + listed("body", "bodies", jam.bodies, names.bodies) + " caught";
    if (!jam.obstacles.empty()) text += listed(" against", " against", jam.obstacles, names.bodies);
    if (!jam.links.empty()) text += ", held by " + listed("link", "links", jam.links, names.links);
    if (jam.obstacles.empty() && jam.links.empty() && jam.drivers.size() + jam.motors.size() > 1)
        text += " between them";
    return text + (jam.motors.empty() ? "; stop the motion sooner, or use a push"
                                      : R"(; stop the motor sooner, or give it a "max_torque")");
}

}  // namespace

std::string describe(const Failure& failure, const Names& names) {
    const std::string start =
        "the run stopped at t = " + format_rounded(failure.time) + " s: " + cause_of(failure.trouble);
    if (failure.trouble == Trouble::jammed) return start + ": " + jam_text(failure, names);
    std::string who;
    if (!failure.bodies.empty()) who = listed("body", "bodies", failure.bodies, names.bodies);
    if (!failure.links.empty()) who += (who.empty() ? "" : "; ") + listed("link", "links", failure.links, names.links);
    return start + (who.empty() ? "" : " (" + who + ")");
}

std::string describe(Solver solver) {
    switch (solver) {
        case Solver::exact:
            return "exact solver";
        case Solver::stepped_by_choice:
            return "stepped solver, as chosen";
        case Solver::stepped_for_crowd:
            return "stepped solver, because too many bodies move for the exact one";
        case Solver::stepped_for_friction:
            return "stepped solver, because friction left no consistent solution";
        case Solver::stepped_for_events:
            return "stepped solver, because collisions came too thick and fast for the exact one";
    }
    return "";
}

std::string approximate_bodies(const Snapshot& now, const Model& model, const Names& names) {
    std::vector<int> bodies;
    bool others = false;
    for (int i = 0; i < std::ssize(now.fallbacks); ++i) {
        if (now.fallbacks[i] != Solver::exact) bodies.push_back(i);
        others = others || (now.fallbacks[i] == Solver::exact && model.bodies[i].active);
    }
    if (bodies.empty() || now.fallbacks[bodies[0]] == Solver::stepped_by_choice) return "";
    const std::string who =
        !others && bodies.size() > 1 ? "all bodies" : listed("body", "bodies", bodies, names.bodies, 3);
    return who + (bodies.size() == 1 ? " is" : " are") + " approximate, because " +
           reason_of(now.fallbacks[bodies[0]]) + (others ? ". The others are exact" : "");
}

std::string describe(const SolverChange& change) {
    return "from t = " + format_rounded(change.time) + " s: " + describe(change.solver);
}

}  // namespace freebody
