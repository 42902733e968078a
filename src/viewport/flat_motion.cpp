#include "viewport/flat_motion.hpp"

#include <algorithm>
#include <cmath>

#include "viewport/bounds.hpp"

namespace freebody {
namespace {

/// Of the size of what is shown: how thick a layer the bodies' centres may fill.
constexpr double thin_share = 0.03;

/// Whether it turns about any other axis. A ball's outline stays the same, however it turns.
bool tips_out_of_plane(const Body& body, const std::vector<BodyState>& track, const Vec3& normal) {
    if (std::holds_alternative<Sphere>(body.shape)) return false;
    const Vec3 own = rotate(inverse(body.pose.rotation), normal);
    return std::any_of(track.begin(), track.end(),
                       [&](const BodyState& state) { return dot(rotate(state.pose.rotation, own), normal) < 0.9; });
}

/// Whether a fixed body, or the fixed end of a link, stands between the motion and an eye far along `axis`.
bool is_screened(const Setup& setup, const Extent& centres, int axis, double slack) {
    const auto is_in_front = [&](const EntityId& entity) {
        if (entity.type == EntityType::body &&
            (can_move(setup.model->bodies[entity.index]) || !setup.looks[entity.index].visible))
            return false;
        const Extent box = extent_of(starting_points(setup, {entity}));
        if (entity.type == EntityType::link) return box.high[axis] > centres.high[axis] + slack;
        if (entity.type != EntityType::body || box.empty()) return false;
        const auto meets = [&](int i) { return box.low[i] <= centres.high[i] && box.high[i] >= centres.low[i]; };
        return box.low[axis] > centres.high[axis] && meets((axis + 1) % 3) && meets((axis + 2) % 3);
    };
    const std::vector<EntityId> entities = all_entities(setup);
    return std::any_of(entities.begin(), entities.end(), is_in_front);
}

bool keeps_to_plane(const Setup& setup, const Preview& preview, const Extent& shown, int axis) {
    const std::vector<Body>& bodies = setup.model->bodies;
    Vec3 normal;
    normal[axis] = 1;
    Extent centres;
    bool moves = false;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (!can_move(bodies[i])) continue;
        // Before the preview has run, only its velocity tells where a body will go.
        const Vec3& velocity = bodies[i].velocity;
        if (std::abs(velocity[axis]) > thin_share * length(velocity)) return false;
        if (tips_out_of_plane(bodies[i], preview.tracks[i], normal)) return false;
        for (const BodyState& state : preview.tracks[i]) centres.add(shown.nearest(state.pose.position));
        moves = moves || velocity != Vec3{} ||
                length(preview.tracks[i].back().pose.position - bodies[i].pose.position) > thin_share * shown.size();
    }
    const double thin = thin_share * shown.size();
    // Things that only stand about on a floor are no plan.
    if (centres.empty() || (axis == 1 && !moves)) return false;
    return centres.high[axis] - centres.low[axis] <= thin && !is_screened(setup, centres, axis, 3 * thin);
}

}  // namespace

std::optional<double> pitch_facing_motion(const Setup& setup, const Preview& preview, const Extent& shown) {
    if (setup.weather) return std::nullopt;
    if (keeps_to_plane(setup, preview, shown, 2)) return 0;
    if (keeps_to_plane(setup, preview, shown, 1)) return pi / 2;
    return std::nullopt;
}

}  // namespace freebody
