#include "editor/level_maker.hpp"

#include <algorithm>
#include <cmath>

#include "editor/adding.hpp"
#include "editor/scene_drag.hpp"
#include "forms/form.hpp"
#include "puzzle/settings.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/parameters.hpp"
#include "scene/level.hpp"
#include "viewport/framing.hpp"
#include "viewport/sight.hpp"
#include "viewport/staging.hpp"
#include "workspace/quantities.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// A velocity that is already a formula is left as it is.
Value::List add_launch(Scene& scene, const Setup& setup, int ball, double reach) {
    Value& entry = entry_of(scene, {EntityType::body, ball});
    if (entry.find("velocity") != nullptr && holds_formula(setup, *entry.find("velocity"))) return {};
    const double gravity = length(setup.model->world.gravity);
    const double fastest = round_step(5 * std::sqrt((gravity > 0 ? gravity : 1) * reach));
    const Value::List names{{unique_parameter_name(scene, "speed")}, {unique_parameter_name(scene, "angle")}};
    entry.set("velocity", {Value::Object{{"speed", names[0]}, {"angle", names[1]}}});
    const auto add = [&](const Value& name, double value, double min, double max, const char* unit) {
        const auto quantity = [&](double number) { return Value{text_of({tidied(number)}) + unit}; };
        make_at(scene.root, {"parameters", *name.text()}) = {
            Value::Object{{"value", quantity(value)}, {"min", quantity(min)}, {"max", quantity(max)}}};
    };
    add(names[0], fastest / 5, 0, fastest, " m/s");
    add(names[1], 45, -90, 180, " deg");
    return names;
}

void set_control(Workspace& workspace, const std::string& name, bool on) {
    std::vector<std::string> controls = workspace.setup().puzzle->controls;
    std::erase(controls, name);
    if (on && controls.size() >= max_controls) throw BadInput("a level has at most three controls; untick one first");
    if (on) controls.push_back(name);
    workspace.edit("Change the controls", [&](Scene& scene) {
        Value::List names;
        for (const std::string& control : controls) names.push_back({control});
        make_at(scene.root, {"puzzle", "controls"}) = {names};
        erase_at(scene.root, {"puzzle", "solution"});
        erase_at(scene.root, {"puzzle", "equations", name});
    });
}

/// A parameter with a range is a control, a given that the player is shown, or neither.
void set_given(Workspace& workspace, std::size_t parameter, bool on) {
    const std::vector<Level::Given>& givens = workspace.setup().level->givens;
    const auto found = std::find_if(givens.begin(), givens.end(),
                                    [&](const Level::Given& given) { return given.parameter == parameter; });
    const Path path{"puzzle", "givens", static_cast<int>(found - givens.begin())};
    workspace.edit("Change the givens", [&](Scene& scene) {
        on ? void(make_at(scene.root, path / "parameter") = {workspace.setup().parameters[parameter].name})
           : erase_at(scene.root, path);
    });
}

Section roles_section(const Workspace& workspace) {
    const Setup& setup = workspace.setup();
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
                        [name = parameter.name](Workspace& own, bool on) { set_control(own, name, on); });
        Field given = check_field("given " + parameter.name, "Given",
                                  "The player is shown it. With a range, it is drawn afresh for the later stars",
                                  is_given, [i](Workspace& own, bool on) { set_given(own, i, on); });
        control.enabled = parameter.min && parameter.max && !is_given;
        given.enabled = !is_control;
        section.rows.push_back({parameter.name, {control, given}});
    }
    section.rows.push_back(note_row("advice", "To offer any other number, give it a slider in its properties."));
    return section;
}

class MoveExit final : public SceneDrag {
public:
    using SceneDrag::SceneDrag;

    void move(Workspace& workspace, const Pointer& pointer) override {
        const Vec3 normal = facing_axis(camera());
        const auto reached = meet_plane(ray_through(camera(), pointer.at), setup().puzzle->exit, normal);
        if (!reached) return;
        const Vec3 place = snapped_across(*reached, normal, step_at(workspace, pointer, *reached));
        apply(workspace, "Move the exit", [&](Scene& next) {
            amend_vector(setup(), make_at(next.root, {"puzzle", "exit", "position"}), place, dimensions::length);
        });
        tell("To " + in_brackets(place, "m") + "  ·  Esc to cancel");
    }
};

/// Of the selected body, or else the first that moves. It gets a launch with a speed and an angle for controls.
void make_level(Workspace& workspace) {
    const Setup& setup = workspace.setup();
    const std::vector<Body>& bodies = setup.model->bodies;
    std::vector<int> candidates = selected_bodies(workspace);
    for (int i = 0; i < std::ssize(bodies); ++i) candidates.push_back(i);
    const auto ball = std::find_if(candidates.begin(), candidates.end(), [&](int i) { return bodies[i].active; });
    if (ball == candidates.end()) throw BadInput("a level needs a ball: add a sphere first");
    const double size = round_step(1.3 * longest_dimension(bodies[*ball].shape));
    workspace.edit("Make a level", [&](Scene& scene) {
        const Value::List controls = add_launch(scene, setup, *ball, 10 * size);
        const Value exit{Value::Object{
            {"position", list_of(bodies[*ball].pose.position + Vec3{10 * size, 2 * size, 0})}, {"radius", {size}}}};
        scene.root.set(
            "puzzle", {Value::Object{{"ball", {setup.names.bodies[*ball]}}, {"exit", exit}, {"controls", {controls}}}});
    });
    workspace.select({});
    show_stage(workspace.setup(), workspace.overview());
    reset_view(workspace);
    workspace.show("level_maker");
}

}  // namespace

void add_exit_knob(Sketch& sketch) {
    const auto start = [](Workspace& own, const Pointer& /*unused*/) { return std::make_unique<MoveExit>(own); };
    if (const std::optional<Point> at = project(sketch.frame.camera, sketch.setup.puzzle->exit))
        sketch.knobs.push_back({"exit", {*at}, "Drag to move the exit", start});
}

Actions level_maker_actions() {
    return {{"add_level",
             "Exit for a puzzle",
             "Make this scene a level, with the selected body for its ball",
             "Add/Other",
             {},
             make_level,
             [](const Workspace& s) { return ActionState{!s.setup().puzzle && !is_locked(s)}; }}};
}

Panel level_maker_panel(const Workspace& workspace) {
    const Setup& setup = workspace.setup();
    const Table& table = *find_property(scene_table(), "puzzle")->table;
    const Form form = form_for(workspace, {{"puzzle"}});
    const auto section_of = [&](const char* title, std::initializer_list<const char*> keys) {
        Section section{title};
        for (const char* key : keys) add_rows(form, *find_property(table, key), section.rows);
        return section;
    };
    Field play = action_field(workspace, "play_level");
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
        {"", {button_field("remove", "Make it a plain scene", "Take the exit and the hints away", [](Workspace& own) {
             own.edit("Make a plain scene", [](Scene& scene) { scene.root.erase("puzzle"); });
             own.show("scene");
         })}});
    more.folded = true;
    Panel panel{{top, section_of("Exit", {"exit"}), roles_section(workspace), more}};
    disable_if_locked(workspace, panel);
    return panel;
}

}  // namespace freebody
