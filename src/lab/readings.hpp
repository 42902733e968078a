// Readings are worked out in scene/, where the conditions of links and effectors need them too.
#pragma once

#include "scene/read_out.hpp"  // IWYU pragma: export
