#include "quiz/sketches.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>

#include "lab/run.hpp"
#include "quiz/stretches.hpp"
#include "scene/number.hpp"
#include "scene/read_out.hpp"

namespace freebody {
namespace {

// Heights are shares of the sketch's greatest, and are what a hand can be asked to keep to.
constexpr double near_zero = 0.16;
constexpr double off_zero = 0.05;
constexpr double level_band = 0.24;
constexpr double max_shift = 0.22;  ///< of a feature, as a share of the width

enum class Flaw : std::uint8_t { trend, sign_at_start, sign_at_end, bend, none };

bool has_wrong_sign(double truth, double drawn) {
    return std::abs(truth) < 0.02 ? std::abs(drawn) > near_zero
                                  : std::abs(truth) > 0.15 && drawn * std::copysign(1, truth) < off_zero;
}

/// The farthest that it goes back against its trend.
double backtrack_of(std::span<const double> samples, int trend) {
    double best = trend * samples[0];
    double back = 0;
    for (const double sample : samples) {
        best = std::max(best, trend * sample);
        back = std::max(back, best - trend * sample);
    }
    return back;
}

bool has_trend(const GraphStretch& stretch, std::span<const double> drawn) {
    const auto [low, high] = std::minmax_element(drawn.begin(), drawn.end());
    if (stretch.trend == 0) return *high - *low <= level_band;
    const double wanted = std::abs(stretch.end - stretch.start);
    const double rise = stretch.trend * (drawn.back() - drawn.front());
    return rise >= (wanted < 0.15 ? -0.05 : std::min(0.35 * wanted, level_band)) &&
           backtrack_of(drawn, stretch.trend) <= 0.12;
}

/// The mean height above its chord of the parabola that fits best, in which a slip at either end counts for little.
double fitted_bulge_of(std::span<const double> drawn) {
    const auto last = static_cast<double>(drawn.size() - 1);
    double along = 0;
    double size = 0;
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        // Gram's polynomial of the second degree, which is orthogonal to every straight line.
        const double gram = square(static_cast<double>(i) / last - 0.5) - (last + 2) / (12 * last);
        along += gram * drawn[i];
        size += gram * gram;
    }
    return drawn.size() > 2 ? -along / (6 * size) : 0;
}

Flaw flaw_in(const GraphStretch& stretch, std::span<const double> drawn) {
    if (!has_trend(stretch, drawn)) return Flaw::trend;
    if (has_wrong_sign(stretch.start, drawn.front())) return Flaw::sign_at_start;
    if (has_wrong_sign(stretch.end, drawn.back())) return Flaw::sign_at_end;
    if (stretch.bend == Bend::unclear) return Flaw::none;
    const double bulge = fitted_bulge_of(drawn) / std::abs(drawn.back() - drawn.front());
    const bool right =
        stretch.bend == Bend::straight ? std::abs(bulge) < 0.08 : (stretch.bend == Bend::down ? bulge : -bulge) > 0.04;
    return right ? Flaw::none : Flaw::bend;
}

/// Each piece of a sketch is to end where the sketch itself turns, or a corner could pass for a curve.
double cost_of(const GraphStretch& stretch, std::span<const double> drawn) {
    const auto [low, high] = std::minmax_element(drawn.begin(), drawn.end());
    const double stray = stretch.trend == 0 ? *high - *low : backtrack_of(drawn, stretch.trend);
    const double width = static_cast<double>(drawn.size() - 1) / (sketch_samples - 1);
    return (has_trend(stretch, drawn) ? 0 : 10) + 6 * stray + (stretch.jump ? 3 * width : 0) +
           (flaw_in(stretch, drawn) == Flaw::none ? 0 : 0.35);
}

/// The samples at which the sketch's stretches meet, by dynamic programming.
std::vector<std::size_t> aligned(const std::vector<GraphStretch>& stretches, const std::vector<double>& drawn) {
    const std::size_t count = drawn.size();
    const auto share = [&](std::size_t i) { return static_cast<double>(i) / static_cast<double>(count - 1); };
    std::vector<std::vector<double>> costs(stretches.size() + 1, std::vector<double>(count, infinity));
    std::vector<std::vector<std::size_t>> before(stretches.size() + 1, std::vector<std::size_t>(count));
    costs[0][0] = 0;
    for (std::size_t k = 0; k < stretches.size(); ++k) {
        const GraphStretch& stretch = stretches[k];
        for (std::size_t to = 1; to < count; ++to) {
            const double shift = std::abs(share(to) - stretch.to);
            for (std::size_t from = 0; from < to && shift <= max_shift; ++from) {
                const double width = share(to - from);
                if (costs[k][from] == infinity ||
                    (stretch.jump ? width > 0.15 : width < 0.4 * (stretch.to - stretch.from)))
                    continue;
                const double cost =
                    costs[k][from] + 0.3 * shift + cost_of(stretch, std::span(drawn).subspan(from, to - from + 1));
                if (cost >= costs[k + 1][to]) continue;
                costs[k + 1][to] = cost;
                before[k + 1][to] = from;
            }
        }
    }
    std::vector<std::size_t> cuts(stretches.size() + 1, count - 1);
    for (std::size_t k = stretches.size(); k > 0; --k) cuts[k - 1] = before[k][cuts[k]];
    return cuts;
}

std::string sign_in_words(double value) {
    return std::abs(value) < 0.02 ? "at zero" : value > 0 ? "above zero" : "below zero";
}

/// With no ending: `rise`.
std::string verb_of(const GraphStretch& stretch, const std::string& ending) {
    if (stretch.jump) return "jump" + ending + (stretch.trend > 0 ? " up" : " down");
    return stretch.trend == 0 ? "stay" + ending + " level" : (stretch.trend > 0 ? "rise" : "fall") + ending;
}

std::string bend_in_words(const GraphStretch& stretch) {
    if (stretch.bend == Bend::unclear) return "";
    if (stretch.bend == Bend::straight) return " in a straight line";
    return (stretch.bend == Bend::up) == (stretch.trend > 0) ? " more and more steeply" : " less and less steeply";
}

std::string stretch_name(std::size_t index, std::size_t count) {
    constexpr std::array ordinals{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"};
    return count == 1 ? "Throughout"
                      : std::string("In its ") + (index + 1 == count ? "last" : ordinals.at(index)) + " stretch";
}

Grade flaw_in_words(Flaw flaw, const std::vector<GraphStretch>& stretches, std::size_t index) {
    const GraphStretch& stretch = stretches[index];
    const std::string lead = stretch_name(index, stretches.size()) + ", the graph should ";
    const std::string place = stretches.size() > 1 ? ", stretch " + std::to_string(index + 1) : "";
    if (flaw == Flaw::trend) return {0, "Wrong slope" + place, lead + verb_of(stretch, "") + "."};
    if (flaw == Flaw::bend)
        return {0, "Wrong curvature" + place, lead + verb_of(stretch, "") + bend_in_words(stretch) + "."};
    const bool at_start = flaw == Flaw::sign_at_start;
    return {0, "Wrong sign" + place,
            (stretches.size() > 1 ? lead : "The graph should ") + (at_start ? "start " : "end ") +
                sign_in_words(at_start ? stretch.start : stretch.end) + "."};
}

bool is_gentle_or_straight(const GraphStretch& stretch) {
    return stretch.bend == Bend::straight ||
           (stretch.trend != 0 && stretch.to - stretch.from > 0.2 && std::abs(stretch.end - stretch.start) <= 0.25);
}

/// Heights that clearly differ keep their order, and so do the slopes of straight stretches that go the same way.
std::optional<Grade> wrong_feature(const std::vector<GraphStretch>& stretches, const std::vector<double>& drawn,
                                   const std::vector<std::size_t>& cuts) {
    const auto height = [&](std::size_t k) { return k == 0 ? stretches[0].start : stretches[k - 1].end; };
    const auto place = [&](std::size_t k) {
        return k == 0 ? "at its start" : k == stretches.size() ? "at its end" : "after stretch " + std::to_string(k);
    };
    const auto steepness = [&](std::size_t k) {
        return std::abs(stretches[k].end - stretches[k].start) / (stretches[k].to - stretches[k].from);
    };
    const auto drawn_steepness = [&](std::size_t k) {
        return std::abs(drawn[cuts[k + 1]] - drawn[cuts[k]]) / static_cast<double>(cuts[k + 1] - cuts[k]);
    };
    for (std::size_t a = 0; a < cuts.size(); ++a) {
        for (std::size_t b = 0; b < cuts.size(); ++b) {
            if (height(a) - height(b) > 0.3 && drawn[cuts[a]] - drawn[cuts[b]] < 0.04)
                return Grade{0, "Wrong heights", "The graph should be higher " + place(a) + " than " + place(b) + "."};
            if (std::max(a, b) == stretches.size() || stretches[a].bend != Bend::straight ||
                !is_gentle_or_straight(stretches[b]))
                continue;
            if (steepness(a) > 2 * steepness(b) && drawn_steepness(a) < 1.15 * drawn_steepness(b))
                return Grade{0, "Wrong steepness",
                             "Stretch " + std::to_string(a + 1) + " should be steeper than stretch " +
                                 std::to_string(b + 1) + "."};
        }
    }
    return std::nullopt;
}

/// How much of it is level, in the best fit by least squares of a level line and then a sloping one.
double level_share_of(const std::vector<double>& drawn) {
    const auto count = static_cast<double>(drawn.size());
    const double mean = std::accumulate(drawn.begin(), drawn.end(), 0.0) / count;
    std::pair<double, double> best;
    for (std::size_t corner = 0; corner + 1 < drawn.size(); ++corner) {
        double x = 0;
        double xx = 0;
        double xy = 0;
        for (std::size_t i = corner; i < drawn.size(); ++i) {
            const auto past = static_cast<double>(i - corner);
            x += past;
            xx += past * past;
            xy += past * (drawn[i] - mean);
        }
        best = std::max(best, {xy * xy / (xx - x * x / count), static_cast<double>(corner) / (count - 1)});
    }
    return best.second;
}

/// Where a level stretch meets a sloping one, the sketch must bend too: a hand is allowed to stray so far from level
/// that the gentle start of one unbroken slope would otherwise pass for it.
std::optional<Grade> missing_level(const std::vector<GraphStretch>& stretches, const std::vector<double>& drawn,
                                   const std::vector<std::size_t>& cuts) {
    const auto rise = [&](std::size_t k) { return drawn[cuts[k + 1]] - drawn[cuts[k]]; };
    const auto slope = [&](std::size_t k) { return rise(k) / static_cast<double>(cuts[k + 1] - cuts[k]); };
    for (std::size_t k = 0; k + 1 < stretches.size(); ++k) {
        const std::size_t level = stretches[k].trend == 0 ? k : k + 1;
        const std::size_t other = 2 * k + 1 - level;
        const GraphStretch& sloping = stretches[other];
        if (stretches[level].trend != 0 || sloping.jump || std::abs(sloping.end - sloping.start) < 0.25) continue;
        const bool slopes_too = sloping.trend * rise(level) > 0.08 && slope(level) / slope(other) > 0.5;
        const double share = (stretches[level].to - stretches[level].from) / (stretches[k + 1].to - stretches[k].from);
        std::vector<double> both(drawn.begin() + static_cast<std::ptrdiff_t>(cuts[k]),
                                 drawn.begin() + static_cast<std::ptrdiff_t>(cuts[k + 2]) + 1);
        if (level != k) std::reverse(both.begin(), both.end());
        const bool unbent =
            sloping.bend == Bend::straight && share > 0.12 && level_share_of(both) < std::min(0.6 * share, 0.12);
        if (slopes_too || unbent) return flaw_in_words(Flaw::trend, stretches, level);
    }
    return std::nullopt;
}

/// A sketch has no scale. One that only wavers about zero is not magnified.
std::vector<double> steadied(const std::vector<double>& drawn) {
    std::vector<double> steady = drawn;
    double size = 0.3;
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        std::array near{drawn[i > 0 ? i - 1 : i], drawn[i], drawn[std::min(i + 1, drawn.size() - 1)]};
        std::sort(near.begin(), near.end());
        steady[i] = near[1];
        size = std::max(size, std::abs(steady[i]));
    }
    for (double& sample : steady) sample /= size;
    return steady;
}

}  // namespace

