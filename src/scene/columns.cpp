// Readings and values typed outside the scene, as on the command line.
#include <algorithm>

#include "scene/formula/evaluator.hpp"
#include "scene/limits.hpp"
#include "scene/setup.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

bool is_reading(const Vocabulary& words, std::string_view text) {
    try {
        reading_called(words, words_of_column(text));
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

/// Where the column that starts `list` ends.
std::size_t end_of_column(const Vocabulary& words, std::string_view list) {
    // A name may hold commas, brackets and apostrophes with no quotes round it, so a whole reading comes first.
    constexpr int max_commas_in_a_reading = 8;
    std::size_t end = 0;
    for (int i = 0; i <= max_commas_in_a_reading && end < std::min(list.size(), limits::formula_characters); ++i) {
        end = std::min(list.find(',', end + (i > 0 ? 1 : 0)), list.size());
        const std::string_view column = trim(list.substr(0, end));
        if (find_parameter(words, column) || is_reading(words, column)) return end;
    }
    int depth = 0;
    char quote = 0;
    for (end = 0; end < list.size(); ++end) {
        const char c = list[end];
        const auto letter_at = [&](std::size_t at) {
            return at < list.size() && is_letter(static_cast<unsigned char>(list[at]));
        };
        if (quote != 0) {
            if (c == quote && !letter_at(end + 1)) quote = 0;
        } else if ((c == '\'' || c == '"') && (end == 0 || !letter_at(end - 1))) {
            quote = c;
        } else if (c == ',' && depth <= 0) {
            break;
        } else if (c == '(' || c == ')') {
            depth += c == '(' ? 1 : -1;
        }
    }
    return end;
}

}  // namespace

Formula parse_column(const Setup& setup, std::string_view text) {
    return formula_aside(*setup.vocabulary, Value{std::string(text)});
}

std::vector<std::string> split_columns(const Setup& setup, std::string_view list) {
    std::vector<std::string> columns;
    while (true) {
        const std::size_t end = end_of_column(*setup.vocabulary, list);
        columns.emplace_back(trim(list.substr(0, end)));
        if (end == list.size()) return columns;
        list.remove_prefix(end + 1);
    }
}

double evaluate_value(const Setup& setup, std::string_view text, const Dimension& dimension) {
    return number_aside(*setup.vocabulary, Value{std::string(text)}, dimension);
}

}  // namespace freebody
