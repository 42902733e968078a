#include "lab/probe.hpp"

#include <cmath>

#include "scene/read_out.hpp"

namespace freebody {
namespace {

constexpr double noise_of_scale = 1e-11;  ///< the exact solver's tolerance
constexpr double noise_of_value = 1e-13;
constexpr double noise_of_operation = 1e-14;

}  // namespace

Probe::Probe(const Formula& formula, const Simulation& simulation, const Scales& scales)
    : formula_(&formula), simulation_(&simulation), scales_(&scales), detail_(detail_for(formula)) {}

double Probe::value_at(double time) {
    simulation_->sample(time, detail_, snapshot_);
    return read(*formula_, simulation_->model(), snapshot_, slots_);
}

Sample Probe::sample(double time, const Expr& part) {
    const double whole = value_at(time);
    const double value = &part == &expr() ? whole : evaluate(part, slots_);
    return {time, value, noise_of(part, value, false)};
}

int Probe::sign_of(const Sample& sample, const Expr& part) {
    if (std::abs(sample.value) > sample.noise) return sample.value > 0 ? 1 : -1;
    // A slack rope's tension is truly zero, so `tension < 1e-9` must hold however heavy the load.
    value_at(sample.time);
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        if (std::abs(slots_[i]) <= noise_of_slot(i)) slots_[i] = 0;
    }
    const double value = evaluate(part, slots_);
    if (!(std::abs(value) > noise_of(part, value, true))) return 0;
    return value > 0 ? 1 : -1;
}

double Probe::noise_of_slot(std::size_t slot) const {
    return noise_of_scale * scales_->of(formula_->readings[slot]) + noise_of_value * std::abs(slots_[slot]);
}

/// By nudging each reading in turn, so that it is right for a difference of large numbers too.
double Probe::noise_of(const Expr& part, double value, bool zeros_are_exact) {
    if (!std::isfinite(value)) return 0;
    double noise = noise_of_value * std::abs(value) + rounding_error(part, slots_, noise_of_operation);
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        const double reading = slots_[i];
        if (zeros_are_exact && reading == 0) continue;
        const double nudge = noise_of_slot(i);
        const auto change_at = [&](double nudged) {
            slots_[i] = nudged;
            return std::abs(evaluate(part, slots_) - value);
        };
        // One side may lie across a jump, as in atan2, or have no value.
        const double change = std::fmin(change_at(reading + nudge), change_at(reading - nudge));
        if (std::isfinite(change)) noise += change;
        slots_[i] = reading;
    }
    return noise;
}

}  // namespace freebody
