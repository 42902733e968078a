#include "studio/view/viewpoint.hpp"

#include <algorithm>
#include <cmath>

#include "studio/island/shown_weather.hpp"
#include "studio/playing/playback.hpp"
#include "studio/studio.hpp"
#include "studio/view/overview.hpp"

namespace freebody {
namespace {

Camera uncarried_camera(const Studio& studio) {
    return camera_of(orbit_of(studio), studio.viewpoint().width, studio.viewpoint().height);
}

void zoom_about(Studio& studio, const Vec3& pivot, double factor) {
    Viewpoint& view = studio.viewpoint();
    const Orbit orbit = orbit_of(studio);
    double smallest = std::min(view.home.distance / 10, orbit.distance);
    for (const Body& body : studio.setup().model->bodies) {
        if (longest_dimension(body.shape) > 0) smallest = std::min(smallest, longest_dimension(body.shape));
    }
    const double largest = std::max({1000 * view.home.distance, 100 * studio.overview().extent.size(), orbit.distance});
    const double distance = std::clamp(factor * orbit.distance, smallest, largest);
    view.moved = zoomed(orbit, distance / orbit.distance, pivot);
}

}  // namespace

const Orbit& orbit_of(const Studio& studio) {
    const Viewpoint& view = studio.viewpoint();
    return view.moved ? *view.moved : view.home;
}

Pose carriage_of(const Studio& studio) {
    const Viewpoint& view = studio.viewpoint();
    if (const std::optional<Pose> ride = view.ride ? view.ride(studio) : std::nullopt) return *ride;
    // The whole scene is shown turning by carrying the camera the other way.
    const Outlook* outlook = outlook_of(studio);
    const Quat turn = outlook != nullptr ? rotation_about({0, 1, 0}, -outlook->turn) : Quat{};
    const Vec3 pivot = view.before_fountain ? orbit_of(studio).target : Vec3{};
    if (!view.followed) return {pivot - rotate(turn, pivot), turn};
    return {studio.playback().now().bodies[*view.followed].pose.position -
                rotate(turn, studio.setup().model->bodies[*view.followed].pose.position),
            turn};
}

Camera camera_of(const Studio& studio) {
    Camera camera = uncarried_camera(studio);
    if (const Pose carriage = carriage_of(studio); carriage != Pose{}) camera.pose = carriage * camera.pose;
    return camera;
}

double scale_of(const Viewpoint& viewpoint) {
    return std::max(viewpoint.density, std::min(viewpoint.width / 1280.0, viewpoint.height / 720.0));
}

void drag_view(Studio& studio, PointerButton button, bool shift, const Point& from, const Point& to) {
    const Point move = (1.0 / studio.viewpoint().height) * (to - from);
    if (button == PointerButton::right) {
        zoom_view(studio, std::exp(4 * move.y));
    } else if (button == PointerButton::middle || shift || studio.viewpoint().locked_to_side) {
        Orbit panned = orbit_of(studio);
        panned.target += point_under(uncarried_camera(studio), from) - point_under(uncarried_camera(studio), to);
        studio.viewpoint().moved = panned;
    } else {
        turn_view(studio, -pi * move.x, pi * move.y);
    }
}

void scroll_view(Studio& studio, double notches, const Point& at) {
    const Camera view = camera_of(studio);
    const std::vector<Body>& bodies = studio.setup().model->bodies;
    Vec3 pivot = point_under(view, at);
    double nearest = 16 * scale_of(studio.viewpoint());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Vec3& centre = studio.playback().now().bodies[i].pose.position;
        const auto seen = project(view, centre);
        if (!bodies[i].active || !seen || length(*seen - at) >= nearest) continue;
        nearest = length(*seen - at);
        pivot = centre;
    }
    pivot = studio.viewpoint().followed ? orbit_of(studio).target : to_local(carriage_of(studio), pivot);
    zoom_about(studio, pivot, std::pow(zoom_a_notch, notches));
}

void turn_view(Studio& studio, double yaw, double pitch) {
    if (!studio.viewpoint().locked_to_side) studio.viewpoint().moved = turned(orbit_of(studio), yaw, pitch);
}

void zoom_view(Studio& studio, double factor) { zoom_about(studio, Vec3(orbit_of(studio).target), factor); }

void look_straight(Studio& studio, double yaw, double pitch) {
    Viewpoint& view = studio.viewpoint();
    const Orbit& orbit = orbit_of(studio);
    view.moved = Orbit{orbit.target, orbit.distance, yaw, pitch, true};
    view.locked_to_side = view.locked_to_side && yaw == 0 && pitch == 0;
}

void lock_to_side(Studio& studio, bool locked) {
    if (locked) look_straight(studio, 0, 0);
    studio.viewpoint().locked_to_side = locked;
}

void follow_body(Studio& studio, std::optional<int> body) {
    Viewpoint& view = studio.viewpoint();
    Orbit orbit = orbit_of(studio);
    orbit.target =
        body ? studio.setup().model->bodies[*body].pose.position : to_world(carriage_of(studio), orbit.target);
    view.moved = orbit;
    view.followed = body;
}

}  // namespace freebody
