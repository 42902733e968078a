#include "analysis/graphs.hpp"

#include <algorithm>
#include <utility>

#include "instruments/instruments.hpp"
#include "lab/curve_recorder.hpp"
#include "lab/run.hpp"
#include "scene/assignment.hpp"
#include "workspace/document.hpp"
#include "workspace/panel.hpp"
#include "workspace/playback.hpp"
#include "workspace/task.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr const char* plotting_task = "graphs";
constexpr std::size_t max_earlier = 3;

std::vector<std::string> formulas_in(const Setup& setup) {
    std::vector<std::string> texts;
    for (const GraphPlan& plan : graphs_of(setup)) {
        texts.push_back(plan.x);
        texts.insert(texts.end(), plan.y.begin(), plan.y.end());
    }
    std::sort(texts.begin(), texts.end());
    texts.erase(std::unique(texts.begin(), texts.end()), texts.end());
    return texts;
}

/// Follows one run after another.
class PlottingTask final : public Task {
public:
    PlottingTask(std::vector<GraphRun> runs, std::vector<std::string> formulas)
        : runs_(std::move(runs)), formulas_(std::move(formulas)) {
        for (GraphRun& run : runs_) run.curves.reset();
    }

    bool advance(const HasTime& has_time) override {
        do {
            if (!work_) begin(runs_[next_]);
            const bool more = work_->run.step() && work_->recorder.watch(work_->run.simulation());
            // A slow run is handed over in parts, so that its graph grows while it plays.
            if (!more || (!has_time() && work_->run.time() >= work_->handed_over + runs_[next_].duration / 50))
                hand_over();
            if (more) continue;
            work_.reset();
            ++next_;
        } while (next_ < runs_.size() && has_time());
        return next_ == runs_.size();
    }

    void deliver(Workspace& workspace, bool /*unused*/) override {
        Graphs& graphs = workspace.part<Graphs>();
        for (std::size_t i = 0; i < runs_.size(); ++i) {
            if (!runs_[i].curves) continue;
            if (graphs.now.id == runs_[i].id && (i < next_ || reach_of(runs_[i]) > reach_of(graphs.now)))
                graphs.now.curves = runs_[i].curves;
            for (GraphRun& run : graphs.earlier) {
                if (run.id == runs_[i].id && i < next_) run.curves = runs_[i].curves;
            }
        }
    }

private:
    struct Work {
        NamedCurves named;
        CurveRecorder recorder;
        Run run;
        double handed_over = 0;  ///< s
    };

    static double reach_of(const GraphRun& run) {
        return run.curves && !run.curves->curves.times.empty() ? run.curves->curves.times.back() : 0;
    }

    void begin(const GraphRun& run) {
        NamedCurves named;
        std::vector<Formula> formulas;
        for (const std::string& text : formulas_) {
            std::optional<Formula> formula = visible_formula(*run.setup, text);
            if (!formula) continue;
            named.formulas.push_back(text);
            named.units.push_back(formula->unit);
            formulas.push_back(std::move(*formula));
        }
        CurveRecorder recorder(run.setup, std::move(formulas), run.duration);
        Script script = run.script;
        script.totals = recorder.needs_totals();
        work_ = std::make_unique<Work>(Work{std::move(named), std::move(recorder), Run(std::move(script))});
    }

    void hand_over() {
        work_->handed_over = work_->run.time();
        runs_[next_].curves = std::make_shared<const NamedCurves>(
            NamedCurves{work_->named.formulas, work_->named.units, work_->recorder.curves()});
    }

    std::vector<GraphRun> runs_;
    std::vector<std::string> formulas_;
    std::size_t next_ = 0;
    std::unique_ptr<Work> work_;
};

bool same_rules(const Setup& a, const Setup& b) {
    if (!a.assignment || !b.assignment) return !a.assignment && !b.assignment;
    return a.assignment->seed == b.assignment->seed && a.assignment->readings == b.assignment->readings &&
           a.assignment->hidden == b.assignment->hidden && a.assignment->noise == b.assignment->noise;
}

/// A throttle has been moved, which makes no other run.
bool goes_on_driving(const Setup& before, const Setup& after) {
    for (std::size_t i = 0; i < std::min(before.throttles.size(), after.throttles.size()); ++i) {
        if (!after.throttles[i].record.empty() && after.throttles[i].record != before.throttles[i].record) return true;
    }
    return false;
}

/// A run that has been watched is kept for comparison, once for a whole drag.
void keep_for_comparison(Workspace& workspace) {
    Graphs& graphs = workspace.part<Graphs>();
    if (!graphs.provisional && has_played(workspace) && !graphs_of(workspace.setup()).empty()) {
        graphs.earlier.insert(graphs.earlier.begin(), graphs.now);
        if (workspace.tasks().contains(plotting_task)) graphs.earlier.front().curves.reset();
    }
    graphs.provisional = workspace.document().in_gesture();
}

