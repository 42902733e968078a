// A user's work that is no part of the scene: written words, imported data, a sweep, and the panels that are open.
#pragma once

#include <string>

namespace freebody {
class Studio;
}

namespace freebody::web {

std::string write_notebook(const Studio& studio);

/// It holds something that the user would have to type or fetch again.
bool has_notes(const Studio& studio);

/// After the scene that it was written beside has been opened. Throws BadInput.
void read_notebook(Studio& studio, const std::string& text);

}  // namespace freebody::web
