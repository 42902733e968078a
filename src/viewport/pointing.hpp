// Sends the pointer to the drag, knob or tool that has it, or else to the mode or the camera.
#pragma once

#include "workspace/pointer.hpp"

namespace freebody {

// What a shell calls. It draws the frame again after each, and reads the hint and the cursor.

void press_pointer(Workspace& workspace, const Pointer& pointer);

/// With or without a button held. False if nothing changed, so that there is no need to draw.
bool move_pointer(Workspace& workspace, const Pointer& pointer);

void release_pointer(Workspace& workspace, const Pointer& pointer);

/// The pointer has left the viewport, with no button held.
void leave_viewport(Workspace& workspace);

/// Up or away is positive, in notches or parts of one. It zooms; with Shift, or sideways, it pans.
void turn_wheel(Workspace& workspace, const Pointer& pointer, double up, double sideways = 0);

/// The press is given up, as when a second finger comes down: it is no click, and its drag is taken back.
void cancel_pointer(Workspace& workspace);

/// Two fingers: their midpoint has moved, and they are `spread` times as far apart. It pans and zooms.
void pinch(Workspace& workspace, const Point& from, const Point& to, double spread);

/// What the pointer can do just now, in a line.
std::string hint_of(const Workspace& workspace);
PointerShape cursor_of(const Workspace& workspace);

/// In place of any other; null puts that down. A tool may put itself down.
void take_tool(Workspace& workspace, std::shared_ptr<Tool> tool);
bool holds_tool(const Workspace& workspace, std::string_view id);

/// For a selection that is made in a list. With a tool in hand, one body serves as its click.
void select_from_list(Workspace& workspace, std::vector<EntityId> entities);

/// The drag and the tool outlive the edits that it makes. A BadInput is said.
void as_own_work(Workspace& workspace, const std::function<void()>& work);

/// Esc: gives up the drag, else the tool, and else leaves it to the mode.
void back_out(Workspace& workspace);

/// The scene has changed.
void update_tools(Workspace& workspace);

}  // namespace freebody