std::optional<std::size_t> place_in(const GraphRun& run, const std::string& formula) {
    if (!run.curves) return std::nullopt;
    const std::vector<std::string>& all = run.curves->formulas;
    const auto found = std::find(all.begin(), all.end(), formula);
    return found != all.end() ? std::optional(static_cast<std::size_t>(found - all.begin())) : std::nullopt;
}

}  // namespace

void update_graphs(Workspace& workspace, const SceneChange& change) {
    const Setup& setup = workspace.setup();
    if (change.opened) {
        if (!graphs_of(setup).empty()) workspace.show("graphs");
        return plot_run(workspace);
    }
    Graphs& graphs = workspace.part<Graphs>();
    const Setup& before = *change.before;
    if (workspace.playback().furthest() >= graphs.now.duration)
        graphs.played_out = std::min(graphs.played_out, graphs.now.duration);
    if (change.model && !goes_on_driving(before, setup)) keep_for_comparison(workspace);
    if (!same_rules(before, setup)) {
        graphs.earlier.clear();
        graphs.now.curves.reset();
    }
    // Another question's run would pass for the ghost.
    if (change.instead && workspace.is_in(ModeKind::questions)) graphs.earlier.clear();
    const bool other_formulas = formulas_in(before) != formulas_in(setup);
    for (GraphRun& run : graphs.earlier) {
        if (other_formulas) run.curves.reset();
    }
    if (change.model || other_formulas || !same_rules(before, setup) || before.parameters != setup.parameters ||
        before.names != setup.names || graphs.now.duration != workspace.playback().duration()) {
        plot_run(workspace);
    }
}

void settle_graphs(Workspace& workspace) {
    Graphs& graphs = workspace.part<Graphs>();
    graphs.provisional = false;
    std::erase_if(graphs.earlier, [&](const GraphRun& run) {
        return *run.script.model == *graphs.now.script.model && run.script.inputs == graphs.now.script.inputs;
    });
}

void plot_run(Workspace& workspace) {
    Graphs& graphs = workspace.part<Graphs>();
    const Playback& playback = workspace.playback();
    graphs.now = {graphs.now.id + 1, workspace.shared_setup(), playback.script(), playback.duration(),
                  graphs.now.curves};
    if (!graphs.provisional) settle_graphs(workspace);
    graphs.earlier.resize(std::min(graphs.earlier.size(), max_earlier));
    if (graphs_of(workspace.setup()).empty()) {
        graphs.now.curves.reset();
        return workspace.cancel(plotting_task);
    }
    std::vector<GraphRun> runs{graphs.now};
    for (const GraphRun& run : graphs.earlier) {
        if (!run.curves) runs.push_back(run);
    }
    workspace.start(plotting_task, std::make_shared<PlottingTask>(std::move(runs), formulas_in(workspace.setup())));
}

const std::vector<GraphPlan>& graphs_of(const Setup& setup) {
    static const std::vector<GraphPlan> none;
    return setup.graphs ? setup.graphs->all : none;
}

std::optional<Formula> visible_formula(const Setup& setup, const std::string& text) {
    try {
        Formula formula = parse_column(setup, text);
        return may_see(setup, formula) ? std::optional(std::move(formula)) : std::nullopt;
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

std::vector<std::string> visible_curves(const Setup& setup, const GraphPlan& plan) {
    if (!setup.assignment) return plan.y;
    std::vector<std::string> curves = visible_formula(setup, plan.x) ? plan.y : std::vector<std::string>{};
    std::erase_if(curves, [&](const std::string& text) { return !visible_formula(setup, text); });
    return curves;
}

std::optional<Curve> curve_of(const GraphRun& run, const std::string& x, const std::string& y) {
    const std::optional<std::size_t> across = place_in(run, x);
    const std::optional<std::size_t> up = place_in(run, y);
    if (!across || !up || run.curves->curves.times.empty()) return std::nullopt;
    return Curve(run.curves->curves, *across, *up);
}

std::string unit_in(const GraphRun& run, const std::string& formula) {
    const std::optional<std::size_t> place = place_in(run, formula);
    return place ? run.curves->units[*place] : "";
}

bool is_predicting(const Workspace& workspace, const GraphPlan& plan) { return plan.predict && !has_played(workspace); }

std::string text_of(const GraphPlan& plan) {
    std::string text;
    for (const std::string& curve : plan.y) text += (text.empty() ? "" : ", ") + curve;
    return plan.x == "t" ? text : text + " vs " + plan.x;
}

}  // namespace freebody
