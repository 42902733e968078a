// Conditions that stand in place of a time, for a link or an effector to come or go.
#pragma once

#include <memory>
#include <variant>

#include "physics/snapshot.hpp"

namespace freebody {

struct Model;

/// A number that follows from a run's readings. The layer that knows the readings supplies it.
class Gauge {
public:
    struct Value {
        double number = 0;
        double noise = 0;  ///< how far the solver's error could move it
    };

    virtual ~Gauge() = default;

    virtual Detail detail() const = 0;
    virtual Value read(const Model& model, const Snapshot& now) const = 0;
    virtual bool equals(const Gauge& other) const = 0;
};

/// Fires when its gauge turns positive, or zero if `or_equal`, having not been so.
struct RiseTrigger {
    std::shared_ptr<const Gauge> gauge;
    bool or_equal = false;
    bool operator==(const RiseTrigger& other) const {
        return or_equal == other.or_equal && gauge->equals(*other.gauge);
    }
};

/// Fires when two bodies meet, or else part.
struct TouchTrigger {
    int first = 0;  ///< the lower index
    int second = 0;
    bool meets = true;
    bool operator==(const TouchTrigger&) const = default;
};

/// Fires when a body that has been moving comes to rest, if only for an instant, but not at the top of a flight.
struct StopTrigger {
    int body = 0;
    bool operator==(const StopTrigger&) const = default;
};

using Trigger = std::variant<RiseTrigger, TouchTrigger, StopTrigger>;

}  // namespace freebody
