// Marking a class's codes.
#include <map>
#include <utility>

#include "classroom/classroom.hpp"
#include "classroom/kept_keys.hpp"
#include "lab/figures.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "workspace/files.hpp"
#include "workspace/request.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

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

std::shared_ptr<const TextTable> table_of(const AssignmentRules& rules, const std::vector<MarkedLine>& marks) {
    const std::vector<Unknown> asked = asked_in(rules);
    TextTable table{{"Student", "Score"}};
    for (const Unknown& unknown : asked)
        table.headings.insert(table.headings.end(), {unknown.name + " answered", unknown.name + " true"});
    table.headings.emplace_back("Note");
    for (const MarkedLine& line : marks) {
        std::vector<std::string> row{name_in_table(line)};
        if (!line.answers.empty()) row.push_back(std::to_string(line.score) + " of " + std::to_string(asked.size()));
        for (std::size_t i = 0; i < line.answers.size(); ++i) {
            const MarkedAnswer& answer = line.answers[i];
            row.push_back(answer.given ? typeset_quantity(*answer.given, asked[i].unit) : "");
            row.push_back(typeset_quantity(answer.truth, asked[i].unit));
        }
        row.resize(table.headings.size() - 1);
        row.push_back(line.note.empty() ? "" : "see line " + std::to_string(line.number) + " below");
        table.rows.push_back(std::move(row));
    }
    return std::make_shared<const TextTable>(std::move(table));
}

void mark_again(Workspace& workspace) {
    Classroom& room = workspace.part<Classroom>();
    const AssignmentRules& rules = *workspace.setup().assignment;
    room.marks = mark(rules, room.codes, room.tolerance.value_or(rules.tolerance));
    room.table = table_of(rules, room.marks);
}

std::string summary_of(const std::vector<MarkedLine>& marks) {
    std::size_t marked = 0;
    std::size_t perfect = 0;
    for (const MarkedLine& line : marks) {
        marked += line.answers.empty() ? 0 : 1;
        perfect += !line.answers.empty() && line.score == std::ssize(line.answers) ? 1 : 0;
    }
    const std::string rest = marked < marks.size() ? " Not marked: " + std::to_string(marks.size() - marked) + "." : "";
    return "Marked: " + std::to_string(marked) + ". All right: " + std::to_string(perfect) + "." + rest;
}

std::string csv_of(const Workspace& workspace, bool tabs) {
    const Classroom& room = workspace.part<Classroom>();
    return marks_as_csv(*workspace.setup().assignment, room.marks, {room.decimal_comma, tabs});
}

Row export_row(const Workspace& workspace) {
    Field save = button_field("save marks", "Save as CSV…", "A row for each student", [](Workspace& own) {
        // The mark at its head tells a spreadsheet that the names are UTF-8.
        own.request({WriteFile{"Save the marks",
                               {{"CSV", {"csv"}}},
                               "",
                               file_stem(own) + " marks.csv",
                               "\xEF\xBB\xBF" + csv_of(own, false)}});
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
        if (!may_mark(*own.setup().assignment, text))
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
    const AssignmentRules& rules = *workspace.setup().assignment;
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
        paragraph_field("codes", "Codes", "Each line as the student handed it in; other text may stand round it",
                        room.codes, take_codes);
    codes.placeholder = "Paste the students' codes here";
    codes.live = true;
    const Setter set_tolerance = [](Workspace& own, const std::string& text) {
        own.part<Classroom>().tolerance = parse_percentage(text, 100);
        mark_again(own);
    };
    Section section{"Mark",
                    {{"", {codes}},
                     percent_row("tolerance", "Tolerance", "How near an answer must be",
                                 room.tolerance.value_or(workspace.setup().assignment->tolerance), set_tolerance)}};
    if (room.marks.empty()) return section;
    section.rows.push_back(note_row("summary", summary_of(room.marks)));
    section.rows.push_back({"", {{.control = Control::table, .id = "marks", .label = "Marks", .table = room.table}}});
    add_note_rows(room.marks, section);
    section.rows.push_back(export_row(workspace));
    return section;
}

}  // namespace

void take_codes(Workspace& workspace, const std::string& text) {
    workspace.part<Classroom>().codes = text;
    mark_again(workspace);
}

Section marking_section(const Workspace& workspace) {
    const AssignmentRules& rules = *workspace.setup().assignment;
    if (!may_mark(rules, workspace.part<Classroom>().password) && !may_mark(rules, kept_keys(workspace)))
        return password_section(workspace);
    Section section = codes_section(workspace);
    add_key_row(workspace, section);
    return section;
}

}  // namespace freebody
