#include "lab/solve/solving.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>
#include <utility>

#include "lab/sensing.hpp"
#include "lab/solve/searches.hpp"
#include "math/overloaded.hpp"
#include "scene/assignment.hpp"
#include "scene/formula/vocabulary.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// Turns whatever is refused with these values into a trial that has none.
class GuardedTrial final : public TrialRun {
public:
    explicit GuardedTrial(std::function<std::unique_ptr<TrialRun>()> start) : start_(std::move(start)) {}

    std::optional<search::Trial> step() override {
        try {
            if (!run_) run_ = start_();
            return run_->step();
        } catch (const BadInput& bad) {
            return search::Trial{.trouble = bad.what()};
        }
    }

private:
    std::function<std::unique_ptr<TrialRun>()> start_;
    std::unique_ptr<TrialRun> run_;
};

Parameter unknown_called(const Setup& setup, const std::string& name) {
    refuse_if_hidden(*setup.vocabulary, trim(name));
    const Parameter& parameter = setup.parameters.at(parameter_called(*setup.vocabulary, name));
    const std::vector<std::string> free = free_parameters(setup);
    if (std::find(free.begin(), free.end(), parameter.name) == free.end())
        throw BadInput(in_quotes(parameter.name) + " has no slider, and this assignment is locked");
    return parameter;
}

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

void refuse_wrong_count(const Goal& goal, std::size_t unknowns) {
    if (unknowns == 0 || unknowns > Solving::max_unknowns)
        throw BadInput("choose one, two or three parameters to find");
    if (const auto* equations = std::get_if<std::vector<EqualSides>>(&goal);
        equations != nullptr && equations->size() != unknowns) {
        throw BadInput("there must be as many equations as unknowns, not " + counted(equations->size(), "equation") +
                       " for " + counted(unknowns, "unknown"));
    }
    if (std::holds_alternative<Onset>(goal) && unknowns > 1) throw BadInput("an edge is found along one unknown only");
    if (const auto* data = std::get_if<DataToMatch>(&goal); data != nullptr && data->points.size() < unknowns) {
        throw BadInput("the data has " + counted(data->points.size(), "row") +
                       " from the run's start on, too few for " + counted(unknowns, "unknown"));
    }
}

}  // namespace

Solving::Solving(Scene scene, const std::vector<std::string>& unknowns, Goal goal, SolverChoice solver,
                 std::vector<Input> inputs)
    : scene_(std::move(scene)),
      setup_(compile(scene_)),
      goal_(std::move(goal)),
      solver_(solver),
      inputs_(std::move(inputs)) {
    if (setup_.puzzle) throw BadInput("this is a level, which is for the player to solve");
    keep_visible_measures(setup_);
    for (const std::string& name : unknowns) {
        const Parameter unknown = unknown_called(setup_, name);
        if (std::find(unknowns_.begin(), unknowns_.end(), unknown) != unknowns_.end())
            throw BadInput(in_quotes(unknown.name) + " is named twice");
        unknowns_.push_back(unknown);
    }
    refuse_wrong_count(goal_, unknowns_.size());
    steered_ = steered_by(goal_, setup_);
}

std::vector<Numbers> Solving::next_points() {
    try {
        findings_ = look();
        if (wants_longer_runs()) look();
        return {};
    } catch (const search::Pending&) {
        return trials_.take_wanted();
    }
}

bool Solving::wants_longer_runs() {
    constexpr double max_lengthening = 8;
    if (!std::holds_alternative<Onset>(goal_) || setup_.assignment || edge_is_of_duration_) return false;
    const std::vector<Numbers>& edges = findings_.solutions;
    const auto happens_as_it_ends = [&](const Numbers& edge) {
        const std::vector<Result>& results = trials_.done().at(edge).measured.results;
        return std::any_of(results.begin(), results.end(),
                           [&](const Result& result) { return result.time > 0.999 * duration(); });
    };
    const auto stays = [](const Numbers& a, const Numbers& b) {
        return std::abs(a[0] - b[0]) <= 1e-3 * std::abs(a[0]);
    };
    const bool has_stayed =
        std::equal(edges.begin(), edges.end(), shorter_solutions_.begin(), shorter_solutions_.end(), stays);
    if (lengthening_ == 1 ? edges.empty() : has_stayed) return false;
    if (!edges.empty() && std::none_of(edges.begin(), edges.end(), happens_as_it_ends)) return false;
    if (edges.empty() || lengthening_ >= max_lengthening) {
        std::tie(trials_, findings_) = as_written_;
        lengthening_ = 1;
        edge_is_of_duration_ = true;
        return false;
    }
    if (lengthening_ == 1) as_written_ = {trials_, findings_};
    shorter_solutions_ = edges;
    lengthening_ *= 2;
    trials_ = {};
    return true;
}

search::Findings Solving::look() {
    std::vector<search::Variable> all;
    all.reserve(unknowns_.size());
    for (const Parameter& unknown : unknowns_) all.push_back({unknown.value, unknown.min, unknown.max});
    const bool one = all.size() == 1;
    return std::visit(
        Overloaded{
            [&](const std::vector<EqualSides>&) {
                return one ? search::zeros_along(trials_, all[0]) : search::zeros_within(trials_, all);
            },
            [&](const Optimum&) { return one ? search::min_along(trials_, all[0]) : search::min_within(trials_, all); },
            [&](const Onset&) { return search::edges_along(trials_, all[0]); },
            [&](const DataToMatch&) { return search::fit_within(trials_, all); }},
        goal_);
}

std::unique_ptr<TrialRun> Solving::start(const Numbers& point) const {
    return std::make_unique<GuardedTrial>([this, point] {
        Scene scene = scene_;
        for (std::size_t i = 0; i < point.size(); ++i) set_parameter(scene, unknowns_[i].name, point[i]);
        Setup setup = compile_change(scene_, scene);
        setup.duration *= lengthening_;
        keep_visible_measures(setup);
        return start_trial(goal_, std::move(setup), solver_, inputs_);
    });
}

std::vector<std::string> free_parameters(const Setup& setup) {
    std::vector<std::string> names;
    for (const bool ranged : {true, false}) {
        for (const Parameter& parameter : setup.parameters) {
            const bool is_slider = parameter.min && parameter.max;
            if (is_slider == ranged && !is_hidden(setup, parameter.name) && (is_slider || !is_locked(setup)))
                names.push_back(parameter.name);
        }
    }
    return names;
}

}  // namespace freebody
