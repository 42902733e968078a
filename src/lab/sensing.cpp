#include "lab/sensing.hpp"

#include <cstdint>

#include "lab/readings.hpp"
#include "math/scramble.hpp"
#include "scene/assignment.hpp"
#include "scene/number.hpp"

namespace freebody {
namespace {

/// The first reading that is not the time, or null.
const Reading* sensor_of(const Measure& measure) {
    for (const Reading& reading : measure.formula.readings) {
        if (reading.quantity != Quantity::time) return &reading;
    }
    return nullptr;
}

/// A sensor's noise is drawn by the time. A measure has none of its own, so it is given one by its result: every run
/// that differs has other noise, and measuring one thing twice averages nothing away.
double moment_of(double result) {
    constexpr double span = 1e6;
    std::uint64_t mixed = 0;
    for (const char digit : format_rounded(result)) mixed = scrambled(mixed + static_cast<unsigned char>(digit));
    return span * fraction_of(mixed);
}

}  // namespace

double sense(const Setup& setup, const Formula& formula, const Snapshot& now, std::vector<double>& slots) {
    const double exact = read(formula, *setup.model, now, slots);
    if (!setup.assignment) return exact;
    for (std::size_t i = 0; i < slots.size(); ++i) slots[i] = as_sensed(setup, formula.readings[i], now.time, slots[i]);
    return evaluate(formula.expr, slots);
}

void keep_visible_measures(Setup& setup) {
    std::erase_if(setup.measures, [&](const Measure& measure) {
        const auto* comparison = std::get_if<Comparison>(&measure.condition);
        return !may_see(setup, measure.formula) || (comparison != nullptr && !may_see(setup, comparison->margin));
    });
}

void sense_results(const Setup& setup, std::vector<Result>& results) {
    if (!setup.assignment) return;
    for (std::size_t i = 0; i < results.size(); ++i) {
        std::optional<double>& value = results[i].value;
        const Reading* sensor = sensor_of(setup.measures[i]);
        if (value && sensor != nullptr) value = as_sensed(setup, *sensor, moment_of(*value), *value);
    }
}

double noise_in(const Setup& setup, const Measure& measure) {
    return setup.assignment && sensor_of(measure) != nullptr ? setup.assignment->noise : 0;
}

}  // namespace freebody
