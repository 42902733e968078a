#include "cli/worksheet_commands.hpp"

#include <algorithm>

#include "cli/input.hpp"
#include "cli/key_file.hpp"
#include "headless/png_writer.hpp"
#include "lab/assigning.hpp"
#include "quiz/checking.hpp"
#include "quiz/marking.hpp"
#include "quiz/worksheet.hpp"
#include "scene/text.hpp"
#include "studio/sheets.hpp"

namespace freebody {
namespace {

Feedback parse_feedback(const std::string& word) {
    std::string key = word;
    std::replace(key.begin(), key.end(), '-', '_');
    const auto* found = std::find(feedback_words.begin(), feedback_words.end(), key);
    if (found != feedback_words.end()) return static_cast<Feedback>(found - feedback_words.begin());
    throw BadInput("--feedback", in_quotes(word) + " is not one of none, at-once and gradebook");
}

}  // namespace

Status worksheet_command(const Arguments& arguments, const CommonOptions& common) {
    WorksheetPlan plan{.title = arguments.one(Option::title).value_or(""),
                       .instructions = arguments.one(Option::instructions).value_or(""),
                       .feedback = parse_feedback(fold(arguments.one(Option::feedback).value_or("none"))),
                       .group = arguments.one(Option::group).value_or(""),
                       .password = arguments.one(Option::password).value_or("")};
    for (const std::string& source : arguments.scenes) {
        try {
            plan.pages.push_back(load_with_settings(source, arguments).scene);
            check_questions(plan.pages.back(), usual_students);
            refuse_as_page(compile_and_warn(source, plan.pages.back()));
        } catch (const BadInput& bad) {
            tell_of(source, bad.problems());
            return Status::bad_input;
        }
    }
    Scene worksheet = make_worksheet(plan);
    if (trim(plan.password).empty())
        set_marking_secret(worksheet, own_teacher_key(arguments.scenes.front(), common.output));
    write_output(common.output, write_scene(worksheet));
    return Status::done;
}

Status key_command(const std::string& source, const Scene& scene, const Arguments& arguments,
                   const CommonOptions& common) {
    const std::optional<std::string> student = arguments.one(Option::student);
    if (!student) throw BadInput("\"key\" needs to know whose: --student NAME");
    const Setup setup = compile_and_warn(source, scene);
    if (setup.assignment) require_teacher(source, *setup.assignment, arguments);
    write_sheet(common.output,
                key_as_csv(scene, at_place("--student", [&] { return checked_student(*student); }), common.style));
    return Status::done;
}

Status sheets_command(const std::string& source, const Scene& scene, const Arguments& arguments,
                      const CommonOptions& common) {
    const std::optional<std::string> path = arguments.one(Option::students);
    if (!path) throw BadInput("\"sheets\" needs the students' names: --students FILE");
    const Setup setup = compile_and_warn(source, scene);
    if (!is_worksheet(setup)) refuse_as_page(setup);
    if (setup.assignment) require_teacher(source, *setup.assignment, arguments);
    const std::string names = read_option_file(Option::students, *path);
    const std::vector<std::string> students = at_place("--students", [&] { return class_list(names); });
    OffscreenContext offscreen;
    std::vector<std::string> pictures;
    for (const Scene& page : pages_in(scene, setup)) {
        std::string& png = pictures.emplace_back();
        write_png(offscreen, sheet_picture(page), [&](std::string_view bytes) { png += bytes; });
    }
    write_output(common.output, printed_sheets(scene, students, pictures));
    return Status::done;
}

}  // namespace freebody
