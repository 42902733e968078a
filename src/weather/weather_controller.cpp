#include "weather/weather_controller.hpp"

#include <cmath>
#include <utility>

#include "weather/fish.hpp"

namespace freebody {
namespace {

/// Metres below its place, at which a ball that has gone over the edge is put back.
constexpr double longest_fall = 150;

Snapshot motion_at(const Simulation& simulation, double time) {
    Snapshot now;
    simulation.sample(time, Detail::motion, now);
    return now;
}

}  // namespace

WeatherController::WeatherController(std::shared_ptr<const Weather> weather, std::shared_ptr<const Model> model)
    : weather_(std::move(weather)),
      written_(std::move(model)),
      sky_(starting_sky(*weather_, written_->world.air.wind)) {}

std::shared_ptr<const Model> WeatherController::under_sky(Model model, const std::vector<BodyState>& bodies) const {
    model.world.air.wind = sky_.wind;
    for (std::size_t i = 0; i < bodies.size(); ++i) model.bodies[i].active = written_->bodies[i].active;
    for (const Fountain& fountain : weather_->fountains) {
        if (fountain.ice) model.bodies[*fountain.ice].collides = is_frozen(sky_);
        if (!is_frozen(sky_)) continue;
        const Fluid& water = water_of(fountain, model);
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            if (is_under(water, bodies[i].pose.position)) model.bodies[i].active = false;
        }
    }
    return std::make_shared<const Model>(std::move(model));
}

Simulation WeatherController::start(SolverChoice choice) const {
    std::vector<BodyState> bodies;
    bodies.reserve(written_->bodies.size());
    for (const Body& body : written_->bodies) bodies.push_back({body.pose});
    Simulation simulation(under_sky(*written_, bodies), choice);
    simulation.carry(signals_of(sky_));
    return simulation;
}

void WeatherController::apply(const SkyChange& change, double time, Simulation& simulation) {
    const Sky before = sky_;
    change_sky(sky_, change, time);
    Alteration alteration{.signals = signals_of(sky_)};
    if (sky_.wind != before.wind || (is_frozen(sky_) != is_frozen(before) && !weather_->fountains.empty()))
        alteration.model = under_sky(simulation.model(), motion_at(simulation, time).bodies);
    simulation.alter(time, std::move(alteration));
}

void WeatherController::apply(const Toss& toss, double time, Simulation& simulation) const {
    Alteration alteration;
    if (const std::optional<int> ball = weather_->ball) {
        std::vector<BodyState> bodies = motion_at(simulation, time).bodies;
        bodies[*ball].pose.position = toss.from;
        alteration = {under_sky(simulation.model(), bodies), {{*ball, toss.from}}, {{*ball, toss.velocity, Vec3{}}}};
    }
    simulation.alter(time, std::move(alteration));
}

double WeatherController::beat_after(double time) const {
    if (!weather_->ball && !has_fish(*weather_)) return infinity;
    double count = std::floor(time * beats_a_second);
    while (count / beats_a_second <= time) ++count;
    return count / beats_a_second;
}

void WeatherController::beat(double time, Simulation& simulation) const {
    const Snapshot now = motion_at(simulation, time);
    Alteration alteration;
    for (const Fountain& fountain : weather_->fountains) swim(fountain, simulation.model(), now, alteration.throws);
    if (const std::optional<int> ball = weather_->ball) {
        const Vec3& home = written_->bodies[*ball].pose.position;
        if (now.bodies[*ball].pose.position.y < home.y - longest_fall) {
            alteration.relocations.push_back({*ball, home});
            alteration.throws.push_back({*ball, {}, Vec3{}});
        }
    }
    simulation.alter(time, std::move(alteration));
}

}  // namespace freebody