double graph_at(const std::vector<double>& graph, double share) {
    const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(graph.size() - 1);
    const std::size_t i = std::min(static_cast<std::size_t>(place), graph.size() - 2);
    return std::lerp(graph[i], graph[i + 1], place - static_cast<double>(i));
}

void trace_graph(const Setup& setup, const std::string& reading, AnswerKey& key) {
    constexpr int samples = 400;
    constexpr std::size_t max_stretches = 9;
    const Formula formula = parse_column(setup, reading);
    Run run(script_of(setup, SolverChoice::automatic));
    if (detail_for(formula) == Detail::totals) run.keep_totals();
    std::vector<double> slots;
    for (int i = 0; i <= samples; ++i) {
        // A graph that ends at an impact ends just before it.
        if (!run.play_to(key.time * (1 - 1e-7) * i / samples)) throw BadInput("the run stops before the graph's end");
        key.values.push_back(read(formula, *setup.model, run.snapshot(detail_for(formula)), slots));
        if (!std::isfinite(key.values.back())) throw BadInput("what is to be sketched has no value at some times");
        key.scale = std::max(key.scale, std::abs(key.values.back()));
    }
    for (double& value : key.values) value = are_alike(key.scale, 0) ? 0 : value / key.scale;
    const std::size_t count = stretches_of(key.values).size();
    if (count == 0 || count > max_stretches || key.time <= 0)
        throw BadInput("its graph has too many turns to sketch; end it sooner");
}

