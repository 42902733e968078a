// Keys that are given on the command line.
#pragma once

#include <string_view>
#include <vector>

#include "workspace/actions.hpp"

namespace freebody {

class Studio;

/// The actions of a list as --keys takes it: `a,left,alt+space`; a capital letter alone is that letter with Shift.
/// Throws BadInput, with no place, for a key that does nothing.
std::vector<Action> parse_keys(std::string_view list);

/// Performs them. A scene with weather is visited first if any is a visitor's, and a lab is edited if any builds.
void press_keys(Studio& studio, const std::vector<Action>& actions);

}  // namespace freebody
