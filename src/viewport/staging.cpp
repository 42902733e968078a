#include "viewport/staging.hpp"

#include <algorithm>
#include <cmath>

#include "math/overloaded.hpp"
#include "scene/lesson.hpp"
#include "scene/level.hpp"
#include "viewport/bounds.hpp"
#include "viewport/draw_liquids.hpp"
#include "viewport/draw_scenery.hpp"
#include "viewport/flat_motion.hpp"
#include "workspace/round_numbers.hpp"

namespace freebody {
namespace {

constexpr double degree = pi / 180;

/// Of an extent's size: how far a grid stands off from it.
constexpr double grid_gap = 0.004;

Pose grid_under(const Extent& extent) { return {{0, extent.low.y - grid_gap * extent.size(), 0}}; }

/// The corners of a box that just holds the shape; of a ramp, its own.
std::vector<Vec3> corners_of(const Shape& shape, const Pose& pose) {
    if (std::holds_alternative<Ground>(shape)) return {};
    const Extent box = box_round(shape);
    const Pose axes = std::holds_alternative<Sphere>(shape) ? Pose{pose.position} : pose;
    std::vector<Vec3> corners;
    for (const double z : {box.low.z, box.high.z}) {
        corners.push_back(to_world(axes, {box.low.x, box.low.y, z}));
        corners.push_back(to_world(axes, {box.high.x, box.low.y, z}));
        corners.push_back(to_world(axes, {box.low.x, box.high.y, z}));
        if (!std::holds_alternative<Ramp>(shape)) corners.push_back(to_world(axes, {box.high.x, box.high.y, z}));
    }
    return corners;
}

std::vector<Vec3> fixed_points_of(const Link& link) {
    std::vector<Vec3> points;
    const auto add = [&](const Anchor& anchor) {
        if (anchor.body == the_world) points.push_back(anchor.at);
    };
    std::visit(
        [&](const auto& kind) {
            if constexpr (requires { kind.ends; }) std::for_each(kind.ends.begin(), kind.ends.end(), add);
        },
        link.kind);
    if (const auto* rope = std::get_if<Rope>(&link.kind)) {
        for (const Pulley& pulley : rope->over) add(pulley.anchor);
    }
    if (const auto* hinge = std::get_if<Hinge>(&link.kind)) points.push_back(hinge->at);
    return points;
}

std::vector<Vec3> outline_of(const World& world, const Effector& effector) {
    return std::visit(Overloaded{
                          [](const Push&) { return std::vector<Vec3>{}; },
                          [](const Potential&) { return std::vector<Vec3>{}; },
                          [](const Thruster&) { return std::vector<Vec3>{}; },
                          [](const Magnet& magnet) { return std::vector{magnet.position}; },
                          [](const Fan& fan) { return corners_of(Box{fan.region.size}, fan.region.pose); },
                          [](const Fluid& fluid) { return corners_of(Box{fluid.size}, {fluid.position}); },
                          [&](const Tank& tank) { return outline_of(world, tank); },
                          [&](const Pipe& pipe) { return outline_of(world, pipe); },
                          [&](const UTube& tube) { return outline_of(world, tube); },
                          [](const Marker&) { return std::vector<Vec3>{}; },
                          [](const Pad& pad) {
                              const double depth = std::min(pad.size_x, pad.size_z) / 4;
                              return corners_of(Box{{pad.size_x, depth, pad.size_z}}, pad.pose * Pose{{0, -depth / 2}});
                          },
                      },
                      effector.kind);
}

/// The outlines of all that stands still, grounds apart.
std::vector<std::vector<Vec3>> apparatus_of(const Setup& setup) {
    const Model& model = *setup.model;
    std::vector<std::vector<Vec3>> parts;
    for (const Body& body : model.bodies) {
        if (!can_move(body)) parts.push_back(corners_of(body.shape, body.pose));
    }
    for (const Link& link : model.links) parts.push_back(fixed_points_of(link));
    for (const Effector& effector : model.effectors) parts.push_back(outline_of(model.world, effector));
    for (int i = 0; i < count_of(setup, EntityType::scenery); ++i) parts.push_back(scenery_corners(setup, i));
    std::erase_if(parts, [](const auto& part) { return part.empty(); });
    return parts;
}

/// The last place in a track where the body turned back or stopped along some axis. After it, it only runs away.
std::size_t last_turn(const std::vector<BodyState>& track) {
    for (std::size_t i = track.size() - 1; i > 0; --i) {
        const Vec3& before = track[i - 1].velocity;
        const double noise = 1e-3 * length(before);
        for (int axis = 0; axis < 3; ++axis) {
            const double onward = std::copysign(1.0, before[axis]) * track[i].velocity[axis];
            if (std::abs(before[axis]) > 2 * noise && onward <= noise) return i;
        }
    }
    return 0;
}

/// Gathers the points that the starting view holds.
class Framer {
public:
    Framer(const Setup& setup, const Preview& preview, Overview& overview)
        : model_(*setup.model), tracks_(preview.tracks), overview_(overview) {
        const auto apparatus = apparatus_of(setup);
        add_motion_to_last_turns();
        Extent core = overview_.extent;
        bool has_apparatus = false;
        for (const auto& part : apparatus) {
            if (dwarfs_the_motion(part)) continue;
            has_apparatus = true;
            for (const Vec3& point : part) core.add(point);
        }
        add_runaways(core, has_apparatus);
        add_apparatus(apparatus);
        if (preview.reached < setup.duration) add_landing_places();
        add_breathing_room();
    }

