#include "quiz/diagrams.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

#include "lab/free_body.hpp"
#include "lab/run.hpp"
#include "scene/number.hpp"
#include "scene/read_out.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr double angle_tolerance = 15;  // degrees

std::string arrow_word(const Force& force, const Model& model, const Snapshot& now) {
    static const std::map<std::string, std::string> words{{"gravity", "weight"}, {"wind", "drag"}, {"gear", "support"}};
    const std::string cause = cause_in_words(force, model, now);
    if (cause == "thrust" && force.cause == Cause::link) return "support";
    return words.contains(cause) ? words.at(cause) : force_name(cause).word == cause ? cause : "push";
}

double turn_between(const ForceArrow& a, const ForceArrow& b) {
    return std::abs(std::remainder(a.angle - b.angle, 360));
}
std::string name_of(const ForceArrow& arrow) { return fold(force_name(arrow.word).label); }

/// For each true arrow, the drawn one of its name that points most nearly its way; −1 if none is left.
std::vector<int> pair_off(const std::vector<ForceArrow>& truth, const std::vector<ForceArrow>& drawn) {
    std::vector<int> partners(truth.size(), -1);
    for (bool paired = true; paired;) {
        std::pair<std::size_t, int> best{0, -1};
        for (std::size_t i = 0; i < truth.size(); ++i) {
            for (int j = 0; j < std::ssize(drawn) && partners[i] < 0; ++j) {
                if (drawn[j].word != truth[i].word || std::count(partners.begin(), partners.end(), j) > 0) continue;
                if (best.second < 0 ||
                    turn_between(truth[i], drawn[j]) < turn_between(truth[best.first], drawn[best.second]))
                    best = {i, j};
            }
        }
        paired = best.second >= 0;
        if (paired) partners[best.first] = best.second;
    }
    return partners;
}

Grade invented(const ForceArrow& arrow, const std::vector<ForceArrow>& truth, const std::string& body) {
    const bool is_second =
        std::any_of(truth.begin(), truth.end(), [&](const ForceArrow& each) { return each.word == arrow.word; });
    const std::string_view why = force_name(arrow.word).why_not;
    return {0, "Invented: " + name_of(arrow),
            (is_second ? "There is no further " : "There is no ") + name_of(arrow) + " on " + body + ". " +
                std::string(why.empty() ? "For each arrow, name the object that exerts it." : why)};
}

std::string way_in_words(double angle) {
    constexpr std::array ways{"right", "up and right",  "up",   "up and left",
                              "left",  "down and left", "down", "down and right"};
    const double turned = std::fmod(std::remainder(angle, 360) + 360, 360);
    const bool square = std::abs(std::remainder(turned, 90)) < 1;
    const auto quarter = static_cast<std::size_t>(square ? std::round(turned / 90) : turned / 90) % 4;
    return ways.at(2 * quarter + (square ? 0 : 1)) + (square ? "" : " (" + format_rounded(std::round(turned)) + "°)");
}

/// Sizes that differ by less than a quarter may be drawn alike, but not the wrong way round.
std::optional<Grade> wrong_sizes(const std::array<ForceArrow, 2>& truth, double drawn_ratio) {
    const double ratio = truth[0].size / truth[1].size;
    const bool twins = truth[0].word == truth[1].word;
    const auto name = [&](const ForceArrow& arrow) {
        return "the " + name_of(arrow) + (twins ? " that points " + way_in_words(arrow.angle) : "");
    };
    if (std::abs(ratio - 1) < 1e-3 && drawn_ratio > 1.2)
        return Grade{0, "Unequal: " + name_of(truth[0]) + " and " + name_of(truth[1]),
                     "Draw " + name(truth[0]) + " and " + name(truth[1]) + " the same length: they are equal."};
    if ((ratio > 1.25 && drawn_ratio <= 1.02) || (ratio > 1.03 && drawn_ratio < 0.98))
        return Grade{0, "Too short: " + name_of(truth[0]) + ", beside " + name_of(truth[1]),
                     "Draw " + name(truth[0]) + " longer than " + name(truth[1]) + ". Which way must their sum point?"};
    if (ratio >= 1 / 1.03 && ratio <= 1.03 && drawn_ratio > 1.5)
        return Grade{0, "Unequal: " + name_of(truth[0]) + " and " + name_of(truth[1]),
                     "Draw " + name(truth[0]) + " and " + name(truth[1]) + " about the same length."};
    return std::nullopt;
}

