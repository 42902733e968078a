// The mode of a lab or an assignment. A student changes only its sliders, graphs and instruments.
#include "classroom/lesson.hpp"
#include "instruments/instrumented_mode.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

class LessonMode final : public InstrumentedMode {
public:
    ModeKind kind() const override { return ModeKind::lesson; }

    const Layout& layout() const override {
        static const Layout layout{{"lesson", "instruments", "graphs", "sweep", "solve", "data", "readings"}};
        return layout;
    }

    /// The experiment gets the room, and the lesson's own panel has a graph.
    void enter(Workspace& workspace) const override { workspace.hide(Dock::bottom); }
};

}  // namespace

const Mode& lesson_mode() {
    static const LessonMode mode;
    return mode;
}

}  // namespace freebody
