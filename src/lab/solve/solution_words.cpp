#include "lab/solve/solution_words.hpp"

#include <algorithm>
#include <cmath>

#include "lab/figures.hpp"
#include "math/dense.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

using search::Shortfall;

std::string own_quantity(const Parameter& unknown, double value) {
    return typeset_quantity(value, unknown.unit == "deg" ? "°" : unknown.unit);
}

/// `reach is 40.8163 m, not 50 m`, for each equation.
std::string state_at(const Solving& solving, const Numbers& point) {
    const search::Trial& trial = solving.trials().at(point);
    const auto* optimum = std::get_if<Optimum>(&solving.goal());
    std::string words;
    for (std::size_t i = 0; i < solving.steered().size(); ++i) {
        const auto& [label, unit] = solving.steered()[i];
        const double value = optimum != nullptr && optimum->greatest ? -trial.values[i] : trial.values[i];
        words += (i > 0 ? ", and " : "") + label + " is " + result_in_words(value, unit);
        if (optimum == nullptr) words += ", not " + result_in_words(trial.values[i] - trial.misses[i], unit);
    }
    return words;
}

/// That of the trial nearest to the present values.
std::string trouble_in(const Solving& solving) {
    const double present = solving.unknowns()[0].value;
    return std::min_element(solving.trials().begin(), solving.trials().end(),
                            [&](const auto& a, const auto& b) {
                                return std::abs(a.first[0] - present) < std::abs(b.first[0] - present);
                            })
        ->second.trouble;
}

std::string unchanging(const Solving& solving) {
    const std::string& label = solving.steered()[0].label;
    if (std::holds_alternative<Onset>(solving.goal()))
        return "there is no edge: " + label + " happens in every run, with " + extent_tried(solving);
    if (!std::holds_alternative<DataToMatch>(solving.goal())) {
        return "there is no solution: with " + extent_tried(solving) + ", nothing changes; " +
               state_at(solving, solving.findings().nearest);
    }
    return solving.unknowns().size() == 1
               ? "the data cannot settle " + solving.unknowns()[0].name + ", which does not change " + label
               : "the data cannot settle these together: one of them does not change " + label +
                     ", or another can make up for it; choose fewer";
}

}  // namespace

std::string extent_tried(const Solving& solving) {
    std::string words;
    for (std::size_t j = 0; j < solving.unknowns().size(); ++j) {
        const Parameter& unknown = solving.unknowns()[j];
        const auto [min, max] =
            std::minmax_element(solving.trials().begin(), solving.trials().end(),
                                [&](const auto& a, const auto& b) { return a.first[j] < b.first[j]; });
        words += (j > 0 ? " and " : "") + unknown.name + " from " +
                 own_quantity(unknown, unknown.min.value_or(min->first[j])) + " to " +
                 own_quantity(unknown, unknown.max.value_or(max->first[j]));
    }
    return words;
}

std::string result_in_words(double value, const std::string& unit) {
    return unit == "rad" ? typeset_quantity(value * 180 / pi, "°") : typeset_quantity(value, unit);
}

double rms_miss(const search::Trial& trial) {
    return std::sqrt(dot(trial.misses, trial.misses) / static_cast<double>(trial.misses.size()));
}

std::string values_in_words(const Solving& solving, const Numbers& point) {
    std::string words;
    for (std::size_t j = 0; j < point.size(); ++j)
        words +=
            (j > 0 ? ", " : "") + solving.unknowns()[j].name + " = " + own_quantity(solving.unknowns()[j], point[j]);
    return words;
}

std::string shortfall_in_words(const Solving& solving) {
    const search::Findings& found = solving.findings();
    const std::string& label = solving.steered()[0].label;
    const std::string place = values_in_words(solving, found.nearest);
    switch (found.shortfall) {
        case Shortfall::none:
            break;
        case Shortfall::no_value:
            return "no run gives a value, with " + extent_tried(solving) + ": " + trouble_in(solving);
        case Shortfall::misses:
            return "there is no solution with " + extent_tried(solving) + ". It comes nearest at " + place +
                   ", where " + state_at(solving, found.nearest);
        case Shortfall::jumps:
            return "there is no solution: " + label + " jumps past its aim at " + place + ", where " +
                   state_at(solving, found.nearest);
        case Shortfall::unbounded:
            return "there is no best value: it still gains at " + place + ", where " +
                   state_at(solving, found.nearest) + "; give the unknown a least and a greatest value";
        case Shortfall::constant:
            return unchanging(solving);
    }
    return "";
}

std::vector<std::string> remarks_on(const Solving& solving) {
    const search::Findings& found = solving.findings();
    const std::vector<Parameter>& unknowns = solving.unknowns();
    std::vector<std::string> remarks;
    remarks.reserve(found.stretches.size());
    for (const auto& [from, to] : found.stretches) {
        remarks.push_back("it holds for every " + unknowns[0].name + " from " + own_quantity(unknowns[0], from) +
                          " to " + own_quantity(unknowns[0], to));
    }
    const bool seeks_best =
        std::holds_alternative<Optimum>(solving.goal()) || std::holds_alternative<DataToMatch>(solving.goal());
    for (std::size_t j = 0; seeks_best && j < unknowns.size(); ++j) {
        const auto is_at_limit = [&](const Numbers& point) {
            return point[j] == unknowns[j].min || point[j] == unknowns[j].max;
        };
        if (std::any_of(found.solutions.begin(), found.solutions.end(), is_at_limit))
            remarks.push_back("the best " + unknowns[j].name +
                              " is at an end of its range, so a wider one may hold a better");
    }
    const std::string duration = typeset_quantity(solving.duration(), "s");
    if (solving.edge_is_of_duration())
        remarks.push_back("an edge here is where it only just happens within the run's " + duration +
                          ", and moves with the duration");
    if (solving.duration() > solving.setup().duration)
        remarks.push_back("the runs were lengthened to " + duration + ", since it happened just as shorter ones ended");
    const auto is_rough = [&](const Numbers& point) {
        return solving.trials().at(point).noise > search::Trial{}.noise;
    };
    if (std::any_of(found.solutions.begin(), found.solutions.end(), is_rough))
        remarks.emplace_back("the runs' numbers are approximate, and so is this");
    return remarks;
}

}  // namespace freebody
