// The property table as a JSON Schema, for text editors and scripts.
#pragma once

#include <string>

namespace freebody {

/// It describes a scene as Freebody writes it. Reading is more lenient, and checks formulas, units and names too.
std::string scene_schema();

}  // namespace freebody
