#include "scene/edit/transform.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "math/portable.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/guard.hpp"
#include "scene/edit/pose.hpp"
#include "scene/edit/restructure.hpp"
#include "scene/edit/things.hpp"
#include "scene/scenery.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

using Sort = Thing::Sort;

/// Gives false if the motion takes it off its seat.
bool slide(Scene& scene, const Setup& setup, const Thing& thing, const Pose& motion) {
    const Placement& placement = placement_of(setup, thing);
    const Vec3 shift = rotate(inverse(placement.base.rotation), motion.position);
    if (length(motion.rotation.v) > 1e-12 || std::abs(shift.y) > 1e-9 * length(shift)) return false;
    set_seat(scene, setup, thing.index, *placement.seat, to_local(placement.base, placement.pose.position) + shift);
    return true;
}

const Shape* shape_of(const Setup& setup, const Thing& thing) {
    return thing.sort == Sort::body ? &setup.model->bodies[thing.index].shape : nullptr;
}

/// Writes out a key's default, so that one part of it can be changed.
Path stated(Scene& scene, const Thing& thing, const char* key) {
    Value& entry = entry_of(scene, thing);
    if (entry.find(key) == nullptr) entry.set(key, property_of(scene, thing, key)->fallback);
    return path_of(thing) / key;
}

void size_ramp_by_angle(Scene& scene, const Setup& setup, const Thing& thing, int axis, double metres) {
    const Ramp& ramp = std::get<Ramp>(*shape_of(setup, thing));
    const double slope = length({ramp.run, ramp.rise, 0});
    if (axis == 1) {
        const double degrees =
            std::clamp(std::round(portable::asin(std::min(metres / slope, 1.0)) * 180 / pi), 1.0, 89.0);
        amend_at(scene, setup, path_of(thing) / "angle", degrees * pi / 180, kinds::angle);
    } else if (axis == 0) {
        amend_at(scene, setup, path_of(thing) / "length", tidied(slope * metres / ramp.run, 1e9 * slope),
                 kinds::length);
    } else {
        amend_at(scene, setup, stated(scene, thing, "width"), metres, kinds::length);
    }
}

std::optional<Thing> placer_of(const Setup& setup, const Thing& thing) {
    const Placement& placement = placement_of(setup, thing);
    return placement.seat ? Thing{Sort::body, *placement.seat} : placement.parent;
}

}  // namespace

bool is_placed_by(const Setup& setup, const Thing& thing, const Thing& holder) {
    const std::optional<Thing> base = placer_of(setup, thing);
    return base && (*base == holder || is_placed_by(setup, *base, holder));
}

std::vector<Thing> outermost(const Scene& scene, const Setup& setup, const std::vector<Thing>& things) {
    std::set<std::pair<Sort, int>> given;
    for (const Thing& thing : things) given.insert({thing.sort, thing.index});
    std::vector<Thing> found;
    for (const Thing& thing : things) {
        if (thing.sort != Sort::link && property_of(scene, thing, "position") == nullptr) continue;
        std::optional<Thing> base = placer_of(setup, thing);
        while (base && !given.contains({base->sort, base->index})) base = placer_of(setup, *base);
        if (!base) found.push_back(thing);
    }
    return found;
}

bool is_placed_by_formula(const Scene& scene, const Setup& setup, const Thing& thing) {
    for (const Path& path : {Path{"position"}, Path{"rotation"}, Path{"on", "at"}}) {
        const Value* value = find_at(entry_of(scene, thing), path);
        if (value != nullptr && holds_formula(setup, *value)) return true;
    }
    return false;
}

