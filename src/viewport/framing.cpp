#include "viewport/framing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/edit/restructure.hpp"
#include "viewport/bounds.hpp"
#include "viewport/draw_axes.hpp"
#include "viewport/staging.hpp"
#include "viewport/status.hpp"
#include "workspace/document.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

// An empty scene is seen a little from the right and from above, so that the first box looks like one.
constexpr double empty_yaw = 14 * pi / 180;
constexpr double empty_pitch = 13 * pi / 180;
constexpr double empty_distance = 7;  // m

/// Of the picture's height: less than this is too small to work on.
constexpr double usable_share = 0.045;

/// With what it looks at moved from the middle of the picture to that of `box`.
Orbit centred_in(const Rectangle& box, Orbit orbit, const Viewpoint& view) {
    const Camera camera = camera_of(orbit, view.width, view.height);
    const Point off_centre = box.corner + 0.5 * Point{box.width - view.width, box.height - view.height};
    orbit.target += pixel_size(camera, camera.focus) * rotate(camera.pose.rotation, {-off_centre.x, off_centre.y, 0});
    return orbit;
}

Orbit from_the_side(Orbit orbit) {
    orbit.yaw = 0;
    orbit.pitch = 0;
    orbit.flat = true;
    return orbit;
}

/// The scene's area, less what a floating panel hides.
Rectangle uncovered_area(const Workspace& workspace) {
    const Rectangle area = workspace.mode().scene_area(workspace);
    const double covered = std::min(workspace.viewpoint().covered, area.width / 2);
    return {area.corner + Point{covered, 0}, area.width - covered, area.height};
}

/// The pixels that the scene is fitted into. The margins are for the axes, the clock and labels.
Rectangle starting_box(const Workspace& workspace, bool flat) {
    const Viewpoint& view = workspace.viewpoint();
    const double scale = scale_of(view);
    Rectangle box = uncovered_area(workspace);
    if (!flat || !workspace.mode().has_axes(workspace) || is_thumbnail(view.width, view.height, scale))
        return {box.corner + Point{0.07 * box.width, 0.12 * box.height}, 0.86 * box.width, 0.76 * box.height};
    box = {box.corner + Point{axis_gutters.x * scale, 0}, box.width - axis_gutters.x * scale,
           box.height - axis_gutters.y * scale};
    const double top = std::min(0.14 * box.height, 44 * scale);
    return {box.corner + Point{0.04 * box.width, top}, 0.92 * box.width, 0.91 * box.height - top};
}

Orbit fitted_orbit(const Workspace& workspace, const Rectangle& box, bool flat) {
    const Overview& overview = workspace.overview();
    const Viewpoint& view = workspace.viewpoint();
    const double yaw = view.locked_to_side ? 0 : overview.yaw;
    const double pitch = view.locked_to_side ? 0 : overview.pitch;
    const Point size = 1.0 / view.height * Point{box.width, box.height};
    Orbit orbit = orbit_fitting(overview.points, yaw, pitch, flat, size);
    std::vector<Vec3> points = overview.points;
    // An arrow is so many pixels long, and so covers more of the scene as the camera draws back to hold it.
    for (int round = 0; round < 3; ++round) {
        const std::vector<Vec3> more =
            workspace.mode().points_to_keep_in_view(workspace, 2 * Camera{}.slope * orbit.distance / view.height);
        if (more.empty()) break;
        points = overview.points;
        points.insert(points.end(), more.begin(), more.end());
        orbit = orbit_fitting(points, yaw, pitch, flat, size);
    }
    // Over a ground, most of any height to spare goes to the sky.
    if (flat && pitch == 0 && !overview.grid && workspace.mode().has_axes(workspace)) {
        const Extent extent = extent_of(points);
        orbit.target.y += 0.32 * (2 * Camera{}.slope * orbit.distance * size.y - (extent.high.y - extent.low.y));
    }
    return orbit;
}

Orbit starting_orbit(const Workspace& workspace) {
    const View& stated = workspace.setup().view;
    const Viewpoint& view = workspace.viewpoint();
    Orbit orbit{{}, empty_distance, empty_yaw, empty_pitch};
    Rectangle box = uncovered_area(workspace);
    if (stated.camera) {
        orbit = orbit_through(stated.camera->position, stated.camera->target);
    } else if (!starting_points(workspace.setup(), all_entities(workspace.setup())).empty()) {
        const bool flat = view.locked_to_side || workspace.overview().flat;
        box = starting_box(workspace, flat);
        orbit = fitted_orbit(workspace, box, flat);
    }
    orbit.distance = stated.distance.value_or(orbit.distance);
    return centred_in(box, view.locked_to_side ? from_the_side(orbit) : orbit, view);
}

