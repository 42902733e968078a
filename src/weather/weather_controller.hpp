// What the weather does to a scene's bodies: its wind, its ice, its fish and its ball.
#pragma once

#include <memory>

#include "physics/simulation.hpp"
#include "weather/sky.hpp"

namespace freebody {

/// A run's weather. A copy is a checkpoint. It alters a simulation at a time within that one's latest step.
class WeatherController {
public:
    WeatherController(std::shared_ptr<const Weather> weather, std::shared_ptr<const Model> model);

    /// At t = 0, under the sky that the scene starts with.
    Simulation start(SolverChoice choice) const;

    void apply(const SkyChange& change, double time, Simulation& simulation);
    void apply(const Toss& toss, double time, Simulation& simulation) const;

    /// Seconds: the first beat later than `time`; `infinity` if there are no fish and no ball to look after.
    double beat_after(double time) const;
    void beat(double time, Simulation& simulation) const;

private:
    std::shared_ptr<const Model> under_sky(Model model, const std::vector<BodyState>& bodies) const;

    std::shared_ptr<const Weather> weather_;
    std::shared_ptr<const Model> written_;
    Sky sky_;
};

}  // namespace freebody
