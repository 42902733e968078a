// The stars in storage, which other tabs and windows add to as well.
#pragma once

#include "workspace/workspace.hpp"

namespace freebody {

/// Takes in those that are stored, and stores any that are new. A record that cannot be read is set aside.
void keep_stars(Workspace& workspace);

}  // namespace freebody
