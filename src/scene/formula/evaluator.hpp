// A value in its place: checked for dimension, and with a plain angle read as degrees.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/formula/parser.hpp"
#include "scene/value.hpp"

namespace freebody {

/// Every function throws BadInput with no place.
class Evaluator {
public:
    /// Notes in `uses` what the values do with each parameter, and refuses one that is used in two senses.
    /// What is valid but may not be meant goes to `doubts`.
    Evaluator(const Vocabulary& words, std::vector<ParameterUse>& uses, std::vector<std::string>* doubts = nullptr)
        : words_(&words), uses_(&uses), doubts_(doubts) {}

    /// For a place that holds `dimension`; with none, the value is taken as it is. The time is slot 0.
    /// Formulas that are given one list of `readings` share its slots, and add to it.
    Term term(const Value& value, const std::optional<Dimension>& dimension, Reach reach = Reach::constants,
              std::vector<Reading>* readings = nullptr);

    /// In SI.
    double number(const Value& value, const std::optional<Dimension>& dimension);

    Formula formula(const Value& value);
    Condition condition(std::string_view text);

private:
    Term parse(std::span<const Token> tokens, Reach reach, Mentions& mentions,
               const std::optional<Dimension>& wanted = std::nullopt);
    Term in_place(Term term, const Dimension& dimension, const std::vector<Token>& tokens);
    void note(std::vector<int> parameters, bool ParameterUse::*sense);

    const Vocabulary* words_;
    std::vector<ParameterUse>* uses_;
    std::vector<std::string>* doubts_;
};

// For what only watches a scene, as a graph does: its use of a parameter must not settle what that one means.
Formula formula_aside(const Vocabulary& words, const Value& value);
double number_aside(const Vocabulary& words, const Value& value, const std::optional<Dimension>& dimension);

/// Those that any text in `value` names, by index. Gravity's `g` is numbered after the last parameter.
std::vector<int> parameters_named_in(const Vocabulary& words, const Value& value);

/// As a message shows it: `-2`, `"3 kg"`, `a list`.
std::string shown(const Value& value);

}  // namespace freebody
