// Which of the three solvers takes a cluster, and on what terms.
#pragma once

#include <variant>

#include "physics/cluster/settings.hpp"
#include "physics/crowd/choice.hpp"
#include "physics/crowd/crowd_solver.hpp"
#include "physics/exact/exact_solver.hpp"
#include "physics/stepped/stepped_solver.hpp"

namespace freebody::cluster {

using AnySolver = std::variant<exact::ExactSolver, SteppedSolver, CrowdSolver>;

inline constexpr exact::WorkBudget unlimited{infinity, 0};

/// How a cluster is to begin.
struct Terms {
    SolverChoice choice = SolverChoice::automatic;
    Solver solver = Solver::exact;
    exact::WorkBudget real_time = unlimited;  ///< for the exact solver's work on events
    bool was_stepped = false;                 ///< its state is a stepped solver's
    bool seamless = false;                    ///< nothing happens at this instant but the change of cluster
};

inline bool is_limited(const exact::WorkBudget& budget) { return budget.max < infinity; }

/// For a cluster of so many active bodies that has no history.
inline exact::WorkBudget real_time_for(std::size_t bodies, SolverChoice choice) {
    if (bodies <= handful || choice == SolverChoice::exact) return unlimited;
    // The fewer they are, the likelier it is that somebody will measure them.
    const double fewness = std::max(1.0, static_cast<double>(heap_bodies) / static_cast<double>(bodies));
    return {std::min(burst_effort * fewness * fewness * fewness, max_burst_effort), real_time_effort};
}

/// Neighbours that part company share what they had, so that splitting a heap does not multiply its cost.
inline exact::WorkBudget share_of(const exact::WorkBudget& whole, std::size_t parts) {
    const auto count = static_cast<double>(parts);
    const double left = std::max(whole.left / count, min_share_effort);
    return {std::max(whole.max / count, left), whole.per_second / count, left};
}

/// For two clusters that merge into one of so many active bodies.
inline exact::WorkBudget pooled(const exact::WorkBudget& a, const exact::WorkBudget& b, std::size_t bodies,
                                SolverChoice choice) {
    if (!is_limited(a) && !is_limited(b)) return real_time_for(bodies, choice);
    if (!is_limited(a) || !is_limited(b)) return is_limited(a) ? a : b;
    const double max = real_time_for(std::max(bodies, handful + 1), choice).max;
    return {std::min(a.max + b.max, max), std::min(a.per_second + b.per_second, real_time_effort),
            std::min(a.left + b.left, max)};
}

/// For one that a stepped solver hands back. It has few digits left to keep, so a rattle is not worth following.
inline constexpr exact::WorkBudget second_chance{burst_effort / 4, real_time_effort / 4, take_back_effort};

/// At the brink of Painlevé's paradox the pressure can jump to and fro between two solutions, and time hardly passes.
inline constexpr exact::WorkBudget short_chatter{80, 1e4};

inline constexpr exact::WorkBudget long_rattle{3e9, 1e9};
inline constexpr exact::WorkBudget short_rattle{1.5e8, 2e9};

/// A rattle of more than a few bodies costs seconds for each millisecond, and will not end soon.
inline exact::WorkBudget rattle_budget_for(std::size_t bodies, SolverChoice choice) {
    return bodies <= trio || choice == SolverChoice::exact ? long_rattle : short_rattle;
}

inline bool is_too_many(const Rig& rig, SolverChoice choice) {
    return choice == SolverChoice::automatic && rig.moving.size() > max_exact_bodies;
}

inline AnySolver solver_for(const Rig& rig, State state, const Terms& terms) {
    if (terms.solver == Solver::exact) {
        const bool automatic = terms.choice == SolverChoice::automatic;
        const bool crowd = automatic && rig.moving.size() > few_bodies;
        return exact::ExactSolver(
            rig, std::move(state),
            {terms.real_time, rattle_budget_for(rig.moving.size(), terms.choice), automatic ? short_chatter : unlimited,
             crowd, terms.was_stepped, automatic && rig.moving.size() > handful});
    }
    if (suits_crowd_solver(*rig.model)) return CrowdSolver(rig, std::move(state));
    return SteppedSolver(rig, std::move(state));
}

}  // namespace freebody::cluster
