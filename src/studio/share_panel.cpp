#include "studio/share_panel.hpp"

#include "puzzle/judge.hpp"
#include "puzzle/plans.hpp"
#include "puzzle/proof.hpp"
#include "puzzle/settings.hpp"
#include "scene/text.hpp"
#include "workspace/document.hpp"
#include "workspace/sharing.hpp"
#include "workspace/task.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr const char* solution_task = "share";

struct ShareWarning {
    std::string text;
};

class TrySolution final : public Task {
public:
    TrySolution(const Scene& scene, const Setup& setup, SolverChoice solver)
        : solved_(compile(with_try(scene, setup, solution_of(setup)))), judging_(solved_, Judged::outcome, solver) {}

    bool advance(const HasTime& has_time) override {
        while (judging_.step()) {
            if (!has_time()) return false;
        }
        return true;
    }

    void deliver(Workspace& workspace, bool done) override {
        const std::optional<Problem> fault = done ? fault_in_shot(judging_.shot(), solved_) : std::nullopt;
        if (fault) workspace.part<ShareWarning>().text = warning_of(*fault);
    }

    static std::string warning_of(const Problem& fault) {
        return "This level may be impossible. Its solution was tried, and " + fault.cause +
               ". Play it and win once, to record a new solution.";
    }

private:
    Setup solved_;
    Judging judging_;
};

void open_share_dialog(Workspace& workspace) {
    const Document& own = workspace.own_document();
    const Setup& setup = *own.setup();
    std::string& warning = workspace.part<ShareWarning>().text;
    warning.clear();
    workspace.cancel(solution_task);
    workspace.show("share");
    if (!setup.puzzle || setup.assignment) return;
    if (!has_solution(setup)) {
        warning =
            "Nobody has won this level yet, so it will open in the editor. Play it and win once, to record its "
            "solution.";
        return;
    }
    try {
        workspace.start(solution_task, std::make_shared<TrySolution>(own.scene(), setup, workspace.solver()));
    } catch (const BadInput& bad) {
        warning = TrySolution::warning_of({"", "it makes no scene: " + place_and_cause(bad.problems().front())});
    }
}

Row offer(Field button, const std::string& words) {
    button.note = words;
    return {"", {std::move(button)}};
}

}  // namespace

Panel share_panel(const Workspace& workspace) {
    Section section;
    const std::string& warning = workspace.part<ShareWarning>().text;
    if (workspace.tasks().contains(solution_task))
        section.rows.push_back(note_row("trying", "Trying the level's solution…"));
    if (!warning.empty()) section.rows.push_back(note_row("warning", warning, true));
    Field page = button_field("page", "Save as a web page…", "One file that holds Freebody and opens on this scene",
                              [](Workspace& own) { save_as_page(own, scene_to_share(own), file_stem(own)); });
    page.primary = warning.empty();
    section.rows.push_back(offer(page, "One file with all of Freebody in it. It opens on " +
                                           in_quotes(scene_title(workspace)) +
                                           " in any browser, with no network and nothing to install."));
    if (workspace.session().files.copy_link) {
        const auto copy = [](Workspace& own) { copy_as_link(own, scene_to_share(own)); };
        section.rows.push_back(offer(button_field("link", "Copy a link", "A link that opens on this scene", copy),
                                     "The scene is in the link itself. Nothing is sent to a server."));
    }
    return {{section}};
}

Actions sharing_actions() {
    return {{.id = "share",
             .label = "Share…",
             .help = "Hand this scene, level or assignment to anyone with a browser",
             .menu = "File",
             .perform = open_share_dialog}};
}

}  // namespace freebody
