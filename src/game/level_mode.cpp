// The mode in which a level is played.
#include "game/backdrops.hpp"
#include "game/game.hpp"
#include "game/level_drawing.hpp"
#include "game/levels.hpp"
#include "instruments/instrumented_mode.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody {
namespace {

class LevelMode final : public InstrumentedMode {
public:
    ModeKind kind() const override { return ModeKind::level; }

    const Layout& layout() const override {
        static const Layout layout{{"level", "instruments", "graphs", "data", "readings"}};
        return layout;
    }

    void enter(Workspace& workspace) const override {
        workspace.hide(Dock::bottom);
        enter_level(workspace);
    }
    void leave(Workspace& workspace) const override { leave_level(workspace); }
    bool advance(Workspace& workspace, double seconds) const override { return advance_game(workspace, seconds); }

    /// Until a shot has been fired there is nothing to play, and the arrow keys aim.
    bool allows(const Workspace& workspace, std::string_view action) const override {
        return action == "play" ? workspace.part<Sitting>().attempt.has_value() : !action.starts_with("turn_");
    }

    std::unique_ptr<Drag> start_drag(Workspace& /*unused*/, const Hit& /*unused*/,
                                     const Pointer& /*unused*/) const override {
        return nullptr;
    }

    std::string hint(const Workspace& workspace) const override {
        const PlayKind kind = kind_of(*workspace.setup().level);
        const bool by_finger = workspace.session().by_finger;
        if (kind >= PlayKind::workshop && workspace.part<Sitting>().attempt) return by_finger ? "" : "R to retry";
        if (kind == PlayKind::pilot)
            return by_finger ? "Steer with the arrows" : "Steer with the arrow keys  ·  Space starts";
        if (kind == PlayKind::workshop) {
            if (workspace.part<Sitting>().plan.parts.empty())
                return workspace.setup().level->bin.empty() ? "Press Pen, and draw" : "Press a part's button to add it";
            return by_finger ? "Drag a part, or its knob to turn it"
                             : "Drag a part, or its knob to turn it  ·  Space lets the ball go";
        }
        if (workspace.session().by_finger)
            return can_aim(workspace) ? "Drag from the ball, and let go to fire" : "Type your prediction, then fire";
        if (workspace.part<Sitting>().attempt) return "R to retry";
        return can_aim(workspace) ? "Drag from the ball, or aim with the arrow keys  ·  Space fires"
                                  : "Type your prediction  ·  Space fires";
    }

    /// Its givens are its measurements.
    bool has_axes(const Workspace& /*unused*/) const override { return false; }

private:
    std::string drag_hint(const Workspace& /*unused*/, const EntityId& /*unused*/) const override { return ""; }

    SceneStyle style(const Workspace& workspace) const override {
        SceneStyle look{.theme = theme_for(workspace.setup().level->backdrop), .names = false};
        // Lit from the front, a flat level keeps its colours.
        if (orbit_of(workspace).flat) look.lighting = {{0, 0, 1}, rgb(0x909090), rgb(0xe8e8e8), rgb(0xc8c8c8)};
        return look;
    }

    void draw_backdrop(const Workspace& workspace, Sketch& sketch) const override {
        freebody::draw_backdrop(sketch, workspace.setup().level->backdrop);
    }

    void draw_over(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken) const override {
        draw_level(workspace, sketch, taken);
    }
};

}  // namespace

const Mode& level_mode() {
    static const LevelMode mode;
    return mode;
}

}  // namespace freebody