void move_things(Scene& scene, const Setup& setup, const std::vector<Thing>& things, const Pose& motion) {
    if (motion == Pose{}) return;
    std::vector<Thing> moved = things;
    // A group does not place its seated members, so those whose seats stay behind are moved for it.
    for (const Thing& member : with_contents(setup, things)) {
        refuse_if_shaped_by_hidden(scene, setup, member);
        const auto carries = [&](const Thing& other) { return other == member || is_placed_by(setup, member, other); };
        if (placement_of(setup, member).seat && std::none_of(moved.begin(), moved.end(), carries))
            moved.push_back(member);
    }
    for (const Thing& thing : outermost(scene, setup, moved)) {
        const Placement& placement = placement_of(setup, thing);
        if (placement.seat && slide(scene, setup, thing, motion)) continue;
        if (placement.seat && is_placed_by_formula(scene, setup, thing)) {
            throw BadInput("a formula places " + in_quotes(name_of(setup, thing)) + " on " +
                           in_quotes(setup.names.bodies[*placement.seat]) + ", so it only slides along that");
        }
        const auto carries = [&](const Thing& other) { return is_within(setup, thing, other); };
        const bool parent_moves = placement.seat && std::any_of(things.begin(), things.end(), carries);
        set_world_pose(scene, setup, thing, parent_moves ? placement.pose : motion * placement.pose);
    }
}

void reset_location(Scene& scene, const Setup& setup, const Thing& thing) {
    if (property_of(scene, thing, "position") == nullptr) return;
    if (thing.sort == Sort::body) unseat(scene, setup, thing.index);
    entry_of(scene, thing).erase("position");
}

std::optional<Vec3> dimensions_of(const Scene& scene, const Setup& setup, const Thing& thing) {
    if (thing.sort == Sort::scenery) {
        const Prop& prop = setup.scenery->props[thing.index];
        return diagonal(prop.scale) * prop.mesh.surface->size;
    }
    const Shape* shape = shape_of(setup, thing);
    if (const auto* sphere = std::get_if<Sphere>(shape)) return 2 * sphere->radius * Vec3{1, 1, 1};
    if (const auto* can = std::get_if<Cylinder>(shape)) return Vec3{2 * can->radius, 2 * can->radius, can->length};
    if (const auto* ramp = std::get_if<Ramp>(shape)) return Vec3{ramp->run, ramp->rise, ramp->width};
    const Property* size = property_of(scene, thing, "size");
    if (size == nullptr) return std::nullopt;
    const Value* own = entry_of(scene, thing).find("size");
    const Vec3 numbers = vector_in(setup, own != nullptr ? *own : size->fallback, kinds::length);
    return size->holds == Holds::pair ? Vec3{numbers.x, 0, numbers.y} : numbers;
}

void set_dimension(Scene& scene, const Setup& setup, const Thing& thing, int axis, double metres) {
    const std::optional<Vec3> present = dimensions_of(scene, setup, thing);
    if (!present || (*present)[axis] == 0) return;
    const Shape* shape = shape_of(setup, thing);
    const Path path = path_of(thing);
    if (thing.sort == Sort::scenery) {
        const double scale = setup.scenery->props[thing.index].scale[axis] * metres / (*present)[axis];
        amend_at(scene, setup, stated(scene, thing, "scale") / axis, scale, kinds::plain);
    } else if (std::get_if<Cylinder>(shape) != nullptr && axis == 2) {
        amend_at(scene, setup, path / "length", metres, kinds::length);
    } else if (entry_of(scene, thing).find("radius") != nullptr) {
        amend_at(scene, setup, path / "radius", metres / 2, kinds::length);
    } else if (entry_of(scene, thing).find("angle") != nullptr) {
        size_ramp_by_angle(scene, setup, thing, axis, metres);
    } else {
        const int part = property_of(scene, thing, "size")->holds == Holds::pair ? axis / 2 : axis;
        amend_at(scene, setup, stated(scene, thing, "size") / part, metres, kinds::length);
    }
}

void reset_dimensions(Scene& scene, const Setup& setup, const Thing& thing) {
    if (!dimensions_of(scene, setup, thing)) return;
    Value& entry = entry_of(scene, thing);
    entry.erase("scale");
    for (Member& member : *entry.object()) {
        if (member.key == "radius") member.value = {0.5};
        if (member.key == "length" || member.key == "width") member.value = {1.0};
        if (member.key == "size") member.value = {Value::List(member.value.list()->size(), Value{1.0})};
    }
}

}  // namespace freebody
