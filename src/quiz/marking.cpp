#include "quiz/marking.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "quiz/wording.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

bool has_figure(const Question& question) {
    return question.kind == QuestionKind::number || question.kind == QuestionKind::factor;
}

/// Without what converting it to SI and back has added.
double in_own_unit(const Question& question, double si) {
    return rounded_to_figures(from_si(si, unit_called(question.unit)), question.hidden.empty() ? 7 : 13);
}

std::string with_symbols(const Setup& setup, std::string text) {
    for (const Lesson::DrawnGiven& given : givens_of(setup)) {
        const std::string slot = "{" + given.range.name + "}";
        const std::string symbol = "$" + given.range.name + "$";
        for (std::size_t at = 0; (at = text.find(slot, at)) != std::string::npos;) {
            const bool is_named = text.substr(0, at).ends_with(symbol + " = ");
            is_named ? text.erase(at -= 3, slot.size() + 3) : text.replace(at, slot.size(), symbol);
        }
    }
    return worded(setup, text);
}

void add_headings(const ClassQuestion& column, CsvLine& row) {
    const bool figure = has_figure(column.question);
    row.add_heading(column.name + " answered", figure ? column.question.unit : "");
    if (!is_marked(column.question)) return;
    row.add_heading(column.name + " true", figure ? column.question.unit : "");
    if (figure) row.add_heading(column.name + " error", "%");
    row.add_heading(column.name + " mark", "");
    if (column.question.hidden.empty()) row.add_heading(column.name + " fault", "");
}

/// With no answer, the cells are empty.
void add_cells(const Question& question, const MarkedAnswer* answer, CsvLine& row) {
    const MarkedAnswer own = answer != nullptr ? *answer : MarkedAnswer{};
    own.given ? row.add_number(own.given) : row.add_text(own.words);
    if (!is_marked(question)) return;
    has_figure(question) && !own.key.empty() ? row.add_number(own.truth) : row.add_text(own.key);
    const double percent = 100 * (own.given.value_or(0) - own.truth) / std::abs(own.truth);
    if (has_figure(question)) row.add_number(own.given ? std::optional(std::round(100 * percent) / 100) : std::nullopt);
    row.add_number(answer != nullptr ? std::optional(own.grade.score) : std::nullopt);
    if (question.hidden.empty()) row.add_text(own.grade.fault);
}

}  // namespace

Examiner::Examiner(Scene scene, std::optional<double> tolerance)
    : scene_(std::move(scene)), setup_(compile(scene_)), tolerance_(tolerance) {
    if (!setup_.assignment) throw BadInput("this scene is not an assignment; give the file that was handed out");
    for (std::size_t page = 0; page < std::max<std::size_t>(rules().pages.size(), 1); ++page) {
        const Paper paper = paper_for(scene_, setup_, page, "");
        for (std::size_t i = 0; i < paper.questions.size(); ++i) {
            const Question& question = paper.questions[i];
            columns_.push_back({is_worksheet(setup_) ? question_number(page, i, paper.questions.size()) : paper.ids[i],
                                question, with_symbols(*paper.setup, question.text), key_for(paper, question)});
        }
    }
}

double Examiner::out_of() const {
    return static_cast<double>(std::count_if(columns_.begin(), columns_.end(),
                                             [](const ClassQuestion& column) { return is_marked(column.question); }));
}

MarkedAnswer Examiner::mark_one(const Paper& paper, Question question, const ClassQuestion& column,
                                const std::string& answer) const {
    if (!question.hidden.empty()) question.tolerance = tolerance_.value_or(question.tolerance);
    MarkedAnswer marked{answer, answer_in_words(paper, question, answer)};
    try {
        const AnswerKey key = key_for(paper, question, &column.key);
        marked.key = key_in_words(paper, question, key);
        marked.truth = in_own_unit(question, key.value);
        marked.grade = grade(paper, question, key, answer);
    } catch (const BadInput& bad) {
        marked.grade = {is_marked(question) ? 1.0 : 0.0, "Given, since the question has no answer with these numbers",
                        bad.problems().front().cause};
    }
    if (const std::optional<double> value = answer_value(paper, question, answer); value && has_figure(question))
        marked.given = in_own_unit(question, *value);
    return marked;
}

