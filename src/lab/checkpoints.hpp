// Copies of a simulation from along its run, so that any time can be reached again without starting over.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "physics/simulation.hpp"
#include "weather/weather_controller.hpp"

namespace freebody {

struct Checkpoint {
    Simulation simulation;
    std::int64_t steps = 0;  ///< taken so far
    std::size_t inputs = 0;  ///< applied so far
    std::optional<WeatherController> weather;
};

/// They are evenly spaced in steps, which is in effort. When they outgrow the budget, every other one goes.
class Checkpoints {
public:
    explicit Checkpoints(std::size_t budget_in_bytes) : budget_(budget_in_bytes) {}

    /// Keeps a copy if one is due.
    void offer(const Checkpoint& checkpoint);

    /// The last whose step begins at or before `time`, or null.
    const Checkpoint* latest_by(double time) const;

    /// Drops those whose step begins after `time`, or that have had more than so many inputs.
    void forget_after(double time, std::size_t inputs);

private:
    template <class Unwanted>
    void drop(Unwanted unwanted);

    std::vector<Checkpoint> kept_;
    std::size_t budget_;
    std::size_t bytes_ = 0;     ///< an estimate, on the high side
    std::int64_t spacing_ = 8;  ///< steps
};

}  // namespace freebody
