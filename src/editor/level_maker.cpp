#include "editor/level_maker.hpp"

#include <algorithm>
#include <cmath>

#include "editor/adding.hpp"
#include "editor/level_kinds.hpp"
#include "editor/scene_drag.hpp"
#include "forms/form.hpp"
#include "puzzle/plans.hpp"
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

/// The exit, a ring or an end of a dimension line.
class MoveMark final : public SceneDrag {
public:
    MoveMark(const Workspace& workspace, Path path, const Vec3& start)
        : SceneDrag(workspace), path_(std::move(path)), start_(start) {}

    void move(Workspace& workspace, const Pointer& pointer) override {
        const Vec3 normal = facing_axis(camera());
        const auto reached = meet_plane(ray_through(camera(), pointer.at), start_, normal);
        if (!reached) return;
        const Vec3 place = snapped_across(*reached, normal, step_at(workspace, pointer, *reached));
        apply(workspace, "Move a part of the level",
              [&](Scene& next) { amend_vector(setup(), make_at(next.root, path_), place, dimensions::length); });
        tell("To " + in_brackets(place, "m") + "  ·  Esc to cancel");
    }

private:
    Path path_;
    Vec3 start_;
};

void add_mark_knob(Sketch& sketch, const Path& path, const Vec3& place, const std::string& what) {
    const auto start = [=](Workspace& own, const Pointer& /*unused*/) {
        return std::make_unique<MoveMark>(own, joined({"puzzle"}, path), place);
    };
    if (const std::optional<Point> at = project(sketch.frame.camera, place))
        sketch.knobs.push_back({path.size() == 2 ? "exit" : id_of(path), {*at}, "Drag to move " + what, start});
}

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

void add_level_knobs(Sketch& sketch) {
    const Puzzle& puzzle = *sketch.setup.puzzle;
    add_mark_knob(sketch, {"exit", "position"}, puzzle.exit, "the exit");
    for (int i = 0; i < std::ssize(puzzle.rings); ++i)
        add_mark_knob(sketch, {"rings", i, "position"}, puzzle.rings[i].position, "the ring");
    for (int i = 0; i < std::ssize(sketch.setup.level->givens); ++i) {
        const std::optional<std::array<Vec3, 2>>& line = sketch.setup.level->givens[i].line;
        if (!line) continue;
        for (const int end : {0, 1}) {
            add_vector(sketch, ((*line)[0] + (*line)[1]) / 2, line->at(end), 1.5, sketch.theme.ink);
            add_mark_knob(sketch, {"givens", i, end == 0 ? "from" : "to"}, line->at(end),
                          "the end of the dimension line");
        }
    }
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
    const std::string state = !has_solution(setup)
                                  ? "Drag the exit into place. Then win the level once, to record its solution."
                                  : "Its solution: " +
                                        (setup.puzzle->solution.empty()
                                             ? cost_in_words(*setup.level, cost_of(*setup.level, setup.level->plan))
                                             : in_words(setup, setup.puzzle->solution)) +
                                        ". If a change spoils that, your next win replaces it.";
    Section top = section_of("", {"ball", "setting"});
    top.rows.insert(top.rows.begin(), {note_row("state", state), {"", {play}}, kind_row(workspace)});
    Section more = section_of("Hints and stars", {"idea", "method", "why", "predict", "par"});
    constexpr int prose_rows = 3;  // the idea, the method and why it works
    for (int i = 0; i < prose_rows; ++i) more.rows[i].fields[0].control = Control::paragraph;
    more.rows.push_back(
        {"", {button_field("remove", "Make it a plain scene", "Take the exit and the hints away", [](Workspace& own) {
             own.edit("Make a plain scene", [](Scene& scene) { scene.root.erase("puzzle"); });
             own.show("scene");
         })}});
    more.folded = true;
    Panel panel{{top, section_of("Exit", {"exit"})}};
    for (const Section& section : kind_sections(workspace)) panel.sections.push_back(section);
    if (kind_of(*setup.level) < PlayKind::workshop)
        panel.sections.insert(panel.sections.end(), {roles_section(workspace), paper_section(workspace)});
    panel.sections.push_back(more);
    disable_if_locked(workspace, panel);
    return panel;
}

}  // namespace freebody
