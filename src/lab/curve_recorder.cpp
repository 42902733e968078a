#include "lab/curve_recorder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/assignment.hpp"
#include "scene/read_out.hpp"

namespace freebody {
namespace {

constexpr int curve_samples = 500;
constexpr int noisy_samples = 100;
constexpr double spare_samples = 2400;  ///< half at once, and half shared out over the duration

constexpr double cubic_error = 1e-7;  ///< between samples, of a curve's peak
constexpr double max_pieces = 16;     ///< that bends add to a step

/// A reading below this share of its natural size is the solver's rounding, which a graph must not magnify.
constexpr double solver_rounding = 1e-9;

}  // namespace

CurveRecorder::CurveRecorder(std::shared_ptr<const Setup> setup, std::vector<Formula> formulas, double duration)
    : setup_(std::move(setup)), formulas_(std::move(formulas)), duration_(duration) {
    for (const Formula& formula : formulas_) detail_ = std::max(detail_, detail_for(formula));
    curves_.values.resize(formulas_.size());
    peaks_.resize(formulas_.size());
    curves_.noisy = setup_->assignment && setup_->assignment->noise > 0;
}

bool CurveRecorder::watch(const Simulation& simulation) {
    const Step& step = simulation.step();
    const double end = std::min(step.end, duration_);
    const double span = end - step.begin;
    const double share = duration_ > 0 ? span / duration_ : 0;
    scales_.update(simulation);
    const double spare = spare_samples / 2 * (1 + (duration_ > 0 ? end / duration_ : 0)) - spent_;
    // Events come first: the end of a smooth step is kept only while there are plenty of samples to spare.
    const bool fresh = step.after_event || step.begin == 0;
    if (curves_.noisy || spare < (fresh ? 4 : spare_samples / 8)) {
        watch_evenly(simulation);
    } else {
        if (fresh) take_in(simulation, step.begin);
        const int for_bends = std::max(pieces_for_bends(simulation, end), fresh ? 3 : 1);
        const int pieces = span > 0 ? std::max(static_cast<int>(std::ceil(curve_samples * share)), for_bends) : 0;
        for (int i = 1; i <= pieces; ++i) take_in(simulation, i == pieces ? end : step.begin + span * i / pieces);
        spent_ += for_bends + (fresh ? 1 : 0);
        next_even_ = duration_ > 0 ? static_cast<int>(end / duration_ * curve_samples) + 1 : 1;
    }
    return step.end <= duration_;
}

// A cubic through even samples errs by about a 24th of their fourth difference.
int CurveRecorder::pieces_for_bends(const Simulation& simulation, double end) {
    const double begin = simulation.step().begin;
    std::vector<double> differences(formulas_.size());
    std::vector<double> sizes(formulas_.size());
    for (int k = 0; const double weight : {1, -4, 6, -4, 1}) {
        const std::vector<double> values = values_at(simulation, k == 4 ? end : begin + (end - begin) * k / 4);
        for (std::size_t i = 0; i < values.size(); ++i) {
            differences[i] += weight * values[i];
            sizes[i] = std::max(sizes[i], std::abs(values[i]));
        }
        ++k;
    }
    double excess = 0;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        peaks_[i] = std::max(peaks_[i], sizes[i]);
        const double own = std::abs(differences[i]) / 24 / (cubic_error * peaks_[i]);
        if (std::isfinite(own)) excess = std::max(excess, own);
    }
    return static_cast<int>(std::min(std::ceil(4 * std::sqrt(std::sqrt(excess))), max_pieces));
}

void CurveRecorder::watch_evenly(const Simulation& simulation) {
    const int count = curves_.noisy ? noisy_samples : curve_samples;
    for (; next_even_ <= count; ++next_even_) {
        const double time = duration_ * (static_cast<double>(next_even_) / count);
        if (time >= simulation.step().end) return;
        take_in(simulation, std::max(time, simulation.step().begin));
    }
}

void CurveRecorder::take_in(const Simulation& simulation, double time) {
    const std::vector<double> values = values_at(simulation, time);
    curves_.times.push_back(time);
    for (std::size_t i = 0; i < values.size(); ++i) curves_.values[i].push_back(values[i]);
}

std::vector<double> CurveRecorder::values_at(const Simulation& simulation, double time) {
    simulation.sample(time, detail_, now_);
    std::vector<double> values;
    for (const Formula& formula : formulas_) {
        slots_.clear();
        for (const Reading& reading : formula.readings) {
            const double value = read(reading, simulation.model(), now_);
            const bool real = reading.quantity == Quantity::energy_error ||
                              !(std::abs(value) < solver_rounding * scales_.of(reading));
            slots_.push_back(real ? as_sensed(*setup_, reading, time, value) : 0);
        }
        values.push_back(evaluate(formula.expr, slots_));
    }
    return values;
}

}  // namespace freebody
