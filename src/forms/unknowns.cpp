#include "forms/unknowns.hpp"

#include "workspace/workspace.hpp"

namespace freebody {

bool offers_solve(const Workspace& workspace) { return !workspace.setup().puzzle; }

void solve_for(Workspace& workspace, const std::string& parameter) {
    workspace.part<Unknowns>().names = {parameter};
    workspace.show("solve");
}

}  // namespace freebody
