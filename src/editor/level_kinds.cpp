#include "editor/level_kinds.hpp"

#include <algorithm>
#include <cmath>

#include "forms/form.hpp"
#include "puzzle/plans.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/parameters.hpp"
#include "scene/file/json.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

const Property& level_key(std::string_view key) {
    return *find_property(*find_property(scene_table(), "puzzle")->table, key);
}

double ball_radius(const Setup& setup) { return bounding_radius(setup.model->bodies[setup.puzzle->ball].shape); }

/// In proportion to the ball.
Value usual_stock(const Setup& setup, PartKind kind) {
    const double weight = 9.8 * setup.model->bodies[setup.puzzle->ball].mass;
    const double size = rounded_to_figures(8 * ball_radius(setup), 1);
    Value stock{Value::Object{{"part", {word_of(kind)}}, {"count", {2.0}}, {"size", {size}}}};
    if (kind == PartKind::spring) stock.set("stiffness", {rounded_to_figures(400 * weight / size, 1)});
    if (kind < PartKind::spring) stock.set("force", {rounded_to_figures(2 * weight, 1)});
    return stock;
}

/// A workshop's ball and a pilot's are let go, and not aimed.
void set_kind(Workspace& workspace, const std::string& word) {
    const Setup& setup = workspace.setup();
    workspace.edit("Change the kind of level", [&](Scene& scene) {
        Value& puzzle = make_at(scene.root, {"puzzle"});
        for (const char* key : {"bin", "ink", "pilot", "plan", "shared", "second_star", "third_star", "predict"})
            puzzle.erase(key);
        if (word == "course") puzzle.set("predict", {std::string("nothing")});
        if (word == "workshop")
            puzzle.set("bin", {Value::List{usual_stock(setup, PartKind::ramp), usual_stock(setup, PartKind::spring)}});
        if (word == "pilot")
            puzzle.set("pilot", {Value::Object{{"thrust", {std::round(2 * length(setup.model->world.gravity) + 2)}},
                                               {"fuel", {3.0}}}});
        if (word != "workshop" && word != "pilot") {
            if (setup.puzzle->controls.empty())
                make_at(scene.root, {"puzzle", "controls"}) = {
                    add_launch(scene, setup, setup.puzzle->ball, 25 * ball_radius(setup))};
            return;
        }
        for (const char* key : {"controls", "solution", "equations"}) puzzle.erase(key);
        if (!setup.puzzle->controls.empty()) erase_at(scene.root, {"bodies", setup.puzzle->ball, "velocity"});
    });
}

Section rings_section(const Workspace& workspace, const Form& form) {
    const Puzzle& puzzle = *workspace.setup().puzzle;
    Section section{"Rings"};
    add_rows(form, level_key("rings"), section.rows);
    const auto add = [](Workspace& own) {
        const Puzzle& goal = *own.setup().puzzle;
        const Vec3 last =
            goal.rings.empty() ? own.setup().model->bodies[goal.ball].pose.position : goal.rings.back().position;
        own.edit("Add a ring", [&](Scene& scene) {
            make_at(scene.root, {"puzzle", "rings", static_cast<int>(goal.rings.size())}) = {
                Value::Object{{"position", list_of((last + goal.exit) / 2)}, {"radius", {goal.exit_radius}}}};
        });
    };
    if (!puzzle.rings.empty()) section.rows.pop_back();
    section.rows.push_back(
        {"",
         {button_field("rings.add", "Add a ring", "The exit opens once the ball has passed through every ring", add)}});
    return section;
}

Section hazards_section(const Setup& setup) {
    constexpr int max_listed = 60;
    const std::vector<int>& hazards = setup.puzzle->hazards;
    Section section{"Hazards", {}, hazards.empty()};
    for (int body = 0; body < std::min(max_listed, count_of(setup, EntityType::body)); ++body) {
        if (body == setup.puzzle->ball) continue;
        const auto set = [body](Workspace& own, bool on) {
            Value::List names;
            for (const int each : own.setup().puzzle->hazards) {
                if (each != body) names.push_back({own.setup().names.bodies[each]});
            }
            if (on) names.push_back({own.setup().names.bodies[body]});
            own.edit("Change the hazards", [&](Scene& scene) { make_at(scene.root, {"puzzle", "hazards"}) = {names}; });
        };
        const std::string& name = setup.names.bodies[body];
        section.rows.push_back({"",
                                {check_field("hazard " + name, name, "A touch ends the shot",
                                             std::find(hazards.begin(), hazards.end(), body) != hazards.end(), set)}});
    }
    return section;
}

