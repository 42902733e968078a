#include "puzzle/moments.hpp"

#include <algorithm>
#include <map>

#include "scene/number.hpp"

namespace freebody {
namespace {

/// N from each effector, at each point of the path.
std::map<int, std::vector<double>> forces_along(const Setup& setup, const Shot& shot) {
    std::map<int, std::vector<double>> forces;
    Run run(script_of(setup, SolverChoice::automatic));
    for (std::size_t i = 0; i < shot.path.size() && run.play_to(shot.path[i].time); ++i) {
        for (const Force& force : run.snapshot().forces) {
            if (force.body != setup.puzzle->ball || force.cause != Cause::effector) continue;
            forces.try_emplace(force.source, shot.path.size()).first->second[i] = length(force.force);
        }
    }
    return forces;
}

std::string deed_of(const Setup& setup, int effector, double force) {
    const EffectorKind& kind = setup.model->effectors[effector].kind;
    const auto* magnet = std::get_if<Magnet>(&kind);
    const std::string verb = std::holds_alternative<Pad>(kind) ? " is pressed furthest, and pushes back"
                             : magnet == nullptr               ? " pushes"
                             : magnet->strength > 0            ? " is nearest, and pulls"
                                                               : " is nearest, and repels";
    const double weight = setup.model->bodies[setup.puzzle->ball].mass * length(setup.model->world.gravity);
    return "The " + setup.names.effectors[effector] + verb + " with " + format_rounded(force, 2) + " N" +
           (weight > 0 ? ": " + format_rounded(force / weight, 2) + " times the ball's weight" : "");
}

/// One for each stretch in which it is over half its greatest: at its peak, or in its middle if it is steady.
void add_peaks(const Setup& setup, const Shot& shot, int effector, const std::vector<double>& sizes,
               std::vector<KeyMoment>& moments) {
    const double greatest = *std::max_element(sizes.begin(), sizes.end());
    const auto strong = [&](double size) { return size > greatest / 2; };
    for (auto first = std::find_if(sizes.begin(), sizes.end(), strong); first != sizes.end();) {
        const auto last = std::find_if_not(first, sizes.end(), strong);
        const auto [low, high] = std::minmax_element(first, last);
        const auto peak = *low > 0.99 * *high ? first + (last - first) / 2 : high;
        moments.push_back({shot.path[peak - sizes.begin()].time, deed_of(setup, effector, *peak)});
        first = std::find_if(last, sizes.end(), strong);
    }
}

}  // namespace

std::vector<KeyMoment> key_moments(const Setup& setup, const Shot& shot) {
    constexpr std::size_t max_impacts = 4;
    if (shot.path.empty()) return {};
    const double end = shot.path.back().time;
    std::vector<KeyMoment> moments;
    for (const auto& [effector, sizes] : forces_along(setup, shot)) add_peaks(setup, shot, effector, sizes, moments);
    for (std::size_t i = 0; i < std::min(shot.impacts.size(), max_impacts); ++i) {
        const Impact& impact = shot.impacts[i];
        moments.push_back({impact.time, "It meets the " + setup.names.bodies[impact.body] + " at " +
                                            format_rounded(length(impact.before), 2) + " m/s, and leaves at " +
                                            format_rounded(length(impact.after), 2) + " m/s"});
    }
    for (const BallState& point : shot.path) {
        const auto higher = [&](const BallState& other) { return other.place.y > point.place.y; };
        if (moments.empty() && point.time > 0 && setup.model->world.gravity != Vec3{} &&
            std::none_of(shot.path.begin(), shot.path.end(), higher))
            moments.push_back({point.time, "It is at its highest, and gravity still pulls as hard"});
    }
    std::stable_sort(moments.begin(), moments.end(),
                     [](const KeyMoment& a, const KeyMoment& b) { return a.time < b.time; });
    std::erase_if(moments, [&](const KeyMoment& moment) { return moment.time > end - 0.02; });
    moments.erase(std::unique(moments.begin(), moments.end(),
                              [](const KeyMoment& a, const KeyMoment& b) { return b.time - a.time < 0.02; }),
                  moments.end());
    moments.push_back({end, ""});
    return moments;
}

}  // namespace freebody
