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
const Mote* mote_at(const Workspace& workspace, const Point& pixel) {
    if (workspace.playback().playing()) return nullptr;
    const Camera camera = camera_of(workspace);
    const Outlook& outlook = *outlook_of(workspace);
    const Mote* best = nullptr;
    double nearest = reach * scale_of(workspace.viewpoint());
    for (const std::vector<Mote>* motes : {&outlook.falling, &outlook.lying}) {
        for (const Mote& mote : *motes) {
            const std::optional<Point> seen = project(camera, mote.position);
            if (!seen || length(*seen - pixel) >= nearest) continue;
            if (is_hidden(forecaster_of(workspace).relief(), mote.position, camera.pose.position)) continue;
            nearest = length(*seen - pixel);
            best = &mote;
        }
    }
    return best;
}

}  // namespace

void click_on_island(Workspace& workspace, const Point& at, const std::optional<Hit>& hit) {
    const std::vector<Body>& bodies = workspace.setup().model->bodies;
    if (hit && hit->thing.sort == Thing::Sort::body && bodies[hit->thing.index].active)
        return workspace.select({hit->thing});
    if (const Mote* mote = mote_at(workspace, at)) return begin_replay(workspace, Mote(*mote));
    if (hit && workspace.playback().playing() && has_ball(workspace)) return throw_ball_at(workspace, hit->point);
    workspace.select({});
}

bool hover_on_island(Workspace& workspace, const std::optional<Point>& at) {
    const Mote* mote = at ? mote_at(workspace, *at) : nullptr;
    const std::optional<std::uint64_t> id = mote != nullptr ? std::optional(mote->id) : std::nullopt;
    return std::exchange(workspace.part<Visit>().pointed, id) != id;
}

const Mote* pointed_mote(const Workspace& workspace) {
    const std::optional<std::uint64_t> id = workspace.part<Visit>().pointed;
    if (!id || workspace.playback().playing()) return nullptr;
    const Outlook& outlook = *outlook_of(workspace);
    for (const std::vector<Mote>* motes : {&outlook.falling, &outlook.lying}) {
        for (const Mote& mote : *motes) {
            if (mote.id == *id) return &mote;
        }
    }
    return nullptr;
}

std::string visitor_hint(const Workspace& workspace) {
    if (const Mote* mote = pointed_mote(workspace))
        return "Click for the forces on " + in_words(*mote) + ", at " + format_rounded(length(mote->velocity), 3) +
               " m/s";
    if (!workspace.playback().playing()) return "Click a drop, a flake or a leaf for its forces  ·  Space plays on";
    return std::string("Drag to look round  ·  Scroll to zoom  ·  ") +
           (has_ball(workspace) ? "Click to throw the ball there" : "Space pauses");
}

void mark_pointed(const Workspace& workspace, Sketch& sketch) {
    const Mote* mote = pointed_mote(workspace);
    Frame& frame = sketch.frame;
    if (const std::optional<Point> seen = mote != nullptr ? project(frame.camera, mote->position) : std::nullopt)
        add_ring(frame.overlay, *seen, 9 * frame.scale, 2 * frame.scale, frame.outlines.selected);
}

}  // namespace freebody
