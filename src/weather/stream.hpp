// The falling things of one kind. Each is born of its number alone, pushes nothing and is soon gone, so any instant is
// reached by playing only the last seconds before it, with the same bits however it is reached.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "weather/relief.hpp"
#include "weather/specimen.hpp"

namespace freebody {

/// The wind from a time on. The first has always blown.
struct Gust {
    double since = 0;  ///< s
    Vec3 wind;         ///< m/s
    bool operator==(const Gust&) const = default;
};

struct Source {
    Falling kind = Falling::drop;
    std::uint64_t seed = 0;
    Vec3 nozzle;       ///< m, of spray
    double speed = 0;  ///< m/s, likewise
};

/// How one falling thing set out.
struct Birth {
    Falling kind = Falling::drop;
    Specimen specimen;
    Vec3 position;             ///< m
    Vec3 velocity;             ///< m/s
    double time = 0;           ///< s; before 0 for those that fill the air at the start
    double landed = infinity;  ///< s
};

/// Every call is given the same relief and world.
class Stream {
public:
    Stream(const Source& source, const Relief& relief, const World& world);

    /// Adds a `share` of its things, from 0 to 1, as they are at the weather state's time. No gust may be later than
    /// that.
    void show(double share, const Relief& relief, const std::vector<Gust>& gusts, WeatherState& weather_state);

    /// Of one that was last shown.
    std::optional<Birth> birth_of(std::uint64_t id, const Relief& relief) const;

private:
    enum class Fate : std::uint8_t { falling, landed, lost };

    struct Tracked {
        Vec3 position;
        Vec3 velocity;
        double braking = 0;  ///< 1/m
        Specimen specimen;
        std::uint64_t id = 0;
        std::int64_t born = 0;    ///< a tick
        std::int64_t landed = 0;  ///< likewise
        Fate fate = Fate::falling;
    };

    void go_to(std::int64_t tick, const Relief& relief, const std::vector<Gust>& gusts);
    Tracked newborn(std::uint64_t id, std::int64_t tick, const Relief& relief) const;
    void move(Tracked& tracked, const Vec3& wind, const Relief& relief) const;
    bool is_spent(const Tracked& tracked) const;
    Vec3 wind_before(std::int64_t tick) const;

    Source source_;
    Vec3 gravity_;  ///< m/s²
    Air air_;
    double births_ = 0;      ///< a tick
    double spread_ = 0;      ///< m below the ceiling, where a fall from that would outlast a life
    std::int64_t life_ = 0;  ///< ticks
    std::optional<std::int64_t> tick_;
    std::vector<Gust> gusts_;
    std::vector<Tracked> tracked_;  ///< in the order of their births
};

}  // namespace freebody
