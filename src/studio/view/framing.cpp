// Where the studio itself points the camera: at the start, on request, and to keep up with edits.
#include <algorithm>
#include <cmath>

#include "scene/edit/restructure.hpp"
#include "studio/document.hpp"
#include "studio/instruments/marks.hpp"
#include "studio/playing/playback.hpp"
#include "studio/studio.hpp"
#include "studio/view/bounds.hpp"
#include "studio/view/overview.hpp"
#include "studio/view/viewpoint.hpp"

namespace freebody {
namespace {

// An empty scene is seen a little from the right and from above, so that the first box looks like one.
constexpr double empty_yaw = 14 * pi / 180;
constexpr double empty_pitch = 13 * pi / 180;
constexpr double empty_distance = 7;  // m

/// Of the picture's height: less than this is too small to work on.
constexpr double usable_share = 0.045;

double aspect_of(const Viewpoint& view) { return static_cast<double>(view.width) / view.height; }

Orbit from_the_side(Orbit orbit) {
    orbit.yaw = 0;
    orbit.pitch = 0;
    orbit.flat = true;
    return orbit;
}

Orbit starting_orbit(const Studio& studio) {
    const View& stated = studio.setup().view;
    const Overview& overview = studio.overview();
    const Viewpoint& view = studio.viewpoint();
    const double cards = room_for_cards(studio);
    const double aspect = (view.width - cards) / view.height;
    Orbit orbit{{}, empty_distance, empty_yaw, empty_pitch};
    if (stated.camera) {
        orbit = orbit_through(stated.camera->position, stated.camera->target);
    } else if (!starting_points(studio.setup(), all_things(studio.setup())).empty()) {
        const double yaw = view.locked_to_side ? 0 : overview.yaw;
        const double pitch = view.locked_to_side ? 0 : overview.pitch;
        orbit = orbit_framing(overview.points, yaw, pitch, aspect);
        std::vector<Vec3> points = points_to_keep_in_view(studio, 2 * Camera{}.slope * orbit.distance);
        if (!points.empty()) {
            points.insert(points.end(), overview.points.begin(), overview.points.end());
            orbit = orbit_framing(points, yaw, pitch, aspect);
        }
    }
    orbit.distance = stated.distance.value_or(orbit.distance);
    if (view.locked_to_side) orbit = from_the_side(orbit);
    const Camera camera = camera_of(orbit, view.width, view.height);
    orbit.target += rotate(camera.pose.rotation, {cards / 2 * pixel_size(camera, camera.focus), 0, 0});
    return orbit;
}

/// With room round the points to work in: `room` times as far back as would just hold them.
Orbit framing(const Viewpoint& view, Orbit orbit, const std::vector<Vec3>& points, double room) {
    const Extent extent = extent_of(points);
    if (extent.empty()) return orbit;
    orbit.target = extent.centre();
    if (!(extent.size() > 1e-9 * length(orbit.target))) return orbit;
    const Orbit tight = orbit_framing(points, orbit.yaw, orbit.pitch, aspect_of(view));
    orbit.target = tight.target;
    orbit.distance = room * tight.distance;
    return orbit;
}

bool shows_well(const Camera& camera, const std::vector<Vec3>& points) {
    Extent seen;
    for (const Vec3& point : points) {
        const auto at = project(camera, point);
        if (!at || at->x < 0 || at->y < 0 || at->x > camera.width || at->y > camera.height) return false;
        seen.add({at->x, at->y, 0});
    }
    return points.size() == 1 || seen.size() > usable_share * camera.height;
}

/// Graph paper behind everything, unless a ground or a floor's grid serves.
void keep_grid(Studio& studio, bool afresh) {
    const Setup& setup = studio.setup();
    std::optional<Pose>& grid = studio.viewpoint().grid;
    const auto is_ground = [](const Body& body) { return std::holds_alternative<Ground>(body.shape); };
    if (std::any_of(setup.model->bodies.begin(), setup.model->bodies.end(), is_ground)) return grid.reset();
    if (!grid || afresh) grid = grid_behind(starting_extent(setup));
}

std::vector<Thing> added_things(const Setup& before, const Setup& now) {
    std::vector<Thing> added = all_things(now);
    std::erase_if(added, [&](const Thing& thing) {
        const bool renamed = count_of(before, thing.sort) == count_of(now, thing.sort) && before.title == now.title;
        return renamed || thing_named(before, name_of(now, thing));
    });
    return added;
}

/// The camera moves only if it must, and then keeps its direction.
void reveal(Studio& studio, const std::vector<Thing>& added) {
    const Setup& setup = studio.setup();
    Viewpoint& view = studio.viewpoint();
    const std::vector<Vec3> fresh = starting_points(setup, added);
    if (fresh.empty()) return;
    const std::vector<Vec3> all = starting_points(setup, all_things(setup));
    const bool first = all.size() == fresh.size();
    const bool on_paper = view.grid && rotate(view.grid->rotation, {0, 1, 0}).z > 0.5;
    keep_grid(studio, first || on_paper);
    const bool several = first && added.size() > 1;
    if (!several && shows_well(camera_of(studio), fresh)) return;
    view.followed.reset();
    view.moved = framing(view, orbit_of(studio), all, added.size() == 1 && first ? 4 : 1.2);
    if (!shows_well(camera_of(studio), fresh)) view.moved = framing(view, orbit_of(studio), fresh, 3);
}

/// A typed place or size must not take the selection out of the picture.
void keep_in_sight(Studio& studio, const Setup& before) {
    const std::vector<Thing>& things = studio.selection();
    if (things.size() != 1 || count_of(before, things[0].sort) != count_of(studio.setup(), things[0].sort)) return;
    const Camera camera = camera_of(studio);
    const auto in_view = [&](const Setup& setup) {
        const std::vector<Vec3> points = starting_points(setup, with_contents(setup, things));
        return std::all_of(points.begin(), points.end(),
                           [&](const Vec3& point) { return shows_well(camera, {point}); });
    };
    if (studio.playback().cursor() > 0 || !in_view(before) || in_view(studio.setup())) return;
    studio.viewpoint().moved =
        framing(studio.viewpoint(), orbit_of(studio), starting_points(studio.setup(), all_things(studio.setup())), 1.3);
}

void keep_following(Studio& studio, const Setup& before) {
    std::optional<int>& followed = studio.viewpoint().followed;
    if (!followed || before.names.bodies.size() == studio.setup().names.bodies.size()) return;
    const std::optional<Thing> same = thing_named(studio.setup(), before.names.bodies[*followed]);
    followed = same && same->sort == Thing::Sort::body ? std::optional(same->index) : std::nullopt;
}

/// Arrows keep their scale, so that a faster body has a longer one, until they would be lost or leave the picture.
void keep_arrow_scale(Studio& studio) {
    const Orbit& orbit = orbit_of(studio);
    const double height = 2 * Camera{}.slope * orbit.distance;
    const Model& model = *studio.setup().model;
    double fastest = 0;
    for (const Body& body : model.bodies) fastest = std::max(fastest, length(body.velocity));
    double& time = studio.viewpoint().arrow_time;
    if (fastest == 0) {
        const double falling = std::sqrt(2 * length(model.world.gravity) * height);
        time = 0.3 * height / (falling > 0 ? falling : height);
    } else if (fastest * time > 0.7 * height || fastest * time < 0.03 * height) {
        time = 0.25 * height / fastest;
    }
}

void take_grid_and_arrow_scale(Studio& studio) {
    Viewpoint& view = studio.viewpoint();
    view.grid = studio.overview().grid;
    view.arrow_time = studio.overview().arrow_time;
    const std::vector<Body>& bodies = studio.setup().model->bodies;
    if (std::none_of(bodies.begin(), bodies.end(), [](const Body& body) { return body.active; })) {
        keep_arrow_scale(studio);
    }
}

}  // namespace

void update_viewpoint(Studio& studio, const SceneChange& change) {
    Viewpoint& view = studio.viewpoint();
    const View& stated = studio.setup().view;
    if (change.opened || stated.velocity_arrows != change.before->view.velocity_arrows) {
        studio.overlays().velocity_arrows = stated.velocity_arrows;
    }
    if (change.opened) {
        view.locked_to_side = false;
        return reset_view(studio);
    }
    keep_following(studio, *change.before);
    const View& earlier = change.before->view;
    if (stated.camera != earlier.camera || stated.distance != earlier.distance) return reset_view(studio);
    if (!view.moved && !studio.tools().drag && show_stage(studio.setup(), studio.overview())) {
        view.home = starting_orbit(studio);
    } else {
        view.moved = orbit_of(studio);
    }
    if (studio.tools().drag) return;
    reveal(studio, added_things(*change.before, studio.setup()));
    if (!studio.document().in_gesture()) keep_in_sight(studio, *change.before);
    keep_grid(studio, false);
    if (change.model) keep_arrow_scale(studio);
}

void overview_changed(Studio& studio, bool first) {
    if (!first) return;
    studio.viewpoint().home = starting_orbit(studio);
    take_grid_and_arrow_scale(studio);
}

void resize_view(Studio& studio, int width, int height, double density) {
    Viewpoint& view = studio.viewpoint();
    view.density = density;
    if (width == view.width && height == view.height) return;
    view.width = std::max(width, 1);
    view.height = std::max(height, 1);
    view.home = starting_orbit(studio);
}

void reset_view(Studio& studio) {
    Viewpoint& view = studio.viewpoint();
    view.home = starting_orbit(studio);
    view.moved.reset();
    view.followed.reset();
    view.before_fountain.reset();
    take_grid_and_arrow_scale(studio);
}

void frame_things(Studio& studio, const std::vector<Thing>& things) {
    std::vector<Vec3> points = shown_points(studio, things.empty() ? all_things(studio.setup()) : things);
    const Pose carriage = carriage_of(studio);
    for (Vec3& point : points) point = to_local(carriage, point);
    studio.viewpoint().moved = framing(studio.viewpoint(), orbit_of(studio), points, things.size() == 1 ? 1.8 : 1.1);
}

}  // namespace freebody