Section bin_section(const Workspace& workspace, const Form& form) {
    const Level& level = *workspace.setup().level;
    Section section{"Bin"};
    for (int i = 0; i < std::ssize(level.bin); ++i) {
        const PartKind kind = level.bin[i].kind;
        Field heading = note_field("bin." + std::to_string(i), capitalised(word_of(kind)));
        heading.primary = true;
        section.rows.push_back({"", {heading, remover(form, {"bin", i}, "the " + word_of(kind))}});
        for (const std::string_view key : {"count", "size", kind == PartKind::spring ? "stiffness" : "force"}) {
            if (key != "force" || kind != PartKind::ramp)
                add_rows(form_within(form, {"bin", i}), *find_property(*level_key("bin").table, key), section.rows);
        }
    }
    const Change add = [](Scene& scene, const Setup& setup, const Path& puzzle, const std::string& word) {
        const auto kind =
            static_cast<PartKind>(std::find(part_words.begin(), part_words.end() - 2, word) - part_words.begin());
        make_at(scene.root, puzzle / "bin" / static_cast<int>(setup.level->bin.size())) = usual_stock(setup, kind);
    };
    Field adder{
        Control::button, "bin.add", "Add to the bin", "Offer another kind of part", "", setter_for(form, "bin", add)};
    for (const PartKind kind :
         {PartKind::fan, PartKind::magnet, PartKind::repeller, PartKind::spring, PartKind::ramp}) {
        if (stock_of(level, kind) == nullptr) adder.choices.push_back({word_of(kind), capitalised(word_of(kind))});
    }
    if (!adder.choices.empty()) section.rows.push_back({"", {adder}});
    add_rows(form, level_key("ink"), section.rows);
    return section;
}

Row line_button(const Form& form, const Level::Given& given, int index) {
    const Change change = [=](Scene& scene, const Setup& setup, const Path& puzzle, const std::string& /*unused*/) {
        Value& entry = make_at(scene.root, puzzle / "givens" / index);
        for (const char* key : {"from", "to"}) entry.erase(key);
        if (given.line) return;
        const Vec3 from = setup.model->bodies[setup.puzzle->ball].pose.position - Vec3{0, 4 * ball_radius(setup)};
        entry.set("from", list_of(from));
        entry.set("to", {Value::List{{format_rounded(from.x) + " m + " + setup.parameters[given.parameter].name},
                                     {tidied(from.y)}}});
    };
    return {"",
            {{Control::button, "line " + std::to_string(index), given.line ? "Remove its line" : "Add a dimension line",
              "Show this length in the scene", "", setter_for(form, "givens", change)}}};
}

}  // namespace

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

Row kind_row(const Workspace& workspace) {
    const std::vector<Choice> kinds{{"shot", "A shot to work out"},
                                    {"course", "A course"},
                                    {"workshop", "A workshop"},
                                    {"pilot", "A flight to pilot"}};
    return {"Kind",
            {choice_field("kind", "Kind of level", "What the player does",
                          kinds[static_cast<std::size_t>(kind_of(*workspace.setup().level))].value, kinds, set_kind)}};
}

std::vector<Section> kind_sections(const Workspace& workspace) {
    Form form = form_for(workspace, {{"puzzle"}});
    // A recorded plan may not fit a smaller bin.
    form.prepare = [](Scene& scene, const Setup& /*unused*/) {
        for (const char* key : {"plan", "shared"}) erase_at(scene.root, {"puzzle", key});
    };
    const PlayKind kind = kind_of(*workspace.setup().level);
    const Form keeping = form_for(workspace, {{"puzzle"}});
    std::vector<Section> sections;
    if (kind == PlayKind::workshop) sections.push_back(bin_section(workspace, form));
    if (kind == PlayKind::pilot) add_rows(form, level_key("pilot"), sections.emplace_back(Section{"Pilot"}).rows);
    for (const char* key : {"second_star", "third_star"}) {
        if (!sections.empty()) add_rows(keeping, level_key(key), sections[0].rows);
    }
    sections.insert(sections.end(), {rings_section(workspace, keeping), hazards_section(workspace.setup())});
    return sections;
}

Section paper_section(const Workspace& workspace) {
    const Setup& setup = workspace.setup();
    const Form form = form_for(workspace, {{"puzzle"}});
    Section section{"On paper"};
    for (int i = 0; i < std::ssize(setup.level->givens); ++i) {
        const Level::Given& given = setup.level->givens[i];
        const Parameter& parameter = setup.parameters[given.parameter];
        section.rows.push_back(note_row("given note " + parameter.name, "The given " + parameter.name, true));
        for (const std::string_view key : {"label", "from", "to"}) {
            if (key == "label" || given.line)
                add_rows(form_within(form, {"givens", i}), *find_property(*level_key("givens").table, key),
                         section.rows);
        }
        section.rows.push_back(line_button(form, given, i));
    }
    for (const std::string& control : setup.puzzle->controls) {
        const Change change = [control](Scene& scene, const Setup& /*unused*/, const Path& puzzle,
                                        const std::string& text) {
            if (trim(text).empty()) return erase_at(scene.root, puzzle / "equations" / control);
            in_parameter_unit(scene, control, text);
            make_at(scene.root, puzzle / "equations" / control) = {text};
        };
        section.rows.push_back({control + " =",
                                {entry_field("equation " + control, "Equation for " + control,
                                             "A formula of the givens that wins. The second hint shows it",
                                             text_of(common_value(form, {"equations", control}).value_or(Value{})),
                                             setter_for(form, "equations", change))}});
    }
    return section;
}

}  // namespace freebody
