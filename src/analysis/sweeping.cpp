// The window's sweep: one parameter varied, a run at a time, and the scene's measures tabulated.
#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/analysis.hpp"
#include "lab/sensing.hpp"
#include "lab/solve/solving.hpp"
#include "lab/sweep.hpp"
#include "lab/words.hpp"
#include "scene/assignment.hpp"
#include "scene/measure_formula.hpp"
#include "scene/number.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/task.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr const char* sweep_task = "sweep";
constexpr std::int64_t max_runs = 10'000;

Setup with_visible_measures(Setup setup) {
    keep_visible_measures(setup);
    return setup;
}

class SweepTask final : public Task {
public:
    SweepTask(Sweep sweep, const Setup& setup, SolverChoice solver) : sweep_(std::move(sweep)), solver_(solver) {
        const std::string& varied = sweep_.axes().front().parameter;
        table_.columns.push_back({varied, find_parameter(setup, varied)->unit});
        noise_.push_back(0);
        for (const Measure& measure : with_visible_measures(setup).measures) {
            table_.columns.push_back({measure.name, measure.unit});
            noise_.push_back(noise_in(setup, measure));
        }
    }

    bool advance(const HasTime& has_time) override {
        do {
            if (!measuring_ && !begin_run()) continue;
            if (!measuring_->step()) end_run();
        } while (!is_done() && has_time());
        return is_done();
    }

    void deliver(Workspace& workspace, bool /*unused*/) override {
        FitSheet& sheet = workspace.part<Analysis>().sweep.sheet;
        if (table_.rows() == (sheet.data ? sheet.data->rows() : 0)) return;
        sheet.data = std::make_shared<const Dataset>(with_parameters());
        sheet.noise = noise_;
        update_sweep(workspace);
    }

private:
    std::int64_t next() const { return static_cast<std::int64_t>(table_.rows()); }
    bool is_done() const { return next() == sweep_.runs(); }

    void note(const Problem& problem) {
        constexpr std::size_t max = 3;
        if (table_.notes.size() < max) table_.notes.push_back(problem.place + ": " + problem.cause);
    }

    void add_row(const std::vector<Result>& results) {
        const double value = sweep_.values(next()).front();
        table_.columns.front().values.push_back(value);
        for (std::size_t i = 1; i < table_.columns.size(); ++i)
            table_.columns[i].values.push_back(i <= results.size() ? results[i - 1].value.value_or(no_number)
                                                                   : no_number);
    }

    /// A value with which the scene does not hold together gives an empty row.
    bool begin_run() {
        try {
            setup_ = with_visible_measures(sweep_.setup(next()));
        } catch (const BadInput& bad) {
            note(bad.problems().at(0));
            constants_.emplace_back();
            add_row({});
            return false;
        }
        measuring_ = std::make_unique<Measuring>(setup_, solver_);
        return true;
    }

    void end_run() {
        Measured measured = measuring_->measured();
        measuring_.reset();
        sense_results(setup_, measured.results);
        if (measured.failure) note(sweep_.labelled(next(), {"", describe(*measured.failure, setup_.names)}));
        constants_.push_back(known_constants(setup_));
        add_row(measured.results);
    }

    /// A parameter that is made from the varied one is a column, and any other a constant.
    Dataset with_parameters() const {
        Dataset table = table_;
        const auto whole =
            std::find_if(constants_.begin(), constants_.end(), [](const auto& run) { return !run.empty(); });
        for (std::size_t i = 0; whole != constants_.end() && i < whole->size(); ++i) {
            const NamedNumber& first = (*whole)[i];
            const auto is_it = [&](const DataColumn& column) { return column.name == first.name; };
            if (std::any_of(table_.columns.begin(), table_.columns.end(), is_it)) continue;
            DataColumn column{first.name, first.unit};
            bool varies = false;
            for (const std::vector<NamedNumber>& run : constants_) {
                column.values.push_back(i < run.size() ? run[i].value : no_number);
                varies = varies || (i < run.size() && run[i].value != first.value);
            }
            if (varies) table.columns.push_back(std::move(column));
            if (!varies) table.constants.push_back(first);
        }
        return table;
    }