MarkedLine Examiner::mark(const HandIn& hand_in) const {
    MarkedLine line{.number = hand_in.line, .student = hand_in.student, .note = hand_in.refusal};
    try {
        for (std::size_t page = 0; hand_in.refusal.empty() && line.answers.size() < columns_.size(); ++page) {
            const Paper paper = paper_for(scene_, setup_, page, hand_in.student);
            for (std::size_t i = 0; i < paper.questions.size(); ++i) {
                const auto answer = hand_in.answers.find(paper.ids[i]);
                line.answers.push_back(mark_one(paper, paper.questions[i], columns_.at(line.answers.size()),
                                                answer != hand_in.answers.end() ? answer->second : ""));
                line.score += line.answers.back().grade.score;
            }
        }
    } catch (const BadInput& bad) {
        return {.number = hand_in.line,
                .student = hand_in.student,
                .note = "not marked: with this student's numbers, " + bad.problems().front().cause};
    }
    return line;
}

void note_repeats(std::vector<MarkedLine>& lines) {
    std::map<std::string, int> counts;
    for (const MarkedLine& line : lines) counts[student_key(line.student)] += line.answers.empty() ? 0 : 1;
    for (MarkedLine& line : lines) {
        const int count = counts[student_key(line.student)];
        if (count > 1 && !line.answers.empty()) line.note = "one of " + std::to_string(count) + " codes in this name";
    }
}

std::vector<MarkedLine> mark(const Examiner& examiner, std::string_view pasted) {
    std::vector<MarkedLine> lines;
    for (const HandIn& hand_in : hand_ins_in(examiner.rules(), pasted)) lines.push_back(examiner.mark(hand_in));
    note_repeats(lines);
    return lines;
}

std::string marks_as_csv(const Examiner& examiner, const std::vector<MarkedLine>& lines, const CsvStyle& style) {
    const std::vector<ClassQuestion>& columns = examiner.columns();
    CsvLine row(style);
    for (const char* heading : {"student", "score", "out of"}) row.add_text(heading);
    for (const ClassQuestion& column : columns) add_headings(column, row);
    row.add_text("note");
    std::string csv(row.finish());
    for (const MarkedLine& line : lines) {
        const bool marked = !line.answers.empty();
        row.add_text(line.student);
        row.add_number(marked ? std::optional(line.score) : std::nullopt);
        row.add_number(marked ? std::optional(examiner.out_of()) : std::nullopt);
        for (std::size_t i = 0; i < columns.size(); ++i)
            add_cells(columns[i].question, marked ? &line.answers[i] : nullptr, row);
        row.add_text(line.note);
        csv += row.finish();
    }
    return csv;
}

std::string key_as_csv(const Scene& scene, std::string_view student, const CsvStyle& style) {
    const Setup setup = compile(scene);
    CsvLine row(style);
    for (const char* heading : {"page", "kind", "name", "value", "unit", "text"}) row.add_text(heading);
    std::string csv(row.finish());
    for (std::size_t page = 0; page < pages_in(scene, setup).size(); ++page) {
        const Paper paper = paper_for(scene, setup, page, student);
        if (paper.questions.empty()) throw BadInput("it asks no question, so it has no key");
        const auto add = [&](std::string_view kind, const std::string& name, std::optional<double> value,
                             const std::string& unit, const std::string& text) {
            row.add_number(static_cast<double>(page + 1));
            row.add_text(kind);
            row.add_text(name);
            row.add_number(value);
            row.add_text(unit);
            row.add_text(text);
            csv += row.finish();
        };
        for (const Lesson::DrawnGiven& given : givens_of(*paper.setup))
            add("given", given.range.name, find_parameter(*paper.setup, given.range.name)->value, given.range.unit,
                given.label);
        for (std::size_t i = 0; i < paper.questions.size(); ++i) {
            const Question& question = paper.questions[i];
            const AnswerKey key = key_for(paper, question);
            const bool has_value = has_figure(question) || question.kind == QuestionKind::formula ||
                                   question.kind == QuestionKind::experiment;
            add(question_kind_words.at(static_cast<std::size_t>(question.kind)),
                question.hidden.empty() ? question_number(page, i, paper.questions.size()) : question.hidden,
                has_value ? std::optional(in_own_unit(question, key.value)) : std::nullopt, question.unit,
                key_in_words(paper, question, key));
        }
    }
    return csv;
}

}  // namespace freebody
