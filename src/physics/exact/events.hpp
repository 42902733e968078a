// All that happens at the instant of an event: switches, impacts, and the choice of new modes.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "physics/exact/mechanism.hpp"
#include "physics/report.hpp"

namespace freebody::exact {

enum class EventOutcome : std::uint8_t { resolved, no_consistent_modes, links_contradict, crowded, endless_impact };

struct EventOptions {
    bool first = false;  ///< at t = 0, bodies that rest on each other do not meet
    bool quiet = false;  ///< taking over from the other solver: what is left to settle is no impact
    int max_contacts = std::numeric_limits<int>::max();  ///< between moving bodies
};

/// Adds to `touches` the pairs that meet and part.
EventOutcome resolve_event(const Rig& rig, const EventOptions& options, Mechanism& mechanism,
                           std::vector<Touch>& touches);

}  // namespace freebody::exact
