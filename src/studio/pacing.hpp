// When the studio next needs its shell.
#pragma once

namespace freebody {

class Studio;

/// What must follow with no further input.
struct Needs {
    bool frame = false;  ///< the picture goes on changing by itself
    bool work = false;   ///< a task is waiting for a slice
};

/// Draws the consequences of all that has happened. A shell calls it last, after its ticks, slices and requests, since
/// any of those may start something.
Needs settle(Studio& studio);

}  // namespace freebody
