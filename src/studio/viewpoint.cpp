#include "studio/viewpoint.hpp"

#include <algorithm>
#include <cmath>

#include "studio/overview.hpp"
#include "studio/playback.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

Orbit starting_orbit(const Studio& studio) {
    if (const auto& camera = studio.setup().view.camera) return orbit_through(camera->position, camera->target);
    const Overview& overview = studio.overview();
    const Viewpoint& view = studio.viewpoint();
    return orbit_framing(overview.points, overview.yaw, overview.pitch, static_cast<double>(view.width) / view.height);
}

void zoom_about(Studio& studio, const Vec3& pivot, double factor) {
    Viewpoint& view = studio.viewpoint();
    double smallest = view.home.distance / 10;
    for (const Body& body : studio.setup().model->bodies) {
        if (longest_dimension(body.shape) > 0) smallest = std::min(smallest, longest_dimension(body.shape));
    }
    const Orbit orbit = orbit_of(studio);
    const double distance = std::clamp(factor * orbit.distance, smallest, 1000 * view.home.distance);
    view.moved = zoomed(orbit, distance / orbit.distance, pivot);
}

}  // namespace

void update_viewpoint(Studio& studio, const SceneChange& change) {
    if (!change.opened) return;
    studio.overlays().velocity_arrows = studio.setup().view.velocity_arrows;
    studio.viewpoint().home = starting_orbit(studio);
    studio.viewpoint().moved.reset();
}

void overview_changed(Studio& studio, bool first) {
    if (first) studio.viewpoint().home = starting_orbit(studio);
}

const Orbit& orbit_of(const Studio& studio) {
    const Viewpoint& view = studio.viewpoint();
    return view.moved ? *view.moved : view.home;
}

Camera camera_of(const Studio& studio) {
    return camera_of(orbit_of(studio), studio.viewpoint().width, studio.viewpoint().height);
}

double scale_of(const Viewpoint& viewpoint) {
    return std::max(viewpoint.density, std::min(viewpoint.width / 1280.0, viewpoint.height / 720.0));
}

void resize_view(Studio& studio, int width, int height, double density) {
    Viewpoint& view = studio.viewpoint();
    view.density = density;
    if (width == view.width && height == view.height) return;
    view.width = std::max(width, 1);
    view.height = std::max(height, 1);
    view.home = starting_orbit(studio);
}

void drag_view(Studio& studio, PointerButton button, bool shift, const Point& from, const Point& to) {
    const Point move = (1.0 / studio.viewpoint().height) * (to - from);
    if (button == PointerButton::right) {
        zoom_view(studio, std::exp(4 * move.y));
    } else if (button == PointerButton::middle || shift) {
        Orbit panned = orbit_of(studio);
        panned.target += point_under(camera_of(studio), from) - point_under(camera_of(studio), to);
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
    zoom_about(studio, pivot, std::pow(0.85, notches));
}

void turn_view(Studio& studio, double yaw, double pitch) {
    studio.viewpoint().moved = turned(orbit_of(studio), yaw, pitch);
}

void zoom_view(Studio& studio, double factor) { zoom_about(studio, Vec3(orbit_of(studio).target), factor); }

}  // namespace freebody