    /// The states that were framed.
    const std::vector<BodyState>& shown() const { return shown_; }

private:
    void add(const std::vector<Vec3>& points) {
        for (const Vec3& point : points) {
            overview_.points.push_back(point);
            overview_.extent.add(point);
        }
    }

    void add(const Body& body, const BodyState& state) {
        add(corners_of(body.shape, state.pose));
        shown_.push_back(state);
    }

    void add_motion_to_last_turns() {
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            const Body& body = model_.bodies[i];
            turns_.push_back(last_turn(tracks_[i]));
            if (!can_move(body)) continue;
            ++moving_;
            largest_ = std::max(largest_, longest_dimension(body.shape));
            for (std::size_t k = 0; k <= turns_[i]; ++k) add(body, tracks_[i][k]);
        }
    }

    /// A ball that falls for ever off a table must not shrink the table to nothing. A lone body is followed all the
    /// way.
    void add_runaways(const Extent& core, bool has_apparatus) {
        const double margin = has_apparatus ? std::max(0.6 * core.size(), 6 * largest_)
                              : moving_ > 1 ? std::max(3 * core.size(), 30 * largest_)
                                            : infinity;
        const Extent limit = core.grown(margin);
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            for (std::size_t k = turns_[i] + 1; k < tracks_[i].size(); ++k) {
                const Vec3& position = tracks_[i][k].pose.position;
                if (!(limit.nearest(position) == position)) break;
                add(model_.bodies[i], tracks_[i][k]);
            }
        }
    }

    bool dwarfs_the_motion(const std::vector<Vec3>& part) const {
        return moving_ > 0 && extent_of(part).size() > std::max(5 * overview_.extent.size(), 30 * largest_);
    }

    /// Of a vast floor or lake, only the part near the motion.
    void add_apparatus(std::vector<std::vector<Vec3>> parts) {
        const Extent near = overview_.extent.grown(0.15 * overview_.extent.size());
        for (auto& part : parts) {
            if (!dwarfs_the_motion(part)) continue;
            for (Vec3& point : part) point = near.nearest(point);
        }
        for (const auto& part : parts) add(part);
    }

    /// Where the preview was cut short, the bodies may yet fall to the ground.
    void add_landing_places() {
        if (overview_.extent.empty()) return;
        const Vec3 centre = overview_.extent.centre();
        for (const Body& body : model_.bodies) {
            if (!std::holds_alternative<Ground>(body.shape)) continue;
            const Vec3 up = rotate(body.pose.rotation, {0, 1, 0});
            const double height = dot(centre - body.pose.position, up);
            if (dot(model_.world.gravity, up) < 0) add({centre - height * up});
        }
    }

    /// One body never fills the view, and an empty scene has a size.
    void add_breathing_room() {
        const Vec3 middle = overview_.extent.empty() ? Vec3{} : overview_.extent.centre();
        const double room = overview_.extent.size() > 0 ? 1.8 * largest_ : 1;
        const bool cramped = overview_.extent.size() < 2 * room;
        // Far enough from the origin, a small step is lost in rounding.
        const double half = std::max(room, 1e-9 * length(middle));
        if (cramped) add({middle - Vec3{half, 0, 0}, middle + Vec3{half, 0.3 * half, 0}});
    }

    const Model& model_;
    const std::vector<std::vector<BodyState>>& tracks_;
    Overview& overview_;
    std::vector<std::size_t> turns_;
    std::vector<BodyState> shown_;
    double largest_ = 0;  ///< m, of the moving bodies
    int moving_ = 0;
};

/// The nearest of 1, 2 and 5 times a power of ten.
double round_figure(double value) {
    const double decade = decade_of(value);
    const double lead = value / decade;
    return decade * (lead < 1.5 ? 1 : lead < 3.5 ? 2 : lead < 7.5 ? 5 : 10);
}

/// Real time, unless the run is over in a blink, or is long and nothing in it crosses the view within a minute.
double pace_of(double duration, double crossing_time) {
    if (duration > 0 && duration < 0.5) return round_figure(duration / 3);
    if (duration > 120 && crossing_time > 60 && crossing_time < infinity) {
        return round_figure(std::min(crossing_time / 2, duration / 10));
    }
    return 1;
}

/// What the choice of view turns on.
struct Setting {
    const Body* ground = nullptr;  ///< the first
    bool has_table = false;        ///< a passive box or ramp
    double walls_side = 0;         ///< positive if walls stand mostly at +x
    double depth = 0;              ///< m along z that the moving bodies' centres span
};

