// All that a person has made of a scene that is not the scene itself, in its one stored form.
#pragma once

#include <string>

#include "scene/value.hpp"

namespace freebody {

class Workspace;

/// Null if there is nothing.
Value notes_of(const Workspace& workspace);

/// The text of the data that was imported; empty if none was.
const std::string& data_text_of(const Workspace& workspace);

/// Into a workspace that has just been made. Throws BadInput if the data cannot be read.
void take_up_notes(Workspace& workspace, const Value& notes, const std::string& data_text);

}  // namespace freebody