    Sweep sweep_;
    SolverChoice solver_;
    Dataset table_;
    std::vector<double> noise_;
    std::vector<std::vector<NamedNumber>> constants_;  ///< of each run
    Setup setup_;
    std::unique_ptr<Measuring> measuring_;
};

}  // namespace

SweepPlan sweep_plan_of(const Setup& setup) {
    SweepPlan plan = setup.sweep ? *setup.sweep : SweepPlan{};
    const std::vector<std::string> names = free_parameters(setup);
    if (std::find(names.begin(), names.end(), plan.vary) == names.end()) plan = {names.empty() ? "" : names.front()};
    const Parameter* parameter = find_parameter(setup, plan.vary);
    if (parameter == nullptr) return plan;
    const double size = parameter->value != 0 ? std::abs(parameter->value) : 1;
    const double min = parameter->min.value_or(parameter->value - size / 2);
    const double max = parameter->max.value_or(parameter->value + size);
    if (plan.from.empty()) plan.from = format_rounded(min, 15);
    if (plan.to.empty()) plan.to = format_rounded(max, 15);
    if (plan.step.empty()) {
        // Only the leading number is read: a limit is written out in the parameter's own unit.
        const auto number_in = [&](const std::string& text, double otherwise) {
            const bool own_unit = !parameter->unit.empty() && text.ends_with(parameter->unit);
            return parse_number(
                       trim(std::string_view(text).substr(0, text.size() - (own_unit ? parameter->unit.size() : 0))))
                .value_or(otherwise);
        };
        const double span = number_in(plan.to, max) - number_in(plan.from, min);
        plan.step = format_rounded(span != 0 ? std::copysign(round_step(std::abs(span) / 7), span) : 1);
    }
    if (plan.x.empty()) plan.x = plan.vary;
    const Setup visible = with_visible_measures(setup);
    if (plan.y.empty() && !visible.measures.empty()) plan.y = visible.measures.front().name;
    return plan;
}

void start_sweep(Workspace& workspace) {
    const Setup& setup = workspace.setup();
    const SweepPlan plan = sweep_plan_of(setup);
    if (plan.vary.empty()) throw BadInput("the scene has no parameter to vary");
    if (with_visible_measures(setup).measures.empty()) throw BadInput("add something to measure first");
    Sweep sweep(workspace.scene());
    sweep.vary(plan.vary, plan.from, plan.to, plan.step);
    if (sweep.runs() > max_runs) {
        throw BadInput("that is " + std::to_string(sweep.runs()) +
                       " runs, and a sweep makes up to 10,000; take a larger step");
    }
    for (const std::int64_t run : {std::int64_t{0}, sweep.runs() - 1}) sweep.setup(run);
    SweepState& state = workspace.part<Analysis>().sweep;
    state = {{.view = state.sheet.view}, sweep.runs(), plan.vary, basis_of(workspace.scene(), {plan.vary})};
    workspace.start(sweep_task, std::make_shared<SweepTask>(std::move(sweep), setup, workspace.solver()));
}

bool is_sweeping(const Workspace& workspace) { return workspace.tasks().contains(sweep_task); }
void stop_sweep(Workspace& workspace) { workspace.cancel(sweep_task); }

void update_sweep(Workspace& workspace) {
    SweepState& state = workspace.part<Analysis>().sweep;
    if (state.runs == 0) return;
    const SweepPlan plan = sweep_plan_of(workspace.setup());
    const Value basis = basis_of(workspace.scene(), {state.varied});
    const Value* rules = basis.find("assignment");
    const Value* earlier_rules = state.basis.find("assignment");
    // A student must not be left with what was measured before things were hidden.
    if (plan.vary != state.varied || (rules != nullptr && (earlier_rules == nullptr || *rules != *earlier_rules))) {
        stop_sweep(workspace);
        state = {{.view = state.sheet.view}};
        return;
    }
    state.stale = basis != state.basis;
    work_through(state.sheet, {{plan.x, plan.y}, plan.fit, plan.find}, workspace.setup());
}

}  // namespace freebody
