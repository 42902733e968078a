// A student's answers as a short code, and back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/assignment.hpp"

namespace freebody {

/// Those whose values are handed in, in the order of a code.
std::vector<Unknown> asked_in(const AssignmentRules& rules);

/// A typed answer in its parameter's unit: `1.2`, `1,2` or `1200 g`. Throws BadInput.
double parse_answer(const Scene& scene, const Setup& setup, const Unknown& unknown, std::string_view text);

/// As the student typed it; empty if they have not.
std::string typed_answer(const AssignmentRules& rules, const Unknown& unknown);

/// Of the scene's student and their answers so far. Empty until they have given their name and one answer.
std::string code_to_hand_in(const Scene& scene, const Setup& setup);

/// `Ada Lovelace: 7K3M9-QXA2B`: a group for each answer, which keeps five figures, and one that checks them, the name
/// and the assignment. There is an answer for each of `asked_in`.
std::string answer_code(const AssignmentRules& rules, std::string_view student,
                        const std::vector<std::optional<double>>& answers);

/// The low 25 bits, as five letters and digits that are not mistaken for each other.
std::string code_group(std::uint64_t bits);

/// Ten letters and digits, of the low 50 bits.
inline std::string seed_text(std::uint64_t bits) { return code_group(bits >> 25) + code_group(bits); }

bool is_code_letter(char32_t point);

/// The bits of the five letters that a text starts with; none if they are no group.
std::optional<std::uint32_t> group_in(std::u32string_view text);

/// A code as it was typed, with its check last.
using CodeGroups = std::vector<std::uint32_t>;

/// In characters, with the dashes.
std::size_t code_length(std::size_t groups);

/// Empty unless a whole word of `count` groups starts at `at`.
CodeGroups code_at(std::u32string_view line, std::size_t at, std::size_t count);

/// Whether its check bears out the student and the assignment.
bool is_code_of(const AssignmentRules& rules, std::string_view student, CodeGroups code);

/// One for each of `asked_in`, from a code that is the student's.
std::vector<std::optional<double>> answers_in(const AssignmentRules& rules, std::string_view student,
                                              const CodeGroups& code);

}  // namespace freebody
