// Setting an assignment, and the dialog that does so or marks one.
#include "classroom/classroom.hpp"

#include <algorithm>
#include <utility>

#include "classroom/handing_out.hpp"
#include "classroom/kept_keys.hpp"
#include "classroom/quiz.hpp"
#include "scene/number.hpp"
#include "scene/parameter_units.hpp"
#include "scene/text.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

using Hidden = AssignmentPlan::Hidden;

auto hidden_called(auto& plan, const std::string& name) {
    return std::find_if(plan.hidden.begin(), plan.hidden.end(),
                        [&](const Hidden& each) { return each.parameter == name; });
}

/// Without a range of its own, half as much again either way.
Hidden usual_range(const Parameter& parameter) {
    const double reach = std::abs(parameter.value) / 2;
    return {parameter.name, format_rounded(parameter.min.value_or(parameter.value - reach), 12),
            format_rounded(parameter.max.value_or(parameter.value + reach), 12)};
}

Field limit_field(const Parameter& parameter, const Hidden& hidden, const std::string& key,
                  std::string Hidden::*limit) {
    const Setter set = [name = parameter.name, limit](Workspace& own, const std::string& text) {
        in_parameter_unit(own.scene(), name, text);
        (*hidden_called(own.part<Classroom>().plan, name)).*limit = text;
    };
    Field field = entry_field(key + " " + parameter.name, key + " " + parameter.name,
                              "Each student gets a value between these two", hidden.*limit, set);
    field.prefix = key;
    field.unit = parameter.unit;
    return field;
}

void add_parameter_rows(const Workspace& workspace, const Parameter& parameter, std::vector<Row>& rows) {
    const AssignmentPlan& plan = workspace.part<Classroom>().plan;
    const auto hidden = hidden_called(plan, parameter.name);
    const auto hide = [parameter](Workspace& own, bool on) {
        std::vector<Hidden>& all = own.part<Classroom>().plan.hidden;
        std::erase_if(all, [&](const Hidden& each) { return each.parameter == parameter.name; });
        if (on) all.push_back(usual_range(parameter));
    };
    rows.push_back(
        {"",
         {check_field("hide " + parameter.name, label_for(workspace, parameter.name),
                      "Hide it, and give each student a value of their own", hidden != plan.hidden.end(), hide)}});
    if (hidden == plan.hidden.end()) return;
    const auto ask = [name = parameter.name](Workspace& own, bool on) {
        hidden_called(own.part<Classroom>().plan, name)->asked = on;
    };
    rows.push_back(
        {"",
         {limit_field(parameter, *hidden, "min", &Hidden::min), limit_field(parameter, *hidden, "max", &Hidden::max),
          check_field("ask " + parameter.name, "Ask for it", "Students hand in its value", hidden->asked, ask)}});
}

Section hiding_section(const Workspace& workspace) {
    Section section{"Hide"};
    for (const Parameter& parameter : workspace.setup().parameters) {
        if (can_hide(workspace, parameter)) add_parameter_rows(workspace, parameter, section.rows);
    }
    if (section.rows.empty()) {
        section.rows.push_back(note_row("no parameters",
                                        "This scene has no parameter to hide. Add one in the Parameters "
                                        "panel, and type its name as a mass, a stiffness or any other value."));
    }
    return section;
}

/// If not, the plain numbers of a range that was typed for it would change their meaning.
bool had_unit(const Setup& before, const Parameter& parameter) {
    return std::any_of(before.parameters.begin(), before.parameters.end(),
                       [&](const Parameter& old) { return old.name == parameter.name && old.unit == parameter.unit; });
}

Row plan_row(const Workspace& workspace, const std::string& label, std::string help, std::string placeholder,
             std::string AssignmentPlan::*text) {
    Field field =
        entry_field(fold(label), label, std::move(help), workspace.part<Classroom>().plan.*text,
                    [text](Workspace& own, const std::string& typed) { own.part<Classroom>().plan.*text = typed; });
    field.placeholder = std::move(placeholder);
    field.live = true;
    return {label, {field}};
}

AssignmentPlan whole_plan(const Workspace& workspace) {
    AssignmentPlan plan = workspace.part<Classroom>().plan;
    plan.readings = allowed_readings(workspace);
    return plan;
}