/// With room round the points to work in: `room` times as far back as would just hold them.
Orbit framing(const Workspace& workspace, const std::vector<Vec3>& points, double room) {
    const Viewpoint& view = workspace.viewpoint();
    Orbit orbit = orbit_of(workspace);
    const Extent extent = extent_of(points);
    if (extent.empty()) return orbit;
    orbit.target = extent.centre();
    if (!(extent.size() > 1e-9 * length(orbit.target))) return orbit;
    const Rectangle box = starting_box(workspace, orbit.flat);
    const Orbit tight =
        orbit_fitting(points, orbit.yaw, orbit.pitch, orbit.flat, 1.0 / view.height * Point{box.width, box.height});
    orbit.target = tight.target;
    orbit.distance = room * tight.distance;
    return centred_in(box, orbit, view);
}

bool shows_well(const Camera& camera, const std::vector<Vec3>& points) {
    Extent seen;
    for (const Vec3& point : points) {
        const auto at = project(camera, point);
        if (!at || at->x < 0 || at->y < 0 || at->x > camera.width || at->y > camera.height) return false;
        seen.add({at->x, at->y, 0});
    }
    return seen.size() == 0 || seen.size() > usable_share * camera.height;
}

bool holds_all(const Camera& camera, const std::vector<Vec3>& points) {
    return std::all_of(points.begin(), points.end(), [&](const Vec3& point) { return shows_well(camera, {point}); });
}

void choose_view(Viewpoint& view, const Orbit& orbit) { view.moved = view.chosen = orbit; }

/// Whether the user has panned or zoomed it, or has it follow something. Turning it does not count.
bool is_aimed(const Workspace& workspace) {
    const Viewpoint& view = workspace.viewpoint();
    const Orbit& orbit = orbit_of(workspace);
    const auto is_as = [&](const Orbit& other) {
        return other.target == orbit.target && other.distance == orbit.distance;
    };
    return view.followed || (view.ride && view.ride(workspace)) ||
           !(is_as(view.home) || (view.chosen && is_as(*view.chosen)));
}

/// Graph paper behind everything, unless a ground or a floor's grid serves.
void keep_grid(Workspace& workspace, bool afresh) {
    const Setup& setup = workspace.setup();
    std::optional<Pose>& grid = workspace.viewpoint().grid;
    const auto is_ground = [](const Body& body) { return std::holds_alternative<Ground>(body.shape); };
    if (std::any_of(setup.model->bodies.begin(), setup.model->bodies.end(), is_ground)) return grid.reset();
    if (!grid || afresh) grid = grid_behind(starting_extent(setup));
}

std::vector<EntityId> added_entities(const Setup& before, const Setup& now) {
    std::vector<EntityId> added = all_entities(now);
    std::erase_if(added, [&](const EntityId& entity) {
        const bool renamed = count_of(before, entity.type) == count_of(now, entity.type) && before.title == now.title;
        return renamed || entity_named(before, name_of(now, entity));
    });
    return added;
}

/// The camera moves only if it must, and then keeps its direction.
void reveal(Workspace& workspace, const std::vector<EntityId>& added) {
    const Setup& setup = workspace.setup();
    Viewpoint& view = workspace.viewpoint();
    const std::vector<Vec3> fresh = starting_points(setup, added);
    if (fresh.empty()) return;
    const std::vector<Vec3> all = starting_points(setup, all_entities(setup));
    const bool first = all.size() == fresh.size();
    const bool on_paper = view.grid && rotate(view.grid->rotation, {0, 1, 0}).z > 0.5;
    keep_grid(workspace, first || on_paper);
    const bool several = first && added.size() > 1;
    if (!several && shows_well(camera_of(workspace), fresh)) return;
    view.followed.reset();
    choose_view(view, framing(workspace, all, added.size() == 1 && first ? 4 : 1.2));
    if (!shows_well(camera_of(workspace), fresh)) choose_view(view, framing(workspace, fresh, 3));
}

/// A typed place or size must not take the selection out of the picture.
void keep_in_sight(Workspace& workspace, const Setup& before) {
    const std::vector<EntityId>& entities = workspace.selection();
    if (entities.size() != 1 || count_of(before, entities[0].type) != count_of(workspace.setup(), entities[0].type))
        return;
    const Camera camera = camera_of(workspace);
    const auto in_view = [&](const Setup& setup) {
        return holds_all(camera, starting_points(setup, with_contents(setup, entities)));
    };
    if (workspace.playback().cursor() > 0 || !in_view(before) || in_view(workspace.setup())) return;
    choose_view(workspace.viewpoint(),
                framing(workspace, starting_points(workspace.setup(), all_entities(workspace.setup())), 1.3));
}

void keep_following(Workspace& workspace, const Setup& before) {
    std::optional<int>& followed = workspace.viewpoint().followed;
    if (!followed || before.names.bodies.size() == workspace.setup().names.bodies.size()) return;
    const std::optional<EntityId> same = entity_named(workspace.setup(), before.names.bodies[*followed]);
    followed = same && same->type == EntityType::body ? std::optional(same->index) : std::nullopt;
}

