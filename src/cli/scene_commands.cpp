#include "cli/scene_commands.hpp"

#include <algorithm>

#include "puzzle/proof.hpp"
#include "quiz/checking.hpp"

namespace freebody {
namespace {

/// Throws BadInput if its solution loses. If `thorough`, it warns of all that would make it a better level; in a
/// built-in one, those are faults too.
void check_level(const std::string& source, const Scene& scene, const Setup& setup, bool thorough) {
    if (const std::optional<Problem> fault = fault_in_solution(scene, setup)) throw BadInput({*fault});
    if (!thorough || !setup.puzzle) return;
    const std::vector<BuiltIn> all = built_in_scenes();
    const bool built_in = std::any_of(all.begin(), all.end(), [&](const BuiltIn& each) { return each.id == source; });
    const std::vector<Problem> advice = advice_on(scene, setup, trials_for(source));
    if (built_in && !advice.empty()) throw BadInput(advice);
    for (const Problem& problem : advice) warn(source, problem);
}

}  // namespace

Status list_command(const CommonOptions& common) {
    const std::vector<BuiltIn> scenes = built_in_scenes();
    std::size_t width = 0;
    for (const BuiltIn& scene : scenes) width = std::max(width, scene.id.size());
    std::string text;
    for (const BuiltIn& scene : scenes)
        text += scene.id + std::string(width + 2 - scene.id.size(), ' ') + scene.title + "\n";
    write_output(common.output, text);
    return Status::done;
}

Status print_command(const std::string& source, const LoadedScene& loaded, const CommonOptions& common) {
    compile_and_warn(source, loaded.scene);
    if (loaded.had_comments) warn(source, {"", "its comments are dropped; put what should be kept in \"notes\""});
    write_output(common.output, write_scene(loaded.scene));
    return Status::done;
}

Status check_command(const Arguments& arguments, const CommonOptions& common) {
    Output output(common.output);
    bool all_sound = true;
    for (const std::string& source : arguments.scenes) {
        try {
            const Scene scene = load_with_settings(source, arguments).scene;
            const Setup setup = compile(scene);
            for (const Problem& warning : setup.warnings) warn(source, warning);
            check_level(source, scene, setup, arguments.one(Option::thorough).has_value());
            check_questions(scene, arguments.one(Option::thorough) ? 50 : usual_students);
            output.write(source + ": ok\n");
            output.flush();
        } catch (const BadInput& bad) {
            for (const Problem& problem : bad.problems()) tell(source, problem);
            all_sound = false;
        }
    }
    if (!all_sound) return Status::bad_input;
    output.commit();
    return Status::done;
}

}  // namespace freebody
