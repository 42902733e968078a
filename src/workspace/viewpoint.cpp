#include "workspace/viewpoint.hpp"

#include <algorithm>
#include <cmath>

#include "workspace/overview.hpp"
#include "workspace/playback.hpp"
#include "workspace/shown_weather.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

Camera uncarried_camera(const Workspace& workspace) {
    return camera_of(orbit_of(workspace), workspace.viewpoint().width, workspace.viewpoint().height);
}

void zoom_about(Workspace& workspace, const Vec3& pivot, double factor) {
    Viewpoint& view = workspace.viewpoint();
    const Orbit orbit = orbit_of(workspace);
    double smallest = std::min(view.home.distance / 10, orbit.distance);
    for (const Body& body : workspace.setup().model->bodies) {
        if (longest_dimension(body.shape) > 0) smallest = std::min(smallest, longest_dimension(body.shape));
    }
    const double largest =
        std::max({1000 * view.home.distance, 100 * workspace.overview().extent.size(), orbit.distance});
    const double distance = std::clamp(factor * orbit.distance, smallest, largest);
    view.moved = zoomed(orbit, distance / orbit.distance, pivot);
}

}  // namespace

const Orbit& orbit_of(const Workspace& workspace) {
    const Viewpoint& view = workspace.viewpoint();
    return view.moved ? *view.moved : view.home;
}

Pose carriage_of(const Workspace& workspace) {
    const Viewpoint& view = workspace.viewpoint();
    if (const std::optional<Pose> ride = view.ride ? view.ride(workspace) : std::nullopt) return *ride;
    // The whole scene is shown turning by carrying the camera the other way.
    const WeatherState* weather_state = weather_state_of(workspace);
    const Quat turn = weather_state != nullptr ? rotation_about({0, 1, 0}, -weather_state->turn) : Quat{};
    const Vec3 pivot = view.before_fountain ? orbit_of(workspace).target : Vec3{};
    if (!view.followed) return {view.pan + pivot - rotate(turn, pivot), turn};
    return {workspace.playback().now().bodies[*view.followed].pose.position -
                rotate(turn, workspace.setup().model->bodies[*view.followed].pose.position),
            turn};
}

Camera camera_of(const Workspace& workspace) {
    Camera camera = uncarried_camera(workspace);
    if (const Pose carriage = carriage_of(workspace); carriage != Pose{}) camera.pose = carriage * camera.pose;
    return camera;
}

double scale_of(const Viewpoint& viewpoint) {
    return std::max(viewpoint.density, std::min(viewpoint.width / 1280.0, viewpoint.height / 720.0));
}

void drag_view(Workspace& workspace, PointerButton button, bool shift, const Point& from, const Point& to) {
    const Point move = (1.0 / workspace.viewpoint().height) * (to - from);
    if (button == PointerButton::right) {
        zoom_view(workspace, std::exp(4 * move.y));
    } else if (button == PointerButton::middle || shift || workspace.viewpoint().locked_to_side) {
        Orbit panned = orbit_of(workspace);
        panned.target += point_under(uncarried_camera(workspace), from) - point_under(uncarried_camera(workspace), to);
        workspace.viewpoint().moved = panned;
    } else {
        turn_view(workspace, -pi * move.x, pi * move.y);
    }
}

void scroll_view(Workspace& workspace, double notches, const Point& at) {
    const Camera view = camera_of(workspace);
    const std::vector<Body>& bodies = workspace.setup().model->bodies;
    Vec3 pivot = point_under(view, at);
    double nearest = 16 * scale_of(workspace.viewpoint());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Vec3& centre = workspace.playback().now().bodies[i].pose.position;
        const auto seen = project(view, centre);
        if (!bodies[i].active || !seen || length(*seen - at) >= nearest) continue;
        nearest = length(*seen - at);
        pivot = centre;
    }
    pivot = workspace.viewpoint().followed ? orbit_of(workspace).target : to_local(carriage_of(workspace), pivot);
    zoom_about(workspace, pivot, std::pow(zoom_a_notch, notches));
}

void turn_view(Workspace& workspace, double yaw, double pitch) {
    if (!workspace.viewpoint().locked_to_side) workspace.viewpoint().moved = turned(orbit_of(workspace), yaw, pitch);
}

void zoom_view(Workspace& workspace, double factor) { zoom_about(workspace, Vec3(orbit_of(workspace).target), factor); }

void look_straight(Workspace& workspace, double yaw, double pitch) {
    Viewpoint& view = workspace.viewpoint();
    const Orbit& orbit = orbit_of(workspace);
    view.moved = Orbit{orbit.target, orbit.distance, yaw, pitch, true};
    view.locked_to_side = view.locked_to_side && yaw == 0 && pitch == 0;
}

void lock_to_side(Workspace& workspace, bool locked) {
    if (locked) look_straight(workspace, 0, 0);
    workspace.viewpoint().locked_to_side = locked;
}

void follow_body(Workspace& workspace, std::optional<int> body) {
    Viewpoint& view = workspace.viewpoint();
    Orbit orbit = orbit_of(workspace);
    orbit.target =
        body ? workspace.setup().model->bodies[*body].pose.position : to_world(carriage_of(workspace), orbit.target);
    view.moved = orbit;
    view.followed = body;
}

}  // namespace freebody
