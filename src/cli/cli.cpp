#include "cli/cli.hpp"

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <new>

#include "cli/classroom_commands.hpp"
#include "cli/fit_command.hpp"
#include "cli/help.hpp"
#include "cli/measure_command.hpp"
#include "cli/page_commands.hpp"
#include "cli/play_command.hpp"
#include "cli/render_command.hpp"
#include "cli/run_command.hpp"
#include "cli/scene_commands.hpp"
#include "cli/solve_command.hpp"
#include "cli/worksheet_commands.hpp"
#include "puzzle/plans.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

LoadedScene solved(LoadedScene level) {
    const Setup setup = compile(level.scene);
    if (!setup.puzzle || !has_solution(setup)) throw BadInput("--solved", "it is not a level with a solution");
    level.scene = with_try(level.scene, setup, solution_of(setup));
    return level;
}

/// With the parts or burns of the try that it was shared with.
Scene as_shared(const Scene& scene) {
    const Setup setup = compile(scene);
    return setup.puzzle ? with_try(scene, setup, {{}, setup.level->shared}) : scene;
}

CommonOptions with_keys_pressed(const std::string& source, const Scene& scene, CommonOptions common) {
    common.inputs = inputs_from_keys(source, scene, common);
    return common;
}

Status run(const std::string& source, const Scene& scene, const Arguments& arguments, const CommonOptions& common) {
    const Setup setup = compile_and_warn(source, scene);
    return run_command(source, setup, arguments, with_keys_pressed(source, scene, common));
}

Status measure(const std::string& source, const Scene& scene, const Arguments& arguments, const CommonOptions& common) {
    return measure_command(source, scene, arguments, with_keys_pressed(source, scene, common));
}

Status solve(const std::string& source, const Scene& scene, const Arguments& arguments, const CommonOptions& common) {
    return solve_command(source, scene, arguments, with_keys_pressed(source, scene, common));
}

/// A lone word that is no scene is more likely a command, misspelt.
void refuse_misspelt_command(const std::string& word) {
    std::error_code error;
    if (word.find_first_of("./") != std::string::npos || std::filesystem::exists(word, error)) return;
    std::vector<std::string> names;
    for (const BuiltIn& scene : built_in_scenes()) names.push_back(scene.id);
    if (std::find(names.begin(), names.end(), fold(word)) != names.end()) return;
    for (const CommandInfo& info : all_commands().subspan(1)) names.emplace_back(info.name);
    throw BadInput("there is no such command, file or built-in scene" + did_you_mean(word, names));
}

Status show(const std::string& source, const Arguments& arguments, const CommonOptions& common,
            const WindowShell& window) {
    refuse_misspelt_command(source);
    const Scene scene = load_with_settings(source, arguments).scene;
    const Setup setup = compile_and_warn(source, scene);
    if (common.output.empty()) {
        if (window.available()) return static_cast<Status>(window.open(source, scene, common));
        tell(source, {"", "there is no display to open a window on, so here is the scene's table"});
    }
    return run_command(source, setup, arguments, with_keys_pressed(source, scene, common));
}

Status dispatch(const std::string& source, const Arguments& arguments, const WindowShell& window) {
    if (const bool help = arguments.one(Option::help).has_value(); help || arguments.one(Option::version)) {
        write_output("", help ? help_for(arguments.command) : "freebody " FREEBODY_VERSION "\n");
        return Status::done;
    }
    if (arguments.problem) throw BadInput({*arguments.problem});
    const CommonOptions common = common_options(arguments);
    const auto load = [&] { return load_with_settings(source, arguments); };
    switch (arguments.command) {
        case Command::window:
            return show(arguments.scenes.empty() ? "demo" : source, arguments, common, window);
        case Command::list:
            return list_command(common);
        case Command::print:
            return print_command(source, arguments.one(Option::solved) ? solved(load()) : load(), common);
        case Command::check:
            return check_command(arguments, common);
        case Command::run:
            return run(source, load().scene, arguments, common);
        case Command::measure:
            return measure(source, load().scene, arguments, common);
        case Command::solve:
            return solve(source, load().scene, arguments, common);
        case Command::fit:
            return fit_command(source, arguments, common);
        case Command::assign:
            return assign_command(source, load().scene, arguments, common);
        case Command::worksheet:
            return worksheet_command(arguments, common);
        case Command::key:
            return key_command(source, load().scene, arguments, common);
        case Command::sheets:
            return sheets_command(source, load().scene, arguments, common);
        case Command::mark:
            return mark_command(source, load().scene, arguments, common);
        case Command::play:
            return play_command(source, compile_and_warn(source, as_shared(load().scene)), common);
        case Command::export_page:
            return export_command(source, load().scene, common);
        case Command::publish:
            return publish_command(arguments, common);
        case Command::render:
            return render_command(source, load().scene, arguments, common);
    }
    return Status::bad_input;
}

Status dispatch_and_report(const Arguments& arguments, const WindowShell& window) {
    const std::string source = arguments.scenes.empty() ? "freebody" : arguments.scenes.front();
    try {
        return dispatch(source, arguments, window);
    } catch (const BadInput& bad) {
        tell_of(source, bad.problems());
        return Status::bad_input;
    } catch (const WriteFailed& failure) {
        tell(source, {"", failure.what()});
    } catch (const std::bad_alloc&) {
        tell(source, {"", "there is not enough memory to go on"});
    } catch (const std::exception& failure) {
        tell(source, {"", failure.what()});
    }
    return Status::unfinished;
}

}  // namespace

int run_command_line(std::span<char*> words, const WindowShell& window) {
    // A closed pipe or a file's size limit then fails the write, which is reported and cleaned up after.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return static_cast<int>(dispatch_and_report(parse_arguments(words), window));
}

}  // namespace freebody