std::vector<double> as_sketch(const std::vector<double>& graph) {
    std::vector<double> sketch(sketch_samples);
    for (std::size_t i = 0; i < sketch.size(); ++i)
        sketch[i] = std::round(85 * graph_at(graph, static_cast<double>(i) / (sketch_samples - 1)));
    return sketch;
}

std::vector<double> drawn_graph(std::string_view answer) {
    std::vector<double> raw = numbers_in(answer);
    std::vector<std::size_t> known;
    for (std::size_t i = 0; i < raw.size(); ++i) {
        if (std::abs(raw[i]) <= 100) known.push_back(i);
    }
    if (raw.size() != sketch_samples || known.size() < sketch_samples / 2 ||
        known.back() - known.front() < 3 * sketch_samples / 4)
        throw BadInput("draw it all the way across, from the start to the end");
    std::vector<double> bridged;
    for (std::size_t k = 0; k + 1 < known.size(); ++k) {
        for (std::size_t i = known[k]; i < known[k + 1]; ++i)
            bridged.push_back(
                std::lerp(raw[known[k]], raw[known[k + 1]],
                          static_cast<double>(i - known[k]) / static_cast<double>(known[k + 1] - known[k])));
    }
    bridged.push_back(raw[known.back()]);
    for (std::size_t i = 0; i < raw.size(); ++i)
        raw[i] = graph_at(bridged, static_cast<double>(i) / (sketch_samples - 1)) / 100;
    return raw;
}