const Snapshot& snapshot_at(Run& run, double time) {
    if (!run.play_to(time)) throw BadInput("the run stops before " + format_rounded(time) + " s");
    return run.snapshot();
}

}  // namespace

std::vector<ForceArrow> true_forces(const Setup& setup, int body, double time) {
    Run run(script_of(setup, SolverChoice::automatic));
    const Snapshot& now = snapshot_at(run, time);
    std::vector<Force> forces = free_body(*setup.model, now, body);
    double largest = 0;
    for (const Force& force : forces) largest = std::max(largest, length(force.force));
    std::vector<ForceArrow> arrows;
    for (const Force& force : forces) {
        if (length(force.force) <= 1e-5 * largest) continue;
        if (std::abs(force.force.z) > 0.02 * length(force.force))
            throw BadInput("its forces do not lie in the x-y plane then, so they cannot be drawn");
        arrows.push_back({arrow_word(force, *setup.model, now),
                          rounded_to_figures(std::atan2(force.force.y, force.force.x) * 180 / pi, 6),
                          rounded_to_figures(length(force.force), 6)});
    }
    if (arrows.empty()) throw BadInput("no force acts on " + in_quotes(setup.names.bodies[body]) + " then");
    return arrows;
}

Grade grade_forces(const std::vector<ForceArrow>& truth, const std::vector<ForceArrow>& drawn,
                   const std::string& body) {
    const std::vector<int> partners = pair_off(truth, drawn);
    std::vector<Grade> faults;
    for (int j = 0; j < std::ssize(drawn) && faults.empty(); ++j) {
        if (std::count(partners.begin(), partners.end(), j) == 0) faults.push_back(invented(drawn[j], truth, body));
    }
    if (const auto lone = std::find(partners.begin(), partners.end(), -1); lone != partners.end()) {
        const std::string name = name_of(truth[lone - partners.begin()]);
        faults.push_back({0, "Missing: " + name, "A force is missing: " + name + "."});
    }
    if (!faults.empty())
        return {0, faults[0].fault, faults[0].reply + (faults.size() > 1 ? " " + faults[1].reply : "")};
    for (std::size_t i = 0; i < truth.size(); ++i) {
        if (turn_between(truth[i], drawn[partners[i]]) > angle_tolerance)
            return {0, "Wrong direction: " + name_of(truth[i]),
                    "The " + name_of(truth[i]) + " points " + way_in_words(truth[i].angle) + "."};
    }
    // The largest force first: it is the one that the others must add up to.
    std::vector<std::size_t> by_size(truth.size());
    std::iota(by_size.begin(), by_size.end(), 0);
    std::stable_sort(by_size.begin(), by_size.end(),
                     [&](std::size_t a, std::size_t b) { return truth[a].size > truth[b].size; });
    for (const std::size_t i : by_size) {
        for (const std::size_t j : by_size) {
            if (auto fault = wrong_sizes({truth[i], truth[j]}, drawn[partners[i]].size / drawn[partners[j]].size))
                return *fault;
        }
    }
    return full_marks();
}

std::string arrows_in_words(const std::vector<ForceArrow>& arrows) {
    std::vector<ForceArrow> sorted = arrows;
    std::stable_sort(sorted.begin(), sorted.end(),
                     [](const ForceArrow& a, const ForceArrow& b) { return a.size > b.size; });
    const bool as_drawn = sorted.empty() || (sorted[0].size >= 1 && sorted[0].size <= 12);
    std::string words;
    for (const ForceArrow& arrow : sorted)
        words += (words.empty() ? "" : "; ") + name_of(arrow) + " " + way_in_words(arrow.angle) + ", length " +
                 format_rounded(as_drawn ? arrow.size : 10 * arrow.size / sorted[0].size, 2);
    return words;
}

