// Putting things in other places, with their formulas and units kept. `setup` is the scene's before the change.
#pragma once

#include <vector>

#include "scene/path.hpp"
#include "scene/properties.hpp"
#include "scene/setup.hpp"

namespace freebody {

/// A key that a thing of this shape or type takes, or null.
const Property* property_of(const Scene& scene, const EntityId& entity, std::string_view key);

/// In world axes: those of the parent that the thing's entry names now, or of that parent's `edge`.
Pose parent_pose(const Scene& scene, const Setup& setup, const EntityId& entity);

/// Writes its `position` and `rotation` in its parent's axes, in place of any `on`. A link's fixed points and
/// directions go where its own axes, at `pose`, carry them.
void set_world_pose(Scene& scene, const Setup& setup, const EntityId& entity, const Pose& pose);

/// Rests a body on another's top face, in place of any `position` and `rotation`. `at` has x and z.
void set_seat(Scene& scene, const Setup& setup, int body, int base, const Vec3& at);

/// Takes a body's entry off the edge or spot that it is placed from. Its `position` is then to be written anew.
void unfasten(Value& body);

/// A corner, an end or the like, which stays so however its body is sized.
struct Spot {
    int body = 0;
    Vec3 spot;  ///< see `point_at_spot`
    bool operator==(const Spot&) const = default;
};

Vec3 starting_place(const Model& model, const Spot& spot);

/// Places a body so that its spot is at another's, as it is turned now.
void snap_to(Scene& scene, const Setup& setup, const Spot& own, const Spot& other);

/// An end of a link, an ideal pulley, or a hinge's pin.
struct LinkPoint {
    Path path;      ///< from the link's entry
    Anchor anchor;  ///< a pin's is in world axes
};

/// A rope's are in the order in which it passes them, wheels included.
std::vector<LinkPoint> points_of_link(const Setup& setup, int link);

/// Where an anchor is at the start.
Vec3 starting_place(const Model& model, const Anchor& anchor);

/// Puts one of a link's points at `place`, in world axes, still fixed to what it is fixed to.
void set_link_point(Scene& scene, const Setup& setup, int link, const LinkPoint& point, const Vec3& place);

/// What `position` and `rotation` say of a thing whose centre has this pose. They differ only for an outline.
Pose stated_pose(const Setup& setup, const EntityId& entity, const Pose& pose);

}  // namespace freebody
