#include "forms/parameter_rows.hpp"

#include "lab/figures.hpp"
#include "scene/assignment.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/parameters.hpp"
#include "scene/number.hpp"
#include "scene/parameter_units.hpp"
#include "scene/text.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

std::string in_own_unit(const Parameter& parameter, double number, int figures = 14) {
    return format_rounded(number, figures) + (parameter.unit.empty() ? "" : " " + parameter.unit);
}

const Value& entry_for(const Workspace& workspace, const Parameter& parameter) {
    return *find_at(workspace.scene().root, {"parameters", parameter.name});
}

void set_limit(Scene& scene, const std::string& name, const char* key, const std::string& text) {
    Value& entry = make_at(scene.root, {"parameters", name});
    if (entry.object() == nullptr) entry = {Value::Object{{"value", entry}}};
    if (trim(text).empty()) return entry.erase(key);
    entry.set(key, value_from_text(text));
    write_out_units(scene);
}

Field limit_field(const Parameter& parameter, const char* key, const char* word, const std::optional<double>& limit) {
    const Setter set = [name = parameter.name, key](Workspace& own, const std::string& text) {
        own.edit("Change the range of " + name, [&](Scene& scene) { set_limit(scene, name, key, text); });
    };
    Field field =
        entry_field(std::string(key) + " " + parameter.name, std::string(word) + " " + parameter.name,
                    "With both ends of its range it has a slider", limit ? format_rounded(*limit, 14) : "", set);
    field.prefix = key;
    return field;
}

Section section_for(const Workspace& workspace, const Parameter& parameter) {
    const std::string name = parameter.name;
    Row value = slider_row(workspace, parameter);
    if (is_locked(workspace)) return {"", {value}};
    value.label.clear();
    value.fields.insert(value.fields.begin(),
                        entry_field("name " + name, "Name of " + name, "Formulas that use it follow a new name", name,
                                    [name](Workspace& own, const std::string& text) {
                                        own.edit("Rename " + name,
                                                 [&](Scene& scene) { rename_parameter(scene, name, text); });
                                    }));
    Field remove = button_field(
        "remove " + name, "Remove " + name, "Remove it, and write its value wherever it is used",
        [name](Workspace& own) { own.edit("Remove " + name, [&](Scene& scene) { remove_parameter(scene, name); }); });
    remove.icon = "delete";
    return {"",
            {value,
             {"",
              {limit_field(parameter, "min", "Least", parameter.min),
               limit_field(parameter, "max", "Most", parameter.max), remove}}}};
}

void add_parameter(Workspace& workspace) {
    workspace.edit("Add a parameter", [](Scene& scene) {
        const std::string name = unique_parameter_name(scene, "p");
        make_at(scene.root, {"parameters", name}) = {Value::Object{{"value", {1.0}}, {"min", {0.0}}, {"max", {10.0}}}};
    });
}

}  // namespace

void type_parameter(Scene& scene, const Setup& setup, const Parameter& parameter, const std::string& text) {
    const bool is_fixed = setup.lesson || setup.puzzle || setup.assignment;
    const double number = in_parameter_unit(scene, parameter.name, text);
    set_parameter(scene, parameter.name, text);
    if (is_fixed) return;
    if (number < parameter.min.value_or(-infinity))
        set_limit(scene, parameter.name, "min", in_own_unit(parameter, number, 17));
    if (number > parameter.max.value_or(infinity))
        set_limit(scene, parameter.name, "max", in_own_unit(parameter, number, 17));
}

Row slider_row(const Workspace& workspace, const Parameter& parameter) {
    const std::string label = "Change " + parameter.name;
    const Value& value = value_of_parameter(entry_for(workspace, parameter));
    const bool formula = holds_formula(workspace.setup(), value);
    Row row{parameter.name};
    if (parameter.min && parameter.max && !formula) {
        const Setter slide = [label, name = parameter.name](Workspace& own, const std::string& text) {
            own.edit(label, [&](Scene& scene) { set_parameter(scene, name, text); });
        };
        const std::string range =
            "From " + in_own_unit(parameter, *parameter.min, 6) + " to " + in_own_unit(parameter, *parameter.max, 6);
        row.fields.push_back({.control = Control::slider,
                              .id = "slider " + parameter.name,
                              .label = parameter.name,
                              .help = range,
                              .value = format_number(parameter.value),
                              .set = slide,
                              .min = *parameter.min,
                              .max = *parameter.max});
    }
    Field entry =
        entry_field("value " + parameter.name, "Value of " + parameter.name, "A number, a quantity or a formula",
                    text_of(value), [label, parameter](Workspace& own, const std::string& text) {
                        own.edit(label, [&](Scene& scene) { type_parameter(scene, own.setup(), parameter, text); });
                    });
    if (formula) entry.note = "= " + typeset_quantity(parameter.value, parameter.unit, workspace.setup().view.figures);
    entry.enabled = !is_locked(workspace) || !row.fields.empty();
    row.fields.push_back(std::move(entry));
    return row;
}

Panel parameters_panel(const Workspace& workspace) {
    Panel panel;
    for (const Parameter& parameter : workspace.setup().parameters) {
        if (!is_hidden(workspace.setup(), parameter.name)) panel.sections.push_back(section_for(workspace, parameter));
    }
    if (is_locked(workspace)) return panel;
    Section last;
    if (panel.sections.empty()) {
        last.rows.push_back(note_row("none",
                                     "A parameter is a named value with a slider, which formulas and sweeps can use. "
                                     "The button at the end of a property's row makes one of it."));
    }
    last.rows.push_back(
        {"", {button_field("add", "Add a parameter", "Add a named value for formulas to use", add_parameter)}});
    panel.sections.push_back(std::move(last));
    return panel;
}

}  // namespace freebody
