#include "analysis/report.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/analysis.hpp"
#include "analysis/data_overlay.hpp"
#include "analysis/graphs.hpp"
#include "charts/chart_files.hpp"
#include "instruments/instruments.hpp"
#include "lab/answer_code.hpp"
#include "lab/figures.hpp"
#include "lab/sensing.hpp"
#include "lab/words.hpp"
#include "scene/assignment.hpp"
#include "scene/edit/entities.hpp"
#include "scene/lesson.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "viewport/status.hpp"
#include "workspace/files.hpp"
#include "workspace/markup.hpp"
#include "workspace/panel.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_rows = 40;
constexpr int table_figures = 5;

constexpr const char* style_sheet = R"(
body { font: 16px/1.5 Roboto, Arial, Helvetica, sans-serif; color: #1f2937; max-width: 800px; margin: 2em auto; padding: 0 1em; }
h1 { margin-bottom: 0; }
h2 { margin-top: 1.6em; border-bottom: 1px solid #d5dae2; break-after: avoid; }
p { white-space: pre-wrap; overflow-wrap: anywhere; }
.soft, figcaption, th { color: #556173; }
.result { font-size: 1.25em; font-weight: bold; }
figure { margin: 1em 0; break-inside: avoid; }
img, svg { max-width: 100%; height: auto; }
img { border-radius: 8px; }
.table { overflow-x: auto; margin: 1em 0; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 2px 24px 2px 0; text-align: left; border-bottom: 1px solid #e3e7ed; }
)";

/// Only its own tags are markup: every text is escaped on its way in.
class Page {
public:
    void add(const std::string& tag, const std::string& text, const std::string& kind = "") {
        if (trim(text).empty()) return;
        html_ += "<" + tag + (kind.empty() ? "" : " class=\"" + kind + "\"") + ">" + escaped(text) + "</" + tag + ">\n";
    }

    void add_part(const std::string& heading, const std::string& text) {
        if (trim(text).empty()) return;
        add("h2", heading);
        add("p", text);
    }

    void add_table(const TextTable& table) {
        if (table.rows.empty()) return;
        html_ += "<div class=\"table\"><table>\n";
        add_row("th", table.headings);
        for (const std::vector<std::string>& row : table.rows) add_row("td", row);
        html_ += "</table></div>\n";
    }

    void add_data(const Dataset& data, int figures) {
        add_table(text_table(data, figures, max_rows));
        if (data.rows() > max_rows)
            add("p", "The first " + std::to_string(max_rows) + " of " + std::to_string(data.rows()) + " rows.", "soft");
    }

    void add_charts(const std::vector<Chart>& charts) {
        if (!charts.empty()) html_ += "<figure>" + chart_svg(charts) + "</figure>\n";
    }

    void add_picture(const std::string& png, const std::string& caption) {
        html_ += "<figure><img alt=\"" + escaped(caption) + "\" src=\"" + png_address(png) + "\">";
        add("figcaption", caption);
        html_ += "</figure>\n";
    }

    std::string finished(const std::string& title) const {
        return "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>" +
               escaped(title) + "</title>\n<style>" + style_sheet + "</style>\n</head>\n<body>\n" + html_ +
               "</body>\n</html>\n";
    }

private:
    void add_row(const std::string& tag, const std::vector<std::string>& cells) {
        html_ += "<tr>";
        for (const std::string& cell : cells)
            html_.append("<" + tag + ">").append(escaped(cell)).append("</" + tag + ">");
        html_ += "</tr>\n";
    }

    std::string html_;
};

std::string vector_text(const Vec3& vector) {
    const auto part = [&](double value) {
        return typeset_quantity(std::abs(value) < 1e-9 * length(vector) ? 0 : value, "");
    };
    return part(vector.x) + ", " + part(vector.y) + (vector.z != 0 ? ", " + part(vector.z) : "");
}

std::string result_text(double value, const std::string& unit) {
    const std::string text = reading_text(value, unit, table_figures);
    return unit == "rad" ? text + " (" + reading_text(value * 180 / pi, "°", table_figures) + ")" : text;
}

TextTable parameter_table(const Setup& setup) {
    TextTable table{{"parameter", "value", "meaning"}};
    for (std::size_t i = 0; i < setup.parameters.size(); ++i) {
        const Parameter& parameter = setup.parameters[i];
        table.rows.push_back(
            {parameter.name,
             is_hidden(setup, parameter.name) ? "hidden" : typeset_quantity(parameter.value, parameter.unit), ""});
        for (const Lesson::Slider& slider : setup.lesson ? setup.lesson->sliders : std::vector<Lesson::Slider>{}) {
            if (slider.parameter == i) table.rows.back().back() = slider.label;
        }
    }
    if (std::all_of(table.rows.begin(), table.rows.end(), [](const auto& row) { return row.back().empty(); }))
        table.headings.back().clear();
    return table;
}

TextTable body_table(const Workspace& workspace) {
    constexpr int max_bodies = 30;
    const Setup& setup = workspace.setup();
    TextTable table{{"body", "shape", "mass (kg)", "starts at (m)", "with velocity (m/s)"}};
    for (int i = 0; i < std::min(count_of(setup, EntityType::body), max_bodies); ++i) {
        const Body& body = setup.model->bodies[i];
        const Value* shape = entry_of(workspace.scene(), {EntityType::body, i}).find("shape");
        table.rows.push_back({setup.names.bodies[i], shape != nullptr && shape->text() != nullptr ? *shape->text() : "",
                              body.active ? typeset_quantity(body.mass, "") : "passive",
                              vector_text(body.pose.position), body.active ? vector_text(body.velocity) : ""});
    }
    return table;
}

void add_set_up(Page& page, const Workspace& workspace) {
    const Setup& setup = workspace.setup();
    page.add("h2", "Set-up");
    page.add("p", setup.notes);
    page.add_table(parameter_table(setup));
    // A body's numbers may be made from what an assignment hides.
    if (setup.assignment) return;
    page.add_table(body_table(workspace));
    page.add("p",
             "g = " + typeset_quantity(length(setup.model->world.gravity), "m/s²") + ", with the " +
                 describe(workspace.playback().solver()) + ".",
             "soft");
}

void add_results(Page& page, const Workspace& workspace, const ReportFindings& findings) {
    Setup setup = workspace.setup();
    keep_visible_measures(setup);
    const int figures = std::max(setup.view.figures, table_figures);
    TextTable measures{{"measure", "value"}};
    for (std::size_t i = 0; i < std::min(setup.measures.size(), findings.results.size()); ++i) {
        const Result& result = findings.results[i];
        measures.rows.push_back({setup.measures[i].name, result.value
                                                             ? result_text(*result.value, setup.measures[i].unit)
                                                             : "none: " + describe(result.lack, setup.duration)});
    }
    page.add("h2", "Results");
    page.add_table(measures);
    page.add_charts(whole_charts(workspace));
    const std::vector<Instrument>& instruments = instruments_of(setup).all;
    for (std::size_t i = 0; i < instruments.size() && workspace.part<Instruments>().recording; ++i) {
        if (!std::holds_alternative<Photogate>(instruments[i])) continue;
        page.add("h3", "Photogate");
        page.add_table(passage_table(setup, *workspace.part<Instruments>().recording, i, infinity));
    }
    page.add_data(findings.readings, figures);
    for (const std::string& note : findings.readings.notes) page.add("p", in_a_sentence(BadInput(note)), "soft");
}

/// In an assignment, theory's values would be the answers.
void add_theory(Page& page, const Workspace& workspace, const ReportFindings& findings) {
    const Setup& setup = workspace.setup();
    if (!setup.lesson || setup.assignment || !derivation_revealed(workspace)) return;
    page.add("h2", "Theory");
    page.add("p", setup.lesson->derivation);
    TextTable claims{{"", "formula", "theory", "measured"}};
    for (const Lesson::Claim& claim : setup.lesson->claims) {
        const std::string& unit = setup.measures[claim.measure].unit;
        const bool found = claim.measure < findings.results.size() && findings.results[claim.measure].value;
        const std::string measured = found ? result_text(*findings.results[claim.measure].value, unit) : "";
        claims.rows.push_back({claim.label, claim.shown, result_text(claim.value, unit), measured});
    }
    page.add_table(claims);
    page.add("p", setup.lesson->approximation, "soft");
}

void add_answers(Page& page, const Workspace& workspace) {
    const AssignmentRules& rules = *workspace.setup().assignment;
    TextTable answers{{"to find", "answer"}};
    for (const Unknown& unknown : asked_in(rules)) {
        const std::string typed = typed_answer(rules, unknown);
        answers.rows.push_back({unknown.name, typed.empty()         ? "none yet"
                                              : parse_number(typed) ? quantity_text(typed, unknown.unit)
                                                                    : typed});
    }
    page.add("h2", "Answer");
    page.add_table(answers);
    page.add("p", code_to_hand_in(workspace.scene(), workspace.setup()), "result");
}

void add_worksheet(Page& page, const FitSheet& sheet, const std::vector<Chart>& charts) {
    if (sheet.plot) page.add("p", headline_of(*sheet.plot), "result");
    page.add_charts(charts);
    if (sheet.plot && sheet.plot->fit) {
        const DataPlot& plot = *sheet.plot;
        const Fit& fit = *plot.fit;
        TextTable estimates{{info_of(fit.model).name + " fit: " + equation_text(plot), "value ± standard error"}};
        for (const std::vector<Estimate>* list : {&fit.coefficients, &plot.findings}) {
            for (const Estimate& estimate : *list) estimates.rows.push_back({estimate.name, value_text(estimate)});
        }
        estimates.rows.push_back({"points", std::to_string(plot.points.size())});
        estimates.rows.push_back({"root mean square residual", reading_text(fit.rmse, plot.y.unit, 2)});
        page.add_table(estimates);
    }
    for (const std::string& remark : sheet.plot ? remarks_on(*sheet.plot) : std::vector<std::string>{})
        page.add("p", in_a_sentence(BadInput(remark)), "soft");
    page.add_data(full_table(sheet), table_figures);
}

}  // namespace

std::string report_html(const Workspace& workspace, const ReportFindings& findings) {
    const Setup& setup = workspace.setup();
    const Analysis& analysis = workspace.part<Analysis>();
    Page page;
    page.add("h1", scene_title(workspace));
    page.add("p",
             workspace.notebook().author.empty() && setup.assignment ? setup.assignment->student
                                                                     : workspace.notebook().author,
             "soft");
    if (setup.assignment) {
        page.add_part("Instructions", instructions_of(*setup.assignment));
        add_answers(page, workspace);
    }
    if (setup.lesson) page.add_part("Question", setup.lesson->question);
    page.add_part("Prediction", workspace.notebook().prediction);
    page.add_picture(findings.picture, "The scene at t = " + clock_text(workspace.playback().now().time,
                                                                        workspace.playback().duration()));
    add_set_up(page, workspace);
    add_results(page, workspace, findings);
    if (const SweepState& sweep = analysis.sweep; sweep.sheet.data) {
        page.add("h2", "Sweep of " + sweep.varied);
        if (sweep.stale)
            page.add("p", "The scene was changed after this sweep, so the set-up above is not the sweep's.");
        add_worksheet(page, sweep.sheet, charts_of(sweep.sheet));
    }
    if (const DataState& data = analysis.data; data.sheet.data) {
        page.add("h2", "Data from " + data.name);
        add_worksheet(page, data.sheet, data_charts(workspace));
    }
    add_theory(page, workspace, findings);
    page.add_part("Conclusion", workspace.notebook().conclusion);
    return page.finished(scene_title(workspace));
}

}  // namespace freebody
