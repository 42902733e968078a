#include "studio/sheets.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "quiz/class_summary.hpp"
#include "quiz/experiment.hpp"
#include "quiz/grading.hpp"
#include "quiz/wording.hpp"
#include "scene/text.hpp"
#include "studio/studio.hpp"
#include "viewport/drawing.hpp"
#include "viewport/framing.hpp"
#include "workspace/files.hpp"
#include "workspace/markup.hpp"

namespace freebody {
namespace {

// A picture is a `content`, since backgrounds are not printed, and is in the file once however many sheets show it.
constexpr std::string_view sheet_style = R"(
body { font: 11pt/1.4 sans-serif; max-width: 7in; margin: auto }
section { break-before: page }
h1 { font-size: 15pt; display: flex; justify-content: space-between; gap: 2em; border-bottom: 1px solid }
h2 { font-size: 12pt; clear: both; break-after: avoid }
figure { float: right; width: 3.4in; margin: 0 0 0.5em 1em; border: 1px solid #bbb }
article { clear: left; break-inside: avoid; padding-bottom: 0.7in }
article p { margin: 0.3em 0 }
svg { width: 2.8in; display: block; fill: none; stroke: black }
svg text { fill: black; stroke: none; font-size: 10px }
article table { float: left; margin-right: 0.4in }
table { border-collapse: collapse }
td, th { border: 1px solid #999; padding: 0.15em 0.5em; text-align: left; vertical-align: top }
article td { width: 1in; height: 1.4em })";

std::string element(const std::string& tag, std::string_view text) {
    return "<" + tag + ">" + escaped(text) + "</" + tag + ">";
}

std::string axes_to_sketch_on(const Question& question) {
    return R"(<svg viewBox="0 0 200 125"><text x="0" y="10">)" + escaped(sketch_axes(question).y.label) +
           R"(</text><path d="M12 15V125M12 70H200"/><text x="2" y="73">0</text><text x="178" y="82">time</text></svg>)";
}

/// A table to fill, and squared paper.
std::string room_for_experiment(const Question& question) {
    std::string html = "<table><tr>" + element("th", "I vary:") +
                       element("th", question.label.empty() ? raised_name(question.measure, 1) : question.label) +
                       "</tr>";
    for (int row = 0; row < 6; ++row) html += "<tr><td></td><td></td></tr>";
    html += R"(</table><svg viewBox="0 0 201 141"><path stroke="#bbb" stroke-width="0.5" d=")";
    for (int at = 0; at <= 200; at += 10) html += "M" + std::to_string(at) + " 0V140M0 " + std::to_string(at) + "H200";
    return html + R"("/><path d="M0 0V140H200"/></svg>)";
}

std::string room_to_answer(const Paper& paper, const Question& question) {
    std::string html;
    for (std::size_t i = 0; i < question.options.size(); ++i)
        html += element("p", (question.kind == QuestionKind::ranking ? "____ " : "○ ") +
                                 std::string{static_cast<char>('A' + i)} + ". " +
                                 worded(*paper.setup, question.options[i].text));
    if (question.kind == QuestionKind::sketch) html += axes_to_sketch_on(question);
    if (question.kind == QuestionKind::experiment) html += room_for_experiment(question);
    if (question.kind == QuestionKind::forces)
        html += R"(<svg viewBox="0 0 200 110"><circle cx="100" cy="70" r="3" fill="black"/></svg>)";
    if (question.kind == QuestionKind::energy) {
        for (const std::string_view store : energy_stores) html += element("p", "☐☐☐☐☐☐☐☐☐☐ " + std::string(store));
    }
    if (question.step == QuestionStep::observe || question.kind == QuestionKind::experiment)
        html += element("p", "Take your readings from this page of the worksheet in Freebody, under your own name.");
    return html;
}

std::string printed_page(const Paper& paper, std::size_t page) {
    std::string html = element("h2", std::to_string(page + 1) + ". " + title_of(paper.scene, "")) +
                       R"(<figure class="p)" + std::to_string(page) + R"("></figure>)" +
                       element("p", worded(*paper.setup, paper.setup->notes));
    for (const std::string& given : unstated_givens(paper)) html += element("div", given);
    for (std::size_t i = 0; i < paper.questions.size(); ++i) {
        const Question& question = paper.questions[i];
        html += "<article><p>" + element("b", question_number(page, i, paper.questions.size()) + ". ") +
                escaped(worded(*paper.setup, question.text)) + "</p>" + room_to_answer(paper, question) +
                "</article>\n";
    }
    return html;
}

/// Rows of a table. `classmates` has a key for each of the page's questions, or none yet.
std::string printed_key(const Paper& paper, std::size_t page, std::vector<AnswerKey>& classmates) {
    std::string html;
    for (std::size_t i = 0; i < paper.questions.size(); ++i) {
        const Question& question = paper.questions[i];
        const AnswerKey key = key_for(paper, question, i < classmates.size() ? &classmates[i] : nullptr);
        if (i == classmates.size()) classmates.push_back(key);
        const std::string letter =
            question.kind == QuestionKind::choice ? std::string{static_cast<char>('A' + key.option)} + ". " : "";
        const std::string answer = is_marked(question)         ? letter + key_in_words(paper, question, key)
                                   : question.solution.empty() ? "A written reason, for you to judge."
                                                               : worded(*paper.setup, question.solution);
        html +=
            "<tr>" + element("th", question_number(page, i, paper.questions.size())) + element("td", answer) + "</tr>";
    }
    return html;
}

/// A cell that heads a roster's column.
bool is_roster_heading(const std::string& cell) {
    constexpr std::array headings{"name",       "names",     "student", "students",   "student name", "full name",
                                  "first name", "last name", "id",      "student id", "email"};
    return std::any_of(headings.begin(), headings.end(),
                       [&](const char* heading) { return student_key(cell) == student_key(heading); });
}

/// A name settles a student's numbers, so which of a roster's columns they will type must not be guessed.
void refuse_if_roster(std::string line) {
    std::replace_if(
        line.begin(), line.end(), [](char mark) { return mark == ';' || mark == '\t'; }, ',');
    std::istringstream cells(line);
    for (std::string cell; std::getline(cells, cell, ',');) {
        if (is_roster_heading(cell))
            throw BadInput("that is a table, with the heading " + in_quotes(trim(cell)) +
                           "; give only the column that students will type, one name or ID on each line");
    }
}

}  // namespace

std::vector<std::string> class_list(std::string_view text) {
    std::vector<std::string> names;
    std::istringstream lines(plain_text(text));
    for (std::string line; std::getline(lines, line);) {
        if (student_key(line).empty() || (line.find_first_of(",;\t") == std::string::npos && is_roster_heading(line)))
            continue;
        refuse_if_roster(line);
        names.push_back(checked_student(line));
    }
    if (names.empty()) throw BadInput("give your students' names, one on each line");
    return names;
}

Frame sheet_picture(const Scene& page) {
    Studio studio(OpenScene{page, "", ModeKind::questions}, {});
    resize_view(studio.workspace(), 520, 325);
    studio.finish_tasks();
    return plain_frame(studio.workspace());
}

std::string printed_sheets(const Scene& worksheet, const std::vector<std::string>& students,
                           const std::vector<std::string>& pictures) {
    const Setup setup = compile(worksheet);
    const std::string title = title_of(worksheet, "");
    std::string html = R"(<!doctype html><html lang="en"><meta charset="utf-8">)" + element("title", title) +
                       "<style>" + std::string(sheet_style);
    for (std::size_t page = 0; page < pictures.size(); ++page)
        html += "\n.p" + std::to_string(page) + " { content: url(" + png_address(pictures[page]) + ") }";
    html += "</style>\n";
    std::string key = "<section>" + element("h1", "Key to " + title);
    std::vector<std::vector<AnswerKey>> classmates(pictures.size());
    for (const std::string& student : students) {
        html += "<section><h1>" + element("span", title) + element("span", student) + "</h1>";
        html +=
            element("p", (setup.assignment ? setup.assignment->instructions : "") + " The pictures are not to scale.");
        key += element("h2", student) + "<table>";
        for (std::size_t page = 0; page < pictures.size(); ++page) {
            const Paper paper = paper_for(worksheet, setup, page, student);
            html += printed_page(paper, page);
            key += printed_key(paper, page, classmates[page]);
        }
        html += "</section>\n";
        key += "</table>\n";
    }
    return html + key + "</section></html>\n";
}

}  // namespace freebody
