#include "scene/compile/deal.hpp"

#include <algorithm>
#include <utility>

#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

void write_value(Scene& scene, const Unknown& unknown, double value) {
    Value& entry = *scene.root.find("parameters")->find(unknown.name);
    (entry.object() != nullptr ? *entry.find("value") : entry) = Value{format_number(value) + " " + unknown.unit};
}

void write_values(Scene& scene, const std::vector<Unknown>& unknowns, const std::vector<double>& shares) {
    for (std::size_t i = 0; i < shares.size(); ++i)
        write_value(scene, unknowns[i], value_along(unknowns[i], shares[i]));
}

/// For each sample, how far along its range each unknown is.
std::vector<std::vector<double>> sample_shares(std::size_t unknowns) {
    std::vector<std::vector<double>> shares;
    // Off the round numbers, at which a slider may cancel an unknown and leave a formula with no value.
    for (const double share : {0.47, 0.61, 0.36, 0.74, 0.23, 0.87, 0.11}) shares.emplace_back(unknowns, share);
    for (std::vector<double>& ends : extreme_shares(unknowns)) shares.push_back(std::move(ends));
    return shares;
}

/// Texts in quotes are as they were typed, and a lone 0 is a limit.
std::string without_figures(std::string_view cause) {
    std::string kept;
    for (std::size_t at = 0; at < cause.size();) {
        std::size_t end = at + 1;
        if (cause[at] == '"') end = std::min(cause.find('"', end), cause.size() - 1) + 1;
        if (is_digit(cause[at]) || (cause[at] == '-' && end < cause.size() && is_digit(cause[end]))) {
            end = cause.find_last_of("0123456789", cause.find_first_not_of("0123456789.e+-", at) - 1) + 1;
            kept += cause.substr(at, end - at) == "0" ? "0" : "…";
        } else {
            kept += cause.substr(at, end - at);
        }
        at = end;
    }
    return kept;
}

}  // namespace

std::optional<Deal> deal_for(const Scene& scene, const AssignmentRules& rules) {
    Deal deal{scene, scene, rules.unknowns};
    for (const Unknown& unknown : rules.unknowns)
        write_value(deal.own, unknown, value_for(rules, unknown, rules.student));

    Scene bare;
    for (const char* key : {"freebody", "parameters", "world"}) {
        if (const Value* section = scene.root.find(key)) bare.root.set(key, *section);
    }
    const auto add_sample = [&](const Scene& trial) {
        Compilation sample = work_out_parameters(trial);
        if (sample.faults > 0) return;
        if (deal.samples.empty()) deal.common.root.set("parameters", *trial.root.find("parameters"));
        deal.samples.push_back(std::move(sample));
    };
    for (const std::vector<double>& shares : sample_shares(rules.unknowns.size())) {
        write_values(bare, rules.unknowns, shares);
        add_sample(bare);
    }
    if (deal.samples.empty()) add_sample(scene);
    return deal.samples.empty() ? std::nullopt : std::optional(std::move(deal));
}

Scene dealt_at(Scene scene, const Deal& deal, const std::vector<double>& shares) {
    write_values(scene, deal.unknowns, shares);
    return scene;
}

void withhold_figures(std::vector<Problem>& own, const std::vector<Problem>& common) {
    for (Problem& problem : own) {
        if (std::find(common.begin(), common.end(), problem) != common.end()) continue;
        const std::string cause = without_figures(problem.cause);
        if (cause != problem.cause) problem.cause = cause + " (the figures would show a hidden value)";
    }
}

}  // namespace freebody
