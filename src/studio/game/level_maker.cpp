// Making a level of any scene.
#include <algorithm>
#include <cmath>

#include "scene/edit/amend.hpp"
#include "scene/edit/parameters.hpp"
#include "scene/edit/things.hpp"
#include "studio/editing/adding.hpp"
#include "studio/game/game.hpp"
#include "studio/game/levels.hpp"
#include "studio/properties/form.hpp"
#include "studio/round_numbers.hpp"
#include "studio/studio.hpp"
#include "studio/view/overview.hpp"
#include "studio/view/viewpoint.hpp"

namespace freebody {
namespace {

/// A velocity that is already a formula is left as it is.
Value::List add_launch(Scene& scene, const Setup& setup, int ball, double reach) {
    Value& entry = entry_of(scene, {Thing::Sort::body, ball});
    if (entry.find("velocity") != nullptr && holds_formula(setup, *entry.find("velocity"))) return {};
    const double gravity = length(setup.model->world.gravity);
    const double fastest = round_step(5 * std::sqrt((gravity > 0 ? gravity : 1) * reach));
    const Value::List names{{unique_parameter_name(scene, "speed")}, {unique_parameter_name(scene, "angle")}};
    entry.set("velocity", {Value::Object{{"speed", names[0]}, {"angle", names[1]}}});
    const auto add = [&](const Value& name, double value, double least, double most, const char* unit) {
        const auto quantity = [&](double number) { return Value{text_of({tidied(number)}) + unit}; };
        make_at(scene.root, {"parameters", *name.text()}) = {
            Value::Object{{"value", quantity(value)}, {"min", quantity(least)}, {"max", quantity(most)}}};
    };
    add(names[0], fastest / 5, 0, fastest, " m/s");
    add(names[1], 45, -90, 180, " deg");
    return names;
}

void set_control(Studio& studio, const std::string& name, bool on) {
    std::vector<std::string> controls = studio.setup().puzzle->controls;
    std::erase(controls, name);
    if (on && controls.size() >= most_controls) throw BadInput("a level has at most three controls; untick one first");
    if (on) controls.push_back(name);
    studio.edit("Change the controls", [&](Scene& scene) {
        Value::List names;
        for (const std::string& control : controls) names.push_back({control});
        make_at(scene.root, {"puzzle", "controls"}) = {names};
        erase_at(scene.root, {"puzzle", "solution"});
        erase_at(scene.root, {"puzzle", "equations", name});
    });
}

/// A parameter with a range is a control, a given that the player is shown, or neither.
void set_given(Studio& studio, std::size_t parameter, bool on) {
    const std::vector<Level::Given>& givens = studio.setup().level->givens;
    const auto found = std::find_if(givens.begin(), givens.end(),
                                    [&](const Level::Given& given) { return given.parameter == parameter; });
    const Path path{"puzzle", "givens", static_cast<int>(found - givens.begin())};
    studio.edit("Change the givens", [&](Scene& scene) {
        on ? void(make_at(scene.root, path / "parameter") = {studio.setup().parameters[parameter].name})
           : erase_at(scene.root, path);
    });
}

Section roles_section(const Studio& studio) {
    const Setup& setup = studio.setup();
    const std::vector<std::string>& controls = setup.puzzle->controls;
    const std::vector<Level::Given>& givens = setup.level->givens;
    Section section{"Parameters"};
    for (std::size_t i = 0; i < setup.parameters.size(); ++i) {
        const Parameter& parameter = setup.parameters[i];
        const bool is_control = std::find(controls.begin(), controls.end(), parameter.name) != controls.end();
        const bool is_given =
            std::any_of(givens.begin(), givens.end(), [&](const Level::Given& given) { return given.parameter == i; });
        Field control =
            check_field("control " + parameter.name, "Control", "The player sets it. It needs a range", is_control,
                        [name = parameter.name](Studio& own, bool on) { set_control(own, name, on); });
        Field given = check_field("given " + parameter.name, "Given",
                                  "The player is shown it. With a range, it is drawn afresh for the later stars",
                                  is_given, [i](Studio& own, bool on) { set_given(own, i, on); });
        control.enabled = parameter.min && parameter.max && !is_given;
        given.enabled = !is_control;
        section.rows.push_back({parameter.name, {control, given}});
    }
    section.rows.push_back(note_row("advice", "To offer any other number, give it a slider in its properties."));
    return section;
}

}  // namespace

void make_level(Studio& studio) {
    const Setup& setup = studio.setup();
    const std::vector<Body>& bodies = setup.model->bodies;
    std::vector<int> candidates = selected_bodies(studio);
    for (int i = 0; i < std::ssize(bodies); ++i) candidates.push_back(i);
    const auto ball = std::find_if(candidates.begin(), candidates.end(), [&](int i) { return bodies[i].active; });
    if (ball == candidates.end()) throw BadInput("a level needs a ball: add a sphere first");
    const double size = round_step(1.3 * longest_dimension(bodies[*ball].shape));
    studio.edit("Make a level", [&](Scene& scene) {
        const Value::List controls = add_launch(scene, setup, *ball, 10 * size);
        const Value exit{Value::Object{
            {"position", list_of(bodies[*ball].pose.position + Vec3{10 * size, 2 * size, 0})}, {"radius", {size}}}};
        scene.root.set(
            "puzzle", {Value::Object{{"ball", {setup.names.bodies[*ball]}}, {"exit", exit}, {"controls", {controls}}}});
    });
    studio.select({});
    show_stage(studio.setup(), studio.overview());
    reset_view(studio);
    studio.show("level");
}

Panel level_maker_panel(const Studio& studio) {
    const Setup& setup = studio.setup();
    const Table& table = *find_property(scene_table(), "puzzle")->table;
    const Form form = form_for(studio, {{"puzzle"}});
    const auto section_of = [&](const char* title, std::initializer_list<const char*> keys) {
        Section section{title};
        for (const char* key : keys) add_rows(form, *find_property(table, key), section.rows);
        return section;
    };
    Field play = action_field(studio, "play_level");
    play.primary = true;
    const std::string state = setup.puzzle->solution.empty()
                                  ? "Drag the exit into place. Then win the level once, to record its solution."
                                  : "Its solution: " + in_words(setup, setup.puzzle->solution) +
                                        ". If a change spoils that, your next win replaces it.";
    Section top = section_of("", {"ball", "setting"});
    top.rows.insert(top.rows.begin(), {note_row("state", state), {"", {play}}});
    Section more = section_of("Hints and stars", {"idea", "method", "why", "predict", "par"});
    constexpr int prose_rows = 3;  // the idea, the method and why it works
    for (int i = 0; i < prose_rows; ++i) more.rows[i].fields[0].control = Control::paragraph;
    more.rows.push_back(
        {"", {button_field("remove", "Make it a plain scene", "Take the exit and the hints away", [](Studio& own) {
             own.edit("Make a plain scene", [](Scene& scene) { scene.root.erase("puzzle"); });
             own.show("scene");
         })}});
    more.folded = true;
    Panel panel{{top, section_of("Exit", {"exit"}), roles_section(studio), more}};
    disable_if_locked(studio, panel);
    return panel;
}

}  // namespace freebody
