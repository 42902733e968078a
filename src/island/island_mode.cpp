// The mode of a visit. It shows a copy of the scene, which plays without end and cannot be built on.
#include <utility>

#include "instruments/instrumented_mode.hpp"
#include "island/carol.hpp"
#include "island/island_pointing.hpp"
#include "island/visit.hpp"
#include "viewport/picking.hpp"
#include "weather/sky.hpp"
#include "workspace/playback.hpp"
#include "workspace/shown_weather.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody {
namespace {

void play_carol(Workspace& workspace, bool wanted) {
    if (std::exchange(workspace.part<Visit>().music_playing, wanted) != wanted)
        workspace.request({wanted ? PlayMusic{carol()} : PlayMusic{}});
}

class IslandMode final : public InstrumentedMode {
public:
    ModeKind kind() const override { return ModeKind::island; }

    const Layout& layout() const override {
        static const Layout layout{{"island", "instruments", "graphs", "data", "readings"}};
        return layout;
    }

    void enter(Workspace& workspace) const override {
        const std::optional<Orbit> moved = workspace.viewpoint().moved;
        workspace.hide(Dock::bottom);
        workspace.select({});
        workspace.show_instead(workspace.scene());
        workspace.viewpoint().moved = moved;
        workspace.playback().set_endless(workspace.setup(), true);
        if (!workspace.session().reduced_motion) workspace.playback().play();
    }

    void leave(Workspace& workspace) const override {
        suspend(workspace);
        if (workspace.viewpoint().before_fountain) toggle_fountain_view(workspace);
        workspace.playback().reset();
        workspace.playback().set_endless(workspace.setup(), false);
        workspace.restore();
    }

    void suspend(Workspace& workspace) const override { play_carol(workspace, false); }

    bool advance(Workspace& workspace, double /*seconds*/) const override {
        play_carol(workspace, !workspace.session().muted && present_sky(workspace).music);
        return false;
    }

    void click(Workspace& workspace, const Pointer& pointer, const Pick& under) const override {
        under.knob ? ViewportMode::click(workspace, pointer, under) : click_on_island(workspace, pointer.at, under.hit);
    }

    /// Only an instrument has anything to pick, and the island is slow to draw.
    bool hover(Workspace& workspace, const std::optional<Point>& at) const override {
        const bool picks = at && workspace.setup().instruments;
        const bool changed = point_at(workspace, picks ? Pick{pick(workspace, *at).knob} : Pick{});
        return hover_on_island(workspace, at) || changed;
    }

    std::string hint(const Workspace& workspace) const override { return visitor_hint(workspace); }

    PointerShape cursor(const Workspace& workspace) const override {
        return pointed_particle(workspace) != nullptr ? PointerShape::pointing : PointerShape::arrow;
    }

private:
    SceneStyle style(const Workspace& /*unused*/) const override {
        return {.names = false, .status = false, .visitor = true};
    }

    void draw_tools(const Workspace& workspace, Sketch& sketch) const override { mark_pointed(workspace, sketch); }
};

}  // namespace

const Mode& island_mode() {
    static const IslandMode mode;
    return mode;
}

}  // namespace freebody
