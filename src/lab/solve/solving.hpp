// Finds the parameters with which a goal comes true, by running the scene.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "lab/solve/goal.hpp"

namespace freebody {

/// Call `next_points`, run a trial at each and `add` it, until there are none. Then there are findings.
class Solving {
public:
    static constexpr std::size_t max_unknowns = 3;

    /// Throws BadInput with no place.
    Solving(Scene scene, const std::vector<std::string>& unknowns, Goal goal,
            SolverChoice solver = SolverChoice::automatic, std::vector<Input> inputs = {});

    /// Each has a value for each unknown, in its own unit.
    std::vector<Numbers> next_points();

    /// Several threads may call it at once. The run refers to this, and never throws BadInput.
    std::unique_ptr<TrialRun> start(const Numbers& point) const;

    void add(const Numbers& point, search::Trial trial) { trials_.add(point, std::move(trial)); }

    /// As it is given, with only the measures that may be seen.
    const Setup& setup() const { return setup_; }
    const std::vector<Parameter>& unknowns() const { return unknowns_; }
    const Goal& goal() const { return goal_; }
    const std::vector<Steered>& steered() const { return steered_; }
    const std::map<Numbers, search::Trial>& trials() const { return trials_.done(); }
    const search::Findings& findings() const { return findings_; }

    /// s: of its runs. They are longer than the scene's where an edge would else be only where the run ends first.
    double duration() const { return lengthening_ * setup_.duration; }
    /// No longer run settled the edges, so they are those of the scene's own duration.
    bool edge_is_of_duration() const { return edge_is_of_duration_; }

private:
    search::Findings look();
    bool wants_longer_runs();

    Scene scene_;
    Setup setup_;
    std::vector<Parameter> unknowns_;
    Goal goal_;
    std::vector<Steered> steered_;
    SolverChoice solver_;
    std::vector<Input> inputs_;
    search::Trials trials_;
    search::Findings findings_;
    double lengthening_ = 1;
    std::vector<Numbers> shorter_solutions_;                  ///< with runs half as long
    std::pair<search::Trials, search::Findings> as_written_;  ///< with the scene's own
    bool edge_is_of_duration_ = false;
};

/// The parameters whose values may be seen and changed, with the sliders first.
std::vector<std::string> free_parameters(const Setup& setup);

}  // namespace freebody
