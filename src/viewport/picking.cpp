#include "viewport/picking.hpp"

#include <algorithm>

#include "viewport/bounds.hpp"
#include "viewport/sight.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

// How far the pointer may miss, in fine lines.
constexpr double knob_reach = 9;
constexpr double thin_reach = 6;

/// What both are multiplied by. For a finger, a knob is 54 fine lines across.
double clumsiness_of(const Workspace& workspace) { return workspace.session().by_finger ? 3 : 1; }

/// Keeps the best of what the pointer touches.
class Picker {
public:
    Picker(const Workspace& workspace, const Frame& frame, const Point& pixel)
        : workspace_(workspace), frame_(frame), pixel_(pixel), ray_(ray_through(frame.camera, pixel)) {}

    void try_surfaces(const Drawn& drawn) {
        for (std::size_t i = drawn.solids.first; i < drawn.solids.end; ++i) {
            const Solid& solid = frame_.solids[i];
            const auto met = meet_solid(ray_, solid, frame_.near_plane.value_or(0));
            if (!met) continue;
            offer(is_ground(workspace_.setup(), drawn.entity) ? ground_
                  : solid.color.a < 1                         ? clear_
                                                              : solid_,
                  drawn.entity, *met);
        }
        for (std::size_t i = drawn.grids.first; i < drawn.grids.end; ++i) {
            const Pose& pose = frame_.grids[i].pose;
            const Vec3 up = rotate(pose.rotation, {0, 1, 0});
            const auto point = meet_plane(ray_, pose.position, up);
            if (point && dot(up, ray_.direction) < 0) offer(ground_, drawn.entity, at_point(*point));
        }
    }

    /// Lines, and solids too thin to hit.
    void try_lines(const Drawn& drawn) {
        for (std::size_t i = drawn.strokes.first; i < drawn.strokes.end; ++i) {
            try_segment(drawn.entity, frame_.strokes[i].from, frame_.strokes[i].to);
        }
        for (std::size_t i = drawn.solids.first; i < drawn.solids.end; ++i) {
            const Solid& solid = frame_.solids[i];
            const double thin =
                thin_reach * clumsiness_of(workspace_) * frame_.scale * pixel_at(frame_.camera, solid.pose.position);
            const int longest = solid.scale.z >= std::max(solid.scale.x, solid.scale.y) ? 2
                                : solid.scale.y >= solid.scale.x                        ? 1
                                                                                        : 0;
            if (std::max(solid.scale[(longest + 1) % 3], solid.scale[(longest + 2) % 3]) > thin) continue;
            Vec3 half;
            half[longest] = solid.scale[longest];
            try_segment(drawn.entity, to_world(solid.pose, -half), to_world(solid.pose, half));
        }
    }

    /// Dots, arrows and tags are in front of everything.
    void try_patches(const Drawn& drawn) {
        for (std::size_t i = drawn.overlay.first; i < drawn.overlay.end; ++i) {
            const auto* patch = std::get_if<Patch>(&frame_.overlay[i]);
            if (patch == nullptr) continue;
            if (!encloses(patch->outline, pixel_) && distance_to(patch->outline, pixel_) > 2 * frame_.scale) continue;
            const Vec3 centre = drawn.entity.type == EntityType::body
                                    ? workspace_.playback().now().bodies[drawn.entity.index].pose.position
                                    : focus_point(frame_.camera);
            front_ = {drawn.entity, {0, centre}};
        }
    }

    std::optional<Hit> best() const {
        // A lake or a jet of air lets the pointer through to what is in it, but not to the floor.
        std::optional<Found> found = solid_;
        if (!found || (ground_ && ground_->where.depth < (1 - 1e-6) * found->where.depth)) {
            found = clear_ && (!ground_ || clear_->where.depth <= ground_->where.depth) ? clear_ : ground_;
        }
        if (front_) found = front_;
        if (!found) return std::nullopt;
        Hit hit{found->entity, found->where.point};
        if (hit.entity.type == EntityType::body) {
            hit.own = to_local(workspace_.playback().now().bodies[hit.entity.index].pose, hit.point);
        }
        return hit;
    }

private:
    struct Found {
        EntityId entity;
        RayHit where;
    };

    RayHit at_point(const Vec3& point) const { return {depth_of(frame_.camera, point), point}; }

    void offer(std::optional<Found>& best, const EntityId& entity, const RayHit& where) const {
        if (where.depth < frame_.near_plane.value_or(0) || where.depth > frame_.far_plane.value_or(infinity)) return;
        if (!best || where.depth < best->where.depth) best = {entity, where};
    }

    void try_segment(const EntityId& entity, const Vec3& from, const Vec3& to) {
        const Vec3 along = unit(to - from);
        const double reached = std::clamp(nearest_along(ray_, from, along).value_or(0), 0.0, length(to - from));
        const Vec3 point = from + reached * along;
        const auto seen = project(frame_.camera, point);
        if (seen && length(*seen - pixel_) <= thin_reach * clumsiness_of(workspace_) * frame_.scale)
            offer(solid_, entity, at_point(point));
    }

    const Workspace& workspace_;
    const Frame& frame_;
    Point pixel_;
    Ray ray_;
    std::optional<Found> front_;
    std::optional<Found> solid_;
    std::optional<Found> clear_;
    std::optional<Found> ground_;
};

std::optional<Knob> knob_under(const Drawing& drawing, const Point& pixel, double clumsiness) {
    std::optional<Knob> best;
    double min = infinity;
    for (const Knob& knob : drawing.knobs) {
        const bool line = knob.path.size() > 1;
        const double miss =
            distance_to(knob.path, pixel) / ((line ? thin_reach : knob_reach) * clumsiness * drawing.frame.scale);
        const double score = miss + (line ? 1 : 0);
        if (miss > 1 || score > min) continue;
        min = score;
        best = knob;
    }
    return best;
}

}  // namespace

Pick pick(const Workspace& workspace, const Point& pixel) {
    const Drawing drawing = drawing_of(workspace);
    Picker picker(workspace, drawing.frame, pixel);
    for (const Drawn& drawn : drawing.drawn) {
        picker.try_surfaces(drawn);
        picker.try_lines(drawn);
        picker.try_patches(drawn);
    }
    return {knob_under(drawing, pixel, clumsiness_of(workspace)), picker.best()};
}

std::optional<Hit> pick_body(const Workspace& workspace, const Point& pixel) {
    const Drawing drawing = drawing_of(workspace, Content::bodies);
    Picker picker(workspace, drawing.frame, pixel);
    for (const Drawn& drawn : drawing.drawn) {
        picker.try_surfaces(drawn);
        picker.try_lines(drawn);
    }
    return picker.best();
}

}  // namespace freebody
