// The pen: it draws in the plane z = 0, freehand or from point to point, by pointer or by keys.
#pragma once

#include <functional>
#include <string>

#include "scene/edit/stroke.hpp"
#include "workspace/actions.hpp"
#include "workspace/pointer.hpp"

namespace freebody {

struct PenUse {
    std::string id;  ///< of the action that takes it up
    std::string hint;
    std::function<void(Workspace&, const PenShape&)> draw;  ///< in the world's x and y
    /// For a tap that would begin a line. Gives whether it had a use for it.
    std::function<bool(Workspace&, const Pointer&, const Vec3& place)> tap;
};

/// Or puts it down, if it is in hand.
void take_pen(Workspace& workspace, PenUse use);

/// Its keys.
Actions pen_actions();

}  // namespace freebody