Grade grade_sketch(const std::vector<double>& truth, const std::vector<double>& drawn) {
    const std::vector<GraphStretch> stretches = stretches_of(truth);
    const std::vector<double> steady = steadied(drawn);
    const std::vector<std::size_t> cuts = aligned(stretches, steady);
    std::vector<Flaw> flaws;
    flaws.reserve(stretches.size());
    for (std::size_t k = 0; k < stretches.size(); ++k)
        flaws.push_back(cuts[k] < cuts[k + 1]
                            ? flaw_in(stretches[k], std::span(steady).subspan(cuts[k], cuts[k + 1] - cuts[k] + 1))
                            : Flaw::trend);
    const auto worst = std::min_element(flaws.begin(), flaws.end());
    if (*worst != Flaw::none) return flaw_in_words(*worst, stretches, worst - flaws.begin());
    if (const std::optional<Grade> fault = missing_level(stretches, steady, cuts)) return *fault;
    return wrong_feature(stretches, steady, cuts).value_or(full_marks());
}

std::string graph_in_words(const std::vector<double>& graph) {
    const std::vector<GraphStretch> stretches = stretches_of(graph);
    std::string words = "it starts " + sign_in_words(stretches.front().start);
    for (const GraphStretch& stretch : stretches) {
        words += ", " + verb_of(stretch, "s") + bend_in_words(stretch);
        if (stretch.start * stretch.end < -0.01) words += " through zero";
    }
    return words + ", and ends " + sign_in_words(stretches.back().end);
}

}  // namespace freebody
