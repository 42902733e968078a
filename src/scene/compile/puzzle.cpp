// A puzzle, and what its level tells the player.
#include <algorithm>
#include <memory>

#include "scene/assignment.hpp"
#include "scene/compile/steps.hpp"
#include "scene/level.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_rings = 30;

bool is_control(const Puzzle& puzzle, const std::string& name) {
    return std::find(puzzle.controls.begin(), puzzle.controls.end(), name) != puzzle.controls.end();
}

void refuse_as_control(const Compilation& work, const Fields& fields, std::string_view key, const std::string& name) {
    fields.refuse(key, in_quotes(name) + " is not one of the controls" +
                           suggestion(work.words, name, {work.setup.puzzle->controls}));
}

void add_solution(Compilation& work, const Sections& sections, const Fields& fields) {
    Puzzle& puzzle = *work.setup.puzzle;
    for (const Member& member : fields.named("solution")) {
        if (!is_control(puzzle, member.key)) {
            refuse_as_control(work, fields, "solution", member.key);
            continue;
        }
        const std::optional<int> index = find_parameter(work.words, member.key);
        if (!index || !work.words.parameters[*index].term) continue;
        const std::string key = "solution, " + member.key;
        if (const std::optional<double> value = setting_of(work, sections, *index, member.value, fields, key))
            puzzle.solution.push_back({member.key, *value});
    }
}

std::optional<Level::Given> given_of(const Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    const std::string name(trim(fields.text("parameter")));
    Level::Given given{0, fields.has("label") ? fields.text("label") : ""};
    if (fields.has("from") || fields.has("to")) given.line = {fields.vector("from"), fields.vector("to")};
    if (!watch.all_well()) return std::nullopt;
    return fields.attempt("parameter", [&] {
        if (is_control(*work.setup.puzzle, name))
            throw BadInput(in_quotes(name) + " is a control, so it cannot also be given");
        given.parameter = static_cast<std::size_t>(parameter_called(work.words, name));
        return given;
    });
}

void add_equations(const Compilation& work, const Fields& fields, Level& level) {
    const Puzzle& puzzle = *work.setup.puzzle;
    for (const Member& member : fields.named("equations")) {
        if (!is_control(puzzle, member.key)) {
            refuse_as_control(work, fields, "equations", member.key);
        } else if (member.value.text() == nullptr) {
            fields.refuse("equations", "that for " + in_quotes(member.key) + " must be a formula in quotes");
        } else {
            level.equations.push_back({member.key, *member.value.text()});
        }
    }
}

Level level_of(const Compilation& work, const Fields& fields) {
    const auto words = [&](const char* key) { return fields.has(key) ? fields.text(key) : ""; };
    Level level{.par = static_cast<int>(fields.number("par")),
                .asked = fields.choice<Asked>("predict"),
                .idea = words("idea"),
                .method = words("method"),
                .why = words("why"),
                .backdrop = fields.choice<Backdrop>("setting")};
    for (const Fields& entry : fields.list("givens")) {
        if (std::optional<Level::Given> given = given_of(work, entry)) level.givens.push_back(std::move(*given));
    }
    add_equations(work, fields, level);
    add_plans(work, fields, level);
    if (fields.has("featured")) {
        const std::string name = fields.text("featured");
        level.featured = find_entity(work.words, name);
        const Names& names = work.words.names;
        if (!level.featured) {
            fields.refuse("featured", "there is nothing called " + in_quotes(name) +
                                          suggestion(work.words, name, {names.effectors, names.links, names.bodies}));
        }
    }
    if (fields.has("stage")) level.stage = stage_of(work, fields.section("stage"));
    return level;
}

}  // namespace

void add_goal(Compilation& work, const Sections& sections) {
    const std::optional<Fields> stated = sections.scene.stated_section("puzzle");
    if (!stated) return;
    const Fields exit = stated->section("exit");
    work.setup.puzzle = {stated->body("ball"), exit.vector("position"), exit.number("radius")};
    Puzzle& puzzle = *work.setup.puzzle;
    puzzle.exit_speed = exit.stated_number("speed").value_or(infinity);
    const std::vector<Fields> rings = stated->list("rings");
    if (stated->is_too_long("rings", rings.size(), max_rings)) return;
    for (const Fields& ring : rings) puzzle.rings.push_back({ring.vector("position"), ring.number("radius")});
    if (!stated->has("hazards")) return;
    for (const std::string& name : stated->names("hazards"))
        puzzle.hazards.push_back(stated->body("hazards", Value{name}));
}

void add_puzzle(Compilation& work, const Sections& sections) {
    if (!work.setup.puzzle) return;
    for (const int body : work.setup.puzzle->hazards) {
        if (body >= 0 && body < std::ssize(work.setup.looks) && !sections.bodies[body].has("color"))
            work.setup.looks[body].color = {176, 42, 55};
    }
    const Fields fields = sections.scene.section("puzzle");
    Puzzle& puzzle = *work.setup.puzzle;
    if (fields.has("controls")) puzzle.controls = fields.names("controls");
    for (std::string& name : puzzle.controls) {
        name = std::string(trim(name));
        fields.attempt("controls", [&] { return ranged_parameter(work, sections, name, "a control"); });
    }
    add_solution(work, sections, fields);
    Level level = level_of(work, fields);
    if (work.setup.assignment) {
        // They were for the teacher's numbers.
        puzzle.solution.clear();
        level.equations.clear();
        level.plan = {};
        std::erase_if(level.givens, [&](const Level::Given& given) {
            return is_hidden(work.setup, work.setup.parameters[given.parameter].name);
        });
    }
    work.setup.level = std::make_shared<const Level>(std::move(level));
}

}  // namespace freebody
