// Passive bodies' prescribed motion.
#pragma once

#include "scene/compile/steps.hpp"

namespace freebody {

/// After the bodies are placed, since one may turn about its own z.
void add_drives(Compilation& work, const Sections& sections);

}  // namespace freebody
