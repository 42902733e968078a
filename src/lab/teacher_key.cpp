#include "lab/teacher_key.hpp"

#include <algorithm>
#include <random>

#include "lab/answer_code.hpp"
#include "math/scramble.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr int teacher_key_groups = 4;

std::string spelt_code(const CodeGroups& groups) {
    std::string code;
    for (const std::uint32_t group : groups) code += (code.empty() ? "" : "-") + code_group(group);
    return code;
}

}  // namespace

std::string random_code(int groups) {
    std::random_device source;
    CodeGroups drawn;
    for (int i = 0; i < groups; ++i) drawn.push_back(source());
    return spelt_code(drawn);
}

std::string new_teacher_key() { return random_code(teacher_key_groups); }

std::vector<std::string> teacher_keys_in(std::string_view text) {
    std::u32string points = to_code_points(text);
    // Copied out by hand, a key may have spaces for its dashes.
    std::transform(points.begin(), points.end(), points.begin(),
                   [](char32_t point) { return point != '\n' && is_space(point) ? U'-' : narrowed(point); });
    std::vector<std::string> keys;
    for (std::size_t at = 0; at < points.size(); ++at) {
        const CodeGroups groups = code_at(points, at, teacher_key_groups);
        if (!groups.empty()) keys.push_back(spelt_code(groups));
    }
    return keys;
}

std::string marking_key_for(std::string_view seed, std::string_view secret) {
    const std::uint64_t digest = scrambled(scrambled(1, seed), fold(secret));
    return seed_text(digest);
}

std::optional<std::string> teacher_key_for(const AssignmentRules& rules, std::string_view text) {
    for (const std::string& key : teacher_keys_in(text)) {
        if (rules.marking_key == marking_key_for(rules.class_seed, key)) return key;
    }
    return std::nullopt;
}

bool may_mark(const AssignmentRules& rules, std::string_view secret) {
    return rules.marking_key.empty() || rules.marking_key == marking_key_for(rules.class_seed, secret) ||
           teacher_key_for(rules, secret);
}

}  // namespace freebody
