// Setting an assignment, and the dialog that does so or marks one.
#include "studio/classroom/classroom.hpp"

#include <algorithm>
#include <utility>

#include "scene/edit/path.hpp"
#include "scene/number.hpp"
#include "scene/parameter_units.hpp"
#include "scene/text.hpp"
#include "studio/files.hpp"
#include "studio/request.hpp"
#include "studio/sharing.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

using Hidden = AssignmentPlan::Hidden;

auto hidden_called(auto& plan, const std::string& name) {
    return std::find_if(plan.hidden.begin(), plan.hidden.end(),
                        [&](const Hidden& each) { return each.parameter == name; });
}

/// One that is a formula follows those that it is made from.
bool can_hide(const Studio& studio, const Parameter& parameter) {
    const Value& value = value_of_parameter(*studio.scene().root.find("parameters")->find(parameter.name));
    return value.text() == nullptr || lone_number(tokenize(*studio.setup().vocabulary, *value.text()));
}

/// Without a range of its own, half as much again either way.
Hidden usual_range(const Parameter& parameter) {
    const double reach = std::abs(parameter.value) / 2;
    return {parameter.name, format_rounded(parameter.min.value_or(parameter.value - reach), 12),
            format_rounded(parameter.max.value_or(parameter.value + reach), 12)};
}

Field limit_field(const Parameter& parameter, const Hidden& hidden, const std::string& key,
                  std::string Hidden::*limit) {
    const Setter set = [name = parameter.name, limit](Studio& own, const std::string& text) {
        in_parameter_unit(own.scene(), name, text);
        (*hidden_called(own.classroom().plan, name)).*limit = text;
    };
    Field field = entry_field(key + " " + parameter.name, key + " " + parameter.name,
                              "Each student gets a value between these two", hidden.*limit, set);
    field.prefix = key;
    field.unit = parameter.unit;
    return field;
}

void add_parameter_rows(const Studio& studio, const Parameter& parameter, std::vector<Row>& rows) {
    const AssignmentPlan& plan = studio.classroom().plan;
    const auto hidden = hidden_called(plan, parameter.name);
    const auto hide = [parameter](Studio& own, bool on) {
        std::vector<Hidden>& all = own.classroom().plan.hidden;
        std::erase_if(all, [&](const Hidden& each) { return each.parameter == parameter.name; });
        if (on) all.push_back(usual_range(parameter));
    };
    rows.push_back(
        {"",
         {check_field("hide " + parameter.name, label_for(studio, parameter.name),
                      "Hide it, and give each student a value of their own", hidden != plan.hidden.end(), hide)}});
    if (hidden == plan.hidden.end()) return;
    const auto ask = [name = parameter.name](Studio& own, bool on) {
        hidden_called(own.classroom().plan, name)->asked = on;
    };
    rows.push_back(
        {"",
         {limit_field(parameter, *hidden, "min", &Hidden::least), limit_field(parameter, *hidden, "max", &Hidden::most),
          check_field("ask " + parameter.name, "Ask for it", "Students hand in its value", hidden->asked, ask)}});
}

