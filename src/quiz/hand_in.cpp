#include "quiz/hand_in.hpp"

#include <algorithm>

#include "lab/answer_code.hpp"
#include "math/scramble.hpp"
#include "scene/file/json.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

// Codes that have been handed in rely on these. After the mark come groups of five letters: the number of bytes, then
// three bytes of JSON in each, then a check.
constexpr std::string_view long_code_mark = "FREEBODY1-";
constexpr std::uint32_t three_bytes = (1U << 24) - 1;

/// So that nobody reads a neighbour's answers off their code.
std::uint32_t long_veil(const AssignmentRules& rules, std::size_t at) {
    return scrambled(scrambled(2, rules.class_seed) + at) & three_bytes;
}

std::uint32_t long_check(const AssignmentRules& rules, std::string_view json) {
    return scrambled(scrambled(3, rules.class_seed), json) & three_bytes;
}

bool parts_cells(char32_t point) { return is_space(point) || point == ',' || point == ';' || point == '"'; }

/// The name is the shortest run of words before the code that its check bears out, so a date or an address may lead.
std::optional<std::string> author_of(const AssignmentRules& rules, std::u32string_view before,
                                     const CodeGroups& groups) {
    while (!before.empty() && (parts_cells(before.back()) || before.back() == ':')) before.remove_suffix(1);
    for (std::size_t size = 1; size <= std::min(before.size(), 2 * longest_student_name); ++size) {
        const std::size_t start = before.size() - size;
        if (start > 0 && !parts_cells(before[start - 1])) continue;
        std::string name = to_utf8(before.substr(start));
        if (is_code_of(rules, name, groups)) return name;
    }
    return std::nullopt;
}

HandIn from_short_code(const AssignmentRules& rules, const std::string& student, const CodeGroups& groups) {
    HandIn found{.student = student};
    const std::vector<std::optional<double>> given = answers_in(rules, student, groups);
    const std::vector<Unknown> asked = asked_in(rules);
    for (std::size_t i = 0; i < asked.size(); ++i) {
        if (const std::optional<double>& number = given[i]) found.answers[asked[i].name] = format_number(*number);
    }
    return found;
}

HandIn refused(std::u32string_view text, std::string cause) {
    constexpr std::size_t max_shown = 200;
    return {.student = std::string(trim(to_utf8(text.substr(0, max_shown)))),
            .refusal = "not marked: " + std::move(cause)};
}

std::vector<HandIn> short_codes_in(const AssignmentRules& rules, std::string_view text) {
    constexpr const char* no_match = "the name or the code is mistyped, or it is for another assignment";
    const std::size_t count = asked_in(rules).size() + 1;
    std::u32string points = to_code_points(text);
    std::transform(points.begin(), points.end(), points.begin(), narrowed);
    const std::u32string_view line = points;
    std::vector<HandIn> found;
    std::size_t used = 0;       // the end of the last good code
    std::size_t stray_end = 0;  // of the last that failed its check, which may yet be part of a name: Marie-Paige
    for (std::size_t at = 0; at < line.size(); ++at) {
        const CodeGroups groups = code_at(line, at, count);
        if (groups.empty()) continue;
        const std::optional<std::string> student = author_of(rules, line.substr(used, at - used), groups);
        if (!student) {
            if (at >= 2 && line.substr(at - 2, 2) == U": ") stray_end = at + code_length(count);
            continue;
        }
        if (stray_end > used && stray_end <= line.rfind(to_code_points(*student), at))
            found.push_back(refused(line.substr(used, stray_end - used), no_match));
        found.push_back(from_short_code(rules, *student, groups));
        used = at + code_length(count);
    }
    if (stray_end > used) {
        found.push_back(refused(line.substr(used), no_match));
    } else if (found.empty()) {
        std::string form = "NAME: XXXXX";
        for (std::size_t i = 1; i < count; ++i) form += "-XXXXX";
        const bool nameless = !code_at(line, std::min(line.find_first_not_of(U" \t"), line.size()), count).empty();
        found.push_back(refused(
            line, (nameless ? "the name is missing; a code" : "no code was found; one") + (" looks like " + form)));
    }
    return found;
}

/// It passes over line ends, and the marks that mail puts in front of a quotation.
std::optional<std::uint32_t> take_group(std::string_view& text) {
    std::u32string letters;
    while (letters.size() < 5 && !text.empty()) {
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
        return {refused(to_code_points(line.substr(0, mark)),
                        "the code is cut short or changed, or it is for another worksheet")};
    }
    text.remove_prefix(line.size());
    if (student_key(line).empty() || follows_code) return {};
    if (rules.pages.empty()) return short_codes_in(rules, line);
    // Mail wraps a line at the space after the name.
    if (trim(line).ends_with(':') &&
        text.substr(0, 2 * long_code_mark.size()).find(long_code_mark) != std::string_view::npos)
        return {};
    return {refused(to_code_points(line), "no code was found; one starts with " + std::string(long_code_mark))};
}

}  // namespace

std::string worksheet_code(const AssignmentRules& rules) {
    Value answers{Value::Object{}};
    for (const auto& [id, answer] : rules.answers) answers.set(id, {answer});
    const std::string json = json_line({Value::Object{{"student", {rules.student}}, {"answers", answers}}});
    std::string code = rules.student + ": " + std::string(long_code_mark) + code_group(json.size());
    for (std::size_t at = 0; at < json.size(); at += 3) {
        std::uint32_t bytes = 0;
        for (std::size_t i = at; i < at + 3; ++i)
            bytes = bytes << 8 | (i < json.size() ? static_cast<unsigned char>(json[i]) : 0U);
        code += code_group(bytes ^ long_veil(rules, at));
    }
    return code + code_group(long_check(rules, json));
}

std::vector<HandIn> hand_ins_in(const AssignmentRules& rules, std::string_view pasted) {
    const std::string text = decode_text(pasted);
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
