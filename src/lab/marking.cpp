#include "lab/marking.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "scene/text.hpp"

namespace freebody {
namespace {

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

MarkedLine marked(const AssignmentRules& rules, const std::string& student, const CodeGroups& groups,
                  double tolerance) {
    MarkedLine line{.student = student};
    const std::vector<std::optional<double>> given = answers_in(rules, student, groups);
    for (const Unknown& unknown : asked_in(rules)) {
        MarkedAnswer answer{given[line.answers.size()], value_for(rules, unknown, student)};
        constexpr double rounding = 1e-12;
        answer.right =
            answer.given && std::abs(*answer.given - answer.truth) <= (tolerance + rounding) * std::abs(answer.truth);
        line.score += answer.right ? 1 : 0;
        line.answers.push_back(answer);
    }
    return line;
}

MarkedLine refused(std::u32string_view text, std::string cause) {
    constexpr std::size_t max_shown = 200;
    return {.student = std::string(trim(to_utf8(text.substr(0, max_shown)))),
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
        const CodeGroups groups = code_at(line, at, count);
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
        std::string form = "NAME: XXXXX";
        for (std::size_t i = 1; i < count; ++i) form += "-XXXXX";
        const bool nameless = !code_at(line, std::min(line.find_first_not_of(U" \t"), line.size()), count).empty();
        found.push_back(refused(
            line, (nameless ? "the name is missing; a code" : "no code was found; one") + (" looks like " + form)));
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
