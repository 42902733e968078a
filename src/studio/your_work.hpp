// The page that lists the user's work, and the questions that come before any of it goes.
#pragma once

#include "studio/library.hpp"

namespace freebody {

Panel your_work_panel(const Workspace& workspace);

void ask_to_discard(Workspace& workspace, LibraryEntry& entry);

/// Asks first, if the scene differs from its file or any work could not be kept.
void quit(Workspace& workspace);

}  // namespace freebody
