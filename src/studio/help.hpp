// What a shell shows to help: the manual's order, the report of a problem, and the status for a screen reader.
#pragma once

#include <string>
#include <string_view>

namespace freebody {

class Workspace;

/// Pages go in order of this, by their files' names: `keys.md`.
int manual_rank(std::string_view page);

/// For the user to fill in. `release` is a line that names the version and what it runs on.
std::string bug_report(const Workspace& workspace, const std::string& release);

/// The solver and any notices, for those who cannot see the picture.
std::string status_in_words(const Workspace& workspace);

/// How the last shot of a level went; empty if none is being played.
std::string verdict_in_words(const Workspace& workspace);

/// The user is in the middle of something, or has yet to find out how to shoot.
bool hint_matters(const Workspace& workspace);

}  // namespace freebody
