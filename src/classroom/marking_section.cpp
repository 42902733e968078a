// Marking a class's codes.
#include <map>
#include <utility>

#include "classroom/classroom.hpp"
#include "classroom/kept_keys.hpp"
#include "classroom/quiz.hpp"
#include "lab/figures.hpp"
#include "scene/limits.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "workspace/document.hpp"
#include "workspace/files.hpp"
#include "workspace/request.hpp"
#include "workspace/task.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr const char* marking_task = "marking";

/// A line that has no mark stands in place of its student's name, and may be long.
std::string name_in_table(const MarkedLine& line) {
    constexpr std::size_t max = 24;
    const std::u32string points = to_code_points(line.student);
    return line.answers.empty() && points.size() > max ? to_utf8(points.substr(0, max)) + "…" : line.student;
}

/// Each note once, under the table, where it has room to be read.
void add_note_rows(const std::vector<MarkedLine>& marks, Section& section) {
    std::map<std::string, std::vector<int>> lines;
    for (const MarkedLine& line : marks) {
        if (!line.note.empty()) lines[line.note].push_back(line.number);
    }
    int count = 0;
    for (const auto& [note, numbers] : lines) {
        std::string words = numbers.size() > 1 ? "Lines" : "Line";
        for (std::size_t i = 0; i < numbers.size(); ++i) words += (i > 0 ? ", " : " ") + std::to_string(numbers[i]);
        section.rows.push_back(note_row("note " + std::to_string(++count), words.append(", ").append(note) + "."));
    }
}

std::shared_ptr<const TextTable> table_of(const Examiner& examiner, const std::vector<MarkedLine>& marks) {
    const bool paged = !examiner.rules().pages.empty();
    TextTable table{{"Student", "Score"}};
    for (const ClassQuestion& column : examiner.columns()) {
        table.headings.push_back(column.name + (paged ? "" : " answered"));
        if (!paged) table.headings.push_back(column.name + " true");
    }
    table.headings.emplace_back("Note");
    for (const MarkedLine& line : marks) {
        std::vector<std::string> row{name_in_table(line)};
        if (!line.answers.empty())
            row.push_back(format_rounded(line.score) + " of " + format_rounded(examiner.out_of()));
        for (std::size_t i = 0; i < line.answers.size(); ++i) {
            const MarkedAnswer& answer = line.answers[i];
            const Question& question = examiner.columns()[i].question;
            if (paged) {
                row.push_back(!is_marked(question) || answer.answer.empty() ? "–" : format_rounded(answer.grade.score));
            } else {
                row.push_back(answer.given ? typeset_quantity(*answer.given, question.unit) : "");
                row.push_back(typeset_quantity(answer.truth, question.unit));
            }
        }
        row.resize(table.headings.size() - 1);
        row.push_back(line.note.empty() ? "" : "see line " + std::to_string(line.number) + " below");
        table.rows.push_back(std::move(row));
    }
    return std::make_shared<const TextTable>(std::move(table));
}

class MarkClass final : public Task {
public:
    MarkClass(std::shared_ptr<const Examiner> examiner, std::string codes)
        : examiner_(std::move(examiner)), codes_(std::move(codes)) {}

    bool advance(const HasTime& has_time) override {
        if (marks_.empty()) hand_ins_ = hand_ins_in(examiner_->rules(), codes_);
        while (marks_.size() < hand_ins_.size()) {
            marks_.push_back(examiner_->mark(hand_ins_[marks_.size()]));
            if (!has_time()) return false;
        }
        return true;
    }

    void deliver(Workspace& workspace, bool done) override {
        if (!done) return;
        Classroom& room = workspace.part<Classroom>();
        note_repeats(marks_);
        room.marks = std::move(marks_);
        room.table = table_of(*examiner_, room.marks);
        room.class_rows = class_rows(room);
    }

private:
    std::shared_ptr<const Examiner> examiner_;
    std::string codes_;
    std::vector<HandIn> hand_ins_;
    std::vector<MarkedLine> marks_;
};

void mark_again(Workspace& workspace) {
    Classroom& room = workspace.part<Classroom>();
    if (!room.examiner)
        room.examiner = std::make_shared<const Examiner>(workspace.own_document().scene(), room.tolerance);
    workspace.start(marking_task, std::make_shared<MarkClass>(room.examiner, room.codes));
}

bool is_teacher(const Workspace& workspace) {
    const AssignmentRules& rules = *worksheet_rules(workspace);
    return may_mark(rules, workspace.part<Classroom>().password) || may_mark(rules, kept_keys(workspace));
}

std::string summary_of(const std::vector<MarkedLine>& marks, double out_of) {
    std::size_t marked = 0;
    std::size_t perfect = 0;
    for (const MarkedLine& line : marks) {
        marked += line.answers.empty() ? 0 : 1;
        perfect += !line.answers.empty() && line.score == out_of ? 1 : 0;
    }
    const std::string rest = marked < marks.size() ? " Not marked: " + std::to_string(marks.size() - marked) + "." : "";
    return "Marked: " + std::to_string(marked) + ". All right: " + std::to_string(perfect) + "." + rest;
}

std::string csv_of(const Workspace& workspace, bool tabs) {
    const Classroom& room = workspace.part<Classroom>();
    return marks_as_csv(*room.examiner, room.marks, {room.decimal_comma, tabs});
}

