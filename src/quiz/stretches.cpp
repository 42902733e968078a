#include "quiz/stretches.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace freebody {
namespace {

constexpr double shortest_stretch = 0.04;  ///< of the width; a shorter one is a jump, or is nothing

double above_chord(std::span<const double> samples, std::size_t i) {
    return samples[i] -
           std::lerp(samples.front(), samples.back(), static_cast<double>(i) / static_cast<double>(samples.size() - 1));
}

/// Its mean height above its chord.
double bulge_of(std::span<const double> samples) {
    double sum = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) sum += above_chord(samples, i);
    return sum / static_cast<double>(samples.size() - 1);
}

Bend bend_of(std::span<const double> samples) {
    const double rise = std::abs(samples.back() - samples.front());
    double above = 0;
    double below = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        above = std::max(above, above_chord(samples, i) / rise);
        below = std::max(below, -above_chord(samples, i) / rise);
    }
    // A parabola from its vertex bulges by a sixth of its rise.
    const double bulge = bulge_of(samples) / rise;
    if (above + below < 0.02) return Bend::straight;
    return std::min(above, below) > 0.02 || std::abs(bulge) < 0.09 ? Bend::unclear : bulge > 0 ? Bend::down : Bend::up;
}

/// Where the slope changes its sign, or changes far more suddenly than it does nearby.
std::vector<std::size_t> cuts_in(const std::vector<double>& graph) {
    const auto slope = [&](std::size_t i) { return (graph[i + 1] - graph[i]) * static_cast<double>(graph.size()); };
    const auto trend = [&](std::size_t i) { return std::abs(slope(i)) < 1e-4 ? 0 : slope(i) > 0 ? 1 : -1; };
    const auto change = [&](std::size_t i) { return std::abs(slope(i) - slope(i - 1)); };
    std::vector<std::size_t> cuts{0};
    for (std::size_t i = 3; i + 4 < graph.size(); ++i) {
        const bool corner = change(i) > 0.25 * std::max({std::abs(slope(i)), std::abs(slope(i - 1)), 0.3}) &&
                            change(i) > 8 * std::min(change(i - 2), change(i + 2));
        if (corner || trend(i) != trend(i - 1)) cuts.push_back(i);
    }
    cuts.push_back(graph.size() - 1);
    return cuts;
}

}  // namespace

std::vector<GraphStretch> stretches_of(const std::vector<double>& graph) {
    const auto last = static_cast<double>(graph.size() - 1);
    const std::vector<std::size_t> cuts = cuts_in(graph);
    const auto is_short = [&](std::size_t i) {
        return static_cast<double>(cuts[i + 1] - cuts[i]) < shortest_stretch * last;
    };
    std::vector<GraphStretch> all;
    for (std::size_t i = 0, next = 1; next < cuts.size(); i = next++) {
        const bool jump = is_short(i);
        while (jump && next + 1 < cuts.size() && is_short(next)) ++next;
        const std::span<const double> samples = std::span(graph).subspan(cuts[i], cuts[next] - cuts[i] + 1);
        const double rise = samples.back() - samples.front();
        GraphStretch stretch{static_cast<double>(cuts[i]) / last,
                             static_cast<double>(cuts[next]) / last,
                             samples.front(),
                             samples.back(),
                             std::abs(rise) < 0.06 ? 0
                             : rise > 0            ? 1
                                                   : -1,
                             jump};
        if (!jump && std::abs(rise) > 0.25 && stretch.to - stretch.from > 0.12) stretch.bend = bend_of(samples);
        const bool slight = jump && (std::abs(rise) < 0.15 || i == 0 || next + 1 == cuts.size());
        if (!all.empty() && (slight || (stretch.trend == 0 && all.back().trend == 0))) {
            all.back().to = stretch.to;
        } else if (!slight) {
            all.push_back(stretch);
        }
    }
    return all;
}

}  // namespace freebody
