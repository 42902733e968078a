#include "analysis/solve.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>

#include "analysis/analysis.hpp"
#include "analysis/data_overlay.hpp"
#include "forms/parameter_rows.hpp"
#include "forms/unknowns.hpp"
#include "scene/edit/guard.hpp"
#include "scene/edit/references.hpp"
#include "scene/edit/typed_measure.hpp"
#include "scene/measure_formula.hpp"
#include "scene/number.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"
#include "workspace/task.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr const char* solve_task = "solve";
constexpr int figures_taken = 9;

std::size_t nearest_solution(const Solving& solving) {
    const auto distance = [&](const Numbers& point) { return std::abs(point[0] - solving.unknowns()[0].value); };
    const std::vector<Numbers>& all = solving.findings().solutions;
    return std::min_element(all.begin(), all.end(),
                            [&](const Numbers& a, const Numbers& b) { return distance(a) < distance(b); }) -
           all.begin();
}

bool is_at_a_limit(const Solving& solving, const Numbers& point) {
    for (std::size_t j = 0; j < point.size(); ++j) {
        if (point[j] == solving.unknowns()[j].min || point[j] == solving.unknowns()[j].max) return true;
    }
    return false;
}

/// Nothing was found in the sliders' ranges, or a match was stopped by one.
bool may_lie_beyond(const Solving& solving) {
    const std::vector<Numbers>& solutions = solving.findings().solutions;
    return solutions.empty() ||
           (std::holds_alternative<DataToMatch>(solving.goal()) && is_at_a_limit(solving, solutions[0]));
}

class SolveTask final : public Task {
public:
    /// `beyond` is the same search without the sliders' ranges, or null.
    SolveTask(std::shared_ptr<Solving> within, std::shared_ptr<Solving> beyond)
        : within_(std::move(within)), beyond_(std::move(beyond)), solving_(within_.get()) {}

    bool advance(const HasTime& has_time) override {
        do {
            if (jobs_.empty() && !find_more()) return true;
            std::atomic<std::size_t> next = 0;
            on_cores(static_cast<int>(jobs_.size()), has_time, [&](const HasTime& own_time) { work(next, own_time); });
            runs_ += std::erase_if(jobs_, [&](const Job& job) {
                if (job.trial) solving_->add(job.point, *job.trial);
                return job.trial.has_value();
            });
        } while (has_time());
        return false;
    }

    void deliver(Workspace& workspace, bool done) override {
        auto& state = workspace.part<SolveState>();
        state.runs = runs_;
        if (!done) return;
        const bool went_beyond = solving_ == beyond_.get() && !beyond_->findings().solutions.empty();
        state.outcome = went_beyond ? beyond_ : within_;
        if (!state.outcome->findings().solutions.empty())
            workspace.attempt([&] { take_solution(workspace, nearest_solution(*state.outcome)); });
    }

private:
    struct Job {
        Numbers point;
        std::unique_ptr<TrialRun> run;
        std::optional<search::Trial> trial;
    };

    /// On each core: takes the next job that no other has.
    void work(std::atomic<std::size_t>& next, const HasTime& has_time) {
        for (std::size_t i = next++; i < jobs_.size(); i = next++) {
            Job& job = jobs_[i];
            if (!job.run) job.run = solving_->start(job.point);
            while (!job.trial) {
                job.trial = job.run->step();
                if (!job.trial && !has_time()) return;
            }
            job.run.reset();
            if (!has_time()) return;
        }
    }

    bool find_more() {
        std::vector<Numbers> points = solving_->next_points();
        if (points.empty() && solving_ == within_.get() && beyond_ && may_lie_beyond(*within_)) {
            solving_ = beyond_.get();
            points = solving_->next_points();
        }
        for (Numbers& point : points) jobs_.push_back({std::move(point)});
        return !jobs_.empty();
    }

    std::shared_ptr<Solving> within_;
    std::shared_ptr<Solving> beyond_;
    Solving* solving_;
    std::vector<Job> jobs_;
    std::size_t runs_ = 0;
};

/// A side that says when to read something becomes a measure of `scene`, and is called by its own words.
std::string as_formula(const Workspace& workspace, const std::string& typed, Scene& scene) {
    const Setup& setup = workspace.setup();
    std::string text(trim(typed));
    if (const std::optional<Value> measure = measure_from(text)) {
        make_at(scene.root, {"measures", text}) = *measure;
        return spelt_in_formulas(text);
    }
    try {
        const bool names_a_measure = !measures_named_in(*setup.vocabulary, setup.measures, text).empty();
        if (names_a_measure || parse_column(setup, text).readings.empty()) return text;
    } catch (const BadInput&) {
        return text;  // it is refused as a formula of measures, which suggests their names too
    }
    throw BadInput(text + " changes through the run, so say when to read it: " + text + " at 1 s, max " + text +
                   ", or " + text + " when something happens");
}

