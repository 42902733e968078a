#include "lab/measures.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lab/watchers.hpp"
#include "math/overloaded.hpp"
#include "physics/part_bodies.hpp"
#include "scene/number.hpp"
#include "scene/read_out.hpp"
#include "scene/reading_table.hpp"

namespace freebody {
namespace {

bool needs_totals(const Measure& measure) {
    const auto* comparison = std::get_if<Comparison>(&measure.condition);
    return detail_for(measure.formula) == Detail::totals ||
           (comparison != nullptr && detail_for(comparison->margin) == Detail::totals);
}

/// The bodies that can move and that the measures look at, ascending; none if they need the whole scene.
std::vector<int> bodies_measured(const std::vector<Measure>& measures, const Model& model) {
    std::vector<int> bodies;
    bool whole = false;
    const auto add = [&](int body) {
        if (body != the_world && can_move(model.bodies[body])) bodies.push_back(body);
    };
    const auto add_link = [&](int link) {
        const std::size_t before = bodies.size();
        each_body_of(model.links[link], add);
        whole = whole || bodies.size() == before;
    };
    const auto add_formula = [&](const Formula& formula) {
        for (const Reading& reading : formula.readings) {
            const ReadingRow::Of of = row_of(reading.quantity).of;
            if (of == ReadingRow::Of::link) add_link(reading.subject);
            if (of == ReadingRow::Of::body) add(reading.subject);
            if (reading.about.at == Pivot::At::body) add(reading.about.index);
            if (reading.about.at == Pivot::At::hinge) add_link(reading.about.index);
            // Any body may press on a fixed one, and raise the level of a tank.
            const bool is_own = of == ReadingRow::Of::body
                                    ? can_move(model.bodies[reading.subject]) &&
                                          reading.quantity != Quantity::liquid_pressure &&
                                          reading.quantity != Quantity::draft && reading.quantity != Quantity::slip
                                    : of == ReadingRow::Of::link || reading.quantity == Quantity::time;
            whole = whole || !is_own;
        }
    };
    for (const Measure& measure : measures) {
        add_formula(measure.formula);
        std::visit(Overloaded{[&](const Comparison& comparison) { add_formula(comparison.margin); },
                              [&](const Touching& pair) {
                                  add(pair.first);
                                  add(pair.second);
                              },
                              [&](const Stopping& stopping) { add(stopping.body); }},
                   measure.condition);
    }
    std::sort(bodies.begin(), bodies.end());
    bodies.erase(std::unique(bodies.begin(), bodies.end()), bodies.end());
    return whole ? std::vector<int>() : bodies;
}

bool looks_at_exact_bodies(const Measure& measure, Run& run) {
    const std::vector<int> bodies = bodies_measured({measure}, run.simulation().model());
    const std::vector<Solver>& fallbacks = run.snapshot(Detail::motion).fallbacks;
    return !bodies.empty() && !fallbacks.empty() &&
           std::all_of(bodies.begin(), bodies.end(), [&](int body) { return fallbacks[body] == Solver::exact; });
}

}  // namespace

std::string describe(Lack lack, double duration) {
    const std::string run = "the " + format_rounded(duration) + " s that the run lasts";
    switch (lack) {
        case Lack::none:
            break;
        case Lack::never_happened:
            return "what it waits for never happens in " + run;
        case Lack::too_few_maxima:
            return "a period needs two maxima in " + run;
        case Lack::no_value:
            return "its formula gives no finite number";
        case Lack::too_fast:
            return "its formula varies too fast to follow";
        case Lack::run_failed:
            return "the run stopped first";
        case Lack::input_lacking:
            return "a measure that it is made from has no value";
    }
    return "";
}

Result result_of(const Expr& expr, const std::vector<std::string>& inputs, const std::vector<Measure>& measures,
                 const std::vector<Result>& results) {
    std::vector<double> slots;
    bool exact = true;
    for (const std::string& name : inputs) {
        const auto is_it = [&](const Measure& each) { return each.name == name; };
        const Result& input = results.at(std::find_if(measures.begin(), measures.end(), is_it) - measures.begin());
        if (!input.value) return {{}, input.lack == Lack::run_failed ? Lack::run_failed : Lack::input_lacking};
        slots.push_back(*input.value);
        exact = exact && input.exact;
    }
    const double value = evaluate(expr, slots);
    return std::isfinite(value) ? Result{.value = value, .exact = exact} : Result{{}, Lack::no_value};
}

// They make no circle, so each pass settles at least one more.
void derive_results(const std::vector<Measure>& measures, std::vector<Result>& results) {
    for (bool changed = true; changed;) {
        changed = false;
        for (std::size_t i = 0; i < measures.size(); ++i) {
            if (measures[i].form != MeasureForm::formula) continue;
            const Result result = result_of(measures[i].formula.expr, measures[i].inputs, measures, results);
            changed = changed || result.value != results[i].value || result.lack != results[i].lack;
            results[i] = result;
        }
    }
}

Measuring::Measuring(const Setup& setup, SolverChoice choice, std::vector<Input> inputs)
    : measures_(setup.measures), run_(script_of(setup, choice, std::move(inputs))) {
    constexpr std::size_t max_changes = 8;
    measured_.results.assign(measures_.size(), {{}, Lack::run_failed});
    if (std::any_of(measures_.begin(), measures_.end(), needs_totals)) run_.keep_totals();
    run_.focus_on(bodies_measured(measures_, *setup.model));
    run_.on_solver_change([this](const SolverChange& change) {
        if (measured_.solver_changes.size() < max_changes) measured_.solver_changes.push_back(change);
    });
    watchers_.reserve(measures_.size());
    for (const Measure& each : measures_) {
        const bool watched = each.form != MeasureForm::formula;
        watchers_.push_back(watched ? make_watcher(each, setup.duration, run_.simulation(), scales_) : nullptr);
        open_ += watched ? 1 : 0;
    }
}

Measuring::~Measuring() = default;

bool Measuring::step() {
    if (open_ == 0 || !run_.step()) {
        measured_.failure = run_.failure();
        derive_results(measures_, measured_.results);
        return false;
    }
    ++measured_.steps;
    scales_.update(run_.simulation());
    for (std::size_t i = 0; i < watchers_.size(); ++i) {
        const std::optional<Result> result = watchers_[i] ? watchers_[i]->watch() : std::nullopt;
        if (!result) continue;
        measured_.results[i] = *result;
        measured_.results[i].exact = measured_.solver_changes.empty() || looks_at_exact_bodies(measures_[i], run_);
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
