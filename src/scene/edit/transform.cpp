#include "scene/edit/transform.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "math/portable.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/guard.hpp"
#include "scene/edit/outlines.hpp"
#include "scene/edit/pose.hpp"
#include "scene/edit/restructure.hpp"
#include "scene/face.hpp"
#include "scene/scenery.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// Gives false if the motion takes it off its seat.
bool slide(Scene& scene, const Setup& setup, const EntityId& entity, const Pose& motion) {
    const Placement& placement = placement_of(setup, entity);
    const Vec3 shift = rotate(inverse(placement.base.rotation), motion.position);
    if (length(motion.rotation.v) > 1e-12 || std::abs(shift.y) > 1e-9 * length(shift)) return false;
    set_seat(scene, setup, entity.index, *placement.seat, to_local(placement.base, placement.pose.position) + shift);
    return true;
}

const Shape* shape_of(const Setup& setup, const EntityId& entity) {
    return entity.type == EntityType::body ? &setup.model->bodies[entity.index].shape : nullptr;
}

/// Writes out a key's default, so that one part of it can be changed.
Path stated(Scene& scene, const EntityId& entity, const char* key) {
    Value& entry = entry_of(scene, entity);
    if (entry.find(key) == nullptr) entry.set(key, property_of(scene, entity, key)->fallback);
    return path_of(entity) / key;
}

void size_ramp_by_angle(Scene& scene, const Setup& setup, const EntityId& entity, int axis, double metres) {
    const Ramp& ramp = std::get<Ramp>(*shape_of(setup, entity));
    const double slope = length({ramp.run, ramp.rise, 0});
    if (axis == 1) {
        const double degrees =
            std::clamp(std::round(portable::asin(std::min(metres / slope, 1.0)) * 180 / pi), 1.0, 89.0);
        amend_at(scene, setup, path_of(entity) / "angle", degrees * pi / 180, dimensions::angle);
    } else if (axis == 0) {
        amend_at(scene, setup, path_of(entity) / "length", tidied(slope * metres / ramp.run, 1e9 * slope),
                 dimensions::length);
    } else {
        amend_at(scene, setup, stated(scene, entity, "width"), metres, dimensions::length);
    }
}

std::optional<EntityId> placer_of(const Setup& setup, const EntityId& entity) {
    const Placement& placement = placement_of(setup, entity);
    return placement.seat ? EntityId{EntityType::body, *placement.seat} : placement.parent;
}

}  // namespace

bool is_placed_by(const Setup& setup, const EntityId& entity, const EntityId& holder) {
    const std::optional<EntityId> base = placer_of(setup, entity);
    return base && (*base == holder || is_placed_by(setup, *base, holder));
}

std::vector<EntityId> outermost(const Scene& scene, const Setup& setup, const std::vector<EntityId>& entities) {
    std::set<std::pair<EntityType, int>> given;
    for (const EntityId& entity : entities) given.insert({entity.type, entity.index});
    std::vector<EntityId> found;
    for (const EntityId& entity : entities) {
        if (entity.type != EntityType::link && property_of(scene, entity, "position") == nullptr) continue;
        std::optional<EntityId> base = placer_of(setup, entity);
        while (base && !given.contains({base->type, base->index})) base = placer_of(setup, *base);
        if (!base) found.push_back(entity);
    }
    return found;
}

bool is_placed_by_formula(const Scene& scene, const Setup& setup, const EntityId& entity) {
    for (const Path& path : {Path{"position"}, Path{"rotation"}, Path{"on", "at"}}) {
        const Value* value = find_at(entry_of(scene, entity), path);
        if (value != nullptr && holds_formula(setup, *value)) return true;
    }
    return false;
}

void move_entities(Scene& scene, const Setup& setup, const std::vector<EntityId>& entities, const Pose& motion) {
    if (motion == Pose{}) return;
    std::vector<EntityId> moved = entities;
    // A group does not place its seated members, so those whose seats stay behind are moved for it.
    for (const EntityId& member : with_contents(setup, entities)) {
        refuse_if_shaped_by_hidden(scene, setup, member);
        const auto carries = [&](const EntityId& other) {
            return other == member || is_placed_by(setup, member, other);
        };
        if (placement_of(setup, member).seat && std::none_of(moved.begin(), moved.end(), carries))
            moved.push_back(member);
    }
    for (const EntityId& entity : outermost(scene, setup, moved)) {
        const Placement& placement = placement_of(setup, entity);
        if (placement.seat && slide(scene, setup, entity, motion)) continue;
        if (placement.seat && is_placed_by_formula(scene, setup, entity)) {
            throw BadInput("a formula places " + in_quotes(name_of(setup, entity)) + " on " +
                           in_quotes(setup.names.bodies[*placement.seat]) + ", so it only slides along that");
        }
        const auto carries = [&](const EntityId& other) { return is_within(setup, entity, other); };
        const bool parent_moves = placement.seat && std::any_of(entities.begin(), entities.end(), carries);
        set_world_pose(scene, setup, entity, parent_moves ? placement.pose : motion * placement.pose);
    }
}

