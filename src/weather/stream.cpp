#include "weather/stream.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "math/scramble.hpp"

namespace freebody {
namespace {

constexpr double tick_length = 1 / ticks_a_second;  ///< s
constexpr std::int64_t longest_life = 1350;         ///< ticks
constexpr std::int64_t splash_life = 9;             ///< ticks
constexpr double withering = 60;                    ///< ticks in which a leaf shrinks away at the end of its life
constexpr double leaves_a_tree = 4;                 ///< a second
constexpr int max_shedding = 9;                     ///< trees' worth

bool is_shed(Falling kind) { return kind == Falling::leaf || kind == Falling::petal; }
bool is_water(Falling kind) { return kind == Falling::drop || kind == Falling::spray; }

/// In the air at once. A small scene is seen from close by, and needs fewer.
double count_wanted(Falling kind, const Relief& relief) {
    if (kind == Falling::spray) return 400;
    return (kind == Falling::drop ? 4100 : 2900) * std::clamp(relief.radius / 25, 0.25, 1.0);
}

/// For each step of a flutter, its cosine in x and its sine in z.
const std::array<Vec3, steps_in_a_flutter>& flutter_table() {
    static const auto table = [] {
        std::array<Vec3, steps_in_a_flutter> all;
        for (int i = 0; i < steps_in_a_flutter; ++i) all[i] = bearing(static_cast<double>(i) / steps_in_a_flutter);
        return all;
    }();
    return table;
}

/// The last tick that has happened by a time.
std::int64_t tick_by(double time) { return static_cast<std::int64_t>(std::floor(time * ticks_a_second)); }

/// A gust is felt in the moves that begin after it.
bool is_felt_by(const Gust& gust, std::int64_t tick) { return tick_by(gust.since) + 2 <= tick; }

std::vector<Gust>::const_iterator first_unfelt(const std::vector<Gust>& gusts, std::int64_t tick) {
    return std::partition_point(gusts.begin() + 1, gusts.end(), [&](const Gust& one) { return is_felt_by(one, tick); });
}

struct Descent {
    std::int64_t ticks = 0;
    double left = 0;  ///< m still to fall when its life ran out
};

Descent descent_of(double braking, const Vec3& gravity, double height, double upward) {
    Descent descent{0, height};
    for (Vec3 velocity{0, upward, 0}; descent.left > 0 && descent.ticks < longest_life; ++descent.ticks) {
        velocity = velocity_after(velocity, gravity, {}, braking, tick_length);
        descent.left += velocity.y * tick_length;
    }
    return descent;
}

}  // namespace

Stream::Stream(const Source& source, const Relief& relief, const World& world)
    : source_(source), gravity_(world.force_scale * world.gravity), air_(world.air), life_(longest_life) {
    if (is_shed(source.kind)) {
        births_ = leaves_a_tree * std::min(relief.trees, max_shedding) * tick_length;
        return;
    }
    const bool spray = source.kind == Falling::spray;
    const double top = spray ? source.nozzle.y : relief.ceiling;
    const double height = spray ? 1 : top - relief.centre.y;
    constexpr int samples = 16;
    double mean_ticks = 0;
    std::int64_t slowest = 0;
    for (int i = 0; i < samples; ++i) {
        const double braking = braking_of(specimen_of(source.kind, scrambled(i)), air_);
        const Descent usual = descent_of(braking, gravity_, height, source.speed);
        mean_ticks += static_cast<double>(usual.ticks) / samples;
        spread_ = std::clamp(usual.left, spread_, std::max(height, spread_));
        slowest = std::max(slowest, descent_of(braking, gravity_, top - relief.floor, source.speed).ticks);
    }
    births_ = count_wanted(source.kind, relief) / std::max(mean_ticks, 1.0);
    life_ = std::min(longest_life, slowest + slowest / 4 + splash_life);
}

Vec3 Stream::wind_before(std::int64_t tick) const { return (first_unfelt(gusts_, tick) - 1)->wind; }

Stream::Tracked Stream::newborn(std::uint64_t id, std::int64_t tick, const Relief& relief) const {
    Tracked tracked{.specimen = specimen_of(source_.kind, id), .id = id, .born = tick};
    tracked.braking = braking_of(tracked.specimen, air_);
    // Evenly spread over a disc.
    const Vec3 aside = std::sqrt(chance(id, 10)) * bearing(chance(id, 11));
    if (is_shed(source_.kind)) {
        tracked.position = relief.twigs[id % relief.twigs.size()];
    } else if (source_.kind == Falling::spray) {
        constexpr double splay = 0.17;  // rad
        tracked.velocity = source_.speed * (1 - 0.12 * chance(id, 12)) * unit(Vec3{0, 1, 0} + splay * aside);
        tracked.position = source_.nozzle + chance(id, 13) * tick_length * tracked.velocity;
    } else {
        // Not all from one height, or those of each tick would fall as a sheet.
        const double depth = std::max(spread_, 0.05 * (relief.ceiling - relief.centre.y));
        tracked.position = relief.centre + relief.radius * aside;
        tracked.position.y = relief.ceiling - depth * chance(id, 12);
        tracked.velocity = wind_before(tick);
    }
    return tracked;
}

void Stream::move(Tracked& tracked, const Vec3& wind, const Relief& relief) const {
    Vec3 pull = gravity_;
    if (const Specimen& own = tracked.specimen; own.flutter != 0 && tracked.braking > 0) {
        const auto step = static_cast<std::size_t>(own.first_phase + own.flutter * (*tick_ - tracked.born));
        const Vec3& phase = flutter_table()[step % steps_in_a_flutter];
        pull -= gravity_.y * (phase.x * own.sway + phase.z * own.swerve);
    }
    const Vec3 before = tracked.position;
    tracked.velocity = velocity_after(tracked.velocity, pull, wind, tracked.braking, tick_length);
    Vec3& place = tracked.position;
    place += tick_length * tracked.velocity;

    const double outward = square(place.x - relief.centre.x) + square(place.z - relief.centre.z);
    const bool outside = outward > square(relief.radius);
    const bool from_sky = source_.kind == Falling::drop || source_.kind == Falling::flake;
    if (!(place.y > relief.floor && outward < infinity) || (outside && !from_sky)) {
        tracked.fate = Fate::lost;
        return;
    }
    if (outside) {
        // What the wind takes out of the column, it brings in at the other side.
        const double back = relief.radius / std::sqrt(outward);
        const double inward = std::max(0.0, 2 * back - 1);
        place.x = relief.centre.x - inward * (place.x - relief.centre.x);
        place.z = relief.centre.z - inward * (place.z - relief.centre.z);
    }
    const Relief::Cell& cell = relief.map[cell_under(relief, place)];
    const double surface = is_shed(source_.kind) ? cell.under_trees : cell.top;
    if (place.y > surface || (source_.kind == Falling::spray && tracked.velocity.y > 0)) return;
    const auto land_at = [&](double height) {
        place.y = height;
        tracked.fate = Fate::landed;
        tracked.landed = *tick_;
    };
    // It has come down on a top, or else run into a side.
    if (surface - before.y < 4 * relief.radius / Relief::cells) {
        land_at(surface);
    } else if (is_shed(source_.kind) && before.y > relief.map[cell_under(relief, before)].under_trees) {
        place = {before.x, place.y, before.z};
        tracked.velocity = {0, tracked.velocity.y, 0};
        const double ground = relief.map[cell_under(relief, place)].under_trees;
        if (place.y <= ground) land_at(ground);
    } else {
        tracked.fate = Fate::lost;
    }
}

bool Stream::is_spent(const Tracked& tracked) const {
    if (tracked.fate == Fate::lost || *tick_ - tracked.born >= life_) return true;
    if (tracked.fate == Fate::falling || is_shed(source_.kind)) return false;
    return !is_water(source_.kind) || *tick_ - tracked.landed >= splash_life;
}

void Stream::go_to(std::int64_t tick, const Relief& relief, const std::vector<Gust>& gusts) {
    const bool goes_on =
        tick_ && *tick_ <= tick && tick - *tick_ < life_ &&
        std::equal(gusts_.cbegin(), first_unfelt(gusts_, *tick_), gusts.begin(), first_unfelt(gusts, *tick_));
    gusts_ = gusts;
    if (!goes_on) {
        tracked_.clear();
        tick_ = tick - life_;
    }
    const auto born_by = [&](std::int64_t when) {
        return static_cast<std::int64_t>(std::floor(static_cast<double>(when) * births_));
    };
    while (*tick_ < tick) {
        const std::int64_t now = ++*tick_;
        const Vec3 wind = wind_before(now);
        for (Tracked& tracked : tracked_) {
            if (tracked.fate == Fate::falling) move(tracked, wind, relief);
        }
        for (std::int64_t number = born_by(now - 1); number < born_by(now); ++number)
            tracked_.push_back(newborn(scrambled(source_.seed + static_cast<std::uint64_t>(number)), now, relief));
        // Sweeping up costs more than moving.
        if (now % 32 == 0) std::erase_if(tracked_, [&](const Tracked& tracked) { return is_spent(tracked); });
    }
}

void Stream::show(double share, const Relief& relief, const std::vector<Gust>& gusts, WeatherState& weather_state) {
    if (share <= 0 || births_ == 0) return;
    const std::int64_t tick = tick_by(weather_state.time) + 1;
    go_to(tick, relief, gusts);
    const double early = static_cast<double>(tick) - weather_state.time * ticks_a_second;  // ticks
    for (const Tracked& tracked : tracked_) {
        if (is_spent(tracked) || tracked.born == tick || fraction_of(tracked.id) >= share) continue;
        const bool landed = tracked.fate == Fate::landed;
        if (landed && is_water(source_.kind)) {
            const double age = (static_cast<double>(tick - tracked.landed) + 1 - early) / splash_life;
            weather_state.splashes.push_back(
                {tracked.position, age, relief.map[cell_under(relief, tracked.position)].liquid});
            continue;
        }
        const Specimen& own = tracked.specimen;
        const double age = static_cast<double>(tick - tracked.born) - early;
        const double flown = landed ? static_cast<double>(tracked.landed - tracked.born) : age;
        Particle particle{tracked.id,       source_.kind,
                          tracked.position, {},
                          own.size,         (own.first_phase + own.flutter * flown) * (2 * pi / steps_in_a_flutter)};
        if (landed) {
            particle.size *= std::min(1.0, (static_cast<double>(life_) - age) / withering);
            weather_state.lying.push_back(particle);
        } else {
            particle.velocity = tracked.velocity;
            particle.position -= early * tick_length * tracked.velocity;
            weather_state.falling.push_back(particle);
        }
    }
}

std::optional<Birth> Stream::birth_of(std::uint64_t id, const Relief& relief) const {
    for (const Tracked& tracked : tracked_) {
        if (tracked.id != id) continue;
        const Tracked first = newborn(id, tracked.born, relief);
        return Birth{source_.kind,
                     first.specimen,
                     first.position,
                     first.velocity,
                     static_cast<double>(first.born) * tick_length,
                     tracked.fate == Fate::landed ? static_cast<double>(tracked.landed) * tick_length : infinity};
    }
    return std::nullopt;
}

}  // namespace freebody
