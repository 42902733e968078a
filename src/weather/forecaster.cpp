#include "weather/forecaster.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "math/scramble.hpp"
#include "scene/setup.hpp"
#include "weather/fish.hpp"
#include "weather/ray.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_umbrellas = 32;
constexpr double usual_drop_speed = 6;  ///< m/s
constexpr double splashing = 0.15;      ///< s

/// The largest that are seen to move.
std::vector<int> umbrellas_of(const Setup& setup) {
    const std::vector<Body>& bodies = setup.model->bodies;
    std::vector<int> all;
    for (int i = 0; i < std::ssize(bodies); ++i) {
        if (setup.looks[i].visible && can_move(bodies[i]) && volume(bodies[i].shape) > 0) all.push_back(i);
    }
    std::stable_sort(all.begin(), all.end(),
                     [&](int a, int b) { return bounding_radius(bodies[a].shape) > bounding_radius(bodies[b].shape); });
    all.resize(std::min(all.size(), max_umbrellas));
    return all;
}

std::vector<Gust> gusts_of(const Vec3& first, const std::vector<TimedChange>& changes) {
    std::vector<Gust> gusts{{0, first}};
    for (const TimedChange& each : changes) {
        const auto* wind = std::get_if<Vec3>(&each.change.what);
        if (wind == nullptr) continue;
        if (each.time == gusts.back().since) gusts.pop_back();
        gusts.push_back({each.time, *wind});
    }
    return gusts;
}

}  // namespace

Sky sky_after(const Setup& setup, const std::vector<TimedChange>& changes) {
    Sky sky = starting_sky(*setup.weather, setup.model->world.air.wind);
    for (const TimedChange& each : changes) change_sky(sky, each.change, each.time);
    return sky;
}

Forecaster::Forecaster(std::shared_ptr<const Setup> setup)
    : setup_(std::move(setup)), relief_(relief_of(*setup_)), umbrellas_(umbrellas_of(*setup_)) {
    const Model& model = *setup_->model;
    for (const Falling kind : {Falling::drop, Falling::flake, Falling::leaf, Falling::petal})
        streams_.emplace_back(Source{kind, scrambled(streams_.size())}, relief_, model.world);
    for (const Fountain& fountain : setup_->weather->fountains) {
        const Fluid& water = water_of(fountain, model);
        weather_state_.fountains.push_back(
            {water.position + Vec3{0, water.size.y / 2, 0}, water.size.x / 2, fountain.water});
        if (fountain.speed == 0) continue;
        streams_.emplace_back(Source{Falling::spray, scrambled(streams_.size()), fountain.nozzle, fountain.speed},
                              relief_, model.world);
    }
}

const WeatherState& Forecaster::look(const Snapshot& now, const std::vector<TimedChange>& changes) {
    const Sky sky = sky_after(*setup_, changes);
    const double time = now.time;
    weather_state_.time = time;
    weather_state_.season = sky.season;
    weather_state_.darkness = value_at(sky.darkness, time);
    weather_state_.sunlight = sunlight_under(value_at(sky.cloudiness, time));
    weather_state_.wind = sky.wind;
    weather_state_.raining = sky.rain;
    weather_state_.snow_cover = value_at(sky.snow_cover, time);
    weather_state_.frozen = is_frozen(sky);
    weather_state_.holiday = sky.holiday;
    weather_state_.turn = turn_at(sky, time);
    add_clouds(sky);

    weather_state_.falling.clear();
    weather_state_.lying.clear();
    weather_state_.splashes.clear();
    // Beyond this, a double no longer tells one tick from the next with room to spare.
    constexpr double last_time = 1e12;
    if (time > last_time) return weather_state_;
    const std::vector<Gust> gusts = gusts_of(setup_->model->world.air.wind, changes);
    const std::array fades{sky.rainfall, sky.snowfall, sky.leaves, sky.petals};
    for (std::size_t i = 0; i < streams_.size(); ++i) {
        const double share = i < fades.size() ? value_at(fades[i], time) : weather_state_.frozen ? 0 : 1;
        streams_[i].show(share, relief_, gusts, weather_state_);
    }
    take_shelter(now);
    return weather_state_;
}

