// The parameters that the Solve panel is to find, which any row of numbers can choose.
#pragma once

#include <string>
#include <vector>

namespace freebody {

class Workspace;

/// A part of the workspace.
struct Unknowns {
    std::vector<std::string> names;
};

/// A level is for the player to solve.
bool offers_solve(const Workspace& workspace);

/// Opens the panel on this one alone.
void solve_for(Workspace& workspace, const std::string& parameter);

}  // namespace freebody
