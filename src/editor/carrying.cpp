#include "editor/carrying.hpp"

#include <algorithm>
#include <cmath>

#include "editor/scene_drag.hpp"
#include "editor/snapping.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/pose.hpp"
#include "scene/edit/pulleys.hpp"
#include "scene/edit/restructure.hpp"
#include "scene/edit/transform.hpp"
#include "scene/face.hpp"
#include "viewport/bounds.hpp"
#include "viewport/sight.hpp"
#include "workspace/playback.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

struct Seat {
    int base = 0;
    TopFace face;  ///< in world axes
    Vec3 at;       ///< on the face, in its axes
};

bool is_over(const TopFace& face, const Vec3& at) {
    return std::abs(at.x) <= face.half_x && std::abs(at.z) <= face.half_z;
}

class Carry final : public SceneDrag {
public:
    Carry(const Workspace& workspace, const Hit& hit, const Pointer& pressed)
        : SceneDrag(workspace),
          entities_(outermost(scene(), setup(), workspace.selection())),
          normal_(facing_axis(camera())),
          held_(meet_plane(ray_through(camera(), pressed.at), hit.point, normal_).value_or(hit.point)),
          start_(placement_of(setup(), entities_.front()).pose) {
        const EntityId& first = entities_.front();
        shown_ = start_.position;
        if (entities_.size() != 1 || first.type != EntityType::body) return;
        shown_ = workspace.playback().now().bodies[first.index].pose.position;
        if (!is_terrain(setup().model->bodies[first.index].shape)) body_ = first.index;
    }

    void move(Workspace& workspace, const Pointer& pointer) override {
        const Ray ray = ray_through(camera(), pointer.at);
        const std::optional<Vec3> reached = meet_plane(ray, held_, normal_);
        if (!reached) return;
        const double step = step_at(workspace, pointer, held_);
        const Vec3 loose = start_.position + across(shown_ - start_.position, normal_) + (*reached - held_);
        if (normal_.z != 0 && swing(workspace, pointer, entities_, loose)) return;
        const double reach = 10 * scale_of(workspace.viewpoint()) * pixel_at(camera(), held_);
        if (body_ && is_snapping(workspace, pointer) && snap(workspace, loose, 0.8 * reach)) return;
        if (const std::optional<Seat> seat = body_ ? seat_for(loose, ray, reach) : std::nullopt)
            return sit(workspace, *seat, step);
        if (body_ && is_snapping(workspace, pointer) && hang(workspace, loose, reach, step)) return;
        const Vec3 place = snapped_across(loose, normal_, step);
        apply(workspace, "Move", [&](Scene& next) { put_down(next, place); });
        tell("To " + in_brackets(place, "m") + "  ·  Esc to cancel");
    }

private:
    /// A body that is taken off a slope comes upright, and one that is taken from under a wheel no longer follows it.
    void put_down(Scene& next, const Vec3& place) const {
        const EntityId& first = entities_.front();
        if (body_ && entry_of(next, first).find("spot") != nullptr) {
            unfasten(entry_of(next, first));
            return set_world_pose(next, setup(), first, {place, start_.rotation});
        }
        move_entities(next, setup(), entities_, {place - start_.position});
        if (!body_ || entry_of(next, first).find("on") != nullptr) return;
        const Placement& placement = placement_of(setup(), first);
        if (placement.seat && rotate(start_.rotation, {0, 1, 0}).y < 1 - 1e-12)
            set_world_pose(next, setup(), first, {place});
        if (entry_of(next, first).find("edge") != nullptr && is_wheel(placement.parent->index))
            set_parent(next, compile(next), first, std::nullopt);
    }

    bool is_wheel(int index) const {
        const Body& body = setup().model->bodies[index];
        return std::holds_alternative<Cylinder>(body.shape) && !top_face(body.shape, body.pose.rotation);
    }

    /// Corner to corner, or a point or a stick's end to any spot, if they are near and the two would not overlap.
    bool snap(Workspace& workspace, const Vec3& place, double reach) {
        const Model& model = *setup().model;
        if (normal_.z == 0 || is_placed_by_formula(scene(), setup(), entities_[0])) return false;
        std::optional<std::array<Spot, 2>> best;
        for (int i = 0; i < std::ssize(model.bodies); ++i) {
            const double apart = length(model.bodies[i].pose.position - place) - bounding_radius(model.bodies[i].shape);
            if (i == *body_ || apart > bounding_radius(model.bodies[*body_].shape) + reach ||
                is_placed_by(setup(), {EntityType::body, i}, entities_[0]))
                continue;
            for (const Vec3& own : spots_of(model.bodies[*body_].shape)) {
                for (const Vec3& other : spots_of(model.bodies[i].shape)) {
                    const std::array pair{Spot{*body_, own}, Spot{i, other}};
                    const Vec3 shift = starting_place(model, pair[1]) - starting_place(model, pair[0]);
                    const double miss = length(start_.position + shift - place);
                    if (miss >= reach || !can_snap(model, pair[0], pair[1])) continue;
                    reach = miss;
                    best = pair;
                }
            }
        }
        if (!best) return false;
        apply(workspace, "Move", [&](Scene& next) { snap_to(next, setup(), (*best)[0], (*best)[1]); });
        tell("At " + in_words(setup(), (*best)[1]) + ", where it will stay  ·  Esc to cancel");
        return true;
    }