/// They drift through a box that is wide, and lies behind the scene so as not to hide it.
void Forecaster::add_clouds(const Sky& sky) {
    const double count = value_at(sky.cloudiness, weather_state_.time);
    const Vec3 drift = drift_at(sky, weather_state_.time);
    const double scale = relief_.radius;
    const double height = relief_.ceiling - relief_.centre.y;
    const Vec3 size{4.2 * scale, 0.4 * height, 1.5 * scale};
    const Vec3 corner = relief_.centre + Vec3{-0.58 * size.x, 0.39 * height, -2.4 * scale};
    weather_state_.clouds.clear();
    for (int i = 0; i < count; ++i) {
        const std::uint64_t seed = scrambled(i, "cloud");
        // Steps by the plastic number's powers leave any count of them evenly spread.
        Vec3 share{0.83 + 0.754878 * i + drift.x / size.x, std::sqrt(chance(seed, 0)),
                   0.35 + 0.569840 * i + drift.z / size.z};
        double growth = std::min(1.0, count - i);
        for (const int axis : {0, 2}) {
            share[axis] -= std::floor(share[axis]);
            growth *= std::sqrt(std::min(1.0, 20 * std::min(share[axis], 1 - share[axis])));
        }
        weather_state_.clouds.push_back({corner + diagonal(size) * share,
                                         growth * scale * (0.1 + 0.09 * chance(seed, 1)),
                                         static_cast<std::uint32_t>(seed)});
    }
}

/// A thing has landed on a moving body if the way that it came now leads through that.
void Forecaster::take_shelter(const Snapshot& now) {
    for (const int body : umbrellas_) {
        const Shape& shape = setup_->model->bodies[body].shape;
        const Pose& pose = now.bodies[body].pose;
        const double reach = bounding_radius(shape);
        if (!(pose.position.y + reach > relief_.floor && is_finite(pose.position))) continue;
        const Relief::Cell& cell = relief_.map[cell_under(relief_, pose.position)];
        if (cell.liquid && pose.position.y + min_dimension(shape) < cell.top) continue;
        const auto since_landing = [&](const Vec3& place, const Vec3& velocity) -> std::optional<double> {
            const Vec3 miss = cross(pose.position - place, velocity);
            if (velocity.y >= 0 || dot(miss, miss) > square(reach) * dot(velocity, velocity)) return std::nullopt;
            const double long_ago = (length(pose.position - place) + reach) / length(velocity);
            const std::optional<double> met = first_inside(shape, pose, place - long_ago * velocity, velocity);
            return met && *met <= long_ago ? std::optional(long_ago - *met) : std::nullopt;
        };
        const Vec3 slant = weather_state_.wind + Vec3{0, -usual_drop_speed, 0};
        std::erase_if(weather_state_.splashes,
                      [&](const Splash& splash) { return since_landing(splash.position, slant); });
        std::erase_if(weather_state_.falling, [&](const Particle& particle) {
            const std::optional<double> ago = since_landing(particle.position, particle.velocity);
            if (ago && *ago < splashing && particle.kind == Falling::drop) {
                const Vec3 above =
                    particle.position - *ago * particle.velocity - 1e-3 * reach * unit(particle.velocity);
                weather_state_.splashes.push_back({above, *ago / splashing});
            }
            return ago.has_value();
        });
    }
}

std::optional<Birth> Forecaster::birth_of(std::uint64_t id) const {
    for (const Stream& stream : streams_) {
        if (const std::optional<Birth> birth = stream.birth_of(id, relief_)) return birth;
    }
    return std::nullopt;
}

}  // namespace freebody
