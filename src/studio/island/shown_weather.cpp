#include "studio/island/shown_weather.hpp"

#include <memory>
#include <utility>

#include "studio/island/visit.hpp"
#include "studio/playing/playback.hpp"
#include "studio/studio.hpp"
#include "weather/forecaster.hpp"

namespace freebody {

/// The latest outlook, and all that it was made from.
struct WeatherCache {
    std::shared_ptr<const Setup> setup;
    Forecaster forecaster;
    const Outlook* outlook = nullptr;
    std::vector<TimedChange> changes;
    std::vector<BodyState> bodies;
};

namespace {

std::vector<TimedChange> changes_by(const Playback& playback, double time) {
    std::vector<TimedChange> changes;
    for (const Input& input : playback.inputs()) {
        const auto* change = std::get_if<SkyChange>(&input.deed);
        if (change != nullptr && input.time <= time) changes.push_back({input.time, *change});
    }
    return changes;
}

}  // namespace

const Outlook* outlook_of(const Studio& studio) {
    const std::shared_ptr<const Setup>& setup = studio.shared_setup();
    if (!setup->weather) return nullptr;
    std::shared_ptr<WeatherCache>& cache = studio.visit().cache;
    if (!cache || cache->setup != setup) cache = std::make_shared<WeatherCache>(WeatherCache{setup, Forecaster(setup)});
    const Snapshot& now = studio.playback().now();
    std::vector<TimedChange> changes = changes_by(studio.playback(), now.time);
    if (cache->outlook == nullptr || cache->outlook->time != now.time || cache->changes != changes ||
        cache->bodies != now.bodies) {
        cache->outlook = &cache->forecaster.look(now, changes);
        cache->changes = std::move(changes);
        cache->bodies = now.bodies;
    }
    return cache->outlook;
}

const Forecaster& forecaster_of(const Studio& studio) {
    outlook_of(studio);
    return studio.visit().cache->forecaster;
}

Sky present_sky(const Studio& studio) {
    return sky_after(studio.setup(), changes_by(studio.playback(), studio.playback().present()));
}

}  // namespace freebody
