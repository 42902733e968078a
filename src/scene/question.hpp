// A question about a scene, as it is written. Its formulas stay texts, since each student's numbers differ.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace freebody {

enum class QuestionKind : std::uint8_t {
    number,
    formula,
    choice,
    ranking,
    factor,
    forces,
    energy,
    sketch,
    experiment,
    reason
};

inline constexpr std::array<std::string_view, 10> question_kind_words{
    "number", "formula", "choice", "ranking", "factor", "forces", "energy", "sketch", "experiment", "reason"};

/// The scene is held still for the first and the last.
enum class QuestionStep : std::uint8_t { predict, observe, explain, apply };

inline constexpr std::array<std::string_view, 4> question_step_words{"predict", "observe", "explain", "apply"};

struct ParameterChange {
    std::string parameter;
    std::string to;
};

struct Question {
    /// One of a choice's options, or of a ranking's cases.
    struct Option {
        std::string text;
        std::string when;  ///< `more`, `less`, `same` or a comparison; empty if `right` tells
        bool right = false;
        std::string reply;
        std::vector<ParameterChange> change;
        std::string answer;  ///< empty for the question's
    };

    struct Mistake {
        std::string equals;
        std::string reply;
    };

    /// Just one of the four aims is not empty.
    struct Solve {
        std::string parameter;
        std::string where;
        std::string max;
        std::string min;
        std::string edge;
    };

    QuestionKind kind = QuestionKind::number;
    QuestionStep step = QuestionStep::predict;
    std::string text;
    std::string answer;    ///< a formula of measures and parameters
    std::string unit;      ///< in which it is shown; empty for a plain number
    double tolerance = 0;  ///< as a share of it
    std::vector<ParameterChange> change;
    std::optional<Solve> solve;
    std::vector<Option> options;
    std::vector<Mistake> mistakes;
    int body = 0;
    std::string at;       ///< a formula of measures: the instant of a diagram, or the end of a sketch; may be empty
    std::string reading;  ///< that is sketched
    std::string label;    ///< of the sketch's axis, or of what the experiment measures
    std::vector<std::string> vary;
    std::string measure;
    std::string equals;  ///< the worked solution's formula of parameters; may be empty
    std::string solution;
    std::string hidden;  ///< the assignment's parameter that it asks for, if it is that and no written question
};

}  // namespace freebody
