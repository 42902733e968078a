#include "lab/measures.hpp"

#include <algorithm>
#include <utility>

#include "lab/watchers.hpp"
#include "scene/read_out.hpp"

namespace freebody {
namespace {

bool needs_totals(const Measure& measure) {
    const auto* comparison = std::get_if<Comparison>(&measure.condition);
    return detail_for(measure.formula) == Detail::totals ||
           (comparison != nullptr && detail_for(comparison->margin) == Detail::totals);
}

}  // namespace

std::string describe(Lack lack) {
    switch (lack) {
        case Lack::none:
            break;
        case Lack::never_happened:
            return "what it waits for never happens within the duration";
        case Lack::too_few_maxima:
            return "a period needs two maxima within the duration";
        case Lack::no_value:
            return "its formula gives no finite number";
        case Lack::too_fast:
            return "its formula varies too fast to follow";
        case Lack::run_failed:
            return "the run stopped first";
    }
    return "";
}

Measuring::Measuring(const Setup& setup, SolverChoice choice, std::vector<Input> inputs)
    : measures_(setup.measures), run_(script_of(setup, choice, std::move(inputs))), open_(measures_.size()) {
    constexpr std::size_t most_changes = 8;
    measured_.results.assign(measures_.size(), {{}, Lack::run_failed});
    if (std::any_of(measures_.begin(), measures_.end(), needs_totals)) run_.keep_totals();
    run_.on_solver_change([this](const SolverChange& change) {
        if (measured_.solver_changes.size() < most_changes) measured_.solver_changes.push_back(change);
    });
    watchers_.reserve(measures_.size());
    for (const Measure& each : measures_) {
        watchers_.push_back(make_watcher(each, setup.duration, run_.simulation(), scales_));
    }
}

Measuring::~Measuring() = default;

bool Measuring::step() {
    if (open_ == 0 || !run_.step()) {
        measured_.failure = run_.failure();
        return false;
    }
    scales_.update(run_.simulation());
    for (std::size_t i = 0; i < watchers_.size(); ++i) {
        const std::optional<Result> result = watchers_[i] ? watchers_[i]->watch() : std::nullopt;
        if (!result) continue;
        measured_.results[i] = *result;
        watchers_[i].reset();
        --open_;
    }
    return true;
}

Measured measure(const Setup& setup, SolverChoice choice, std::vector<Input> inputs) {
    Measuring measuring(setup, choice, std::move(inputs));
    while (measuring.step()) {
    }
    return measuring.measured();
}

}  // namespace freebody
