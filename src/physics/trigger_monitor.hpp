// Watches each step, whichever solver took it, for the instant at which a trigger fires.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "physics/model.hpp"
#include "physics/report.hpp"

namespace freebody {

using Sampler = std::function<void(double time, Detail detail, Snapshot& out)>;

struct Firing {
    double time = infinity;     ///< s
    std::vector<int> triggers;  ///< all that fire then
};

/// What is remembered of one trigger from step to step.
struct Watch {
    double from = 0;           ///< s: it is not watched before this, and never again once it has fired
    int follows = no_trigger;  ///< the trigger whose firing sets `from`
    bool held = true;          ///< so that a comparison that is true from the start has not turned true
    double fastest = 0;        ///< m/s so far, of a body that is to stop
    bool travels = false;      ///< its centre has moved
};

class TriggerMonitor {
public:
    TriggerMonitor() = default;
    explicit TriggerMonitor(const Model& model);

    /// The first firing in the latest step. It may be asked again if that step is cut short. `solvers` has one for each
    /// body.
    Firing search(const Model& model, const Step& step, std::span<const Solver> solvers, const Sampler& sample);

    /// Moves on to the end of the step that was last searched, where these triggers fire.
    void accept(std::span<const int> firing, double time);

private:
    std::vector<Watch> at_begin_;
    std::vector<Watch> at_end_;
};

/// Whether a body is accelerating under gravity and drag alone. It needs Detail::forces.
bool in_free_flight(int body, const Model& model, const Snapshot& now);

}  // namespace freebody
