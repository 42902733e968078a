// The weather at the time that is shown.
#pragma once

#include "weather/weather_state.hpp"

namespace freebody {

class Forecaster;
class Workspace;
struct Sky;

/// Null if the scene has no weather. It lasts until the workspace next changes.
const WeatherState* weather_state_of(const Workspace& workspace);

// For these the scene must have weather.

/// The one that gave that weather state.
const Forecaster& forecaster_of(const Workspace& workspace);

/// As the next key will find it.
Sky present_sky(const Workspace& workspace);

}  // namespace freebody
