#include "island/throwing.hpp"

#include <algorithm>
#include <cmath>

#include "island/visit.hpp"
#include "weather/forecaster.hpp"
#include "workspace/playback.hpp"
#include "workspace/shown_weather.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr Vec3 up{0, 1, 0};

/// Tries it, and corrects by the miss.
Vec3 velocity_to_cover(const Vec3& offset, double seconds, const Vec3& gravity, const Vec3& wind, double braking) {
    constexpr int tries = 12;
    constexpr int steps = 400;
    Vec3 launch = offset / seconds - seconds / 2 * gravity;
    for (int attempt = 0; attempt < tries; ++attempt) {
        Vec3 miss = offset;
        Vec3 velocity = launch;
        for (int step = 0; step < steps; ++step) {
            const Vec3 next = velocity_after(velocity, gravity, wind, braking, seconds / steps);
            miss -= seconds / steps / 2 * (velocity + next);
            velocity = next;
        }
        launch += miss / seconds;
    }
    return launch;
}

}  // namespace

bool has_ball(const Workspace& workspace) { return workspace.setup().weather->ball.has_value(); }

void throw_ball_at(Workspace& workspace, const Vec3& target) {
    const Setup& setup = workspace.setup();
    const std::optional<int> index = setup.weather->ball;
    if (!index) return;
    const World& world = setup.model->world;
    const Body& ball = setup.model->bodies[*index];
    // Along the line of sight nothing is in the way.
    Vec3 back = unit(camera_of(workspace).pose.position - target, up);
    back.y = std::max(back.y, 0.15);
    const double range = 0.3 * forecaster_of(workspace).relief().radius;
    const Vec3 from = target + range * unit(back);
    const Vec3 gravity = world.force_scale * world.gravity;
    const double seconds = length(gravity) > 0 ? std::sqrt(2 * range / length(gravity)) : 1;
    const double braking =
        world.air.resistance ? braking_of({.mass = ball.mass, .drag = ball.drag, .area = ball.area}, world.air) : 0;
    workspace.playback().act(
        Toss{from, velocity_to_cover(target - from, seconds, gravity, present_sky(workspace).wind, braking)});
    workspace.playback().play();
    keep_up(workspace);
}

void throw_ball(Workspace& workspace) {
    const std::vector<Basin>& fountains = weather_state_of(workspace)->fountains;
    if (fountains.empty()) return throw_ball_at(workspace, orbit_of(workspace).target);
    // On the near side, and wide of whatever stands in the middle.
    const Basin& basin = fountains.front();
    const Vec3 near = unit(across(camera_of(workspace).pose.position - basin.centre, up), {0, 0, 1});
    throw_ball_at(workspace, basin.centre + basin.radius * (0.35 * near + 0.4 * cross(up, near)));
}

}  // namespace freebody
