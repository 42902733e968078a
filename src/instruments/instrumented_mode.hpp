// Puts the picture together: the scene and its instruments, which all modes show, and what one mode adds.
#pragma once

#include "viewport/drawing.hpp"
#include "viewport/viewport_mode.hpp"

namespace freebody {

/// How a mode has the scene drawn.
struct SceneStyle {
    std::optional<Theme> theme;  ///< in place of the window's; the scene's own colours and its weather come first
    std::optional<Lighting> lighting;
    bool names = true;
    bool status = true;    ///< the clock, the scale and the solver; a warning or a failure brings them back
    bool visitor = false;  ///< see `mark_bodies`
    bool readings = true;  ///< in tags, beside their names
};

class InstrumentedMode : public ViewportMode {
public:
    Drawing draw(const Workspace& workspace, Content content) const final;
    Rectangle scene_area(const Workspace& workspace) const override;
    bool has_axes(const Workspace& workspace) const override;
    std::vector<Vec3> points_to_keep_in_view(const Workspace& workspace, double pixel) const override;

protected:
    virtual SceneStyle style(const Workspace& /*unused*/) const { return {}; }
    /// By default, the grid.
    virtual void draw_backdrop(const Workspace& workspace, Sketch& sketch) const;
    /// Left out of a plain picture.
    virtual void draw_tools(const Workspace& /*unused*/, Sketch& /*unused*/) const {}
    /// Over the scene, before labels are placed. It adds the places that they must keep off to `taken`.
    virtual void draw_over(const Workspace& /*unused*/, Sketch& /*unused*/, std::vector<Rectangle>& /*taken*/) const {}

private:
    void draw_rest(const Workspace& workspace, const SceneStyle& look, Sketch& sketch, bool plain) const;
};

}  // namespace freebody