Row export_row(const Workspace& workspace) {
    Field save = button_field("save marks", "Save as CSV…", "A row for each student", [](Workspace& own) {
        own.request({WriteFile{"Save the marks",
                               {{"CSV", {"csv"}}},
                               "",
                               file_stem(own) + " marks.csv",
                               for_spreadsheet(csv_of(own, false))}});
    });
    save.primary = true;
    return {"",
            {check_field("decimal comma", "Decimal comma", "Write 0,5 with semicolons between cells",
                         workspace.part<Classroom>().decimal_comma,
                         [](Workspace& own, bool on) { own.part<Classroom>().decimal_comma = on; }),
             button_field("copy marks", "Copy", "To paste into a spreadsheet",
                          [](Workspace& own) { own.request({CopyText{csv_of(own, true)}}); }),
             save}};
}

Section password_section(const Workspace& workspace) {
    const Setter set = [](Workspace& own, const std::string& text) {
        if (!may_mark(*worksheet_rules(own), text))
            throw BadInput("that is neither this assignment's password nor its teacher's key");
        own.part<Classroom>().password = text;
    };
    return {
        "Mark",
        {note_row("teacher only", "Only the teacher can mark, and " + keeper_in_words(workspace) +
                                      " does not have their key. Type the assignment's password. If it has none, type "
                                      "the key: Show my key, in this dialog where the assignment was made, gives it."),
         {"Password or key",
          {entry_field("password", "Password or key", "The password that was chosen, or else the teacher's key", "",
                       set)}}}};
}

/// A key that was typed is kept only on request, since this may be a student's computer.
void add_key_row(const Workspace& workspace, Section& section) {
    const AssignmentRules& rules = *worksheet_rules(workspace);
    if (const std::optional<std::string> kept = teacher_key_for(rules, kept_keys(workspace))) {
        section.rows.push_back({"", {show_key_button(*kept)}});
    } else if (const std::optional<std::string> typed = teacher_key_for(rules, workspace.part<Classroom>().password)) {
        Field keep = button_field("keep key", "Keep my key here", "It then serves for new assignments too",
                                  [key = *typed](Workspace& own) { adopt_key(own, key); });
        keep.note = "Only if no student uses " + keeper_in_words(workspace) + ".";
        section.rows.push_back({"", {keep}});
    }
}

Section codes_section(const Workspace& workspace) {
    const Classroom& room = workspace.part<Classroom>();
    Field codes =
        paragraph_field("codes", "Codes", "Each line as the student handed it in; other text may stand around it",
                        room.codes, take_codes);
    codes.placeholder = "Paste the students' codes here";
    codes.live = true;
    const Setter set_tolerance = [](Workspace& own, const std::string& text) {
        own.part<Classroom>().tolerance = parse_percentage(text, 100);
        own.part<Classroom>().examiner.reset();
        mark_again(own);
    };
    Field add = button_field(
        "add files", "Add hand-in files…", "Choose as many as you like, or drop them here", [](Workspace& own) {
            own.request(
                {ChooseFiles{"Choose the hand-ins",
                             {{"Hand-ins, or a form's export", {"txt", "csv", "tsv", "xlsx", "zip", "html"}}}}});
        });
    const AssignmentRules& rules = *worksheet_rules(workspace);
    Section section{"Mark",
                    {{"", {codes}},
                     rules.pages.empty() ? percent_row("tolerance", "Tolerance", "How near an answer must be",
                                                       room.tolerance.value_or(rules.tolerance), set_tolerance)
                                         : Row{"", {add}}}};
    if (workspace.tasks().contains(marking_task)) section.rows.push_back(note_row("busy", "Marking…"));
    if (room.marks.empty() || workspace.tasks().contains(marking_task)) return section;
    // A worksheet's codes are too long to read or to mend, so the results come first.
    const std::vector<Row> intake = rules.pages.empty() ? std::vector<Row>() : std::exchange(section.rows, {});
    section.rows.push_back(note_row("summary", summary_of(room.marks, room.examiner->out_of())));
    section.rows.insert(section.rows.end(), room.class_rows.begin(), room.class_rows.end());
    section.rows.push_back({"", {{.control = Control::table, .id = "marks", .label = "Marks", .table = room.table}}});
    add_note_rows(room.marks, section);
    section.rows.push_back(export_row(workspace));
    section.rows.insert(section.rows.end(), intake.begin(), intake.end());
    return section;
}

}  // namespace

void take_codes(Workspace& workspace, const std::string& text) {
    workspace.part<Classroom>().codes = text;
    mark_again(workspace);
}

bool takes_hand_ins(const Workspace& workspace) {
    const AssignmentRules* rules = worksheet_rules(workspace);
    return rules != nullptr && (!rules->pages.empty() || (workspace.shows("assignments") && is_teacher(workspace)));
}

void take_hand_ins(Workspace& workspace, const std::string& /*path*/, const std::string& saved) {
    if (!takes_hand_ins(workspace)) return;
    if (!is_teacher(workspace)) return resume_from(workspace, saved);
    const std::string& codes = workspace.part<Classroom>().codes;
    if (saved.find(R"(<script id="opening")") != std::string::npos)
        throw BadInput("that is a page of Freebody, and no hand-in");
    const std::string text(trim(plain_text(saved)));
    if (codes.size() + text.size() > limits::file_bytes) throw BadInput(limits::file_too_large);
    workspace.show("assignments");
    if (codes.find(text) == std::string::npos) take_codes(workspace, codes + (codes.empty() ? "" : "\n") + text);
}

Section marking_section(const Workspace& workspace) {
    if (!is_teacher(workspace)) return password_section(workspace);
    Section section = codes_section(workspace);
    add_key_row(workspace, section);
    return section;
}

}  // namespace freebody
