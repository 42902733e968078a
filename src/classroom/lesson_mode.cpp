// The mode of a lab or an assignment. A student changes only its sliders, graphs and instruments.
#include "classroom/lesson.hpp"
#include "instruments/instrumented_mode.hpp"

namespace freebody {
namespace {

class LessonMode final : public InstrumentedMode {
public:
    ModeKind kind() const override { return ModeKind::lesson; }

    const Layout& layout() const override {
        static const Layout layout{{"lesson", "instruments", "graphs", "sweep", "data", "readings"}};
        return layout;
    }
};

}  // namespace

const Mode& lesson_mode() {
    static const LessonMode mode;
    return mode;
}

}  // namespace freebody
