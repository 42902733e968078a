#include "scene/support.hpp"

#include <algorithm>
#include <cstdlib>

namespace freebody {
namespace {

testing::AssertionResult says_once(const std::string& message, const std::vector<std::string>& words) {
    if (std::count(message.begin(), message.end(), '\n') > 1)
        return testing::AssertionFailure() << "several:\n" << message;
    return says(message, words);
}

}  // namespace

std::string scene_text(std::string members) {
    std::replace(members.begin(), members.end(), '`', '"');
    return "{\"freebody\": 2, " + members + "}";
}

Scene scene_of(const std::string& members) { return read_scene(scene_text(members)).scene; }

Setup setup_of(const std::string& members) { return compile(scene_of(members)); }

std::string ball_with(const std::string& keys) {
    return "`bodies`: [{`name`: `ball`, `shape`: `sphere`, `radius`: 0.5, " + keys + "}]";
}

std::string message_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const BadInput& error) {
        return describe("", error.problems(), error.problems().size());
    }
    return "";
}

testing::AssertionResult says(const std::string& message, const std::vector<std::string>& words) {
    if (message.empty()) return testing::AssertionFailure() << "nothing was said";
    for (std::string word : words) {
        std::replace(word.begin(), word.end(), '`', '"');
        if (message.find(word) == std::string::npos)
            return testing::AssertionFailure() << "no " << word << " in: " << message;
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult refused(const std::string& members, const std::vector<std::string>& words) {
    return says_once(message_of([&] { setup_of(members); }), words);
}

testing::AssertionResult warned(const std::string& members, const std::vector<std::string>& words) {
    return says_once(describe("", setup_of(members).warnings), words);
}

testing::AssertionResult near(const Vec3& found, const Vec3& expected, double tolerance) {
    if (length(found - expected) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "found (" << found.x << ", " << found.y << ", " << found.z << ")";
}

int trials(int usual) { return std::getenv("FREEBODY_FULL") != nullptr ? 50 * usual : usual; }

}  // namespace freebody
