// The weather at the time that is shown.
#pragma once

#include "weather/outlook.hpp"

namespace freebody {

class Studio;

/// Null if the scene has no weather. It lasts until the studio next changes.
const Outlook* outlook_of(const Studio& studio);

}  // namespace freebody
