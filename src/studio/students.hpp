// Several students at one assignment on one computer. Each has an entry of the library to themselves.
#pragma once

#include <string>

#include "workspace/session.hpp"

namespace freebody {

/// Shows that student's work on the assignment that is open, and begins it if they have none. Throws BadInput.
void change_student(Session& session, const std::string& name);

}  // namespace freebody
