// The weather at the time that is shown.
#pragma once

#include "weather/outlook.hpp"

namespace freebody {

class Forecaster;
class Studio;
struct Sky;

/// Null if the scene has no weather. It lasts until the studio next changes.
const Outlook* outlook_of(const Studio& studio);

// For these the scene must have weather.

/// The one that gave that outlook.
const Forecaster& forecaster_of(const Studio& studio);

/// As the next key will find it.
Sky present_sky(const Studio& studio);

}  // namespace freebody