Section options_section(const Workspace& workspace) {
    const AssignmentPlan& plan = workspace.part<Classroom>().plan;
    return {"Options",
            {plan_row(workspace, "Instructions", "What students are to do", "Find the hidden values.",
                      &AssignmentPlan::instructions),
             percent_row("tolerance", "Tolerance", "How near an answer must be; it can be changed when marking",
                         plan.tolerance,
                         [](Workspace& own, const std::string& text) {
                             own.part<Classroom>().plan.tolerance = parse_percentage(text, 100);
                         }),
             percent_row("noise", "Sensor noise", "The scatter of each reading, as a standard deviation", plan.noise,
                         [](Workspace& own, const std::string& text) {
                             own.part<Classroom>().plan.noise = parse_percentage(text, max_noise_percent);
                         }),
             plan_row(workspace, "Class", "Another class, or another try, gets other numbers", "Any",
                      &AssignmentPlan::group),
             {"",
              {check_field("locked", "Lock editing", "Students can still use sliders, graphs, measures and instruments",
                           plan.locked, [](Workspace& own, bool on) { own.part<Classroom>().plan.locked = on; })}}}};
}

Section secret_section(const Workspace& workspace) {
    Section section{"Marking",
                    {plan_row(workspace, "Password", "Marking asks for it, on any computer",
                              "None: use my teacher's key", &AssignmentPlan::password)}};
    if (trim(workspace.part<Classroom>().plan.password).empty()) {
        Field show = show_key_button();
        show.note = "Students cannot mark. You can, with a key that only " + keeper_in_words(workspace) +
                    " keeps. Keep a copy of it.";
        section.rows.push_back({"", {show}});
    }
    section.rows.push_back(
        note_row("secrecy", "A student who edits the file by hand can still find the hidden values."));
    return section;
}

}  // namespace

bool can_hide(const Workspace& workspace, const Parameter& parameter) {
    const Value& value = value_of_parameter(*workspace.scene().root.find("parameters")->find(parameter.name));
    return value.text() == nullptr || lone_number(tokenize(*workspace.setup().vocabulary, *value.text()));
}

void update_classroom(Workspace& workspace, const SceneChange& change) {
    if (change.before && !workspace.is_in(ModeKind::questions)) drop_what_cannot_be_hidden(workspace, *change.before);
}

void drop_what_cannot_be_hidden(Workspace& workspace, const Setup& before) {
    std::erase_if(workspace.part<Classroom>().plan.hidden, [&](const Hidden& hidden) {
        const Parameter* parameter = find_parameter(workspace.setup(), hidden.parameter);
        return parameter == nullptr || !can_hide(workspace, *parameter) || !had_unit(before, *parameter);
    });
}

Row percent_row(std::string id, const std::string& label, std::string help, double share, Setter set) {
    Field field = entry_field(std::move(id), label, std::move(help), format_rounded(100 * share), std::move(set));
    field.unit = "%";
    return {label, {field}};
}

Panel assignments_panel(const Workspace& workspace) {
    if (worksheet_rules(workspace) != nullptr) return {{marking_section(workspace)}};
    return {{{"",
              {note_row("about",
                        "Make one file for the class, in which each student's name gives them numbers of "
                        "their own. To mark their codes, open that file and come back here."),
               {"",
                {note_field("or", "For questions whose givens they can see:"),
                 action_field(workspace, "add_to_worksheet")}}}},
             hiding_section(workspace),
             readings_section(workspace),
             {"Hand it out", {handing_out_row(workspace, whole_plan(workspace))}},
             options_section(workspace),
             secret_section(workspace)}};
}

std::optional<Field> teacher_button(const Workspace& workspace) {
    const AssignmentRules* rules = worksheet_rules(workspace);
    if (rules != nullptr && !teacher_key_for(*rules, kept_keys(workspace))) return std::nullopt;
    Field button = action_field(workspace, "assignments");
    button.label =
        rules != nullptr ? (rules->pages.empty() ? "Mark the codes…" : "Mark the hand-ins…") : "Make an assignment…";
    return button;
}

Actions classroom_actions() {
    return {{.id = "assignments",
             .label = "Assignments…",
             .help = "Make an assignment of this scene, or mark one",
             .menu = "File",
             .perform = [](Workspace& workspace) { workspace.show("assignments"); },
             .state =
                 [](const Workspace& workspace) {
                     return ActionState{workspace.is_in(ModeKind::editor) || workspace.is_in(ModeKind::lesson) ||
                                        worksheet_rules(workspace) != nullptr};
                 }}};
}

}  // namespace freebody
