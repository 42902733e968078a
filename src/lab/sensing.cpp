#include "lab/sensing.hpp"

#include <algorithm>
#include <cstdint>

#include "lab/free_body.hpp"
#include "math/scramble.hpp"
#include "scene/assignment.hpp"
#include "scene/formula/vocabulary.hpp"
#include "scene/measure_formula.hpp"
#include "scene/number.hpp"
#include "scene/read_out.hpp"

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

std::optional<Reading> if_visible(const Setup& setup, const Reading& reading) {
    return may_see(setup, reading) ? std::optional(reading) : std::nullopt;
}

std::vector<int> moving_members(const Model& model, const std::vector<int>& bodies) {
    const std::vector<bool> members = members_of(model, bodies);
    std::vector<int> moving;
    for (int i = 0; i < std::ssize(members); ++i) {
        if (members[i] && model.bodies[i].active) moving.push_back(i);
    }
    return moving;
}

bool is_whole(const Model& model, const Bars& bars) {
    return moving_members(model, bars.bodies) == moving_members(model, {});
}

/// A system's sum may be seen if the scene's total is that sum, or if each of its terms may be seen.
std::optional<Reading> sensor_for_sum(const Setup& setup, const Bars& bars, Quantity total, Quantity term, int axis) {
    const Reading of_all{total, -1, axis};
    if (is_whole(*setup.model, bars) && may_see(setup, of_all)) return of_all;
    std::optional<Reading> last;
    for (const int body : moving_members(*setup.model, bars.bodies)) {
        last = if_visible(setup, {term, body, axis});
        if (!last) break;
    }
    return last;
}

std::optional<Reading> energy_sensor(const Setup& setup, const Bars& bars, Holding::Part part) {
    const auto kinetic = sensor_for_sum(setup, bars, Quantity::kinetic_energy, Quantity::body_kinetic_energy, no_axis);
    if (part == Holding::Part::kinetic || part == Holding::Part::rotational) return kinetic;
    if (!is_whole(*setup.model, bars)) return std::nullopt;
    const auto potential = if_visible(setup, {Quantity::potential_energy});
    const auto thermal = if_visible(setup, {Quantity::thermal_energy});
    if (part >= Holding::Part::gravitational && part <= Holding::Part::potential) return potential;
    if (part == Holding::Part::thermal) return thermal;
    if (part == Holding::Part::crossed) return if_visible(setup, {Quantity::work});
    return potential && thermal ? kinetic : std::nullopt;
}

}  // namespace

Vec3 sensed_vector(const Setup& setup, Quantity quantity, int body, const Snapshot& now) {
    const Reading size{quantity, body};
    Vec3 sensed;
    for (int axis = 0; axis < 3; ++axis) {
        const Reading part{quantity, body, axis};
        const Reading& sensor = may_see(setup, size) ? size : part;
        if (may_see(setup, sensor)) sensed[axis] = as_sensed(setup, sensor, now.time, read(part, *setup.model, now));
    }
    return sensed;
}

std::optional<Reading> sensor_for(const Setup& setup, const Force& force) {
    return if_visible(setup, reading_of(force));
}

std::optional<Reading> sensor_for(const Setup& setup, const Bars& bars, const Holding& line) {
    if (!setup.assignment) return Reading{};
    if (bars.of == Conserved::energy) return energy_sensor(setup, bars, line.part);
    if (line.part >= Holding::Part::crossed) return std::nullopt;
    if (bars.of == Conserved::momentum) {
        if (line.part == Holding::Part::body)
            return if_visible(setup, {Quantity::body_momentum, line.source, line.axis});
        return sensor_for_sum(setup, bars, Quantity::momentum, Quantity::body_momentum, line.axis);
    }
    if (line.part == Holding::Part::body || bars.about != Vec3{} || !is_whole(*setup.model, bars)) return std::nullopt;
    return if_visible(setup, {Quantity::angular_momentum, -1, line.axis});
}

double gauge_gain(const Setup& setup, std::size_t instrument, double time) {
    // No reading stands for a gauge, so each is told from the others by a shift in time.
    constexpr double shift = 1e6;
    return as_sensed(setup, {Quantity::exact}, time + shift * static_cast<double>(instrument), 1);
}

std::vector<NamedNumber> known_constants(const Setup& setup) {
    std::vector<NamedNumber> constants;
    const auto is_bare = [&](const std::string& name) {
        const std::optional<int> index = find_parameter(*setup.vocabulary, name);
        const std::optional<Term>& term = index ? setup.vocabulary->parameters[*index].term : std::nullopt;
        return term && term->bare;
    };
    const auto add_if_known = [&](const std::string& name, const std::string& unit) {
        if (is_hidden(setup, name)) return;
        try {
            const Formula formula = parse_column(setup, name);
            if (formula.readings.empty())
                constants.push_back(
                    {name, evaluate(formula.expr, {}), formula.unit.empty() ? unit : formula.unit, is_bare(name)});
        } catch (const BadInput&) {
            return;  // it is made from a hidden one
        }
    };
    for (const Parameter& parameter : setup.parameters) add_if_known(parameter.name, "");
    if (find_parameter(setup, "g") == nullptr) add_if_known("g", "m/s²");
    return constants;
}

double sense(const Setup& setup, const Formula& formula, const Snapshot& now, std::vector<double>& slots) {
    const double exact = read(formula, *setup.model, now, slots);
    if (!setup.assignment) return exact;
    for (std::size_t i = 0; i < slots.size(); ++i) slots[i] = as_sensed(setup, formula.readings[i], now.time, slots[i]);
    return evaluate(formula.expr, slots);
}

double sense_to_show(const Setup& setup, const Formula& formula, const Snapshot& now, const Scales& scales) {
    std::vector<double> slots;
    sense(setup, formula, now, slots);
    for (std::size_t i = 0; i < slots.size(); ++i) {
        if (scales.is_rounding(formula.readings[i], slots[i])) slots[i] = 0;
    }
    return evaluate(formula.expr, slots);
}

void keep_visible_measures(Setup& setup) {
    std::erase_if(setup.measures, [&](const Measure& measure) {
        const auto* comparison = std::get_if<Comparison>(&measure.condition);
        return !may_see(setup, measure.formula) || (comparison != nullptr && !may_see(setup, comparison->margin));
    });
    drop_orphans(setup.measures);
}

void sense_results(const Setup& setup, std::vector<Result>& results) {
    if (!setup.assignment) return;
    for (std::size_t i = 0; i < results.size(); ++i) {
        std::optional<double>& value = results[i].value;
        const Reading* sensor = sensor_of(setup.measures[i]);
        if (value && sensor != nullptr) value = as_sensed(setup, *sensor, moment_of(*value), *value);
    }
    derive_results(setup.measures, results);
}

double noise_in(const Setup& setup, const Measure& measure) {
    return setup.assignment && sensor_of(measure) != nullptr ? setup.assignment->noise : 0;
}

}  // namespace freebody
