#include "workspace/shown_weather.hpp"

#include <memory>
#include <utility>

#include "weather/forecaster.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {

/// The latest weather state, and all that it was made from.
struct WeatherCache {
    std::shared_ptr<const Setup> setup;
    Forecaster forecaster;
    const WeatherState* weather_state = nullptr;
    std::vector<TimedChange> changes;
    std::vector<BodyState> bodies;
};

namespace {

struct LatestWeather {
    mutable std::shared_ptr<WeatherCache> cache;
};

std::vector<TimedChange> changes_by(const Playback& playback, double time) {
    std::vector<TimedChange> changes;
    for (const Input& input : playback.inputs()) {
        const auto* change = std::get_if<SkyChange>(&input.event);
        if (change != nullptr && input.time <= time) changes.push_back({input.time, *change});
    }
    return changes;
}

}  // namespace

const WeatherState* weather_state_of(const Workspace& workspace) {
    const std::shared_ptr<const Setup>& setup = workspace.shared_setup();
    if (!setup->weather) return nullptr;
    std::shared_ptr<WeatherCache>& cache = workspace.part<LatestWeather>().cache;
    if (!cache || cache->setup != setup) cache = std::make_shared<WeatherCache>(WeatherCache{setup, Forecaster(setup)});
    const Snapshot& now = workspace.playback().now();
    std::vector<TimedChange> changes = changes_by(workspace.playback(), now.time);
    if (cache->weather_state == nullptr || cache->weather_state->time != now.time || cache->changes != changes ||
        cache->bodies != now.bodies) {
        cache->weather_state = &cache->forecaster.look(now, changes);
        cache->changes = std::move(changes);
        cache->bodies = now.bodies;
    }
    return cache->weather_state;
}

const Forecaster& forecaster_of(const Workspace& workspace) {
    weather_state_of(workspace);
    return workspace.part<LatestWeather>().cache->forecaster;
}

Sky present_sky(const Workspace& workspace) {
    return sky_after(workspace.setup(), changes_by(workspace.playback(), workspace.playback().present()));
}

}  // namespace freebody