std::vector<double> energy_shares(const Setup& setup, double time) {
    constexpr int looks = 600;
    const Model& model = *setup.model;
    if (model.world.gravitation > 0)
        throw BadInput("with gravitation the potential energy is negative, and has no share");
    for (const Effector& effector : model.effectors) {
        if (std::holds_alternative<Magnet>(effector.kind))
            throw BadInput("the bars have no store for the energy of a magnet");
    }
    const auto weight_energy = [&](const Snapshot& now, std::size_t body) {
        return model.bodies[body].active
                   ? -model.bodies[body].mass * dot(model.world.gravity, now.bodies[body].pose.position)
                   : 0;
    };
    Run run(script_of(setup, SolverChoice::automatic));
    const Snapshot now = snapshot_at(run, time);
    std::vector<double> slots;
    const double spin = read(formula_of({Quantity::total_rotational_energy}), model, now, slots);
    std::vector<double> stores{now.energy.kinetic - spin, spin, 0, now.energy.potential, now.energy.thermal};
    std::vector<double> lowest;
    for (std::size_t body = 0; body < model.bodies.size(); ++body) {
        lowest.push_back(weight_energy(now, body));
        stores[2] += lowest.back();
        stores[3] -= lowest.back();
    }
    for (int i = 0; i <= looks && run.play_to(setup.duration * i / looks); ++i) {
        for (std::size_t body = 0; body < lowest.size(); ++body)
            lowest[body] = std::min(lowest[body], weight_energy(run.snapshot(Detail::motion), body));
    }
    stores[2] -= std::accumulate(lowest.begin(), lowest.end(), 0.0);
    const double total = std::accumulate(stores.begin(), stores.end(), 0.0);
    if (!(total > 1e-12) || stores[3] < -1e-6 * total)
        throw BadInput("there is no energy to share out then, or some is negative");
    for (double& store : stores) store = std::max(store / total, 0.0);
    return stores;
}

std::vector<double> drawn_shares(std::string_view answer) {
    std::vector<double> bars = numbers_in(answer);
    bars.resize(energy_stores.size());
    for (double& bar : bars) bar = bar > 0 ? std::min(bar, 1e9) : 0;
    const double total = std::accumulate(bars.begin(), bars.end(), 0.0);
    if (total == 0) throw BadInput("raise at least one bar");
    for (double& bar : bars) bar /= total;
    return bars;
}

Grade grade_bars(const std::vector<double>& truth, const std::vector<double>& drawn) {
    constexpr double share_tolerance = 0.15;
    for (std::size_t i = 0; i < truth.size(); ++i) {
        const std::string store = std::string(energy_stores.at(i)) + " energy";
        if (truth[i] < 0.002 && drawn[i] > 0)
            return {0, "Invented: " + store, "There is no " + store + " at that instant."};
        if (truth[i] > 0.06 && drawn[i] == 0)
            return {0, "Missing: " + store, "A store is missing: there is some " + store + " at that instant."};
    }
    for (std::size_t i = 0; i < truth.size(); ++i) {
        const std::string store = std::string(energy_stores.at(i)) + " energy";
        const std::string way = drawn[i] > truth[i] ? "much " : "little ";
        if (std::abs(drawn[i] - truth[i]) > share_tolerance)
            return {0, std::string("Too ").append(way).append(store),
                    std::string("The stores are right, but you gave too ")
                        .append(way)
                        .append("of the total to ")
                        .append(store)
                        .append(".")};
    }
    return full_marks();
}

std::string shares_in_words(const std::vector<double>& shares) {
    std::string words;
    for (std::size_t i = 0; i < shares.size(); ++i) {
        if (shares[i] >= 0.005)
            words += (words.empty() ? "" : ", ") + std::string(energy_stores.at(i)) + " " +
                     format_rounded(std::round(100 * shares[i])) + "%";
    }
    return words;
}

}  // namespace freebody
