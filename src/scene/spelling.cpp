// The spelling suggestions of text.hpp.
#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <numeric>

#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr std::size_t longest_compared = 64;

std::u32string letters_of(std::string_view word) {
    return to_code_points(fold(word.substr(0, 4 * longest_compared))).substr(0, longest_compared);
}

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edits_between(const std::u32string& a, const std::u32string& b) {
    std::array<std::size_t, longest_compared + 1> before_last{};
    std::array<std::size_t, longest_compared + 1> last{};
    std::array<std::size_t, longest_compared + 1> row{};
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        std::copy_n(last.begin(), b.size() + 1, before_last.begin());
        std::copy_n(row.begin(), b.size() + 1, last.begin());
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], before_last[j - 2] + 1);
        }
    }
    return row[b.size()];
}

}  // namespace

std::string nearest(std::string_view word, std::span<const std::string> candidates) {
    const std::u32string letters = letters_of(word);
    std::size_t min = std::numeric_limits<std::size_t>::max();
    std::string_view best;
    for (const std::string& candidate : candidates) {
        const std::u32string other = letters_of(candidate);
        // People slip on a first letter least often, so that settles a tie.
        const bool starts_alike = letters.substr(0, 1) == other.substr(0, 1);
        const std::size_t cost = 2 * edits_between(letters, other) + (starts_alike ? 0 : 1);
        if (cost >= min) continue;
        min = cost;
        best = candidate;
    }
    return std::string(best);
}

bool is_misspelling(std::string_view word, std::string_view right) {
    const std::u32string letters = letters_of(right);
    return !right.empty() && edits_between(letters_of(word), letters) <= 1 + letters.size() / 4;
}

std::string did_you_mean(std::string_view word, std::span<const std::string> candidates) {
    const std::string best = nearest(word, candidates);
    if (best.empty()) return "";
    return is_misspelling(word, best) ? "; did you mean " + in_quotes(best) + "?"
                                      : "; the nearest is " + in_quotes(best);
}

}  // namespace freebody
