// What should come true, and one run's test of it.
#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "lab/chart.hpp"
#include "lab/solve/trials.hpp"

namespace freebody {

struct DataPlot;

// Formulas are of measures and parameters, as typed.

struct EqualSides {
    std::string left;
    std::string right;
};

struct Optimum {
    std::string formula;
    bool greatest = true;
};

/// Where a measure starts or stops having a value.
struct Onset {
    std::string measure;
};

struct DataToMatch {
    std::string reading;             ///< a formula of readings
    std::vector<ChartPoint> points;  ///< SI, in order of time
};

using Goal = std::variant<std::vector<EqualSides>, Optimum, Onset, DataToMatch>;

/// `shift` is the data's x at which the run starts, and earlier rows are left out. Throws BadInput with no place.
DataToMatch data_to_match(const Setup& setup, const std::string& reading, const DataPlot& plot, double shift);

/// A quantity that a goal steers, for messages and graphs.
struct Steered {
    std::string label;
    std::string unit;  ///< SI
};

/// One for each equation, or else one. Throws BadInput with no place if the goal does not suit the scene.
std::vector<Steered> steered_by(const Goal& goal, const Setup& setup);

/// One run, a step at a time.
class TrialRun {
public:
    TrialRun() = default;
    TrialRun(const TrialRun&) = delete;
    TrialRun& operator=(const TrialRun&) = delete;
    virtual ~TrialRun() = default;

    /// Gives the trial once it is over. Throws BadInput if the goal's formulas have no value with these parameters.
    virtual std::optional<search::Trial> step() = 0;
};

/// It refers to `goal`. The setup has only measures that may be seen.
std::unique_ptr<TrialRun> start_trial(const Goal& goal, Setup setup, SolverChoice solver, std::vector<Input> inputs);

}  // namespace freebody
