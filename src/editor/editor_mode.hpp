// The mode in which anything may be built and changed.
#pragma once

#include "workspace/actions.hpp"
#include "workspace/mode.hpp"

namespace freebody {

const Mode& editor_mode();

/// The Object tab takes the Scene tab's place while anything is selected.
void follow_selection(Workspace& workspace);

/// Undo, selecting and Esc, which all modes share; and the clipboard and arranging, which need the editor.
Actions edit_actions();

}  // namespace freebody
