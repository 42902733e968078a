// The player's panel: the goal, the controls, the givens and the hints.
#include <cmath>
#include <utility>

#include "game/game.hpp"
#include "game/levels.hpp"
#include "game/verdict.hpp"
#include "game/workshop.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "workspace/document.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

Field labelled(Field button) {
    button.icon = button.id;
    button.value = "labelled";
    return button;
}

/// The stars of a workshop or a flight, which any win may earn.
Section limits_section(const Workspace& workspace) {
    const Level& level = *workspace.setup().level;
    const std::set<Star> won = stars_won(workspace);
    const auto mark = [&](Star star) { return std::string(won.contains(star) ? "★\u00a0" : "☆\u00a0"); };
    const auto within = [&](double limit) {
        std::string words = limit < infinity ? cost_in_words(level, limit) : "any win";
        for (std::size_t at = 0; (at = words.find(' ', at)) != std::string::npos;) words.replace(at, 1, "\u00a0");
        return words;
    };
    return {"",
            {note_row("notes", workspace.setup().notes, true),
             note_row("goal", mark(Star::reached) + "Reach   " + mark(Star::predicted) + within(level.limits[0]) +
                                  "   " + mark(Star::understood) + within(level.limits[1]))}};
}

Section goal_section(const Workspace& workspace) {
    const Sitting& sitting = workspace.part<Sitting>();
    const Level& level = *workspace.setup().level;
    if (kind_of(level) >= PlayKind::workshop) return limits_section(workspace);
    const bool is_course = kind_of(level) == PlayKind::course;
    const std::string par = std::to_string(level.par);
    const std::pair<std::string, std::string> goals[] = {
        {"Reach", "First star: reach the exit, in as many shots as you like."},
        {is_course ? "Bullseye" : "Predict",
         is_course ? "Second star: pass through the middle third of the exit."
                   : "Second star: on fresh numbers, predict a winning shot to within 5%."},
        {level.par == 1 ? "One shot" : "Par " + par,
         std::string(level.givens.empty() ? "Third star: win " : "Third star: on fresh numbers, win ") +
             (level.par == 1 ? "with your first shot." : "within " + par + " shots.")}};
    Row buttons{.even = true};
    for (const Star star : {Star::reached, Star::predicted, Star::understood}) {
        const auto& [label, help] = goals[static_cast<int>(star)];
        const bool won = stars_won(workspace).contains(star);
        Field button =
            labelled(button_field("goal " + std::to_string(static_cast<int>(star) + 1), label,
                                  help + (won ? " You have it." : ""), [=, words = help](Workspace& own) {
                                      // Any shot may be a bullseye.
                                      is_course&& star == Star::predicted ? own.say(words) : choose_goal(own, star);
                                  }));
        button.icon = won ? "star_won" : "star";
        button.on = sitting.goal == star;
        button.radio = true;
        buttons.fields.push_back(std::move(button));
    }
    std::string aim = goals[static_cast<int>(sitting.goal)].second;
    if (level.par > 1 && (sitting.goal == Star::understood || is_course))
        aim += " Shots so far: " + std::to_string(sitting.shots) + ".";
    Section section{"", {buttons, note_row("goal", aim)}};
    if (!workspace.setup().notes.empty())
        section.rows.insert(section.rows.begin(), note_row("notes", workspace.setup().notes, true));
    return section;
}

Row control_row(const Workspace& workspace, const Parameter& parameter) {
    const Setter set = [parameter](Workspace& own, const std::string& text) {
        const double value = in_parameter_unit(own.scene(), parameter.name, text);
        if (value < *parameter.min || value > *parameter.max) {
            throw BadInput("it must be from " + quantity_of(parameter, *parameter.min) + " to " +
                           quantity_of(parameter, *parameter.max));
        }
        set_controls(own, {{parameter.name, value}});
    };
    const std::string value = format_rounded(parameter.value, 9);
    Field entry =
        entry_field("value " + parameter.name, parameter.name, "A number, or a formula of the givens", value, set);
    entry.unit = parameter.unit == "deg" ? "°" : parameter.unit;
    Field slider{.control = Control::slider,
                 .id = "slider " + parameter.name,
                 .label = parameter.name,
                 .help = "The arrow keys change it too",
                 .value = value,
                 .set = set,
                 .min = *parameter.min,
                 .max = *parameter.max};
    entry.enabled = slider.enabled = can_aim(workspace);
    return {parameter.name, {slider, entry}};
}

