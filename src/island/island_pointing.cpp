#include "island/island_pointing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "island/replay.hpp"
#include "island/throwing.hpp"
#include "island/visit.hpp"
#include "scene/number.hpp"
#include "viewport/picking.hpp"
#include "viewport/sketch.hpp"
#include "weather/forecaster.hpp"
#include "workspace/playback.hpp"
#include "workspace/shown_weather.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr double reach = 14;  ///< fine lines from the pointer

bool is_hidden(const Relief& relief, const Vec3& place, const Vec3& eye) {
    constexpr int steps = 100;
    const Vec3 step = std::min(2 * relief.radius, length(eye - place)) / steps * unit(eye - place);
    for (int i = 2; i < steps; ++i) {
        const Vec3 point = place + i * step;
        if (length(across(point - relief.centre, {0, 1, 0})) > relief.radius) return false;
        if (point.y < relief.map[cell_under(relief, point)].under_trees) return true;
    }
    return false;
}

/// The nearest to a pixel of those in sight.
const Particle* particle_at(const Workspace& workspace, const Point& pixel) {
    if (workspace.playback().playing()) return nullptr;
    const Camera camera = camera_of(workspace);
    const WeatherState& weather_state = *weather_state_of(workspace);
    const Particle* best = nullptr;
    double nearest = reach * scale_of(workspace.viewpoint());
    for (const std::vector<Particle>* particles : {&weather_state.falling, &weather_state.lying}) {
        for (const Particle& particle : *particles) {
            const std::optional<Point> seen = project(camera, particle.position);
            if (!seen || length(*seen - pixel) >= nearest) continue;
            if (is_hidden(forecaster_of(workspace).relief(), particle.position, camera.pose.position)) continue;
            nearest = length(*seen - pixel);
            best = &particle;
        }
    }
    return best;
}

}  // namespace

void click_on_island(Workspace& workspace, const Point& at, const std::optional<Hit>& hit) {
    const std::vector<Body>& bodies = workspace.setup().model->bodies;
    if (hit && hit->entity.type == EntityType::body && bodies[hit->entity.index].active)
        return workspace.select({hit->entity});
    if (const Particle* particle = particle_at(workspace, at)) return begin_replay(workspace, Particle(*particle));
    if (hit && workspace.playback().playing() && has_ball(workspace)) return throw_ball_at(workspace, hit->point);
    workspace.select({});
}

bool hover_on_island(Workspace& workspace, const std::optional<Point>& at) {
    const Particle* particle = at ? particle_at(workspace, *at) : nullptr;
    const std::optional<std::uint64_t> id = particle != nullptr ? std::optional(particle->id) : std::nullopt;
    return std::exchange(workspace.part<Visit>().pointed, id) != id;
}

const Particle* pointed_particle(const Workspace& workspace) {
    const std::optional<std::uint64_t> id = workspace.part<Visit>().pointed;
    if (!id || workspace.playback().playing()) return nullptr;
    const WeatherState& weather_state = *weather_state_of(workspace);
    for (const std::vector<Particle>* particles : {&weather_state.falling, &weather_state.lying}) {
        for (const Particle& particle : *particles) {
            if (particle.id == *id) return &particle;
        }
    }
    return nullptr;
}

std::string visitor_hint(const Workspace& workspace) {
    if (const Particle* particle = pointed_particle(workspace))
        return "Click for the forces on " + in_words(*particle) + ", at " +
               format_rounded(length(particle->velocity), 3) + " m/s";
    if (!workspace.playback().playing()) return "Click a drop, a flake or a leaf for its forces  ·  Space plays on";
    return std::string("Drag to look around  ·  Scroll to zoom  ·  ") +
           (has_ball(workspace) ? "Click to throw the ball there" : "Space pauses");
}

void mark_pointed(const Workspace& workspace, Sketch& sketch) {
    const Particle* particle = pointed_particle(workspace);
    Frame& frame = sketch.frame;
    if (const std::optional<Point> seen =
            particle != nullptr ? project(frame.camera, particle->position) : std::nullopt)
        add_ring(frame.overlay, *seen, 9 * frame.scale, 2 * frame.scale, frame.outlines.selected);
}

}  // namespace freebody