Setting setting_of(const Model& model, const Overview& overview) {
    const Extent& extent = overview.extent;
    Setting setting;
    Extent centres;
    for (std::size_t i = 0; i < model.bodies.size(); ++i) {
        const Body& body = model.bodies[i];
        if (can_move(body)) {
            centres.add(extent.nearest(overview.travels[i].low));
            centres.add(extent.nearest(overview.travels[i].high));
            setting.depth = centres.high.z - centres.low.z;
            continue;
        }
        const auto* box = std::get_if<Box>(&body.shape);
        if (setting.ground == nullptr && std::holds_alternative<Ground>(body.shape)) setting.ground = &body;
        const auto* track = std::get_if<Track>(&body.shape);
        if (box != nullptr || std::holds_alternative<Ramp>(body.shape) || (track != nullptr && track->turned))
            setting.has_table = true;
        if (box != nullptr && box->size.y > box->size.x) setting.walls_side += body.pose.position.x - extent.centre().x;
    }
    return setting;
}

/// A level's bodies and its exit, with room above for a lob.
LessonStage usual_stage(const Setup& setup) {
    Extent extent = starting_extent(setup);
    extent.add(setup.puzzle->exit);
    extent = extent.grown(setup.puzzle->exit_radius);
    return {extent.low, extent.high + Vec3{0, 0.25 * (extent.high.x - extent.low.x), 0}};
}

/// In perspective: motion in depth, and a floor, are seen a little from above.
void choose_view(const Model& model, Overview& overview) {
    const Extent& extent = overview.extent;
    const auto [ground, has_table, walls_side, depth] = setting_of(model, overview);
    const bool heavy = model.world.gravity.y < 0;
    const bool deep = depth > (heavy || ground != nullptr ? 0.1 : 0.25) * extent.size();
    const bool broad = extent.high.z - extent.low.z > 0.3 * extent.size();
    if (ground == nullptr && !deep && !(heavy && (broad || has_table))) {
        overview.grid = grid_behind(extent);
        // With nothing that moves, as in a pipe, there is no other plane to face.
        overview.flat =
            std::none_of(model.bodies.begin(), model.bodies.end(), [](const Body& body) { return can_move(body); });
        return;
    }
    if (ground == nullptr) overview.grid = grid_under(extent);
    const bool sloping = ground != nullptr && rotate(ground->pose.rotation, {0, 1, 0}).y < 0.99;
    // From the open side, so that no wall hides what comes up against it.
    overview.yaw = (walls_side > 0 ? -1 : 1) * (sloping ? 4 : 14) * degree;
    overview.pitch = (deep ? 22 : sloping ? 11 : 13) * degree;
}

}  // namespace

Pose grid_behind(const Extent& extent) {
    return {{0, 0, extent.empty() ? 0 : extent.low.z - grid_gap * extent.size()}, rotation_about({1, 0, 0}, pi / 2)};
}

bool show_stage(const Setup& setup, Overview& overview) {
    if (!setup.puzzle && (!setup.lesson || !setup.lesson->stage)) return false;
    const LessonStage stage = !setup.puzzle        ? *setup.lesson->stage
                              : setup.level->stage ? *setup.level->stage
                                                   : usual_stage(setup);
    Extent extent;
    extent.add(stage.from);
    extent.add(stage.to);
    overview.extent = extent;
    const auto corners = extent.corners();
    overview.points.assign(corners.begin(), corners.end());
    overview.yaw = stage.yaw;
    overview.pitch = stage.pitch;
    overview.flat = stage.yaw == 0 && std::abs(std::sin(2 * stage.pitch)) < 1e-9;
    if (overview.grid) overview.grid = stage.pitch == 0 ? grid_behind(extent) : grid_under(extent);
    return true;
}

Overview overview_of(const Setup& setup, const Preview& preview) {
    Overview overview;
    overview.peak_forces = preview.peak_forces;
    for (const auto& track : preview.tracks) {
        Extent& travel = overview.travels.emplace_back();
        for (const BodyState& state : track) travel.add(state.pose.position);
    }
    const Framer framer(setup, preview, overview);
    choose_view(*setup.model, overview);
    if (const std::optional<double> pitch = pitch_facing_motion(setup, preview, overview.extent)) {
        overview.yaw = 0;
        overview.pitch = *pitch;
        overview.flat = true;
    }
    const bool staged = show_stage(setup, overview);

    const double size = overview.extent.size();
    double top_speed = 0;
    for (const BodyState& state : framer.shown()) top_speed = std::max(top_speed, length(state.velocity));
    if (preview.reached < setup.duration) {
        for (const Body& body : setup.model->bodies) top_speed = std::max(top_speed, length(body.velocity));
        top_speed = std::max(top_speed, std::sqrt(length(setup.model->world.gravity) * size / 2));
    }
    // What creeps less than a thousandth of the view in the whole run is at rest: its arrow would be noise.
    const bool moves = top_speed * setup.duration > 1e-3 * size;
    overview.arrow_time = moves ? 0.21 * size / top_speed : 1;
    overview.pace = pace_of(setup.duration, moves ? size / top_speed : infinity);
    if (setup.view.velocity_arrows && !staged) {
        for (const BodyState& state : framer.shown()) {
            overview.points.push_back(state.pose.position + overview.arrow_time * state.velocity);
        }
    }
    return overview;
}

}  // namespace freebody
