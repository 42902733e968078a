#include "puzzle/progress.hpp"

#include <algorithm>
#include <array>

#include "puzzle/identity.hpp"
#include "scene/file/json.hpp"
#include "scene/problem.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr double progress_format = 1;
constexpr std::array<std::string_view, 3> star_words{"reached", "predicted", "understood"};

std::set<Star> stars_in(const Member& level) {
    if (level.value.list() == nullptr) throw BadInput("the stars of " + in_quotes(level.key) + " are not a list");
    std::set<Star> stars;
    for (const Value& word : *level.value.list()) {
        const auto* found =
            std::find(star_words.begin(), star_words.end(), word.text() != nullptr ? fold(*word.text()) : "");
        if (found == star_words.end()) throw BadInput(json_line(word) + " is not a star");
        stars.insert(static_cast<Star>(found - star_words.begin()));
    }
    return stars;
}

}  // namespace

std::set<Star> stars_for(const Stars& progress, const std::string& identity, const std::string& source) {
    std::set<Star> all;
    for (const auto& [key, stars] : progress) {
        const std::string_view built_in = built_in_identity(key);
        if (built_in.empty() ? key == identity || key == source : built_in == identity)
            all.insert(stars.begin(), stars.end());
    }
    return all;
}

std::set<Star> stars_for_built_in(const Stars& progress, const std::string& id) {
    return stars_for(progress, std::string(built_in_identity(id)), id);
}

std::string write_progress(const Stars& progress) {
    Value::Object levels;
    for (const auto& [level, stars] : progress) {
        Value::List words;
        for (const Star star : stars) words.push_back({std::string(star_words[static_cast<std::size_t>(star)])});
        levels.push_back({level, {words}});
    }
    return json_page({Value::Object{{"freebody_progress", {progress_format}}, {"stars", {levels}}}});
}

Stars read_progress(std::string_view bytes) {
    const Value root = parse_json(to_strict_json(plain_text(bytes)).text);
    const Value* version = root.find("freebody_progress");
    const Value* levels = root.find("stars");
    if (version != nullptr && version->number() != nullptr && *version->number() > progress_format)
        throw BadInput("it is from a newer Freebody");
    if (version == nullptr || *version != Value{progress_format} || levels == nullptr || levels->object() == nullptr ||
        root.object()->size() != 2) {
        throw BadInput("it is not a record of stars");
    }
    Stars progress;
    for (const Member& level : *levels->object()) progress[level.key].merge(stars_in(level));
    return progress;
}

Stars merged(Stars a, const Stars& b) {
    for (const auto& [level, stars] : b) a[level].insert(stars.begin(), stars.end());
    return a;
}

}  // namespace freebody
