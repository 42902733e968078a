#include "cli/classroom_commands.hpp"

#include <filesystem>
#include <set>

#include "cli/input.hpp"
#include "cli/key_file.hpp"
#include "lab/assigning.hpp"
#include "lab/giveaways.hpp"
#include "quiz/marking.hpp"
#include "scene/limits.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

AssignmentPlan::Hidden parse_hidden(Option option, std::string_view text) {
    AssignmentPlan::Hidden hidden{.parameter = std::string(trim(text)), .asked = option == Option::hide};
    if (text.find('=') == std::string_view::npos) return hidden;
    const NamedValue setting = parse_named_value(option, text);
    const std::size_t colon = setting.value.find(':');
    if (colon == std::string::npos || setting.value.find(':', colon + 1) != std::string::npos)
        throw BadInput(spelling(option), in_quotes(text) + " is not of the form NAME or NAME=MIN:MAX");
    hidden.parameter = setting.name;
    hidden.min = setting.value.substr(0, colon);
    hidden.max = setting.value.substr(colon + 1);
    return hidden;
}

struct ShownReadings {
    std::vector<std::string> all;
    std::vector<std::string> named;  ///< one by one, and not as part of a set
};

/// A set's label stands for all its readings.
ShownReadings parse_readings(const Setup& setup, const std::vector<std::string>& lists) {
    if (lists.empty()) return {usual_readings(setup)};
    const std::vector<ReadingSet> sets = reading_sets(setup);
    ShownReadings readings;
    for (const std::string& list : lists) {
        for (const std::string& name : split_columns(setup, list)) {
            std::vector<std::string> names{name};
            for (const ReadingSet& set : sets) {
                if (fold(set.label) == fold(name)) names = set.names;
            }
            if (names.front() == name) readings.named.push_back(name);
            readings.all.insert(readings.all.end(), names.begin(), names.end());
        }
    }
    return readings;
}

double percentage(const Arguments& arguments, Option option, double max, double otherwise) {
    const std::optional<std::string> text = arguments.one(option);
    return text ? at_place(spelling(option), [&] { return parse_percentage(*text, max); }) : otherwise;
}

/// Every text file in it or under it, in the order of their names.
std::string read_folder(const std::string& folder) {
    std::set<std::string> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file() && fold(entry.path().extension().string()) == ".txt") paths.insert(entry.path());
    }
    std::string text;
    for (const std::string& path : paths) {
        text += read_option_file(Option::codes, path);
        if (!text.ends_with('\n')) text += '\n';
        if (text.size() > limits::file_bytes) throw BadInput("--codes", limits::file_too_large);
    }
    if (paths.empty()) throw BadInput("--codes", in_quotes(folder) + " is a folder with no .txt file in it");
    return text;
}

std::string read_codes(const Arguments& arguments, const CommonOptions& common) {
    const std::optional<std::string> path = arguments.one(Option::codes);
    if (!path) throw BadInput("\"mark\" needs the students' codes: --codes FILE");
    std::error_code error;
    if (std::filesystem::is_directory(*path, error)) return read_folder(*path);
    if (std::filesystem::is_regular_file(*path, error) && std::filesystem::equivalent(*path, common.output, error))
        throw BadInput("-o", in_quotes(common.output) + " holds the codes; choose another name for the marks");
    return read_option_file(Option::codes, *path);
}

void warn_of_notes(const std::string& source, const std::vector<MarkedLine>& lines) {
    constexpr int max = 4;
    int count = 0;
    for (const MarkedLine& line : lines) {
        if (!line.note.empty() && ++count <= max)
            warn(source, {"line " + std::to_string(line.number) + " of the codes", line.note});
    }
    if (count > max) tell("", {"", "and " + std::to_string(count - max) + " more; the \"note\" column has them all"});
}

}  // namespace

Status assign_command(const std::string& source, const Scene& scene, const Arguments& arguments,
                      const CommonOptions& common) {
    const Setup setup = compile(scene);
    AssignmentPlan plan;
    for (const Option option : {Option::hide, Option::shuffle}) {
        for (const std::string& text : arguments.all(option)) plan.hidden.push_back(parse_hidden(option, text));
    }
    if (!arguments.one(Option::hide)) throw BadInput("\"assign\" needs a parameter for students to find: --hide NAME");
    const ShownReadings shown = parse_readings(setup, arguments.all(Option::show));
    const auto [left_out, allowed] = sorted_giveaways(giveaways_among(scene, plan.hidden, shown.all), shown.named);
    plan.readings = without_giveaways(shown.all, left_out);
    plan.locked = !arguments.one(Option::unlocked);
    plan.noise = percentage(arguments, Option::noise, max_noise_percent, plan.noise);
    plan.tolerance = percentage(arguments, Option::tolerance, 100, plan.tolerance);
    plan.instructions = arguments.one(Option::instructions).value_or("");
    plan.group = arguments.one(Option::group).value_or("");
    plan.password = arguments.one(Option::password).value_or("");
    Scene assignment = make_assignment(scene, plan);
    compile_and_warn(source, assignment);
    if (const std::string doubt = doubt_about(scene, assignment); !doubt.empty()) warn(source, {"--hide", doubt});
    if (!left_out.empty()) tell(source, {"hidden too", describe(left_out)});
    if (!allowed.empty()) warn(source, {"--show", "students can read the answer off, since " + describe(allowed)});
    if (trim(plan.password).empty()) set_marking_secret(assignment, own_teacher_key(source, common.output));
    write_output(common.output, write_scene(assignment));
    return Status::done;
}

Status mark_command(const std::string& source, const Scene& scene, const Arguments& arguments,
                    const CommonOptions& common) {
    const Setup setup = compile(scene);
    if (!setup.assignment) throw BadInput("this scene is not an assignment; give the file that was handed out");
    const AssignmentRules& rules = *setup.assignment;
    require_teacher(source, rules, arguments);
    const Examiner examiner(scene, arguments.one(Option::tolerance)
                                       ? std::optional(percentage(arguments, Option::tolerance, 100, 0))
                                       : std::nullopt);
    const std::vector<MarkedLine> lines = mark(examiner, read_codes(arguments, common));
    if (lines.empty()) throw BadInput("--codes", "the file is empty");
    warn_of_notes(source, lines);
    write_sheet(common.output, marks_as_csv(examiner, lines, common.style));
    return Status::done;
}

}  // namespace freebody
