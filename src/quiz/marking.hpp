// A class's hand-ins as marks.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/csv.hpp"
#include "quiz/grading.hpp"
#include "quiz/hand_in.hpp"

namespace freebody {

struct MarkedAnswer {
    std::string answer;           ///< as it was handed in
    std::string words;            ///< for a person to read
    std::string key;              ///< likewise; empty if the question has no answer with this student's numbers
    std::optional<double> given;  ///< in the question's unit, if it is a number
    double truth = 0;             ///< likewise
    Grade grade;
};

struct MarkedLine {
    int number = 0;                     ///< from 1
    std::string student;                ///< or the line itself, if it holds no good code
    std::vector<MarkedAnswer> answers;  ///< empty if it holds no good code
    double score = 0;
    std::string note;
};

/// A question as the whole class has it.
struct ClassQuestion {
    std::string name;  ///< `2b`, or a hidden parameter's
    Question question;
    std::string text;  ///< with symbols for its givens
    AnswerKey key;     ///< of a student with no name
};

/// Marks one worksheet or assignment.
class Examiner {
public:
    /// `tolerance` takes the place of the hidden values' own. Throws BadInput.
    explicit Examiner(Scene scene, std::optional<double> tolerance = {});

    const AssignmentRules& rules() const { return *setup_.assignment; }
    const std::vector<ClassQuestion>& columns() const { return columns_; }
    double out_of() const;

    MarkedLine mark(const HandIn& hand_in) const;

private:
    MarkedAnswer mark_one(const Paper& paper, Question question, const ClassQuestion& column,
                          const std::string& answer) const;

    Scene scene_;
    Setup setup_;
    std::optional<double> tolerance_;
    std::vector<ClassQuestion> columns_;
};

void note_repeats(std::vector<MarkedLine>& lines);

/// All that `hand_ins_in` finds.
std::vector<MarkedLine> mark(const Examiner& examiner, std::string_view pasted);

std::string marks_as_csv(const Examiner& examiner, const std::vector<MarkedLine>& lines, const CsvStyle& style = {});

/// One student's givens and answers. Throws BadInput.
std::string key_as_csv(const Scene& scene, std::string_view student, const CsvStyle& style = {});

}  // namespace freebody