Goal goal_of(const Workspace& workspace, std::size_t unknowns, Scene& scene) {
    const auto& state = workspace.part<SolveState>();
    if (state.aim == SolveAim::match) return overlaid_data(workspace);
    const auto side = [&](const std::string& typed, const char* missing) {
        if (trim(typed).empty()) throw BadInput(missing);
        return as_formula(workspace, typed, scene);
    };
    const char* no_result = "say which result is meant, such as ball.x when ball touches ground";
    if (state.aim == SolveAim::onset) return Onset{side(state.equations[0].left, no_result)};
    if (state.aim != SolveAim::equal)
        return Optimum{side(state.equations[0].left, no_result), state.aim == SolveAim::greatest};
    std::vector<EqualSides> equations;
    equations.reserve(unknowns);
    for (std::size_t i = 0; i < unknowns; ++i) {
        equations.push_back({side(state.equations.at(i).left, no_result),
                             side(state.equations.at(i).right, "say what it should come to, such as 30 m")});
    }
    return equations;
}

/// None if no range may be passed: there is none, or a lesson or an assignment relies on them. An angle's is kept,
/// since past it lie only the same directions again.
std::optional<Scene> without_ranges(Scene scene, const Setup& setup, const std::vector<std::string>& unknowns) {
    const Scene before = scene;
    for (const std::string& name : unknowns) {
        if (setup.lesson || setup.assignment || find_parameter(setup, name)->unit == "deg") continue;
        for (const char* limit : {"min", "max"}) erase_at(scene.root, {"parameters", name, limit});
    }
    return scene == before ? std::nullopt : std::optional(std::move(scene));
}

}  // namespace

SolveAim solve_aim_called(const std::string& word) {
    const auto* found = std::find(solve_aims.begin(), solve_aims.end(), word);
    return found == solve_aims.end() ? SolveAim::equal : static_cast<SolveAim>(found - solve_aims.begin());
}

std::vector<std::string> unknowns_of(const Workspace& workspace) {
    const std::vector<std::string> free = free_parameters(workspace.setup());
    std::vector<std::string> names;
    for (const std::string& name : workspace.part<Unknowns>().names) {
        if (std::find(free.begin(), free.end(), name) != free.end() &&
            std::find(names.begin(), names.end(), name) == names.end())
            names.push_back(name);
    }
    if (names.empty() && !free.empty()) names.push_back(free.front());
    const bool takes_one = workspace.part<SolveState>().aim == SolveAim::onset;
    names.resize(std::min(names.size(), takes_one ? 1 : Solving::max_unknowns));
    return names;
}

void start_solving(Workspace& workspace) {
    const std::vector<std::string> unknowns = unknowns_of(workspace);
    Scene scene = workspace.scene();
    const Goal goal = goal_of(workspace, unknowns.size(), scene);
    compile_edit(workspace.scene(), workspace.setup(), scene);  // which refuses a measure of what is hidden
    auto within = std::make_shared<Solving>(scene, unknowns, goal, workspace.solver());
    std::shared_ptr<Solving> beyond;
    if (const std::optional<Scene> open = without_ranges(scene, workspace.setup(), unknowns))
        beyond = std::make_shared<Solving>(*open, unknowns, goal, workspace.solver());
    drop_solutions(workspace);
    workspace.part<SolveState>().basis = basis_of(workspace.scene(), unknowns);
    workspace.start(solve_task, std::make_shared<SolveTask>(std::move(within), std::move(beyond)));
}

bool is_solving(const Workspace& workspace) { return workspace.tasks().contains(solve_task); }

void drop_solutions(Workspace& workspace) {
    workspace.cancel(solve_task);
    auto& state = workspace.part<SolveState>();
    state.runs = 0;
    state.outcome.reset();
}

void update_solving(Workspace& workspace) {
    const auto& state = workspace.part<SolveState>();
    if ((state.outcome || is_solving(workspace)) && basis_of(workspace.scene(), unknowns_of(workspace)) != state.basis)
        drop_solutions(workspace);
}

void take_solution(Workspace& workspace, std::size_t solution) {
    const std::shared_ptr<const Solving> outcome = workspace.part<SolveState>().outcome;
    const Numbers& values = outcome->findings().solutions.at(solution);
    workspace.edit("Solve for " + outcome->unknowns()[0].name, [&](Scene& scene) {
        for (std::size_t j = 0; j < values.size(); ++j) {
            const Parameter& parameter = *find_parameter(workspace.setup(), outcome->unknowns()[j].name);
            type_parameter(scene, workspace.setup(), parameter, format_rounded(values[j], figures_taken));
        }
    });
}

bool has_taken(const Workspace& workspace, std::size_t solution) {
    const Solving& outcome = *workspace.part<SolveState>().outcome;
    const Numbers& values = outcome.findings().solutions.at(solution);
    for (std::size_t j = 0; j < values.size(); ++j) {
        const Parameter* parameter = find_parameter(workspace.setup(), outcome.unknowns()[j].name);
        if (parameter == nullptr || parameter->value != rounded_to_figures(values[j], figures_taken)) return false;
    }
    return true;
}

}  // namespace freebody
