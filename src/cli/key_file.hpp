// The teacher's key on the command line. It is kept in the data folder that the window uses too, well away from the
// files that are handed out.
#pragma once

#include <string>

#include "cli/arguments.hpp"
#include "scene/assignment.hpp"

namespace freebody {

/// The key for a new assignment, which goes to `output`. The first time, it makes one and tells where that is kept.
/// Throws WriteFailed if it can be kept nowhere.
std::string own_teacher_key(const std::string& source, const std::string& output);

/// For whatever shows an assignment's true values. Throws BadInput unless --password, or a kept key, is the teacher's.
void require_teacher(const std::string& source, const AssignmentRules& rules, const Arguments& arguments);

}  // namespace freebody
