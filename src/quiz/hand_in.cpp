#include "quiz/hand_in.hpp"

#include <algorithm>

#include "lab/answer_code.hpp"
#include "math/scramble.hpp"
#include "quiz/markup_text.hpp"
#include "quiz/short_codes.hpp"
#include "scene/file/json.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

// Codes that have been handed in rely on these. After the mark come groups of five letters: the number of bytes, then
// three bytes of JSON in each, then a check.
constexpr std::string_view long_code_mark = "FREEBODY1";
constexpr std::uint32_t three_bytes = (1U << 24) - 1;

/// So that nobody reads a neighbour's answers off their code.
std::uint32_t long_veil(const AssignmentRules& rules, std::size_t at) {
    return scrambled(scrambled(2, rules.class_seed) + at) & three_bytes;
}

std::uint32_t long_check(const AssignmentRules& rules, std::string_view json) {
    return scrambled(scrambled(3, rules.class_seed), json) & three_bytes;
}

/// It passes over line ends, markup, and the marks that mail puts in front of a quotation.
std::optional<std::uint32_t> take_group(std::string_view& text) {
    std::u32string letters;
    while (letters.size() < 5 && !text.empty()) {
        if (take_markup(text)) continue;
        if (const char32_t point = take_code_point(text); is_code_letter(point)) letters += point;
    }
    return group_in(letters);
}

/// `text` starts after the mark, and is moved past a good code.
std::optional<HandIn> take_long_code(const AssignmentRules& rules, std::string_view& text) {
    std::string_view rest = text;
    const std::size_t size = take_group(rest).value_or(0);
    std::string json;
    while (json.size() < size) {
        const std::optional<std::uint32_t> group = take_group(rest);
        if (!group) return std::nullopt;
        const std::uint32_t bytes = *group ^ long_veil(rules, json.size());
        for (const int shift : {16, 8, 0}) json += static_cast<char>(bytes >> shift);
    }
    json.resize(size);
    if (take_group(rest) != long_check(rules, json)) return std::nullopt;
    try {
        const Value all = parse_json(json);
        const std::string* student = all.text_at("student");
        HandIn found{.student = checked_student(student != nullptr ? *student : "")};
        for (const Member& answer : all.members_at("answers"))
            found.answers[answer.key] = answer.value.text() != nullptr ? *answer.value.text() : "";
        text = rest;
        return found;
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

/// Takes the next line off `text`, or as far as the end of a code that starts on it.
std::vector<HandIn> take_hand_ins(const AssignmentRules& rules, std::string_view& text, bool follows_code) {
    const std::string_view line = text.substr(0, text.find('\n'));
    const std::size_t mark = rules.pages.empty() ? std::string_view::npos : line.find(long_code_mark);
    if (mark != std::string_view::npos) {
        text.remove_prefix(mark + long_code_mark.size());
        if (std::optional<HandIn> found = take_long_code(rules, text)) return {std::move(*found)};
        text.remove_prefix(line.size() - mark - long_code_mark.size());
        return {
            refused_hand_in(line.substr(0, mark), "the code is cut short or changed, or it is for another worksheet")};
    }
    text.remove_prefix(line.size());
    if (student_key(without_markup(line)).empty() || follows_code) return {};
    if (rules.pages.empty()) return take_short_codes(rules, line, text);
    // Mail wraps a line at the space after the name.
    if (trim(line).ends_with(':') &&
        text.substr(0, 2 * long_code_mark.size()).find(long_code_mark) != std::string_view::npos)
        return {};
    return {refused_hand_in(line, "no code was found; one starts with " + std::string(long_code_mark) + "-")};
}

}  // namespace

HandIn refused_hand_in(std::string_view text, const std::string& cause) {
    constexpr std::size_t max_shown = 200;
    return {.student = std::string(trim(to_utf8(to_code_points(text).substr(0, max_shown)))),
            .refusal = "not marked: " + cause};
}

std::string worksheet_code(const AssignmentRules& rules) {
    Value answers{Value::Object{}};
    for (const auto& [id, answer] : rules.answers) answers.set(id, {answer});
    const std::string json = json_line({Value::Object{{"student", {rules.student}}, {"answers", answers}}});
    std::string code = rules.student + ": " + std::string(long_code_mark) + "-" + code_group(json.size());
    for (std::size_t at = 0; at < json.size(); at += 3) {
        std::uint32_t bytes = 0;
        for (std::size_t i = at; i < at + 3; ++i)
            bytes = bytes << 8 | (i < json.size() ? static_cast<unsigned char>(json[i]) : 0U);
        code += code_group(bytes ^ long_veil(rules, at));
    }
    return code + code_group(long_check(rules, json));
}

std::vector<HandIn> hand_ins_in(const AssignmentRules& rules, std::string_view pasted) {
    const std::string text = plain_text(pasted);
    std::vector<HandIn> all;
    int line = 1;
    bool follows_code = false;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view before = rest;
        for (HandIn& found : take_hand_ins(rules, rest, follows_code)) {
            found.line = line;
            all.push_back(std::move(found));
        }
        follows_code = !rest.starts_with('\n');
        if (!follows_code) rest.remove_prefix(1);
        line +=
            static_cast<int>(std::count(before.begin(), before.end() - static_cast<std::ptrdiff_t>(rest.size()), '\n'));
    }
    return all;
}

}  // namespace freebody
