#include "studio/island/pointing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "scene/number.hpp"
#include "studio/drawing/sketch.hpp"
#include "studio/editing/picking.hpp"
#include "studio/island/replay.hpp"
#include "studio/island/shown_weather.hpp"
#include "studio/island/throwing.hpp"
#include "studio/island/visit.hpp"
#include "studio/playing/playback.hpp"
#include "studio/studio.hpp"
#include "weather/fish.hpp"
#include "weather/forecaster.hpp"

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
const Mote* mote_at(const Studio& studio, const Point& pixel) {
    if (studio.playback().playing()) return nullptr;
    const Camera camera = camera_of(studio);
    const Outlook& outlook = *outlook_of(studio);
    const Mote* best = nullptr;
    double nearest = reach * scale_of(studio.viewpoint());
    for (const std::vector<Mote>* motes : {&outlook.falling, &outlook.lying}) {
        for (const Mote& mote : *motes) {
            const std::optional<Point> seen = project(camera, mote.position);
            if (!seen || length(*seen - pixel) >= nearest) continue;
            if (is_hidden(forecaster_of(studio).relief(), mote.position, camera.pose.position)) continue;
            nearest = length(*seen - pixel);
            best = &mote;
        }
    }
    return best;
}

void add_outline(Sketch& sketch, const Collider& collider, const Rgba& color) {
    Frame& frame = sketch.frame;
    const std::optional<Point> seen = project(frame.camera, collider.centre);
    if (!seen) return;
    const double radius = collider.radius / pixel_size(frame.camera, depth_of(frame.camera, collider.centre));
    add_ring(frame.overlay, *seen, radius, std::min(1.5 * frame.scale, radius), color);
}

void mark_colliders(const Basin& basin, const Fountain& fountain, Sketch& sketch) {
    constexpr int corners = 64;
    const std::array colors{rgb(0xffd60a), rgb(0xffffff), rgb(0x7cf5c4), rgb(0xff8ad8)};
    std::vector<Vec3> wall;
    for (int i = 0; i <= corners; ++i)
        wall.push_back(basin.centre + 0.99 * basin.radius * bearing(static_cast<double>(i) / corners) +
                       Vec3{0, 0.01 * basin.radius, 0});
    add_line(sketch, wall, 2, colors[0]);
    for (const int fish : fountain.fish) {
        const auto colliders = colliders_of(sketch.setup.model->bodies[fish].shape, sketch.now.bodies[fish].pose);
        for (std::size_t i = 0; i < colliders.size(); ++i) add_outline(sketch, colliders[i], colors[i]);
    }
}

}  // namespace

void click_on_island(Studio& studio, const Point& at, const std::optional<Hit>& hit) {
    const std::vector<Body>& bodies = studio.setup().model->bodies;
    if (hit && hit->thing.sort == Thing::Sort::body && bodies[hit->thing.index].active)
        return studio.select({hit->thing});
    if (const Mote* mote = mote_at(studio, at)) return begin_replay(studio, Mote(*mote));
    if (hit && studio.playback().playing() && has_ball(studio)) return throw_ball_at(studio, hit->point);
    studio.select({});
}

bool hover_on_island(Studio& studio, const Point& at) {
    const Mote* mote = mote_at(studio, at);
    const std::optional<std::uint64_t> id = mote != nullptr ? std::optional(mote->id) : std::nullopt;
    return std::exchange(studio.visit().pointed, id) != id;
}

const Mote* pointed_mote(const Studio& studio) {
    const std::optional<std::uint64_t> id = studio.visit().pointed;
    if (!id || !is_on_island(studio) || studio.playback().playing()) return nullptr;
    const Outlook& outlook = *outlook_of(studio);
    for (const std::vector<Mote>* motes : {&outlook.falling, &outlook.lying}) {
        for (const Mote& mote : *motes) {
            if (mote.id == *id) return &mote;
        }
    }
    return nullptr;
}

std::string visitor_hint(const Studio& studio) {
    if (studio.visit().replay) return "Space plays it on  ·  Esc goes back";
    if (const Mote* mote = pointed_mote(studio))
        return "Click for the forces on " + in_words(*mote) + ", at " + format_rounded(length(mote->velocity), 3) +
               " m/s";
    if (!studio.playback().playing()) return "Click a drop, a flake or a leaf for its forces  ·  Space plays on";
    return std::string("Drag to look round  ·  Scroll to zoom  ·  ") +
           (has_ball(studio) ? "Click to throw the ball there" : "Space pauses");
}

void mark_weather(const Studio& studio, Sketch& sketch) {
    const Outlook* outlook = outlook_of(studio);
    if (outlook == nullptr) return;
    for (std::size_t i = 0; studio.visit().shows_colliders && i < outlook->fountains.size(); ++i)
        mark_colliders(outlook->fountains[i], studio.setup().weather->fountains[i], sketch);
    const Mote* mote = pointed_mote(studio);
    Frame& frame = sketch.frame;
    if (const std::optional<Point> seen = mote != nullptr ? project(frame.camera, mote->position) : std::nullopt)
        add_ring(frame.overlay, *seen, 9 * frame.scale, 2 * frame.scale, frame.outlines.selected);
}

}  // namespace freebody
