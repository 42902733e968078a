#include "lab/marking.hpp"

#include <algorithm>
#include <cmath>
#include <map>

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

using Groups = std::vector<std::uint32_t>;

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

std::uint32_t check_of(std::uint64_t key, const Groups& groups) {
    for (const std::uint32_t group : groups) key = scrambled(key ^ group);
    return key & group_mask;
}

/// So that nobody reads a neighbour's answer off their code.
std::uint32_t veil(std::uint64_t key, std::size_t index) { return scrambled(key + index + 1) & group_mask; }

bool is_code_letter(char32_t point) {
    return (point >= '0' && point <= '9') || (point >= 'a' && point <= 'z') || (point >= 'A' && point <= 'Z');
}

bool is_dash(char32_t point) { return point == '-' || point == U'−' || (point >= 0x2010 && point <= 0x2015); }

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

std::size_t code_length(std::size_t groups) { return groups * (group_letters + 1) - 1; }

/// Empty unless a whole word of that many groups starts at `at`.
Groups groups_at(std::u32string_view line, std::size_t at, std::size_t count) {
    const std::size_t end = at + code_length(count);
    if (end > line.size() || (at > 0 && is_code_letter(line[at - 1])) ||
        (end < line.size() && is_code_letter(line[end])))
        return {};
    Groups groups;
    for (std::size_t i = at; i < end; i += group_letters + 1) {
        const std::optional<std::uint32_t> group = group_in(line.substr(i));
        if (!group || (i > at && !is_dash(line[i - 1]))) return {};
        groups.push_back(*group);
    }
    return groups;
}

bool parts_cells(char32_t point) { return is_space(point) || point == ',' || point == ';' || point == '"'; }

/// The name is the shortest run of words before the code that its check bears out, so a date or an address may lead.
std::optional<std::string> author_of(const AssignmentRules& rules, std::u32string_view before, Groups groups) {
    const std::uint32_t check = groups.back();
    groups.pop_back();
    while (!before.empty() && (parts_cells(before.back()) || before.back() == ':')) before.remove_suffix(1);
    for (std::size_t size = 1; size <= std::min(before.size(), 2 * longest_student_name); ++size) {
        const std::size_t start = before.size() - size;
        if (start > 0 && !parts_cells(before[start - 1])) continue;
        std::string name = to_utf8(before.substr(start));
        if (check_of(key_of(rules, name), groups) == check) return name;
    }
    return std::nullopt;
}

MarkedLine marked(const AssignmentRules& rules, const std::string& student, const Groups& groups, double tolerance) {
    MarkedLine line{.student = student};
    const std::uint64_t key = key_of(rules, student);
    for (const Unknown& unknown : asked_in(rules)) {
        const std::size_t index = line.answers.size();
        MarkedAnswer answer{unpacked(groups[index] ^ veil(key, index)), value_for(rules, unknown, student)};
        constexpr double rounding = 1e-12;
        answer.right =
            answer.given && std::abs(*answer.given - answer.truth) <= (tolerance + rounding) * std::abs(answer.truth);
        line.score += answer.right ? 1 : 0;
        line.answers.push_back(answer);
    }
    return line;
}

MarkedLine refused(std::u32string_view text, std::string cause) {
    constexpr std::size_t most_shown = 200;
    return {.student = std::string(trim(to_utf8(text.substr(0, most_shown)))),
            .note = "not marked: " + std::move(cause)};
}

std::vector<MarkedLine> mark_line(const AssignmentRules& rules, std::string_view text, double tolerance) {
    constexpr const char* no_match = "the name or the code is mistyped, or it is for another assignment";
    const std::size_t count = asked_in(rules).size() + 1;
    std::u32string points = to_code_points(text);
    std::transform(points.begin(), points.end(), points.begin(), narrowed);
    const std::u32string_view line = points;
    std::vector<MarkedLine> found;
    std::size_t used = 0;       // the end of the last good code
    std::size_t stray_end = 0;  // of the last that failed its check, which may yet be part of a name: Marie-Paige
    for (std::size_t at = 0; at < line.size(); ++at) {
        const Groups groups = groups_at(line, at, count);
        if (groups.empty()) continue;
        const std::optional<std::string> student = author_of(rules, line.substr(used, at - used), groups);
        if (!student) {
            if (at >= 2 && line.substr(at - 2, 2) == U": ") stray_end = at + code_length(count);
            continue;
        }
        if (stray_end > used && stray_end <= line.rfind(to_code_points(*student), at))
            found.push_back(refused(line.substr(used, stray_end - used), no_match));
        found.push_back(marked(rules, *student, groups, tolerance));
        used = at + code_length(count);
    }
    if (stray_end > used) {
        found.push_back(refused(line.substr(used), no_match));
    } else if (found.empty()) {
        found.push_back(refused(line, "there is no name with a code of " + std::to_string(count) + " groups here"));
    }
    return found;
}

