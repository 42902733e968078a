// What the pointer does unless a mode has another use for it: a click selects, and a drag throws a body that is
// playing.
#pragma once

#include "workspace/mode.hpp"

namespace freebody {

class ViewportMode : public Mode {
public:
    std::unique_ptr<Drag> start_drag(Workspace& workspace, const Hit& hit, const Pointer& pressed) const override;
    void click(Workspace& workspace, const Pointer& pointer, const Pick& under) const override;
    bool hover(Workspace& workspace, const std::optional<Point>& at) const override;
    void back_out(Workspace& workspace) const override;
    std::string hint(const Workspace& workspace) const override;
    PointerShape cursor(const Workspace& workspace) const override;

protected:
    /// What a drag on it would do, as a hint; empty if nothing.
    virtual std::string drag_hint(const Workspace& workspace, const EntityId& entity) const;
};

/// Notes what the pointer is over. Gives whether that has changed.
bool point_at(Workspace& workspace, const Pick& under);

}  // namespace freebody
