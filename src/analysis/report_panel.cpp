// The report's dialog, and the work between its button and the file.
#include <algorithm>
#include <utility>

#include "analysis/analysis.hpp"
#include "analysis/exports.hpp"
#include "analysis/graphs.hpp"
#include "analysis/readings_sheet.hpp"
#include "analysis/report.hpp"
#include "instruments/instruments.hpp"
#include "lab/answer_code.hpp"
#include "lab/sensing.hpp"
#include "scene/assignment.hpp"
#include "scene/text.hpp"
#include "viewport/drawing.hpp"
#include "workspace/actions.hpp"
#include "workspace/files.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr int min_rows = 10;

class ReportTask final : public Task {
public:
    explicit ReportTask(const Workspace& workspace) : setup_(workspace.setup()), solver_(workspace.solver()) {
        constexpr std::size_t max_bodies_to_list = 2;
        keep_visible_measures(setup_);
        const std::vector<Body>& bodies = setup_.model->bodies;
        const auto moving = static_cast<std::size_t>(
            std::count_if(bodies.begin(), bodies.end(), [](const Body& body) { return body.active; }));
        if (!graphs_of(setup_).empty() || moving <= max_bodies_to_list) sheet_.emplace(workspace, min_rows);
    }

    bool advance(const HasTime& has_time) override {
        if (sheet_ && !sheet_->advance(has_time)) return false;
        if (!measuring_) measuring_.emplace(setup_, solver_);
        while (measuring_->step()) {
            if (!has_time()) return false;
        }
        return true;
    }

    void deliver(Workspace& workspace, bool done) override {
        if (!done || !measuring_) return;
        ReportFindings findings{"", measuring_->measured().results, sheet_ ? sheet_->table() : Dataset{}};
        sense_results(setup_, findings.results);
        workspace.request({Photograph{
            std::make_shared<const Frame>(plain_frame(workspace)), [findings](Workspace& own, const std::string& png) {
                const std::string html = report_html(own, {png, findings.results, findings.readings});
                save_export(own, "report", {"Web pages", {"html"}}, html, [](Workspace& after) {
                    if (after.shows("report")) after.hide(Dock::dialog);
                });
            }}});
    }

private:
    Setup setup_;
    SolverChoice solver_;
    std::optional<ReadingsSheet> sheet_;
    std::optional<Measuring> measuring_;
};

std::string contents_of(const Workspace& workspace) {
    std::string list = "It will hold the picture as it is now, the set-up";
    if (workspace.setup().assignment) list += ", the instructions, your answer and its code";
    if (!graphs_of(workspace.setup()).empty()) list += ", the graphs";
    if (!workspace.notebook().sketches.empty() || !workspace.notebook().guesses.empty()) list += ", your predictions";
    if (workspace.part<Analysis>().sweep.sheet.data) list += ", the sweep";
    if (workspace.part<Analysis>().data.sheet.data) list += ", your data";
    return list + " and the results. Any browser opens it, and can print it.";
}

/// All that the student has typed, as plain text.
std::string writing_of(const Workspace& workspace) {
    std::string text = scene_title(workspace) + "\n";
    const auto add = [&](const std::string& heading, const std::string& part) {
        if (!trim(part).empty()) text += "\n" + heading + ": " + part + "\n";
    };
    add("Name", workspace.notebook().author);
    if (const auto& rules = workspace.setup().assignment) {
        for (const Unknown& unknown : asked_in(*rules)) add(unknown.name, typed_answer(*rules, unknown));
        add("Code", code_to_hand_in(workspace.scene(), workspace.setup()));
    }
    add("Prediction", workspace.notebook().prediction);
    add("Conclusion", workspace.notebook().conclusion);
    return text;
}

}  // namespace

Panel report_panel(const Workspace& workspace) {
    const Notebook& state = workspace.notebook();
    Field author = entry_field("author", "Your name", "It stands under the title", state.author,
                               [](Workspace& own, const std::string& text) { own.notebook().author = text; });
    if (workspace.setup().assignment) author.placeholder = workspace.setup().assignment->student;
    Field conclusion =
        paragraph_field("conclusion", "Conclusion", "What you found, in your own words", state.conclusion,
                        [](Workspace& own, const std::string& text) { own.notebook().conclusion = text; });
    conclusion.placeholder = "What did you find?";
    author.live = conclusion.live = true;
    const auto& tasks = workspace.tasks();
    const bool busy =
        tasks.contains("report") || tasks.contains("graphs") || tasks.contains("instruments") || is_sweeping(workspace);
    Field save = button_field("save", busy ? "Still measuring…" : "Save the report…", "Save it all as one HTML file",
                              [](Workspace& own) { own.start("report", std::make_shared<ReportTask>(own)); });
    save.primary = true;
    save.enabled = !busy;
    Field copy = button_field("copy", "Copy my writing", "To paste elsewhere, where nothing can be downloaded",
                              [](Workspace& own) {
                                  own.request({CopyText{writing_of(own)}});
                                  own.say("Copied your writing.");
                              });
    return {{{"",
              {{"Your name", {std::move(author)}},
               {"Conclusion", {std::move(conclusion)}},
               note_row("contents", contents_of(workspace)),
               {"", {std::move(save), std::move(copy)}}}}}};
}

Actions report_actions() {
    return {{"report",
             "Lab report…",
             "Save the picture, set-up, graphs, tables and fits as one web page",
             "File",
             {},
             [](Workspace& workspace) { workspace.show("report"); }}};
}

}  // namespace freebody
