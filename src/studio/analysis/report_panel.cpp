// The report's dialog, and the work between its button and the file.
#include <algorithm>
#include <utility>

#include "lab/sensing.hpp"
#include "scene/assignment.hpp"
#include "studio/actions.hpp"
#include "studio/analysis/analysis.hpp"
#include "studio/analysis/exports.hpp"
#include "studio/analysis/graphs.hpp"
#include "studio/analysis/readings_sheet.hpp"
#include "studio/analysis/report.hpp"
#include "studio/drawing/picture.hpp"
#include "studio/instruments/instruments.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

constexpr int least_rows = 10;

class ReportTask final : public Task {
public:
    explicit ReportTask(const Studio& studio) : setup_(studio.setup()), solver_(studio.solver()) {
        constexpr std::size_t most_bodies_to_list = 2;
        keep_visible_measures(setup_);
        const std::vector<Body>& bodies = setup_.model->bodies;
        const auto moving = static_cast<std::size_t>(
            std::count_if(bodies.begin(), bodies.end(), [](const Body& body) { return body.active; }));
        if (!graphs_of(setup_).empty() || moving <= most_bodies_to_list) sheet_.emplace(studio, least_rows);
    }

    bool advance(const HasTime& has_time) override {
        if (sheet_ && !sheet_->advance(has_time)) return false;
        if (!measuring_) measuring_.emplace(setup_, solver_);
        while (measuring_->step()) {
            if (!has_time()) return false;
        }
        return true;
    }

    void deliver(Studio& studio, bool done) override {
        if (!done || !measuring_) return;
        ReportFindings findings{"", measuring_->measured().results, sheet_ ? sheet_->table() : Dataset{}};
        sense_results(setup_, findings.results);
        studio.request({Photograph{
            std::make_shared<const Frame>(plain_frame(studio)), [findings](Studio& own, const std::string& png) {
                const std::string html = report_html(own, {png, findings.results, findings.readings});
                save_export(own, "report", {"Web pages", {"html"}}, html, [](Studio& after) {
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

std::string contents_of(const Studio& studio) {
    std::string list = "It will hold the picture as it is now, the set-up";
    if (!graphs_of(studio.setup()).empty()) list += ", the graphs";
    if (!studio.graphs().sketches.empty() || !studio.instruments().guesses.empty()) list += ", your predictions";
    if (studio.analysis().sweep.sheet.data) list += ", the sweep";
    if (studio.analysis().data.sheet.data) list += ", your data";
    return list + " and the results. Any browser opens it, and can print it.";
}

}  // namespace

Panel report_panel(const Studio& studio) {
    const ReportState& state = studio.analysis().report;
    Field author = entry_field("author", "Your name", "It stands under the title", state.author,
                               [](Studio& own, const std::string& text) { own.analysis().report.author = text; });
    if (studio.setup().assignment) author.placeholder = studio.setup().assignment->student;
    Field conclusion =
        paragraph_field("conclusion", "Conclusion", "What you found, in your own words", state.conclusion,
                        [](Studio& own, const std::string& text) { own.analysis().report.conclusion = text; });
    conclusion.placeholder = "What did you find?";
    author.live = conclusion.live = true;
    const auto& tasks = studio.tasks();
    const bool busy =
        tasks.contains("report") || tasks.contains("graphs") || tasks.contains("instruments") || is_sweeping(studio);
    Field save = button_field("save", busy ? "Still measuring…" : "Save the report…", "Save it all as one HTML file",
                              [](Studio& own) { own.start("report", std::make_shared<ReportTask>(own)); });
    save.primary = true;
    save.enabled = !busy;
    return {{{"",
              {{"Your name", {std::move(author)}},
               {"Conclusion", {std::move(conclusion)}},
               note_row("contents", contents_of(studio)),
               {"", {std::move(save)}}}}}};
}

Actions report_actions() {
    return {{"report",
             "Lab report…",
             "Save the picture, set-up, graphs, tables and fits as one web page",
             "File",
             {},
             [](Studio& studio) { studio.show("report"); }}};
}

}  // namespace freebody
