// The pointer in the viewport, and the drags, knobs and tools that take it. Points are the screen's own pixels.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "render/camera.hpp"
#include "scene/entity.hpp"

namespace freebody {

class Workspace;
struct Sketch;

enum class PointerButton : std::uint8_t { left, middle, right };

struct Pointer {
    Point at;
    PointerButton button = PointerButton::left;  ///< that went down or up
    bool shift = false;
    bool control = false;
    bool finger = false;  ///< it is less exact than a mouse, and never hovers
};

enum class PointerShape : std::uint8_t { arrow, pointing, cross, open_hand, closed_hand };

/// A left drag in progress. Its edits are one step to undo, which Esc takes back; a BadInput that it throws is said.
class Drag {
public:
    virtual ~Drag() = default;
    virtual void move(Workspace& workspace, const Pointer& pointer) = 0;
    virtual void finish(Workspace& /*unused*/) {}
    virtual void cancel(Workspace& /*unused*/) {}
    virtual std::string hint() const { return {}; }
};

/// Something on the picture that can be dragged. A drawing adds it to `Sketch::knobs`.
struct Knob {
    std::string id;           ///< it is `Sketch::hot_knob` while the pointer is on it
    std::vector<Point> path;  ///< one point or a line; points win over lines
    std::string hint;
    std::function<std::unique_ptr<Drag>(Workspace&, const Pointer& pressed)> start;
    bool at_once = false;  ///< its drag starts at the press, as a button that is held must
};

/// While one is in hand, it has the left clicks, until it is put down, Esc is pressed, or an edit that is not its own
/// changes the scene.
class Tool {
public:
    virtual ~Tool() = default;
    virtual std::string_view id() const = 0;  ///< of the action that takes it up
    virtual std::string hint() const = 0;
    virtual void click(Workspace& workspace, const Pointer& pointer) = 0;
    /// Null leaves the drag to the camera.
    virtual std::unique_ptr<Drag> start_drag(Workspace& /*unused*/, const Pointer& /*pressed*/) { return nullptr; }
    /// A body has been selected some other way, as in the outliner.
    virtual void choose(Workspace& /*unused*/, int /*body*/) {}
    virtual void hover(const Workspace& /*unused*/, const Pointer& /*unused*/) {}
    virtual void draw(Sketch& sketch) const = 0;
};

struct Hit {
    EntityId entity;
    Vec3 point;  ///< in world axes, as the picture shows them now
    Vec3 own;    ///< the point in a body's own axes
};

struct Pick {
    std::optional<Knob> knob;
    std::optional<Hit> hit;
};

enum class Handles : std::uint8_t { move, rotate, scale, none };

struct Tools {
    struct Press;

    Handles handles = Handles::move;
    bool snapping = true;
    std::shared_ptr<Tool> tool;
    std::shared_ptr<Drag> drag;
    std::shared_ptr<Press> press;  ///< while a button is held
    std::optional<EntityId> hovered;
    std::string hot_knob;
    std::string knob_hint;
    bool just_typed = false;  ///< in a field, and nothing has been selected or pressed in the picture since
    bool at_work = false;     ///< the scene is being changed by the drag or the tool itself
};

}  // namespace freebody
