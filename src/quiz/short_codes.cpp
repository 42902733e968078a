#include "quiz/short_codes.hpp"

#include <algorithm>

#include "lab/answer_code.hpp"
#include "quiz/markup_text.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr std::size_t letters_a_group = 5;

struct LooseCode {
    CodeGroups groups;  ///< none if there is no code here
    std::size_t end = 0;
    bool is_whole = false;   ///< with a dash between each two groups, as it was given
    bool is_likely = false;  ///< no ordinary word looks so
};

/// Its dashes may have been dropped, or have become spaces or a line's end and a mail's quoting.
LooseCode loose_code_at(std::u32string_view line, std::size_t at, std::size_t count) {
    constexpr std::size_t widest_gap = 8;
    if (at > 0 && is_code_letter(line[at - 1])) return {};
    LooseCode code{.end = at};
    while (code.groups.size() < count) {
        for (std::size_t gap = 0;
             !code.groups.empty() && gap < widest_gap && code.end < line.size() && !is_code_letter(line[code.end]);
             ++gap)
            ++code.end;
        const std::optional<std::uint32_t> group = group_in(line.substr(code.end));
        if (!group) return {};
        code.groups.push_back(*group);
        code.end += letters_a_group;
    }
    if (code.end < line.size() && is_code_letter(line[code.end])) return {};
    const std::u32string_view typed = line.substr(at, code.end - at);
    code.is_whole = !code_at(line, at, count).empty();
    code.is_likely =
        std::any_of(typed.begin(), typed.end(), is_digit) ||
        std::none_of(typed.begin(), typed.end(), [](char32_t point) { return point >= 'a' && point <= 'z'; });
    return code;
}

bool ends_cell(char32_t point) { return std::u32string_view(U",;\"\t\n|<>").find(point) != std::u32string_view::npos; }
bool ends_word(char32_t point) {
    return ends_cell(point) || is_space(point) || std::u32string_view(U":([*").find(point) != std::u32string_view::npos;
}

/// The shortest run of words at the end of `before` that the code bears out, so a date or an address may lead.
std::optional<std::string> name_ending(const AssignmentRules& rules, std::u32string_view before,
                                       const CodeGroups& groups, std::size_t longest) {
    while (!before.empty() && (ends_word(before.back()) || before.back() == '-')) before.remove_suffix(1);
    for (std::size_t size = 1; size <= std::min(before.size(), longest); ++size) {
        const std::size_t start = before.size() - size;
        if (ends_word(before[start]) || (start > 0 && !ends_word(before[start - 1]))) continue;
        std::string name = to_utf8(before.substr(start));
        std::replace_if(
            name.begin(), name.end(), [](char c) { return c == '\n' || c == '\t'; }, ' ');
        if (is_code_of(rules, name, groups)) return name;
    }
    return std::nullopt;
}

/// Any run of words in `text`; or two cells that hold a family name and then a given one.
std::optional<std::string> name_within(const AssignmentRules& rules, std::u32string_view text,
                                       const CodeGroups& groups) {
    constexpr std::size_t longest = 60;
    std::string last_cell;
    std::size_t cell_start = 0;
    for (std::size_t end = 1; end <= text.size(); ++end) {
        if (end < text.size() && !ends_word(text[end])) continue;
        if (auto name =
                ends_word(text[end - 1]) ? std::nullopt : name_ending(rules, text.substr(0, end), groups, longest))
            return name;
        if (end < text.size() && !ends_cell(text[end])) continue;
        const std::string cell(trim(to_utf8(text.substr(cell_start, end - cell_start))));
        cell_start = end + 1;
        if (student_key(cell).empty()) continue;
        if (std::string name = std::string(cell).append(" ").append(last_cell);
            !last_cell.empty() && is_code_of(rules, name, groups))
            return name;
        last_cell = cell;
    }
    return std::nullopt;
}

/// Each name that is tried has one chance in 33 million of passing falsely, so only a likely code is searched for
/// widely.
std::optional<std::string> author_of(const AssignmentRules& rules, std::u32string_view before,
                                     std::u32string_view after, const LooseCode& code) {
    constexpr std::size_t reach = 400;
    std::optional<std::string> name = name_ending(rules, before, code.groups, 2 * longest_student_name);
    if (name || !(code.is_likely || code.is_whole)) return name;
    name = name_within(rules, before.substr(before.size() - std::min(before.size(), reach)), code.groups);
    // A name that follows may be the next code's.
    after = after.substr(0, reach);
    for (std::size_t at = 0; at < after.size(); ++at) {
        if (loose_code_at(after, at, code.groups.size()).is_likely) return name;
    }
    return name ? name : name_within(rules, after, code.groups);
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
        const LooseCode code = at >= used ? loose_code_at(line, at, count) : LooseCode{};
        if (code.groups.empty()) continue;
        const std::optional<std::string> student =
            author_of(rules, line.substr(used, at - used), line.substr(code.end), code);
        if (!student) {
            if (code.is_whole && at >= 2 &&
                (line.substr(at - 2, 2) == U": " || (code.is_likely && ends_cell(line[at - 1]))))
                stray_end = code.end;
            continue;
        }
        if (stray_end > used && stray_end <= line.rfind(to_code_points(*student), at))
            found.push_back(refused_hand_in(to_utf8(line.substr(used, stray_end - used)), no_match));
        found.push_back(from_short_code(rules, *student, code.groups));
        used = code.end;
    }
    if (stray_end > used) {
        found.push_back(refused_hand_in(to_utf8(line.substr(used)), no_match));
    } else if (found.empty()) {
        std::string form = "NAME: XXXXX";
        for (std::size_t i = 1; i < count; ++i) form += "-XXXXX";
        const bool nameless = !code_at(line, std::min(line.find_first_not_of(U" \t"), line.size()), count).empty();
        found.push_back(refused_hand_in(
            text, (nameless ? "the name is missing; a code" : "no code was found; one") + (" looks like " + form)));
    }
    return found;
}

std::ptrdiff_t count_good(const std::vector<HandIn>& all) {
    return std::count_if(all.begin(), all.end(), [](const HandIn& each) { return each.refusal.empty(); });
}

/// What looks like markup may be part of a name, so it is read both ways.
std::vector<HandIn> codes_in_any_markup(const AssignmentRules& rules, std::string_view text) {
    std::vector<HandIn> as_typed = short_codes_in(rules, text);
    const std::string words = without_markup(text);
    if (words == text) return as_typed;
    std::vector<HandIn> in_words = short_codes_in(rules, words);
    return count_good(in_words) > count_good(as_typed) ? in_words : as_typed;
}

}  // namespace

std::vector<HandIn> take_short_codes(const AssignmentRules& rules, std::string_view line, std::string_view& rest) {
    constexpr int max_more_lines = 4;
    std::vector<HandIn> found = codes_in_any_markup(rules, line);
    std::size_t end = 0;
    for (int more = 0; count_good(found) == 0 && more < max_more_lines && end < rest.size(); ++more) {
        end = std::min(rest.find('\n', end + 1), rest.size());
        // If the later lines make sense alone, this one is no part of them.
        if (count_good(codes_in_any_markup(rules, rest.substr(0, end))) > 0) break;
        std::vector<HandIn> joined = codes_in_any_markup(rules, std::string(line).append(rest.substr(0, end)));
        if (count_good(joined) == 0) continue;
        rest.remove_prefix(end);
        return joined;
    }
    return found;
}

}  // namespace freebody
