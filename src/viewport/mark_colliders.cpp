// What the fish steer by.
#include <algorithm>
#include <array>

#include "viewport/draw_weather.hpp"
#include "weather/fish.hpp"
#include "weather/specimen.hpp"

namespace freebody {
namespace {

void ring_collider(Sketch& sketch, const Collider& collider, const Rgba& color) {
    Frame& frame = sketch.frame;
    const std::optional<Point> seen = project(frame.camera, collider.centre);
    if (!seen) return;
    const double radius = collider.radius / pixel_size(frame.camera, depth_of(frame.camera, collider.centre));
    add_ring(frame.overlay, *seen, radius, std::min(1.5 * frame.scale, radius), color);
}

void mark_fountain(const Basin& basin, const Fountain& fountain, Sketch& sketch) {
    constexpr int corners = 64;
    const std::array colors{rgb(0xffd60a), rgb(0xffffff), rgb(0x7cf5c4), rgb(0xff8ad8)};
    std::vector<Vec3> wall;
    for (int i = 0; i <= corners; ++i)
        wall.push_back(basin.centre + 0.99 * basin.radius * bearing(static_cast<double>(i) / corners) +
                       Vec3{0, 0.01 * basin.radius, 0});
    add_line(sketch, wall, 2, colors[0]);
    for (const int fish : fountain.fish) {
        const auto colliders = colliders_of(sketch.setup.model->bodies[fish].shape, sketch.now.bodies[fish].pose);
        for (std::size_t i = 0; i < colliders.size(); ++i) ring_collider(sketch, colliders[i], colors[i]);
    }
}

}  // namespace

void mark_colliders(Sketch& sketch) {
    for (std::size_t i = 0; sketch.weather_state != nullptr && i < sketch.weather_state->fountains.size(); ++i)
        mark_fountain(sketch.weather_state->fountains[i], sketch.setup.weather->fountains[i], sketch);
}

}  // namespace freebody
