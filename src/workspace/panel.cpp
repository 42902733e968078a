#include "workspace/panel.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "scene/formula/bare_angles.hpp"
#include "workspace/actions.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

std::string draft_key(std::string_view panel, std::string_view field) {
    return std::string(panel) + "/" + std::string(field);
}

bool is_typed_in(const Field& field) { return field.control == Control::entry || field.control == Control::paragraph; }

/// Asks what was meant by an angle with no unit, if that is why the field has refused its text, and types it in.
void offer_angles(Workspace& workspace, std::string_view panel, std::string_view field, const std::string& text) {
    // A finding or a measure may start with `NAME =`.
    const std::size_t sign = text.find_first_of("=<>");
    const std::string lead = sign != std::string::npos && text[sign] == '=' ? text.substr(0, sign + 1) : "";
    const std::string formula = text.substr(lead.size());
    const std::vector<BareAngle> angles = bare_angles_in(*workspace.setup().vocabulary, formula);
    if (angles.empty()) return;
    const Panel shown = panel_of(workspace, panel);
    const Field* found = find_field(shown, field);
    if (found == nullptr || found->error.empty()) return;
    std::array<std::string, 2> readings{formula, formula};
    for (auto angle = angles.rbegin(); angle != angles.rend(); ++angle)
        readings = {with_angle_in(readings[0], *angle, "deg"), with_angle_in(readings[1], *angle, "rad")};
    workspace.request({Ask{
        "Is the angle in degrees or radians?",
        "Degrees: " + lead + readings[0] + "\nRadians: " + lead + readings[1],
        {"Degrees", "Radians", "Cancel"},
        [lead, readings, panel = std::string(panel), field = std::string(field)](Workspace& own, std::size_t answer) {
            if (answer < readings.size()) set_field(own, panel, field, lead + readings[answer]);
        }}});
}

}  // namespace

const PanelInfo& panel_called(const Workspace& workspace, std::string_view id) {
    for (const PanelInfo& info : workspace.session().features.panels) {
        if (info.id == id) return info;
    }
    throw std::logic_error("there is no panel " + std::string(id));
}

bool is_available(const Workspace& workspace, const PanelInfo& info) {
    const std::vector<std::string_view>& own = workspace.mode().layout().panels;
    const bool offered = info.dock == Dock::page || info.dock == Dock::dialog ||
                         (std::find(own.begin(), own.end(), info.id) != own.end() &&
                          workspace.mode().allows(workspace, "show_" + std::string(info.id)));
    return offered && (info.available == nullptr || info.available(workspace));
}

Panel panel_of(const Workspace& workspace, std::string_view id) {
    Panel panel = panel_called(workspace, id).build(workspace);
    for (Section& section : panel.sections) {
        for (Row& row : section.rows) {
            for (Field& field : row.fields) {
                const auto draft = workspace.drafts().find(draft_key(id, field.id));
                if (draft == workspace.drafts().end()) continue;
                if (is_typed_in(field)) field.value = draft->second.text;
                field.error = draft->second.cause;
                field.note.clear();
            }
        }
    }
    return panel;
}

const Field* find_field(const Panel& panel, std::string_view id) {
    for (const Section& section : panel.sections) {
        for (const Row& row : section.rows) {
            for (const Field& field : row.fields) {
                if (field.id == id) return &field;
            }
        }
    }
    return nullptr;
}

bool set_field(Workspace& workspace, std::string_view panel, std::string_view field, const std::string& text) {
    const PanelInfo& info = panel_called(workspace, panel);
    if (!is_available(workspace, info)) return false;
    const Panel built = info.build(workspace);
    const Field* found = find_field(built, field);
    if (found == nullptr || !found->enabled || !found->set) return false;
    const std::string key = draft_key(panel, field);
    // Only what was typed is worth keeping once the user has moved on.
    std::erase_if(workspace.drafts(), [&](const auto& draft) { return draft.first == key || !draft.second.typed; });
    bool taken = true;
    try {
        found->set(workspace, text);
    } catch (const BadInput& bad) {
        workspace.drafts()[key] = {text, in_a_sentence(bad), is_typed_in(*found)};
        taken = false;
    }
    if (is_typed_in(*found)) workspace.tools().just_typed = true;
    if (found->control == Control::entry && !found->live) offer_angles(workspace, panel, field, text);
    return taken;
}

void withdraw_text(Workspace& workspace, std::string_view panel, std::string_view field) {
    workspace.tools().just_typed = true;
    workspace.drafts().erase(draft_key(panel, field));
}

Field note_field(std::string id, std::string text) {
    return {.control = Control::note, .id = std::move(id), .value = std::move(text)};
}

Field entry_field(std::string id, std::string label, std::string help, std::string value, Setter set) {
    return {Control::entry, std::move(id), std::move(label), std::move(help), std::move(value), std::move(set)};
}

Field paragraph_field(std::string id, std::string label, std::string help, std::string value, Setter set) {
    Field field = entry_field(std::move(id), std::move(label), std::move(help), std::move(value), std::move(set));
    field.control = Control::paragraph;
    return field;
}

Field check_field(std::string id, std::string label, std::string help, bool on,
                  std::function<void(Workspace&, bool)> set) {
    return {Control::check,
            std::move(id),
            std::move(label),
            std::move(help),
            on ? "true" : "false",
            [set = std::move(set)](Workspace& workspace, const std::string& text) { set(workspace, text == "true"); }};
}

Field choice_field(std::string id, std::string label, std::string help, std::string value, std::vector<Choice> choices,
                   Setter set) {
    Field field{Control::choice, std::move(id), std::move(label), std::move(help), std::move(value), std::move(set)};
    field.choices = std::move(choices);
    return field;
}

Field button_field(std::string id, std::string label, std::string help, std::function<void(Workspace&)> press) {
    return {Control::button,
            std::move(id),
            std::move(label),
            std::move(help),
            "",
            [press = std::move(press)](Workspace& workspace, const std::string& /*unused*/) { press(workspace); }};
}

Field icon_field(std::string id, std::string label, std::string help, std::string icon, Setter set) {
    Field field{Control::button, std::move(id), std::move(label), std::move(help), "", std::move(set)};
    field.icon = std::move(icon);
    return field;
}

std::string ticked(bool on, const std::string& words) { return on ? words + "  ✓" : words; }

Row note_row(std::string id, std::string text, bool primary) {
    Field note = note_field(std::move(id), std::move(text));
    note.primary = primary;
    return {"", {std::move(note)}};
}

Field action_field(const Workspace& workspace, std::string_view action) {
    const ActionInfo& info = info_of(workspace, action);
    const ActionState state = state_of(workspace, info);
    Field field = button_field(info.id, state.on && !info.label_when_on.empty() ? info.label_when_on : info.label,
                               info.help, [&info](Workspace& own) { press_button(own, info.id); });
    field.enabled = state.enabled;
    field.on = state.on;
    field.radio = info.radio;
    return field;
}

}  // namespace freebody