/// Arrows keep their scale, so that a faster body has a longer one, until they would be lost or leave the picture.
void keep_arrow_scale(Workspace& workspace) {
    const Orbit& orbit = orbit_of(workspace);
    const double height = 2 * Camera{}.slope * orbit.distance;
    const Model& model = *workspace.setup().model;
    double fastest = 0;
    for (const Body& body : model.bodies) fastest = std::max(fastest, length(body.velocity));
    double& time = workspace.viewpoint().arrow_time;
    if (fastest == 0) {
        const double falling = std::sqrt(2 * length(model.world.gravity) * height);
        time = 0.3 * height / (falling > 0 ? falling : height);
    } else if (fastest * time > 0.7 * height || fastest * time < 0.03 * height) {
        time = 0.25 * height / fastest;
    }
}

void take_grid_and_arrow_scale(Workspace& workspace) {
    Viewpoint& view = workspace.viewpoint();
    view.grid = workspace.overview().grid;
    view.arrow_time = workspace.overview().arrow_time;
    const std::vector<Body>& bodies = workspace.setup().model->bodies;
    if (std::none_of(bodies.begin(), bodies.end(), [](const Body& body) { return body.active; })) {
        keep_arrow_scale(workspace);
    }
}

}  // namespace

void update_viewpoint(Workspace& workspace, const SceneChange& change) {
    Viewpoint& view = workspace.viewpoint();
    const View& stated = workspace.setup().view;
    if (change.opened || stated.velocity_arrows != change.before->view.velocity_arrows) {
        workspace.overlays().velocity_arrows = stated.velocity_arrows;
    }
    if (change.opened) {
        view.locked_to_side = false;
        return reset_view(workspace);
    }
    keep_following(workspace, *change.before);
    const View& earlier = change.before->view;
    if (stated.camera != earlier.camera || stated.distance != earlier.distance) return reset_view(workspace);
    if (!view.moved && !workspace.tools().drag && show_stage(workspace.setup(), workspace.overview())) {
        view.home = starting_orbit(workspace);
    } else if (!view.moved) {
        choose_view(view, view.home);
    }
    if (workspace.tools().drag) return;
    reveal(workspace, added_entities(*change.before, workspace.setup()));
    if (!workspace.document().in_gesture()) keep_in_sight(workspace, *change.before);
    keep_grid(workspace, false);
    if (change.model) keep_arrow_scale(workspace);
}

void frame_run(Workspace& workspace) {
    Viewpoint& view = workspace.viewpoint();
    const Overview& overview = workspace.overview();
    if (!view.moved || is_aimed(workspace) || workspace.tools().drag) return;
    if (!workspace.setup().throttles.empty()) {
        // Where a hand will drive it cannot be foreseen.
        std::vector<Vec3> points = shown_points(workspace, all_entities(workspace.setup()));
        if (holds_all(camera_of(workspace), points)) return;
        for (const Vec3& start : starting_points(workspace.setup(), all_entities(workspace.setup())))
            points.push_back(start);
        return choose_view(view, framing(workspace, points, 2));
    }
    if (overview.standing != Overview::Standing::current || holds_all(camera_of(workspace), overview.points)) return;
    choose_view(view, framing(workspace, overview.points, 1.05));
    view.arrow_time = overview.arrow_time;
}

void make_room_for_cards(Workspace& workspace) {
    if (is_aimed(workspace)) return;
    const Orbit before = orbit_of(workspace);
    const Orbit& home = workspace.viewpoint().home;
    if (before.yaw == home.yaw && before.pitch == home.pitch && !workspace.viewpoint().locked_to_side)
        return reset_view(workspace);
    choose_view(workspace.viewpoint(), framing(workspace, workspace.overview().points, 1.05));
}

void overview_changed(Workspace& workspace, bool first) {
    if (!first) return;
    workspace.viewpoint().home = starting_orbit(workspace);
    take_grid_and_arrow_scale(workspace);
}

void resize_view(Workspace& workspace, int width, int height, double density) {
    Viewpoint& view = workspace.viewpoint();
    view.density = density;
    if (width == view.width && height == view.height) return;
    if (view.moved == view.home) view.moved.reset();  // a drag held it there
    view.width = std::max(width, 1);
    view.height = std::max(height, 1);
    view.home = starting_orbit(workspace);
}

void cover_view(Workspace& workspace, double pixels) {
    Viewpoint& view = workspace.viewpoint();
    if (std::exchange(view.covered, pixels) == pixels) return;
    if (view.moved == view.home) view.moved.reset();
    view.home = starting_orbit(workspace);
}

void reset_view(Workspace& workspace) {
    Viewpoint& view = workspace.viewpoint();
    view.home = starting_orbit(workspace);
    view.moved.reset();
    view.followed.reset();
    view.before_fountain.reset();
    take_grid_and_arrow_scale(workspace);
}

void frame_entities(Workspace& workspace, const std::vector<EntityId>& entities) {
    std::vector<Vec3> points = shown_points(workspace, entities.empty() ? all_entities(workspace.setup()) : entities);
    const Pose carriage = carriage_of(workspace);
    for (Vec3& point : points) point = to_local(carriage, point);
    workspace.viewpoint().moved = framing(workspace, points, entities.size() == 1 ? 1.8 : 1.1);
}

}  // namespace freebody