void note_repeats(std::vector<MarkedLine>& lines) {
    std::map<std::string, int> counts;
    for (const MarkedLine& line : lines) counts[student_key(line.student)] += line.answers.empty() ? 0 : 1;
    for (MarkedLine& line : lines) {
        const int count = counts[student_key(line.student)];
        if (count > 1 && !line.answers.empty()) line.note = "one of " + std::to_string(count) + " codes in this name";
    }
}

}  // namespace

std::vector<Unknown> asked_in(const AssignmentRules& rules) {
    std::vector<Unknown> asked = rules.unknowns;
    std::erase_if(asked, [](const Unknown& unknown) { return !unknown.asked; });
    return asked;
}

double parse_answer(const Scene& scene, const Setup& setup, const Unknown& unknown, std::string_view text) {
    if (uses_hidden(setup, text)) throw BadInput("an answer is a number, with or without a unit");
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
    Groups groups;
    std::string code = std::string(student) + ": ";
    for (const std::optional<double>& answer : answers) {
        groups.push_back(packed(answer) ^ veil(key, groups.size()));
        code += code_group(groups.back()) + "-";
    }
    return code + code_group(check_of(key, groups));
}

std::string marking_key_for(std::string_view seed, std::string_view password) {
    const std::uint64_t digest = scrambled(scrambled(1, seed), fold(password));
    return code_group(digest >> 25) + code_group(digest);
}

bool may_mark(const AssignmentRules& rules, std::string_view password) {
    return rules.marking_key.empty() || rules.marking_key == marking_key_for(rules.class_seed, password);
}

std::vector<MarkedLine> mark(const AssignmentRules& rules, std::string_view pasted, double tolerance) {
    const std::string text = decode_text(pasted);
    std::vector<MarkedLine> lines;
    int number = 0;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find('\n', begin), text.size());
        const std::string_view line = std::string_view(text).substr(begin, end - begin);
        begin = end + 1;
        ++number;
        if (student_key(line).empty()) continue;
        for (MarkedLine& found : mark_line(rules, line, tolerance)) {
            found.number = number;
            lines.push_back(std::move(found));
        }
    }
    note_repeats(lines);
    return lines;
}

std::string marks_as_csv(const AssignmentRules& rules, const std::vector<MarkedLine>& lines, const CsvStyle& style) {
    const std::vector<Unknown> asked = asked_in(rules);
    CsvLine row(style);
    for (const char* heading : {"student", "score", "out of"}) row.add_text(heading);
    for (const Unknown& unknown : asked) {
        row.add_heading(unknown.name + " answered", unknown.unit);
        row.add_heading(unknown.name + " true", unknown.unit);
        row.add_heading(unknown.name + " error", "%");
        row.add_heading(unknown.name + " mark", "");
    }
    row.add_text("note");
    std::string csv(row.finish());
    for (const MarkedLine& line : lines) {
        row.add_text(line.student);
        if (line.answers.empty()) {
            for (std::size_t i = 0; i < 2 + 4 * asked.size(); ++i) row.add_number(std::nullopt);
        } else {
            row.add_number(line.score);
            row.add_number(static_cast<double>(asked.size()));
        }
        for (const MarkedAnswer& answer : line.answers) {
            row.add_number(answer.given);
            row.add_number(answer.truth);
            const double percent = 100 * (answer.given.value_or(0) - answer.truth) / std::abs(answer.truth);
            row.add_number(answer.given ? std::optional(std::round(100 * percent) / 100) : std::nullopt);
            row.add_number(answer.right ? 1 : 0);
        }
        row.add_text(line.note);
        csv += row.finish();
    }
    return csv;
}

}  // namespace freebody
