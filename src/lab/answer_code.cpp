#include "lab/answer_code.hpp"

#include <algorithm>
#include <cmath>

#include "math/scramble.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

// Codes that have been handed in rely on all of this staying as it is.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";  // Crockford's
constexpr std::size_t group_letters = 5;
constexpr std::uint32_t group_mask = (1U << 25) - 1;

// An answer is a sign, a power of ten, and a whole number of five figures.
constexpr int figure_bits = 17;
constexpr int power_bits = 7;
constexpr int least_power = -64;
constexpr std::uint32_t blank = group_mask;

std::uint32_t packed(std::optional<double> answer) {
    if (!answer) return blank;
    const std::string text = format_rounded(std::abs(*answer), 5);
    const std::size_t e = std::min(text.find('e'), text.size());
    std::string digits = text.substr(0, e);
    int power = e < text.size() ? std::stoi(text.substr(e + 1)) : 0;
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        power -= static_cast<int>(digits.size() - point - 1);
        digits.erase(point, 1);
    }
    for (; digits.size() > 1 && digits.back() == '0'; ++power) digits.pop_back();
    const auto sign = static_cast<std::uint32_t>(*answer < 0);
    const auto stored_power = static_cast<std::uint32_t>(power - least_power);
    return (((sign << power_bits) | stored_power) << figure_bits) | static_cast<std::uint32_t>(std::stoul(digits));
}

std::optional<double> unpacked(std::uint32_t bits) {
    if (bits == blank) return std::nullopt;
    const int power = static_cast<int>((bits >> figure_bits) % (1U << power_bits)) + least_power;
    const std::string sign = bits >> (figure_bits + power_bits) != 0 ? "-" : "";
    return parse_number(sign + std::to_string(bits % (1U << figure_bits)) + "e" + std::to_string(power));
}

/// Differs if anything does that the student's numbers or the meaning of the answers depend on.
std::uint64_t key_of(const AssignmentRules& rules, std::string_view student) {
    std::uint64_t key = student_seed(rules, student);
    for (const Unknown& unknown : asked_in(rules)) {
        key = scrambled(scrambled(key, unknown.name), unknown.unit);
        key = scrambled(key, format_number(value_for(rules, unknown, student)));
    }
    return key;
}

std::uint32_t check_of(std::uint64_t key, const CodeGroups& groups) {
    for (const std::uint32_t group : groups) key = scrambled(key ^ group);
    return key & group_mask;
}

/// So that nobody reads a neighbour's answer off their code.
std::uint32_t veil(std::uint64_t key, std::size_t index) { return scrambled(key + index + 1) & group_mask; }

bool is_dash(char32_t point) { return point == '-' || point == U'−' || (point >= 0x2010 && point <= 0x2015); }

}  // namespace

bool is_code_letter(char32_t point) {
    return (point >= '0' && point <= '9') || (point >= 'a' && point <= 'z') || (point >= 'A' && point <= 'Z');
}

std::optional<std::uint32_t> group_in(std::u32string_view text) {
    if (text.size() < group_letters) return std::nullopt;
    std::uint32_t bits = 0;
    for (const char32_t point : text.substr(0, group_letters)) {
        if (!is_code_letter(point)) return std::nullopt;
        char letter = static_cast<char>(point >= 'a' ? point - 'a' + 'A' : point);
        if (letter == 'O') letter = '0';
        if (letter == 'I' || letter == 'L') letter = '1';
        const std::size_t digit = alphabet.find(letter);
        if (digit == std::string_view::npos) return std::nullopt;
        bits = bits << 5 | static_cast<std::uint32_t>(digit);
    }
    return bits;
}

std::vector<Unknown> asked_in(const AssignmentRules& rules) {
    std::vector<Unknown> asked = rules.unknowns;
    std::erase_if(asked, [](const Unknown& unknown) { return !unknown.asked; });
    return asked;
}

double parse_answer(const Scene& scene, const Setup& setup, const Unknown& unknown, std::string_view text) {
    if (uses_hidden(setup, text) || std::none_of(text.begin(), text.end(), is_digit))
        throw BadInput("an answer is a number, with or without a unit");
    const double answer = in_parameter_unit(scene, unknown.name, trim(text));
    if (answer != 0 && (std::abs(answer) < 1e-55 || std::abs(answer) > 1e55))
        throw BadInput("a code holds answers from 1e-55 to 1e55 in size");
    return answer;
}

std::string code_group(std::uint64_t bits) {
    std::string letters(group_letters, ' ');
    for (std::size_t i = group_letters; i-- > 0; bits >>= 5) letters[i] = alphabet[bits % alphabet.size()];
    return letters;
}

std::string answer_code(const AssignmentRules& rules, std::string_view student,
                        const std::vector<std::optional<double>>& answers) {
    const std::uint64_t key = key_of(rules, student);
    CodeGroups groups;
    std::string code = std::string(student) + ": ";
    for (const std::optional<double>& answer : answers) {
        groups.push_back(packed(answer) ^ veil(key, groups.size()));
        code += code_group(groups.back()) + "-";
    }
    return code + code_group(check_of(key, groups));
}

std::string typed_answer(const AssignmentRules& rules, const Unknown& unknown) {
    const auto found = rules.answers.find(unknown.name);
    return found == rules.answers.end() ? "" : found->second;
}

std::string code_to_hand_in(const Scene& scene, const Setup& setup) {
    const AssignmentRules& rules = *setup.assignment;
    std::vector<std::optional<double>> answers;
    for (const Unknown& unknown : asked_in(rules)) {
        try {
            answers.emplace_back(parse_answer(scene, setup, unknown, typed_answer(rules, unknown)));
        } catch (const BadInput&) {
            answers.emplace_back();  // it is blank, or was written into the file by hand
        }
    }
    const bool all_blank = std::count(answers.begin(), answers.end(), std::nullopt) == std::ssize(answers);
    return rules.student.empty() || all_blank ? "" : answer_code(rules, rules.student, answers);
}

std::size_t code_length(std::size_t groups) { return groups * (group_letters + 1) - 1; }

CodeGroups code_at(std::u32string_view line, std::size_t at, std::size_t count) {
    const std::size_t end = at + code_length(count);
    if (end > line.size() || (at > 0 && is_code_letter(line[at - 1])) ||
        (end < line.size() && is_code_letter(line[end])))
        return {};
    CodeGroups groups;
    for (std::size_t i = at; i < end; i += group_letters + 1) {
        const std::optional<std::uint32_t> group = group_in(line.substr(i));
        if (!group || (i > at && !is_dash(line[i - 1]))) return {};
        groups.push_back(*group);
    }
    return groups;
}

bool is_code_of(const AssignmentRules& rules, std::string_view student, CodeGroups code) {
    const std::uint32_t check = code.back();
    code.pop_back();
    return check_of(key_of(rules, student), code) == check;
}

std::vector<std::optional<double>> answers_in(const AssignmentRules& rules, std::string_view student,
                                              const CodeGroups& code) {
    const std::uint64_t key = key_of(rules, student);
    std::vector<std::optional<double>> answers(code.size() - 1);
    for (std::size_t i = 0; i < answers.size(); ++i) answers[i] = unpacked(code[i] ^ veil(key, i));
    return answers;
}

}  // namespace freebody
