// The mode in which questions are answered. Until they are, it keeps back the motion and every reading.
#include <algorithm>
#include <array>

#include "classroom/quiz.hpp"
#include "instruments/instrumented_mode.hpp"
#include "viewport/look_ahead.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

bool is_among(std::string_view action, std::initializer_list<std::string_view> all) {
    return std::find(all.begin(), all.end(), action) != all.end();
}

class QuestionsMode final : public InstrumentedMode {
public:
    ModeKind kind() const override { return ModeKind::questions; }

    const Layout& layout() const override {
        static const Layout layout{{"questions", "instruments", "graphs", "readings"}};
        return layout;
    }

    void enter(Workspace& workspace) const override {
        workspace.hide(Dock::bottom);
        enter_quiz(workspace);
    }

    void leave(Workspace& workspace) const override {
        workspace.playback().reset();
        workspace.restore();
        workspace.playback().forget_furthest();
        workspace.viewpoint().locked_to_side = false;
        look_afresh(workspace);
    }

    bool advance(Workspace& workspace, double /*seconds*/) const override {
        pose_question(workspace);
        return false;
    }

    bool allows(const Workspace& workspace, std::string_view action) const override {
        const Quiz& quiz = workspace.part<Quiz>();
        if (action == "timeline") return !quiz.held;
        if (action.starts_with("show_")) return action == "show_questions" || !quiz.bare;
        if (action == "start_afresh") return workspace.session().part<Gradebook>().student.empty();
        const std::string_view menu = info_of(workspace, action).menu;
        if (menu.starts_with("Time")) return !quiz.held;
        // A report and an export list every parameter, and an experiment is to find one.
        if (menu.starts_with("Edit") || is_among(action, {"report", "import_data", "export_readings"})) return false;
        return !quiz.bare ||
               !(menu.starts_with("Instruments") || is_among(action, {"velocity_arrows", "names", "more_tools"}));
    }

    std::unique_ptr<Drag> start_drag(Workspace& /*unused*/, const Hit& /*unused*/,
                                     const Pointer& /*unused*/) const override {
        return nullptr;
    }

    void click(Workspace& workspace, const Pointer& pointer, const Pick& under) const override {
        if (!workspace.part<Quiz>().bare) InstrumentedMode::click(workspace, pointer, under);
    }

    std::string hint(const Workspace& workspace) const override {
        const Question* question = shown_question(workspace);
        if (question == nullptr || !workspace.part<Quiz>().held) return "";
        const bool drawing = question->kind == QuestionKind::forces && committed_answer(workspace) == nullptr;
        return drawing && !shown_answer(workspace).empty() ? "Drag each arrow by its tip"
                                                           : "It plays once you have answered";
    }

    bool has_axes(const Workspace& workspace) const override {
        return !workspace.part<Quiz>().bare && InstrumentedMode::has_axes(workspace);
    }

private:
    std::string drag_hint(const Workspace& /*unused*/, const EntityId& /*unused*/) const override { return ""; }

    SceneStyle style(const Workspace& workspace) const override {
        const bool bare = workspace.part<Quiz>().bare;
        return {.status = !bare, .readings = !bare};
    }

    void draw_backdrop(const Workspace& /*unused*/, Sketch& /*unused*/) const override {}

    void draw_over(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& /*taken*/) const override {
        draw_ghost_bodies(workspace, sketch);
        draw_answer_arrows(workspace, sketch);
    }
};

}  // namespace

const Mode& questions_mode() {
    static const QuestionsMode mode;
    return mode;
}

}  // namespace freebody
