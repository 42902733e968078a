#include "cli/job.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <thread>

#include "cli/endings.hpp"
#include "cli/input.hpp"
#include "physics/cores.hpp"
#include "scene/assignment.hpp"
#include "scene/file/page.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "studio/key_presses.hpp"
#include "studio/studio.hpp"
#include "workspace/playback.hpp"

namespace freebody {
namespace {

SolverChoice parse_solver(std::string_view text) {
    const std::vector<std::string> names(solver_choice_names.begin(), solver_choice_names.end());
    const auto name = std::find(names.begin(), names.end(), fold(trim(text)));
    if (name == names.end()) {
        throw BadInput("--solver", in_quotes(text) + " is not auto, exact or stepped" + did_you_mean(text, names));
    }
    return static_cast<SolverChoice>(name - names.begin());
}

void refuse_to_overwrite_a_scene(const Arguments& arguments, const std::string& output) {
    // Tidying a scene in place is a fair wish, but a page would lose all else that it holds.
    if (arguments.command == Command::print && !is_page_name(output)) return;
    for (const std::string& scene : arguments.scenes) {
        std::error_code error;
        if (std::filesystem::is_regular_file(output, error) && std::filesystem::equivalent(scene, output, error)) {
            throw BadInput("-o", in_quotes(output) + " is the " +
                                     (arguments.command == Command::fit ? "data file" : "scene") +
                                     " itself; choose another name for the results");
        }
    }
}

}  // namespace

CommonOptions common_options(const Arguments& arguments) {
    constexpr int max_threads = 1024;
    CommonOptions common;
    for (const std::string& list : arguments.all(Option::keys)) {
        const std::vector<Action> keys = at_place("--keys", [&] { return parse_keys(list); });
        common.keys.insert(common.keys.end(), keys.begin(), keys.end());
    }
    if (const auto solver = arguments.one(Option::solver)) common.solver = parse_solver(*solver);
    const auto threads = arguments.one(Option::threads);
    common.threads = threads ? parse_count(Option::threads, *threads, max_threads)
                             : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    set_solver_threads(common.threads);
    common.output = arguments.one(Option::output).value_or("");
    common.style.decimal_comma = arguments.one(Option::decimal_comma).has_value();
    refuse_to_overwrite_a_scene(arguments, common.output);
    refuse_false_ending(arguments, common.output);
    return common;
}

LoadedScene load_with_settings(const std::string& source, const Arguments& arguments) {
    LoadedScene loaded = read_source(source);
    warn_of(source, loaded.changes);
    const Scene unset = loaded.scene;
    for (const std::string& text : arguments.all(Option::set)) {
        const NamedValue setting = parse_named_value(Option::set, text);
        at_place("--set", [&] { set_parameter(loaded.scene, setting.name, setting.value); });
    }
    if (unset.root.find("assignment") != nullptr && unset != loaded.scene)
        at_place("--set", [&] { compile_change(unset, loaded.scene); });
    if (const auto student = arguments.one(Option::student); student && arguments.command != Command::key)
        at_place("--student", [&] { set_student(loaded.scene, *student); });
    return loaded;
}

Setup compile_and_warn(const std::string& source, const Scene& scene) {
    Setup setup = compile(scene);
    warn_of(source, setup.warnings);
    return setup;
}

std::vector<Input> inputs_from_keys(const std::string& source, const Scene& scene, const CommonOptions& common) {
    if (common.keys.empty()) return {};
    if (scene.root.find("weather") == nullptr) {
        warn(source, {"--keys", "they change these results only in a scene with weather"});
        return {};
    }
    Studio studio(scene, common.solver);
    press_keys(studio, common.keys);
    if (!studio.workspace().message().text.empty()) warn(source, {"--keys", studio.workspace().message().text});
    return studio.workspace().playback().inputs();
}

NamedValue parse_named_value(Option option, std::string_view text) {
    const std::size_t sign = text.find('=');
    if (sign == std::string_view::npos || trim(text.substr(0, sign)).empty() || trim(text.substr(sign + 1)).empty()) {
        const std::string_view form = info_of(option).value;
        throw BadInput(spelling(option), in_quotes(text) + " is not of the form " + std::string(form));
    }
    return {std::string(trim(text.substr(0, sign))), std::string(trim(text.substr(sign + 1)))};
}

double parse_time(const Setup& setup, Option option, std::string_view text) {
    const double time = at_place(spelling(option), [&] { return evaluate_value(setup, text, dimensions::time); });
    if (time < 0) throw BadInput(spelling(option), in_quotes(text) + " is negative, and a run starts at 0 s");
    return time;
}

int parse_count(Option option, std::string_view text, int max) {
    const std::optional<double> count = parse_number(trim(text));
    if (!count || *count < 1 || *count > max || *count != std::floor(*count)) {
        throw BadInput(spelling(option), in_quotes(text) + " is not a whole number from 1 to " + std::to_string(max));
    }
    return static_cast<int>(*count);
}

void write_sheet(const std::string& path, const std::string& csv) {
    write_output(path, path.empty() || path == "-" || path.starts_with("/dev/") ? csv : for_spreadsheet(csv));
}

Status keep_partial(const std::string& source, Output& output) {
    const std::string elsewhere = output.commit_partial();
    if (!elsewhere.empty())
        tell(source, {"", "the existing file is unchanged, and the rows so far are in " + elsewhere});
    return Status::unfinished;
}

}  // namespace freebody