Section hiding_section(const Studio& studio) {
    Section section{"Hide"};
    for (const Parameter& parameter : studio.setup().parameters) {
        if (can_hide(studio, parameter)) add_parameter_rows(studio, parameter, section.rows);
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

std::vector<std::string> readings_of(const Studio& studio) {
    return studio.classroom().readings_chosen ? studio.classroom().plan.readings : usual_readings(studio.setup());
}

void choose_readings(Studio& studio, std::vector<std::string> readings) {
    studio.classroom().plan.readings = std::move(readings);
    studio.classroom().readings_chosen = true;
}

bool lists(const std::vector<std::string>& names, const std::string& name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

Field set_check(const ReadingSet& set, const std::vector<std::string>& chosen) {
    const bool on =
        std::all_of(set.names.begin(), set.names.end(), [&](const std::string& name) { return lists(chosen, name); });
    return check_field("show " + fold(set.label), set.label, "Students may see these readings", on,
                       [set](Studio& own, bool wanted) {
                           std::vector<std::string> readings = readings_of(own);
                           std::erase_if(readings, [&](const std::string& name) { return lists(set.names, name); });
                           if (wanted) readings.insert(readings.end(), set.names.begin(), set.names.end());
                           choose_readings(own, std::move(readings));
                       });
}

void type_readings(Studio& studio, std::string text) {
    std::replace(text.begin(), text.end(), '\n', ',');
    std::vector<std::string> readings = split_columns(studio.setup(), text);
    std::erase(readings, "");
    for (const std::string& name : readings) parse_column(studio.setup(), name);
    choose_readings(studio, std::move(readings));
}

Section readings_section(const Studio& studio) {
    constexpr std::size_t in_a_row = 4;
    const std::vector<std::string> chosen = readings_of(studio);
    Section section{"Students may see"};
    for (const ReadingSet& set : reading_sets(studio.setup())) {
        if (section.rows.empty() || section.rows.back().fields.size() == in_a_row) section.rows.emplace_back();
        section.rows.back().fields.push_back(set_check(set, chosen));
    }
    std::string list;
    for (const std::string& name : chosen) list += (list.empty() ? "" : ", ") + name;
    section.rows.push_back(
        {"",
         {paragraph_field("readings", "Readings", "Every reading that they may see; add or remove any", list,
                          type_readings)}});
    return section;
}

Row plan_row(const Studio& studio, const std::string& label, std::string help, std::string placeholder,
             std::string AssignmentPlan::*text) {
    Field field = entry_field(fold(label), label, std::move(help), studio.classroom().plan.*text,
                              [text](Studio& own, const std::string& typed) { own.classroom().plan.*text = typed; });
    field.placeholder = std::move(placeholder);
    field.live = true;
    return {label, {field}};
}

Scene planned_assignment(const Studio& studio) {
    AssignmentPlan plan = studio.classroom().plan;
    plan.readings = readings_of(studio);
    return make_assignment(studio.scene(), plan);
}

void save_assignment(Studio& studio) {
    const auto saved = [](Studio& own, const std::string& /*path*/) {
        own.hide(Dock::dialog);
        own.say("The assignment is saved. Hand that file to the class, and open it yourself to try it or to mark it.");
    };
    studio.request({WriteFile{"Save the assignment",
                              {{"Scenes", {"freebody"}}},
                              "",
                              file_stem(studio) + " assignment.freebody",
                              write_scene(planned_assignment(studio)),
                              saved}});
}

Row handing_out_row(const Studio& studio) {
    const auto save_page = [](Studio& own) {
        save_as_page(own, planned_assignment(own), file_stem(own) + " assignment");
    };
    Row row{"",
            {button_field("save", "Save the assignment…", "One file serves the whole class", save_assignment),
             button_field("page", "Save as a web page…", "For a class that has only browsers", save_page)}};
    if (studio.files().copy_link) {
        row.fields.push_back(button_field("link", "Copy a link", "The assignment is in the link itself",
                                          [](Studio& own) { copy_as_link(own, planned_assignment(own)); }));
    }
    row.fields[0].primary = true;
    for (Field& field : row.fields) field.enabled = !studio.classroom().plan.hidden.empty();
    return row;
}

Section options_section(const Studio& studio) {
    const AssignmentPlan& plan = studio.classroom().plan;
    return {
        "Options",
        {plan_row(studio, "Instructions", "What students are to do", "Find the hidden values.",
                  &AssignmentPlan::instructions),
         percent_row("tolerance", "Tolerance", "How near an answer must be; it can be changed when marking",
                     plan.tolerance,
                     [](Studio& own, const std::string& text) {
                         own.classroom().plan.tolerance = parse_percentage(text, 100);
                     }),
         percent_row("noise", "Sensor noise", "The scatter of each reading, as a standard deviation", plan.noise,
                     [](Studio& own, const std::string& text) {
                         own.classroom().plan.noise = parse_percentage(text, most_noise_percent);
                     }),
         plan_row(studio, "Class", "Another class, or another try, gets other numbers", "Any", &AssignmentPlan::group),
         plan_row(studio, "Password", "Without one, a student can mark their own code and so see the answer",
                  "None: anyone can mark", &AssignmentPlan::password),
         {"",
          {check_field("locked", "Lock editing", "Students can still use sliders, graphs and instruments", plan.locked,
                       [](Studio& own, bool on) { own.classroom().plan.locked = on; })}},
         note_row("secrecy", "Hidden values deter a glance. They are not secret from a determined student."),
         handing_out_row(studio)}};
}

}  // namespace

std::string label_for(const Studio& studio, const std::string& parameter) {
    // From the scene, since a hidden parameter's slider is not in the setup.
    const Value* sliders = find_at(studio.scene().root, {"lesson", "sliders"});
    if (sliders == nullptr) return parameter;
    for (const Value& slider : *sliders->list()) {
        const Value* label = slider.find("label");
        if (label != nullptr && trim(*slider.find("parameter")->text()) == parameter) return *label->text();
    }
    return parameter;
}

void update_classroom(Studio& studio, const SceneChange& change) {
    Classroom& room = studio.classroom();
    const Setup& setup = studio.setup();
    if (change.opened) room = {};
    std::erase_if(room.plan.hidden, [&](const Hidden& hidden) {
        return std::none_of(setup.parameters.begin(), setup.parameters.end(), [&](const Parameter& parameter) {
            return parameter.name == hidden.parameter && can_hide(studio, parameter) &&
                   had_unit(*change.before, parameter);
        });
    });
}

Row percent_row(std::string id, const std::string& label, std::string help, double share, Setter set) {
    Field field = entry_field(std::move(id), label, std::move(help), format_rounded(100 * share), std::move(set));
    field.unit = "%";
    return {label, {field}};
}

Panel assignments_panel(const Studio& studio) {
    if (studio.setup().assignment) return {{marking_section(studio)}};
    return {{{"",
              {note_row("about",
                        "Make one file for the class, in which each student's name gives them numbers of "
                        "their own. To mark their codes, open that file and come back here.")}},
             hiding_section(studio),
             readings_section(studio),
             options_section(studio)}};
}

Field teacher_button(const Studio& studio) {
    Field button = action_field(studio, "assignments");
    button.label = studio.setup().assignment ? "For the teacher: mark…" : "Make an assignment…";
    return button;
}

Actions classroom_actions() {
    return {{.id = "assignments",
             .label = "Assignments…",
             .help = "Make an assignment of this scene, or mark one",
             .menu = "File",
             .perform = [](Studio& studio) { studio.show("assignments"); },
             .state = [](const Studio& studio) { return ActionState{!studio.is_showing_another()}; }}};
}

}  // namespace freebody
