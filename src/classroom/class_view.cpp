// How the class did, question by question.
#include <cmath>

#include "classroom/classroom.hpp"
#include "quiz/class_summary.hpp"
#include "quiz/wording.hpp"
#include "scene/number.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

std::string commonest_faults(const QuestionSummary& summary, std::size_t max) {
    std::string words;
    for (std::size_t i = 0; i < std::min(max, summary.faults.size()); ++i)
        words += (i > 0 ? "; " : "") + summary.faults[i].words + " (" + std::to_string(summary.faults[i].count) + ")";
    return words;
}

Row table_row(std::string id, std::string label, TextTable table, Setter choose = {}) {
    return {"",
            {{.control = Control::table,
              .id = std::move(id),
              .label = std::move(label),
              .set = std::move(choose),
              .table = std::make_shared<const TextTable>(std::move(table))}}};
}

void look_at(Workspace& workspace, const std::string& number) {
    Classroom& room = workspace.part<Classroom>();
    room.looked_at = static_cast<std::size_t>(std::max(parse_number(number).value_or(0), 0.0));
    room.class_rows = class_rows(room);
}

void add_one_question(const Classroom& room, std::size_t index, std::vector<Row>& rows) {
    const ClassQuestion& column = room.examiner->columns()[index];
    rows.push_back(note_row("looked at", column.name + ". " + column.text, true));
    const bool marked = is_marked(column.question);
    if (const std::string faults = commonest_faults(summary_of(room.marks, index), 8); marked && !faults.empty())
        rows.push_back(note_row("faults", faults + "."));
    if (column.question.kind == QuestionKind::sketch) {
        rows.push_back({"",
                        {{.control = Control::chart,
                          .id = "sketches",
                          .label = "All the sketches",
                          .chart = std::make_shared<const Chart>(sketches_overlaid(column, room.marks, index))}}});
        return;
    }
    TextTable answers{marked ? std::vector<std::string>{"Student", "Answered", "True", "Fault"}
                             : std::vector<std::string>{"Student", "Wrote"}};
    for (const MarkedLine& line : room.marks) {
        if (line.answers.empty()) continue;
        const MarkedAnswer& answer = line.answers[index];
        answers.rows.push_back({line.student, answer.words, answer.key, answer.grade.fault});
        answers.rows.back().resize(answers.headings.size());
    }
    rows.push_back(table_row("answers", "Answers to " + column.name, std::move(answers)));
}

}  // namespace

std::vector<Row> class_rows(const Classroom& room) {
    const std::vector<ClassQuestion>& columns = room.examiner->columns();
    TextTable table{{"Question", "Kind", "Score", "Commonest wrong answers"}};
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const QuestionSummary summary = summary_of(room.marks, i);
        if (summary.students == 0) return {};
        const bool marked = is_marked(columns[i].question);
        table.rows.push_back({columns[i].name,
                              std::string(question_kind_words.at(static_cast<std::size_t>(columns[i].question.kind))),
                              marked ? format_rounded(std::round(100 * summary.mean)) + "%" : "to read",
                              marked ? commonest_faults(summary, 2) : ""});
    }
    std::vector<Row> rows{note_row("choose", "Choose a question, to see every student's answer."),
                          table_row("questions", "Scores by question", std::move(table), look_at)};
    if (room.looked_at && *room.looked_at < columns.size()) add_one_question(room, *room.looked_at, rows);
    return rows;
}

}  // namespace freebody
