#include "studio/gradebook.hpp"

#include <algorithm>
#include <memory>

#include "classroom/quiz.hpp"
#include "quiz/marking.hpp"
#include "studio/studio.hpp"
#include "workspace/document.hpp"

namespace freebody {
namespace {

struct Reported {
    std::shared_ptr<const Examiner> examiner;
    std::map<std::string, std::string> answers;
};

/// SCORM 1.2 keeps 4,096 characters, so the longest answers may have to stay in the browser alone.
std::string code_that_fits(AssignmentRules rules) {
    constexpr std::size_t room = 4096;
    while (worksheet_code(rules).size() > room)
        rules.answers.erase(
            std::max_element(rules.answers.begin(), rules.answers.end(),
                             [](const auto& a, const auto& b) { return a.second.size() < b.second.size(); }));
    return worksheet_code(rules);
}

}  // namespace

bool join_gradebook(Studio& studio, const std::string& student, const std::string& code) {
    const AssignmentRules* rules = worksheet_rules(studio.workspace());
    if (rules == nullptr || rules->feedback != Feedback::gradebook || student_key(student).empty()) return false;
    studio.session().part<Gradebook>().student = checked_student(student.substr(0, longest_student_name));
    studio.workspace().go({ChangeStudent{studio.session().part<Gradebook>().student}});
    studio.settle();
    Workspace& workspace = studio.workspace();
    if (!code.empty()) workspace.attempt([&] { resume_from(workspace, code); });
    studio.session().part<Reported>() = {std::make_shared<const Examiner>(workspace.own_document().scene())};
    studio.settle();
    return true;
}

std::optional<GradebookReport> take_gradebook_report(Studio& studio) {
    Reported& reported = studio.session().part<Reported>();
    const AssignmentRules* rules = worksheet_rules(studio.workspace());
    if (!reported.examiner || rules == nullptr || rules->class_seed != reported.examiner->rules().class_seed ||
        rules->student != studio.session().part<Gradebook>().student ||
        rules->answers.size() <= reported.answers.size())
        return std::nullopt;
    reported.answers = rules->answers;
    const Examiner& examiner = *reported.examiner;
    const double score = examiner.mark({.student = rules->student, .answers = rules->answers}).score;
    return GradebookReport{examiner.out_of() > 0 ? 100 * score / examiner.out_of() : 100,
                           rules->answers.size() >= examiner.columns().size(), code_that_fits(*rules)};
}

}  // namespace freebody
