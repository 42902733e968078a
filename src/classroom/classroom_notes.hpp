// What a teacher has typed to set or to mark an assignment, as kept notes. No password or key is among them.
#pragma once

#include "scene/value.hpp"

namespace freebody {

class Workspace;

void write_classroom_notes(const Workspace& workspace, Value& notes);
void read_classroom_notes(Workspace& workspace, const Value& notes);

}  // namespace freebody
