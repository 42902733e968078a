// Single results of a run, located in time as exactly as its events are.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lab/run.hpp"
#include "lab/scales.hpp"
#include "scene/setup.hpp"

namespace freebody {

class Watcher;

/// Why a measure has no value.
enum class Lack : std::uint8_t { none, never_happened, too_few_maxima, no_value, too_fast, run_failed, input_lacking };

struct Result {
    std::optional<double> value;  ///< SI, and finite
    Lack lack = Lack::none;
    bool cut_short = false;      ///< a max or a min was still being bettered when the run ended
    std::optional<double> time;  ///< s: when what it waited for happened
    bool exact = true;           ///< the bodies that it looks at had not left the exact solver
};

/// To follow `has no value: `, for a run of this duration.
std::string describe(Lack lack, double duration);

/// A formula whose slots hold the measures called `inputs`.
Result result_of(const Expr& expr, const std::vector<std::string>& inputs, const std::vector<Measure>& measures,
                 const std::vector<Result>& results);

/// Works out the measures that are formulas of others.
void derive_results(const std::vector<Measure>& measures, std::vector<Result>& results);

struct Measured {
    std::vector<Result> results;  ///< one for each of the scene's measures
    std::optional<Failure> failure;
    std::vector<SolverChange> solver_changes;  ///< the first few
    std::int64_t steps = 0;
};

/// Runs the scene for its duration, or until every measure is known. A measure at a later time extends the run for
/// itself alone.
Measured measure(const Setup& setup, SolverChoice choice = SolverChoice::automatic, std::vector<Input> inputs = {});

/// The same, a step at a time.
class Measuring {
public:
    Measuring(const Setup& setup, SolverChoice choice, std::vector<Input> inputs = {});
    Measuring(const Measuring&) = delete;
    Measuring& operator=(const Measuring&) = delete;
    ~Measuring();

    /// Takes one of the solver's steps. Gives false once there is no more to find.
    bool step();

    const Measured& measured() const { return measured_; }

private:
    std::vector<Measure> measures_;
    Run run_;
    Scales scales_;
    std::vector<std::unique_ptr<Watcher>> watchers_;
    std::size_t open_ = 0;
    Measured measured_;
};

}  // namespace freebody
