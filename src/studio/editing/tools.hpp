// The pointer in the viewport: selecting, dragging, and the tools that others plug in. Points are the screen's own
// pixels.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "render/camera.hpp"
#include "scene/thing.hpp"

namespace freebody {

class Studio;
struct SceneChange;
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

// What a shell calls. It draws the frame again after each, and reads the hint and the cursor.

void press_pointer(Studio& studio, const Pointer& pointer);

/// With or without a button held. False if nothing changed, so that there is no need to draw.
bool move_pointer(Studio& studio, const Pointer& pointer);

void release_pointer(Studio& studio, const Pointer& pointer);

/// The pointer has left the viewport, with no button held.
void leave_viewport(Studio& studio);

/// Up or away is positive, in notches or parts of one. It zooms; with Shift, or sideways, it pans.
void turn_wheel(Studio& studio, const Pointer& pointer, double up, double sideways = 0);

/// The press is given up, as when a second finger comes down: it is no click, and its drag is taken back.
void cancel_pointer(Studio& studio);

/// Two fingers: their midpoint has moved, and they are `spread` times as far apart. It pans and zooms.
void pinch(Studio& studio, const Point& from, const Point& to, double spread);

/// What the pointer can do just now, in a line.
std::string hint_of(const Studio& studio);
PointerShape cursor_of(const Studio& studio);

// What plugs in.

/// A left drag in progress. Its edits are one step to undo, which Esc takes back; a BadInput that it throws is said.
class Drag {
public:
    virtual ~Drag() = default;
    virtual void move(Studio& studio, const Pointer& pointer) = 0;
    virtual void finish(Studio& /*unused*/) {}
    virtual void cancel(Studio& /*unused*/) {}
    virtual std::string hint() const { return {}; }
};

/// Something on the picture that can be dragged. A drawing adds it to `Sketch::knobs`.
struct Knob {
    std::string id;           ///< it is `Sketch::hot_knob` while the pointer is on it
    std::vector<Point> path;  ///< one point or a line; points win over lines
    std::string hint;
    std::function<std::unique_ptr<Drag>(Studio&, const Pointer& pressed)> start;
};

/// While one is in hand, it has the left clicks, until it is put down, Esc is pressed, or an edit that is not its own
/// changes the scene. A drag still turns the view.
class Tool {
public:
    virtual ~Tool() = default;
    virtual std::string_view id() const = 0;  ///< of the action that takes it up
    virtual std::string hint() const = 0;
    virtual void click(Studio& studio, const Pointer& pointer) = 0;
    virtual void hover(const Studio& /*unused*/, const Pointer& /*unused*/) {}
    virtual void draw(Sketch& sketch) const = 0;
};

/// In place of any other; null puts that down. A tool may put itself down.
void take_tool(Studio& studio, std::shared_ptr<Tool> tool);
bool holds_tool(const Studio& studio, std::string_view id);

/// Esc: gives up the drag, else the tool, else a drop's replay, else the selection.
void back_out(Studio& studio);

enum class Handles : std::uint8_t { move, rotate, scale };

struct Tools {
    struct Press;

    Handles handles = Handles::move;
    bool snapping = true;
    std::shared_ptr<Tool> tool;
    std::shared_ptr<Drag> drag;
    std::shared_ptr<Press> press;  ///< while a button is held
    std::optional<Thing> hovered;
    std::string hot_knob;
    std::string knob_hint;
    bool by_finger = false;  ///< the latest pointer was one
    bool at_work = false;    ///< the scene is being changed by the drag or the tool itself
};

void update_tools(Studio& studio, const SceneChange& change);

}  // namespace freebody
