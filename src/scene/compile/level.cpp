// What a level tells its player.
#include "scene/level.hpp"

#include <algorithm>
#include <memory>

#include "scene/compile/steps.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// The words of the table are in the order of the enum.
template <class Enum>
Enum chosen(const Fields& fields, std::string_view key) {
    const std::vector<std::string_view>& words =
        find_property(*find_property(scene_table(), "puzzle")->table, key)->words;
    return static_cast<Enum>(
        std::max<std::ptrdiff_t>(0, words.rend() - std::find(words.rbegin(), words.rend(), fields.word(key)) - 1));
}

bool is_control(const Puzzle& puzzle, const std::string& name) {
    return std::find(puzzle.controls.begin(), puzzle.controls.end(), name) != puzzle.controls.end();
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
            fields.refuse("equations", in_quotes(member.key) + " is not one of the controls" +
                                           suggestion(work.words, member.key, {puzzle.controls}));
        } else if (member.value.text() == nullptr) {
            fields.refuse("equations", "that for " + in_quotes(member.key) + " must be a formula in quotes");
        } else {
            level.equations.push_back({member.key, *member.value.text()});
        }
    }
}

}  // namespace

void add_level(Compilation& work, const Sections& sections) {
    if (!work.setup.puzzle) return;
    const Fields fields = sections.scene.section("puzzle");
    const auto words = [&](const char* key) { return fields.has(key) ? fields.text(key) : ""; };
    Level level{.par = static_cast<int>(fields.number("par")),
                .asked = chosen<Asked>(fields, "predict"),
                .idea = words("idea"),
                .method = words("method"),
                .why = words("why"),
                .backdrop = chosen<Backdrop>(fields, "setting")};
    for (const Fields& entry : fields.list("givens")) {
        if (std::optional<Level::Given> given = given_of(work, entry)) level.givens.push_back(std::move(*given));
    }
    add_equations(work, fields, level);
    if (fields.has("featured")) {
        const std::string name = fields.text("featured");
        level.featured = find_thing(work.words, name);
        const Names& names = work.words.names;
        if (!level.featured) {
            fields.refuse("featured", "there is nothing called " + in_quotes(name) +
                                          suggestion(work.words, name, {names.effectors, names.links, names.bodies}));
        }
    }
    if (fields.has("stage")) level.stage = stage_of(work, fields.section("stage"));
    work.setup.level = std::make_shared<const Level>(std::move(level));
}

}  // namespace freebody
