#include "lab/giveaways.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "lab/run.hpp"
#include "scene/read_out.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// The scene at t = 0, with one value of what is hidden.
struct FirstInstant {
    double truth = 0;           ///< the size of that value, in SI
    std::vector<double> sizes;  ///< of the readings; NaN for one of another unit
};

FirstInstant first_instant(Scene scene, const std::string& name, double value,
                           const std::vector<std::string>& readings) {
    set_parameter(scene, name, value);
    const Setup setup = compile(scene);
    const std::string unit = parse_column(setup, name).unit;
    Run run(script_of(setup, SolverChoice::automatic));
    run.play_to(0);
    FirstInstant first{std::abs(find_parameter(setup, name)->si)};
    std::vector<double> slots;
    for (const std::string& reading : readings) {
        const Formula formula = parse_column(setup, reading);
        // A parameter that is written with no unit may stand for anything.
        const bool comparable = (unit.empty() || formula.unit == unit) && detail_for(formula) != Detail::totals;
        first.sizes.push_back(comparable ? std::abs(read(formula, run.model(), run.snapshot(), slots)) : NAN);
    }
    return first;
}

/// Near each end of its range. They differ in size even if the ends do not, so that no constant passes for the value.
std::vector<FirstInstant> first_instants(const Scene& plain, const AssignmentPlan::Hidden& hidden,
                                         const std::vector<std::string>& readings) {
    const Setup setup = compile(plain);
    const Parameter* parameter = find_parameter(setup, trim(hidden.parameter));
    if (parameter == nullptr) return {};
    const auto limit = [&](const std::string& text, const std::optional<double>& own) {
        return trim(text).empty() ? own.value_or(parameter->value) : in_parameter_unit(plain, parameter->name, text);
    };
    const double min = limit(hidden.min, parameter->min);
    const double max = limit(hidden.max, parameter->max);
    const double step = min < max ? 0.13 * (max - min) : std::abs(max) / 1000 * (max == parameter->max ? -1 : 1);
    return {first_instant(plain, parameter->name, min + step, readings),
            first_instant(plain, parameter->name, min < max ? max - step / 2 : max, readings)};
}

/// It keeps step with the value, and some would get the mark by copying it: as with a height plus a small radius.
bool is_the_value(const FirstInstant& a, const FirstInstant& b, std::size_t reading) {
    const auto is_near = [](double given, double truth) {
        constexpr double usual_tolerance = 0.05;
        return std::abs(given - truth) <= usual_tolerance * std::abs(truth);
    };
    return is_near(b.sizes[reading] - a.sizes[reading], b.truth - a.truth) &&
           (is_near(a.sizes[reading], a.truth) || is_near(b.sizes[reading], b.truth));
}

}  // namespace

std::vector<Giveaway> giveaways_among(const Scene& plain, const std::vector<AssignmentPlan::Hidden>& hidden,
                                      const std::vector<std::string>& readings) {
    std::vector<Giveaway> found;
    for (const AssignmentPlan::Hidden& each : hidden) {
        if (!each.asked) continue;
        std::vector<FirstInstant> trials;
        try {
            trials = first_instants(plain, each, readings);
        } catch (const BadInput&) {
            continue;
        }
        for (std::size_t i = 0; i < readings.size() && !trials.empty(); ++i) {
            const Giveaway giveaway{readings[i], each.parameter};
            const bool is_new = std::find(found.begin(), found.end(), giveaway) == found.end();
            if (is_new && is_the_value(trials[0], trials[1], i)) found.push_back(giveaway);
        }
    }
    return found;
}

SortedGiveaways sorted_giveaways(const std::vector<Giveaway>& giveaways, const std::vector<std::string>& named) {
    SortedGiveaways sorted;
    for (const Giveaway& each : giveaways) {
        const bool is_named = std::find(named.begin(), named.end(), each.reading) != named.end();
        (is_named ? sorted.allowed : sorted.left_out).push_back(each);
    }
    return sorted;
}

std::vector<std::string> without_giveaways(std::vector<std::string> readings, const std::vector<Giveaway>& giveaways) {
    for (const Giveaway& giveaway : giveaways) std::erase(readings, giveaway.reading);
    return readings;
}

std::string describe(const std::vector<Giveaway>& giveaways) {
    std::string words;
    for (auto first = giveaways.begin(); first != giveaways.end();) {
        const auto end = std::find_if(first, giveaways.end(),
                                      [&](const Giveaway& each) { return each.parameter != first->parameter; });
        if (!words.empty()) words += "; ";
        for (auto each = first; each != end; ++each)
            words += (each == first ? "" : each + 1 == end ? " and " : ", ") + each->reading;
        words += (end - first == 1 ? " starts" : " start") + (" at the value of " + first->parameter);
        first = end;
    }
    return words;
}

}  // namespace freebody
