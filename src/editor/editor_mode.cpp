#include "editor/editor_mode.hpp"

#include "editor/carrying.hpp"
#include "editor/handles.hpp"
#include "editor/level_maker.hpp"
#include "instruments/instrumented_mode.hpp"
#include "viewport/bounds.hpp"
#include "viewport/framing.hpp"
#include "workspace/playback.hpp"

namespace freebody {
namespace {

/// A ground fills half the picture, where a drag must still turn the view.
bool can_carry(const Workspace& workspace, const EntityId& entity) {
    return !workspace.playback().playing() && !is_locked(workspace) && !is_ground(workspace.setup(), entity) &&
           moves_with_selection(workspace, entity);
}

class EditorMode final : public InstrumentedMode {
public:
    ModeKind kind() const override { return ModeKind::editor; }

    const Layout& layout() const override {
        static const Layout layout{{"level_maker", "lesson", "fill", "properties", "scene", "parameters",
                                    "question_maker", "instruments", "graphs", "sweep", "solve", "data", "readings"},
                                   true};
        return layout;
    }

    void enter(Workspace& workspace) const override {
        if (!workspace.setup().puzzle) workspace.show(workspace.selection().empty() ? "scene" : "properties");
    }

    bool advance(Workspace& workspace, double /*seconds*/) const override {
        if (workspace.playback().playing() || workspace.playback().cursor() > 0) frame_run(workspace);
        return false;
    }

    std::unique_ptr<Drag> start_drag(Workspace& workspace, const Hit& hit, const Pointer& pressed) const override {
        if (can_carry(workspace, hit.entity)) return start_carrying(workspace, hit, pressed);
        return ViewportMode::start_drag(workspace, hit, pressed);
    }

private:
    std::string drag_hint(const Workspace& workspace, const EntityId& entity) const override {
        if (!can_carry(workspace, entity)) return ViewportMode::drag_hint(workspace, entity);
        return "Drag to move " + name_of(workspace.setup(), entity) + "  ·  Ctrl turns snapping off or on";
    }

    void draw_tools(const Workspace& workspace, Sketch& sketch) const override {
        draw_handles(workspace, sketch);
        if (sketch.setup.puzzle && !is_locked(workspace)) add_level_knobs(sketch);
    }
};

}  // namespace

const Mode& editor_mode() {
    static const EditorMode mode;
    return mode;
}

void follow_selection(Workspace& workspace) {
    if (workspace.shows("scene") || workspace.shows("properties"))
        workspace.show(workspace.selection().empty() ? "scene" : "properties");
}

}  // namespace freebody
