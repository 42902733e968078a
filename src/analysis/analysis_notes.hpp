// The sweep, the question put to Solve and the imported data, as they are kept between visits.
#pragma once

#include <string>

#include "scene/value.hpp"

namespace freebody {

class Workspace;

/// Adds `sweep`, `solve` and `data`, if there are any. The data's own text, which may be very long, is kept apart.
void write_analysis_notes(const Workspace& workspace, Value& notes);

/// Throws BadInput if the data cannot be read.
void read_analysis_notes(Workspace& workspace, const Value& notes, const std::string& data_text);

}  // namespace freebody