Row prediction_row(const Workspace& workspace, const Prediction& question) {
    const Sitting& sitting = workspace.part<Sitting>();
    Field entry = entry_field(
        "prediction", "Your prediction", question.words, sitting.prediction ? format_rounded(*sitting.prediction) : "",
        [dimension = question.dimension](Workspace& own, const std::string& text) {
            own.part<Sitting>().prediction =
                trim(text).empty() ? std::nullopt : std::optional(evaluate_value(own.setup(), text, dimension));
        });
    entry.unit = si_unit(question.dimension);
    entry.enabled = sitting.phase == Sitting::Phase::aiming;
    return {"Prediction", {entry}};
}

Section shot_section(const Workspace& workspace) {
    const Sitting& sitting = workspace.part<Sitting>();
    Section section;
    for (const std::string& name : workspace.setup().puzzle->controls)
        section.rows.push_back(control_row(workspace, parameter_named(workspace.setup(), name)));
    if (sitting.goal == Star::predicted) {
        const Prediction question = question_for(workspace.setup().level->asked);
        section.rows.push_back(note_row("question", question.words, true));
        section.rows.push_back(prediction_row(workspace, question));
    }
    Field shoot = labelled(action_field(workspace, "fire"));
    Field again = labelled(action_field(workspace, "retry"));
    Field next = labelled(action_field(workspace, "next_level"));
    next.label = "Next";
    if (kind_of(*workspace.setup().level) >= PlayKind::workshop) shoot.label = "Go";
    const bool cheered = sitting.phase == Sitting::Phase::over && sitting.succeeded;
    (cheered && next.enabled ? next : again.enabled ? again : shoot).primary = true;
    section.rows.push_back({"", {shoot, again, next}, true});
    if (!sitting.verdict.empty()) section.rows.push_back(note_row("verdict", sitting.verdict, true));
    Field replay = labelled(action_field(workspace, "replay"));
    Field share = labelled(action_field(workspace, "share_solution"));
    replay.icon = "next_event";
    share.icon = "share";
    share.label = "Share";
    if (sitting.moment) replay.label = "Go on";
    if (replay.enabled) section.rows.push_back({"", {replay, share}, true});
    return section;
}

Section givens_section(const Setup& setup) {
    Section section{"Given"};
    if (setup.level->givens.empty() && kind_of(*setup.level) != PlayKind::shot) return section;
    for (const Level::Given& given : setup.level->givens) {
        const std::string label = given.label.empty() ? "" : ",  " + given.label;
        section.rows.push_back(
            note_row("given " + setup.parameters[given.parameter].name, given_text(setup, given) + label));
    }
    const double gravity = length(setup.model->world.gravity);
    if (kind_of(*setup.level) == PlayKind::shot)
        section.rows.push_back(
            note_row("given g", gravity > 0 ? "g = " + format_rounded(gravity) + " m/s²" : "There is no gravity."));
    return section;
}

Section hints_section(const Workspace& workspace) {
    const Sitting& sitting = workspace.part<Sitting>();
    const Level& level = *workspace.setup().level;
    Section section{"Think"};
    if (sitting.has_won && !level.why.empty()) section.rows.push_back(note_row("why", "Why it works. " + level.why));
    if (sitting.hints >= 1 && !level.idea.empty()) section.rows.push_back(note_row("idea", level.idea));
    if (sitting.hints >= 2 && !level.method.empty()) section.rows.push_back(note_row("method", level.method));
    for (std::size_t i = 0; sitting.hints >= 2 && i < level.equations.size(); ++i) {
        const Level::Equation& equation = level.equations[i];
        section.rows.push_back(
            note_row("equation " + equation.control, equation.control + " = " + equation.formula, true));
    }
    const Field hint = labelled(action_field(workspace, "hint"));
    if (hint.enabled) section.rows.push_back({"", {hint}});
    return section;
}

}  // namespace

Panel level_panel(const Workspace& workspace) {
    Panel panel{{goal_section(workspace), bin_section(workspace), shot_section(workspace),
                 givens_section(workspace.setup()), hints_section(workspace)}};
    std::erase_if(panel.sections, [](const Section& section) { return section.rows.empty(); });
    for (Section& section : panel.sections) section.folds = false;
    return panel;
}

}  // namespace freebody
