// The window's Solve: what is asked, the search, and what came of it.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "lab/solve/solving.hpp"
#include "scene/value.hpp"

namespace freebody {

class Workspace;

enum class SolveAim : std::uint8_t { equal, greatest, min, onset, match };

/// In the order of the enum, as they are kept and chosen.
inline constexpr std::array solve_aims{"equal", "greatest", "least", "onset", "match"};

SolveAim solve_aim_called(const std::string& word);

/// A part of the workspace.
struct SolveState {
    SolveAim aim = SolveAim::equal;
    /// As typed. A side is a formula of measures and parameters, or a new measure: `ball.x when ball.y < 0`.
    std::array<EqualSides, Solving::max_unknowns> equations;

    std::size_t runs = 0;                    ///< of the search that is going on
    std::shared_ptr<const Solving> outcome;  ///< of the last one, while the scene is as it was then
    Value basis;                             ///< all that it depends on
};

/// Those that were chosen and are still there, or else the first that could be.
std::vector<std::string> unknowns_of(const Workspace& workspace);

/// Throws BadInput.
void start_solving(Workspace& workspace);

bool is_solving(const Workspace& workspace);

/// Stops any search, and forgets what was found.
void drop_solutions(Workspace& workspace);

/// After the scene has changed.
void update_solving(Workspace& workspace);

/// Gives the unknowns the values of one of the outcome's solutions, as one edit.
void take_solution(Workspace& workspace, std::size_t solution);

/// Whether the unknowns have those values now.
bool has_taken(const Workspace& workspace, std::size_t solution);

}  // namespace freebody
