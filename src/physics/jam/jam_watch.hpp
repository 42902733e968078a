// Decides which steps to check for a jam.
#pragma once

#include <optional>

#include "physics/state.hpp"

namespace freebody::jam {

/// A copyable value.
class JamWatch {
public:
    /// Whether any drive or motor has no limit to its force.
    static bool is_needed(const Rig& rig);

    /// For a stepped solver's step from `before` to `after`: each one for a few bodies, fewer for a large crowd.
    /// The two may be one state, from which a solver could not go on.
    std::optional<Failure> check(const Rig& rig, const State& before, const State& after);

    /// For the end of an exact step. That solver gives way at any jam but a dead point, which it nears at a power that
    /// grows without bound; so it is checked only when the power has doubled.
    std::optional<Failure> check_exact(const Rig& rig, const State& end, double duration);

private:
    double work_ = 0;       ///< J in the ledger at the end of the last step
    double debt_ = 0;       ///< the effort of checks that later steps have yet to pay for
    double power_ = 0;      ///< W: about the most that was put in when steps were lately checked
    double last_step_ = 0;  ///< s
};

}  // namespace freebody::jam
