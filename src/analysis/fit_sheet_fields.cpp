#include "analysis/fit_sheet_fields.hpp"

#include <utility>

#include "scene/graphs.hpp"
#include "scene/text.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

std::string problem_at(const FitSheet& sheet, const std::string& key) {
    return sheet.problem && sheet.problem->place == key ? in_a_sentence(BadInput(sheet.problem->cause)) : "";
}

Field view_field(const FitSheet& sheet, FitSheet& (*own)(Workspace&)) {
    static const std::vector<Choice> views{{"graph", "Graph"}, {"residuals", "Residuals"}, {"table", "Table"}};
    Field field = button_field("view", views.at(static_cast<std::size_t>(sheet.view)).label,
                               "Show the graph, the fit's residuals or the table", {});
    field.choices = views;
    field.set = [own](Workspace& workspace, const std::string& view) {
        for (std::size_t i = 0; i < views.size(); ++i) {
            if (views[i].value == view) own(workspace).view = static_cast<FitSheet::View>(i);
        }
    };
    return field;
}

}  // namespace

Field choice_entry(const FitSheet& sheet, const std::string& key, const std::string& help, const std::string& value,
                   const ChoiceSetter& set) {
    Field field = entry_field(key, key, help, value, [key, set](Workspace& workspace, const std::string& text) {
        set(workspace, key, std::string(trim(text)));
    });
    field.prefix = key + ":";
    field.error = problem_at(sheet, key);
    return field;
}

std::vector<Row> fit_rows(const FitSheet& sheet, const FitChoice& choice, const std::vector<Choice>& columns,
                          const ChoiceSetter& set) {
    Field y =
        choice_entry(sheet, "y", "Up the graph: a column, or a formula of columns such as T^2", choice.plot.y, set);
    Field x = choice_entry(sheet, "x", "Across the graph: a column, or a formula of columns", choice.plot.x, set);
    x.choices = y.choices = columns;
    std::vector<Choice> models{{"", "No fit"}};
    for (const FitModelInfo& model : fit_models()) models.push_back({model.name, model.name + " fit"});
    Field fit = choice_field("fit", "Fit", "The curve to fit, by least squares", choice.fit, std::move(models),
                             [set](Workspace& workspace, const std::string& model) { set(workspace, "fit", model); });
    fit.error = problem_at(sheet, "fit");
    std::vector<Row> rows{{"", {std::move(y), std::move(x), std::move(fit)}}};
    if (choice.fit.empty()) return rows;
    Field find = choice_entry(sheet, "find", "A result from the fit's coefficients; its error is carried through",
                              choice.find, set);
    find.placeholder = "k = 1/" + info_of(fit_model_called(choice.fit)).coefficients.front();
    rows.push_back({"", {std::move(find)}});
    return rows;
}

void add_remarks(const FitSheet& sheet, Section& section) {
    if (!sheet.plot) return;
    for (const std::string& remark : remarks_on(*sheet.plot))
        section.rows.push_back(
            note_row("remark/" + std::to_string(section.rows.size()), in_a_sentence(BadInput(remark))));
}

Section result_section(const Workspace& workspace, const FitSheet& sheet, FitSheet& (*own)(Workspace&), Chart graph,
                       const Exportable& source, const Setter& choose_row) {
    Field headline = note_field("result", sheet.plot ? headline_of(*sheet.plot) : "");
    headline.primary = true;
    Field exports = export_field(workspace, source, sheet.plot != nullptr);
    Field view = view_field(sheet, own);
    view.enabled = exports.enabled = sheet.data != nullptr;
    Field shown{.control = Control::chart, .id = "chart"};
    if (sheet.data && sheet.view == FitSheet::View::table) {
        shown = {Control::table, "table", "Table", "", "", choose_row};
        shown.table = sheet.table;
    } else if (sheet.plot && sheet.view == FitSheet::View::residuals) {
        shown.chart = std::make_shared<const Chart>(
            sheet.plot->fit ? residual_chart(*sheet.plot) : Chart{.notes = {"Choose a fit, to see its residuals"}});
    } else {
        std::erase_if(graph.notes, [&](const std::string& note) { return headline.value.starts_with(note); });
        shown.chart = std::make_shared<const Chart>(std::move(graph));
    }
    return {"", {{"", {std::move(headline), std::move(view), std::move(exports)}}, {"", {std::move(shown)}}}};
}

Row measure_row(const Setup& setup, Setter add) {
    Field field = entry_field(
        "measure", "Add a measure",
        "One result of a run: max ball.y, T = period bob.x, ball.x at 2 s, or range = ball.x when ball touches ground",
        "", std::move(add));
    // An assignment's first graph is of something that may be seen.
    const bool has_graph = setup.graphs && !setup.graphs->all.empty();
    const std::string example =
        setup.assignment && has_graph ? "top = max " + setup.graphs->all.front().y.front() : "h = max ball.y";
    field.placeholder = "Add a measure, such as " + example;
    return {"", {std::move(field)}};
}

}  // namespace freebody