void reset_location(Scene& scene, const Setup& setup, const EntityId& entity) {
    if (property_of(scene, entity, "position") == nullptr) return;
    if (entity.type == EntityType::body) unseat(scene, setup, entity.index);
    entry_of(scene, entity).erase("position");
}

std::optional<Vec3> dimensions_of(const Scene& scene, const Setup& setup, const EntityId& entity) {
    if (entity.type == EntityType::scenery) {
        const Prop& prop = setup.scenery->props[entity.index];
        return diagonal(prop.scale) * prop.mesh.surface->size;
    }
    const Shape* shape = shape_of(setup, entity);
    if (const auto* sphere = std::get_if<Sphere>(shape)) return 2 * sphere->radius * Vec3{1, 1, 1};
    if (const auto* can = std::get_if<Cylinder>(shape)) return Vec3{2 * can->radius, 2 * can->radius, can->length};
    if (const auto* ramp = std::get_if<Ramp>(shape)) return Vec3{ramp->run, ramp->rise, ramp->width};
    if (const auto* stick = std::get_if<Stick>(shape)) return Vec3{stick->length};
    if (std::get_if<Outline>(shape) != nullptr)
        return point_at_spot(*shape, {1, 1, 1}) - point_at_spot(*shape, {-1, -1, -1});
    const Property* size = property_of(scene, entity, "size");
    if (size == nullptr) return std::nullopt;
    const Value* own = entry_of(scene, entity).find("size");
    const Vec3 numbers = vector_in(setup, own != nullptr ? *own : size->fallback, dimensions::length);
    return size->holds == Holds::pair ? Vec3{numbers.x, 0, numbers.y} : numbers;
}

void set_dimension(Scene& scene, const Setup& setup, const EntityId& entity, int axis, double metres) {
    const std::optional<Vec3> present = dimensions_of(scene, setup, entity);
    if (!present || (*present)[axis] == 0) return;
    const Shape* shape = shape_of(setup, entity);
    const Path path = path_of(entity);
    if (entity.type == EntityType::scenery) {
        const double scale = setup.scenery->props[entity.index].scale[axis] * metres / (*present)[axis];
        amend_at(scene, setup, stated(scene, entity, "scale") / axis, scale, dimensions::plain);
    } else if (std::get_if<Outline>(shape) != nullptr) {
        axis == 2 ? amend_at(scene, setup, stated(scene, entity, "width"), metres, dimensions::length)
                  : scale_outline(scene, setup, entity.index, metres / (*present)[axis]);
    } else if ((std::get_if<Cylinder>(shape) != nullptr && axis == 2) || std::get_if<Stick>(shape) != nullptr) {
        amend_at(scene, setup, path / "length", metres, dimensions::length);
    } else if (entry_of(scene, entity).find("radius") != nullptr) {
        amend_at(scene, setup, path / "radius", metres / 2, dimensions::length);
    } else if (entry_of(scene, entity).find("angle") != nullptr) {
        size_ramp_by_angle(scene, setup, entity, axis, metres);
    } else {
        const int part = property_of(scene, entity, "size")->holds == Holds::pair ? axis / 2 : axis;
        amend_at(scene, setup, stated(scene, entity, "size") / part, metres, dimensions::length);
    }
}

void reset_dimensions(Scene& scene, const Setup& setup, const EntityId& entity) {
    if (!dimensions_of(scene, setup, entity)) return;
    Value& entry = entry_of(scene, entity);
    entry.erase("scale");
    for (Member& member : *entry.object()) {
        if (member.key == "radius") member.value = {0.5};
        if (member.key == "length" || member.key == "width") member.value = {1.0};
        if (member.key == "size") member.value = {Value::List(member.value.list()->size(), Value{1.0})};
    }
}

}  // namespace freebody
