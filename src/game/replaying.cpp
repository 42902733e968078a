#include "game/replaying.hpp"

#include <algorithm>
#include <cmath>

#include "game/game.hpp"
#include "viewport/sight.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// m that the camera must move from its place, to keep the ball off the picture's edges.
Vec3 pan_wanted(Workspace& workspace) {
    const Sitting& sitting = workspace.part<Sitting>();
    if (sitting.phase != Sitting::Phase::flying && !sitting.moment) return {};
    const Viewpoint& view = workspace.viewpoint();
    const Camera camera = camera_of(workspace);
    const Vec3 ball = workspace.playback().now().bodies[workspace.setup().puzzle->ball].pose.position + view.pan;
    const std::optional<Point> at = project(camera, ball);
    if (!at) return {};
    const Rectangle seen{{view.covered, 0}, camera.width - view.covered, static_cast<double>(camera.height)};
    const Point beyond = *at - nearest_in(grown(seen, -0.08 * std::min(seen.width, seen.height)), *at);
    return pixel_at(camera, ball) * rotate(camera.pose.rotation, {beyond.x, -beyond.y, 0});
}

std::string cause_in_words(const Setup& setup, const Force& force) {
    if (force.cause == Cause::effector) return setup.names.effectors[force.source];
    return force.cause == Cause::weight || force.cause == Cause::gravitation ? "gravity"
           : force.cause == Cause::normal                                    ? "normal force"
           : force.cause == Cause::friction                                  ? "friction"
                                                                             : "";
}

}  // namespace

void replay_on(Workspace& workspace) {
    Sitting& sitting = workspace.part<Sitting>();
    Playback& playback = workspace.playback();
    if (!sitting.moment) sitting.moments = key_moments(workspace.setup(), sitting.attempt->shot);
    if (sitting.moments.empty()) return;
    playback.go_to(sitting.moment ? sitting.moments[*sitting.moment].time : 0);
    sitting.moment = sitting.moment ? std::min(*sitting.moment + 1, sitting.moments.size() - 1) : 0;
    playback.play();
    keep_up(workspace);
}

bool watch_shot(Workspace& workspace, double seconds) {
    Sitting& sitting = workspace.part<Sitting>();
    Playback& playback = workspace.playback();
    if (sitting.moment && playback.cursor() >= sitting.moments[*sitting.moment].time) {
        if (playback.playing()) scrub(workspace, sitting.moments[*sitting.moment].time);
        if (*sitting.moment + 1 == sitting.moments.size()) sitting.moment.reset();
    }
    Vec3& pan = workspace.viewpoint().pan;
    const Vec3 wanted = pan_wanted(workspace);
    const bool arrived = length(wanted - pan) < 1e-3 * workspace.overview().extent.size();
    // While the player aims, the picture must hold still.
    pan = arrived || sitting.phase == Sitting::Phase::aiming || workspace.session().reduced_motion
              ? wanted
              : wanted + std::exp(-9 * seconds) * (pan - wanted);
    return pan != wanted;
}

void draw_forces_on_ball(Sketch& sketch) {
    const int ball = sketch.setup.puzzle->ball;
    const Vec3& centre = sketch.now.bodies[ball].pose.position;
    std::vector<Force> forces;
    for (const Force& force : sketch.now.forces) {
        const auto same = [&](const Force& other) {
            return other.cause == force.cause && other.source == force.source;
        };
        const auto kept = std::find_if(forces.begin(), forces.end(), same);
        // A push has its own arrow already.
        if (force.cause == Cause::effector &&
            std::holds_alternative<Push>(sketch.setup.model->effectors[force.source].kind))
            continue;
        if (force.body == ball) kept == forces.end() ? forces.push_back(force) : void(kept->force += force.force);
    }
    double greatest = 0;
    for (const Force& force : forces) greatest = std::max(greatest, length(force.force));
    const double scale = sketch.frame.scale;
    const std::optional<Point> from = project(sketch.frame.camera, centre);
    for (const Force& force : forces) {
        if (!from || !(length(force.force) > 0.02 * greatest)) continue;
        const double pixels = 90 * scale * length(force.force) / greatest;
        const double shortest = 1.6 * shortest_force_arrow * scale;
        const std::optional<Point> to =
            project(sketch.frame.camera,
                    centre + std::max(pixels, shortest) * pixel_at(sketch.frame.camera, centre) * unit(force.force));
        if (!to) continue;
        const Rgba color = force.cause == Cause::effector ? sketch.theme.push : sketch.theme.ink;
        (pixels < shortest ? add_hollow_arrow : add_arrow)(sketch.frame.overlay, *from, *to,
                                                           {color, sketch.theme.card, 3.5 * scale});
        add_line_points(sketch.arrow_points, *from, *to, 5 * scale);
        sketch.labels.push_back({.at = *to,
                                 .away = *to - *from,
                                 .words = cause_in_words(sketch.setup, force),
                                 .value = with_unit(length(force.force), "N", 2),
                                 .color = color,
                                 .one_line = true});
    }
}

}  // namespace freebody
