// A way of working with a scene: editing it, following its lesson, playing it as a level, or visiting it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/layout.hpp"
#include "workspace/pointer.hpp"

namespace freebody {

struct Drawing;
struct Rectangle;
struct SceneChange;

enum class ModeKind : std::uint8_t { editor, lesson, level, island, replay, questions };

/// How much of the picture is wanted.
enum class Content : std::uint8_t {
    bodies,  ///< for picking a surface
    plain,   ///< for a report or a thumbnail: in the light theme, with no outlines, handles or tools
    all,
};

/// It has no state of its own: that is a part of the workspace, and so is still there when the user comes back.
class Mode {
public:
    virtual ~Mode() = default;

    virtual ModeKind kind() const = 0;
    virtual const Layout& layout() const = 0;

    /// The workspace takes it up, and puts it down for another mode. Neither is called inside a notification.
    virtual void enter(Workspace& /*unused*/) const {}
    virtual void leave(Workspace& /*unused*/) const {}
    /// Another scene is about to be shown. The workspace keeps all else as it is.
    virtual void suspend(Workspace& /*unused*/) const {}
    /// After any change, and at each tick with the seconds of the clock. Gives whether its picture goes on changing.
    virtual bool advance(Workspace& /*unused*/, double /*seconds*/) const { return false; }
    /// Whether one of the actions that all modes share is of use in this one just now. It is also asked of
    /// `show_PANEL`, and of `timeline`.
    virtual bool allows(const Workspace& /*unused*/, std::string_view /*action*/) const { return true; }

    // The pointer, where no knob or tool has it.

    /// Null leaves the drag to the camera.
    virtual std::unique_ptr<Drag> start_drag(Workspace& workspace, const Hit& hit, const Pointer& pressed) const = 0;
    virtual void click(Workspace& workspace, const Pointer& pointer, const Pick& under) const = 0;
    /// With no pointer, it has left the picture. Gives whether the picture changes.
    virtual bool hover(Workspace& workspace, const std::optional<Point>& at) const = 0;
    /// Esc.
    virtual void back_out(Workspace& workspace) const = 0;
    virtual std::string hint(const Workspace& workspace) const = 0;
    virtual PointerShape cursor(const Workspace& workspace) const = 0;

    // The picture.

    virtual Drawing draw(const Workspace& workspace, Content content) const = 0;
    /// The part of the picture that cards leave for the scene, from its top left corner.
    virtual Rectangle scene_area(const Workspace& workspace) const = 0;
    /// Whether a flat view has numbered axes.
    virtual bool has_axes(const Workspace& workspace) const = 0;
    /// What the starting view must hold besides the scene, if a pixel spans `pixel` metres.
    virtual std::vector<Vec3> points_to_keep_in_view(const Workspace& workspace, double pixel) const = 0;
};

}  // namespace freebody
