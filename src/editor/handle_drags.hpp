// What dragging each handle does to the selection. Points and directions are in world axes, as the picture shows them.
#pragma once

#include <memory>

#include "scene/edit/pose.hpp"
#include "viewport/pointing.hpp"

namespace freebody {

/// A unit vector through a point.
struct HandleAxis {
    Vec3 origin;
    Vec3 along;
};

std::unique_ptr<Drag> start_shifting(const Workspace& workspace, const Pointer& pressed, const HandleAxis& axis);
std::unique_ptr<Drag> start_turning(const Workspace& workspace, const Pointer& pressed, const HandleAxis& axis);

/// Of the one selected thing, along its own axis `index`; along all three if that is none.
std::unique_ptr<Drag> start_sizing(const Workspace& workspace, const Pointer& pressed, const HandleAxis& axis,
                                   std::optional<int> index);

/// The tip of the body's velocity arrow follows the pointer.
std::unique_ptr<Drag> start_aiming(const Workspace& workspace, int body);

std::unique_ptr<Drag> start_moving_point(const Workspace& workspace, int link, const LinkPoint& point);

}  // namespace freebody
