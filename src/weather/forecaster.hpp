// Works out what the weather looks like at any instant of a run.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "weather/sky.hpp"
#include "weather/stream.hpp"
#include "weather/weather_state.hpp"

namespace freebody {

struct Setup;

struct TimedChange {
    double time = 0;  ///< s
    SkyChange change;
    bool operator==(const TimedChange&) const = default;
};

/// After all the changes, which are in time order. The scene must have weather.
Sky sky_after(const Setup& setup, const std::vector<TimedChange>& changes);

/// What it gives never depends on what it was asked before, but the next frame is much quicker than any other.
class Forecaster {
public:
    /// The scene must have weather.
    explicit Forecaster(std::shared_ptr<const Setup> setup);

    /// `changes` are all those up to `now`. The weather state lasts until the next call.
    const WeatherState& look(const Snapshot& now, const std::vector<TimedChange>& changes);

    /// Of something in the latest weather state.
    std::optional<Birth> birth_of(std::uint64_t id) const;

    const Relief& relief() const { return relief_; }

private:
    void add_clouds(const Sky& sky);
    void take_shelter(const Snapshot& now);

    std::shared_ptr<const Setup> setup_;
    Relief relief_;
    std::vector<Stream> streams_;  ///< in the order of Falling, and so ending with each fountain's spray
    std::vector<int> umbrellas_;   ///< the moving bodies that keep things off what is behind them
    WeatherState weather_state_;
};

}  // namespace freebody