    /// Under a wheel's rim, if it is near that.
    bool hang(Workspace& workspace, const Vec3& place, double reach, double step) {
        const std::vector<Body>& bodies = setup().model->bodies;
        if (normal_.z == 0 || !bodies[*body_].active) return false;
        for (int i = 0; i < std::ssize(bodies); ++i) {
            if (!is_wheel(i)) continue;
            const Side side = place.x < bodies[i].pose.position.x ? Side::left : Side::right;
            const Vec3 drop = edge_of(bodies[i].shape, bodies[i].pose, side)->position - place;
            const double depth = snapped(drop.y, step);
            const double clear = std::get<Cylinder>(bodies[i].shape).radius + seated_height(bodies[*body_].shape);
            if (std::abs(drop.x) > reach || depth < clear || !can_hang_under(scene(), setup(), *body_, i)) continue;
            apply(workspace, "Move", [&](Scene& next) { hang_under(next, setup(), *body_, i, side, depth); });
            tell("Plumb under " + setup().names.bodies[i] + "  ·  Esc to cancel");
            return true;
        }
        return false;
    }

    std::vector<Seat> faces() const {
        std::vector<Seat> found;
        const std::vector<Body>& bodies = setup().model->bodies;
        for (int i = 0; i < std::ssize(bodies); ++i) {
            std::optional<TopFace> face = top_face(bodies[i].shape, bodies[i].pose.rotation);
            if (!face || !bodies[i].collides || i == *body_ ||
                is_placed_by(setup(), {EntityType::body, i}, entities_[0]))
                continue;
            face->pose = bodies[i].pose * face->pose;
            if (rotate(face->pose.rotation, {0, 1, 0}).y > 0.01) found.push_back({i, *face});
        }
        return found;
    }

    /// The highest face that the body is sunk in or just above; or one that the pointer is on.
    std::optional<Seat> seat_for(const Vec3& place, const Ray& ray, double reach) const {
        const double height = seated_height(setup().model->bodies[*body_].shape);
        const std::optional<int> own = placement_of(setup(), entities_[0]).seat;
        const bool bound = own && is_placed_by_formula(scene(), setup(), entities_[0]);
        std::optional<Seat> best;
        for (Seat seat : faces()) {
            const Body& base = setup().model->bodies[seat.base];
            seat.at = to_local(seat.face.pose, place);
            if (bound && seat.base == own) return seat;
            const bool endless = std::holds_alternative<Ground>(base.shape);
            // Much that is behind a slope's plane is beside the ramp, and not in it.
            const Vec3 own_place = to_local(base.pose, place);
            const bool sunk = endless || box_round(base.shape).nearest(own_place) == own_place;
            const bool meets = is_over(seat.face, seat.at) && seat.at.y < height + reach && (seat.at.y >= 0 || sunk);
            if (!meets && (endless || !aim_at(seat, ray))) continue;
            seat.at.y = 0;
            const auto level = [](const Seat& each) { return to_world(each.face.pose, each.at).y; };
            if (!best || level(seat) > level(*best)) best = seat;
        }
        return best;
    }

    /// Moves the seat under the pointer, if that is on its face. The body stays in its own plane if it can.
    static bool aim_at(Seat& seat, const Ray& ray) {
        const Vec3 up = rotate(seat.face.pose.rotation, {0, 1, 0});
        const std::optional<Vec3> met = meet_plane(ray, seat.face.pose.position, up);
        if (!met || dot(ray.direction, up) > 0) return false;
        const Vec3 at = to_local(seat.face.pose, *met);
        if (!is_over(seat.face, at)) return false;
        if (std::abs(seat.at.x) > seat.face.half_x) seat.at.x = at.x;
        if (std::abs(seat.at.z) > seat.face.half_z) seat.at.z = std::abs(at.z) < seat.face.half_z / 2 ? 0 : at.z;
        return true;
    }

    void sit(Workspace& workspace, const Seat& seat, double step) {
        const auto on_grid = [&](double along, double half) {
            return std::abs(snapped(along, step)) <= half ? snapped(along, step) : std::trunc(along / step) * step;
        };
        const bool stays_in_plane = std::abs(seat.at.z - to_local(seat.face.pose, start_.position).z) < 1e-9 * step;
        const Vec3 at{on_grid(seat.at.x, seat.face.half_x), seated_height(setup().model->bodies[*body_].shape),
                      stays_in_plane ? seat.at.z : on_grid(seat.at.z, seat.face.half_z)};
        // A seat has no room for a position's formulas, so such a body is only put where a seated one would be.
        const bool keeps_position =
            !placement_of(setup(), entities_[0]).seat && is_placed_by_formula(scene(), setup(), entities_[0]);
        apply(workspace, "Move", [&](Scene& next) {
            if (keeps_position) return set_world_pose(next, setup(), entities_[0], seat.face.pose * Pose{at});
            set_seat(next, setup(), *body_, seat.base, at);
        });
        tell("On " + setup().names.bodies[seat.base] + "  ·  Esc to cancel");
    }

    std::vector<EntityId> entities_;
    std::optional<int> body_;  ///< that may be seated
    Vec3 normal_;
    Vec3 held_;
    Pose start_;
    Vec3 shown_;  ///< where it was in the run when it was taken hold of
};

}  // namespace

bool moves_with_selection(const Workspace& workspace, const EntityId& entity) {
    const std::vector<EntityId>& selection = workspace.selection();
    const auto holds = [&](const EntityId& chosen) {
        return chosen == entity || (chosen.type == EntityType::group && is_within(workspace.setup(), entity, chosen));
    };
    return std::any_of(selection.begin(), selection.end(), holds) &&
           !outermost(workspace.scene(), workspace.setup(), selection).empty();
}

std::unique_ptr<Drag> start_carrying(const Workspace& workspace, const Hit& hit, const Pointer& pressed) {
    return std::make_unique<Carry>(workspace, hit, pressed);
}

}  // namespace freebody
