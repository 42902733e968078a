// All that decides a run, bit for bit.
#pragma once

#include <cstddef>
#include <memory>
#include <variant>
#include <vector>

#include "physics/model.hpp"
#include "physics/report.hpp"
#include "weather/input_events.hpp"

namespace freebody {

struct Setup;
struct Weather;

/// What a user does to a run. Only a throw means anything in a scene with no weather.
struct Input {
    double time = 0;  ///< s
    std::variant<Throw, SkyChange, Toss> event;
    bool operator==(const Input&) const = default;
};

/// Two scripts are equal only if they share their model, so comparing them is cheap.
struct Script {
    std::shared_ptr<const Model> model;
    SolverChoice solver = SolverChoice::automatic;
    std::vector<Input> inputs;               ///< in time order
    bool totals = false;                     ///< sum up work, impulse and distance, which costs time
    std::shared_ptr<const Weather> weather;  ///< null for none
    bool operator==(const Script&) const = default;
};

Script script_of(const Setup& setup, SolverChoice solver, std::vector<Input> inputs = {});

/// How many at the front are the same.
std::size_t shared_inputs(const std::vector<Input>& a, const std::vector<Input>& b);

/// Seconds: when runs with these inputs first go different ways; `infinity` if they never do.
double parting_time(const std::vector<Input>& a, const std::vector<Input>& b);

}  // namespace freebody
