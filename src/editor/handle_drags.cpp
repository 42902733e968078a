#include "editor/handle_drags.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/scene_drag.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/transform.hpp"
#include "scene/edit/upkeep.hpp"
#include "scene/number.hpp"
#include "viewport/bounds.hpp"
#include "viewport/sight.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// A drag of a handle that lies along an axis or round it.
class AxisDrag : public SceneDrag {
public:
    AxisDrag(const Workspace& workspace, const Pointer& pressed, const HandleAxis& axis)
        : SceneDrag(workspace),
          entities_(outermost(scene(), setup(), workspace.selection())),
          axis_(axis),
          pressed_(pressed.at) {}

protected:
    /// Metres that the pointer has gone along the axis.
    double travel(const Pointer& pointer) const {
        const auto from = nearest_along(ray_through(camera(), pressed_), axis_.origin, axis_.along);
        const auto to = nearest_along(ray_through(camera(), pointer.at), axis_.origin, axis_.along);
        return from && to ? *to - *from : 0;
    }

    const std::vector<EntityId>& entities() const { return entities_; }
    const HandleAxis& axis() const { return axis_; }
    const Point& pressed() const { return pressed_; }

private:
    std::vector<EntityId> entities_;
    HandleAxis axis_;
    Point pressed_;
};

class Shift final : public AxisDrag {
public:
    using AxisDrag::AxisDrag;

    void move(Workspace& workspace, const Pointer& pointer) override {
        const Placement& first = placement_of(setup(), entities().front());
        if (axis().along.z == 0 &&
            swing(workspace, pointer, entities(), first.pose.position + travel(pointer) * axis().along))
            return;
        const double start = dot(first.pose.position - (first.seat ? first.base.position : Vec3{}), axis().along);
        const double shift = snapped(start + travel(pointer), step_at(workspace, pointer, axis().origin)) - start;
        apply(workspace, "Move",
              [&](Scene& next) { move_entities(next, setup(), entities(), {shift * axis().along}); });
        tell("By " + format_rounded(tidied(shift, start), 4) + " m  ·  Esc to cancel");
    }
};

class Turn final : public AxisDrag {
public:
    using AxisDrag::AxisDrag;

    void move(Workspace& workspace, const Pointer& pointer) override {
        const double degrees = snapped(angle_to(pointer.at) * 180 / pi, is_snapping(workspace, pointer) ? 5 : 0.1);
        const Quat turn = rotation_about(axis().along, degrees * pi / 180);
        const Vec3 pivot = starting_pivot(setup(), entities());
        apply(workspace, "Rotate", [&](Scene& next) {
            move_entities(next, setup(), entities(), {pivot - rotate(turn, pivot), turn});
        });
        tell("By " + format_rounded(degrees, 4) + "°  ·  Esc to cancel");
    }

private:
    double angle_to(const Point& pixel) const {
        const auto spoke = [&](const Point& at) {
            const Vec3 point =
                meet_plane(ray_through(camera(), at), axis().origin, axis().along).value_or(axis().origin);
            return point - axis().origin;
        };
        const Vec3 from = spoke(pressed());
        const Vec3 to = spoke(pixel);
        return std::atan2(dot(cross(from, to), axis().along), dot(from, to));
    }
};

class Size final : public AxisDrag {
public:
    Size(const Workspace& workspace, const Pointer& pressed, const HandleAxis& axis, std::optional<int> index)
        : AxisDrag(workspace, pressed, axis),
          index_(index),
          start_(*dimensions_of(scene(), setup(), entities().front())) {}

    void move(Workspace& workspace, const Pointer& pointer) override {
        const double step = step_at(workspace, pointer, axis().origin);
        const double old = index_ ? start_[*index_] : std::max({start_.x, start_.y, start_.z});
        const double wanted = std::max(snapped(old + 2 * travel(pointer), step), std::min(step, old));
        apply(workspace, "Scale", [&](Scene& next) {
            const EntityId& entity = entities().front();
            const bool keeps_angle = !index_ && entry_of(next, entity).find("angle") != nullptr;
            for (int each = 0; each < 3; ++each) {
                if (index_.value_or(each) != each || (keeps_angle && each == 1)) continue;
                set_dimension(next, setup(), entity, each, start_[each] * wanted / old);
            }
            keep_through_sizing(next, setup());
        });
        tell("Size " + in_brackets(*dimensions_of(workspace.scene(), workspace.setup(), entities().front()), "m") +
             "  ·  Esc to cancel");
    }

private:
    std::optional<int> index_;
    Vec3 start_;
};

class Aim final : public SceneDrag {
public:
    Aim(const Workspace& workspace, int body)
        : SceneDrag(workspace), body_(body), arrow_time_(workspace.viewpoint().arrow_time) {}

    void move(Workspace& workspace, const Pointer& pointer) override {
        const Body& body = setup().model->bodies[body_];
        const Vec3 normal = facing_axis(camera());
        const Vec3 tip = body.pose.position + arrow_time_ * body.velocity;
        const auto reached = meet_plane(ray_through(camera(), pointer.at), tip, normal);
        if (!reached) return;
        const double step = round_step(step_at(workspace, pointer, tip) / arrow_time_);
        const Vec3 velocity = snapped_across((*reached - body.pose.position) / arrow_time_, normal, step);
        apply(workspace, "Set the velocity", [&](Scene& next) {
            amend_vector(setup(), make_at(entry_of(next, {EntityType::body, body_}), {"velocity"}), velocity,
                         dimensions::speed);
        });
        tell("Velocity " + in_brackets(velocity, "m/s") + ", speed " + format_rounded(length(velocity), 3) +
             " m/s  ·  Esc to cancel");
    }

private:
    int body_;
    double arrow_time_;
};

class MovePoint final : public SceneDrag {
public:
    MovePoint(const Workspace& workspace, int link, LinkPoint point)
        : SceneDrag(workspace), link_(link), point_(std::move(point)) {}

    void move(Workspace& workspace, const Pointer& pointer) override {
        const Vec3 start = starting_place(*setup().model, point_.anchor);
        const Vec3 normal = facing_axis(camera());
        const auto reached = meet_plane(ray_through(camera(), pointer.at), start, normal);
        if (!reached) return;
        const Vec3 place = snapped_across(*reached, normal, step_at(workspace, pointer, start));
        apply(workspace, "Move a point", [&](Scene& next) { set_link_point(next, setup(), link_, point_, place); });
        tell("To " + in_brackets(place, "m") + "  ·  Esc to cancel");
    }

private:
    int link_;
    LinkPoint point_;
};

}  // namespace

std::unique_ptr<Drag> start_shifting(const Workspace& workspace, const Pointer& pressed, const HandleAxis& axis) {
    return std::make_unique<Shift>(workspace, pressed, axis);
}

std::unique_ptr<Drag> start_turning(const Workspace& workspace, const Pointer& pressed, const HandleAxis& axis) {
    return std::make_unique<Turn>(workspace, pressed, axis);
}

std::unique_ptr<Drag> start_sizing(const Workspace& workspace, const Pointer& pressed, const HandleAxis& axis,
                                   std::optional<int> index) {
    return std::make_unique<Size>(workspace, pressed, axis, index);
}

std::unique_ptr<Drag> start_aiming(const Workspace& workspace, int body) {
    return std::make_unique<Aim>(workspace, body);
}

std::unique_ptr<Drag> start_moving_point(const Workspace& workspace, int link, const LinkPoint& point) {
    return std::make_unique<MovePoint>(workspace, link, point);
}

}  // namespace freebody
