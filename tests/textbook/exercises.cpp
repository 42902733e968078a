#include "textbook/exercises.hpp"

#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "support/program.hpp"

namespace freebody::test {
namespace {

using Json = nlohmann::ordered_json;

/// Removes the key, and gives its value.
Json take(Json& object, const std::string& key, const Json& fallback = {}) {
    Json value = object.value(key, fallback);
    object.erase(key);
    return value;
}

std::string formula_text(const Json& value) { return value.is_string() ? value.get<std::string>() : value.dump(); }

void add_exercises(const std::string& name, Json scene, std::vector<Exercise>& exercises) {
    Exercise each;
    take(scene, "why").get_to(each.why);
    take(scene, "exact", true).get_to(each.stays_exact);
    take(scene, "stepped", 0.0).get_to(each.stepped_share);
    take(scene, "crowd", 0.0).get_to(each.crowd_share);
    for (Json& check : take(scene, "checks")) {
        const std::string expected = formula_text(take(check, "is"));
        const std::string scale = formula_text(take(check, "scale", 0));
        scene["measures"]["check" + std::to_string(each.checks.size())] = check;
        each.checks.push_back({check.dump(), expected, scale});
    }
    scene["freebody"] = 2;

    Json changes = take(scene, "also", Json::array());
    changes.insert(changes.begin(), Json::object());
    for (std::size_t i = 0; i < changes.size(); ++i) {
        Json changed = scene;
        if (i > 0) changed.at("parameters").update(changes[i]);
        if (i > 0) each.crowd_share = 0;  // a crowd is slow, so it has only the first numbers
        each.name = name + "_" + std::to_string(i);
        each.scene = changed.dump();
        exercises.push_back(each);
    }
}

}  // namespace

std::string with_bystanders(const std::string& scene) {
    Json crowded = Json::parse(scene);
    for (int i = 0; i < 130; ++i) {
        crowded["bodies"].push_back({{"name", "bystander" + std::to_string(i)},
                                     {"shape", "sphere"},
                                     {"radius", 0.25},
                                     {"mass", 0.01},
                                     {"position", {i, 0.25, 50}}});
    }
    return crowded.dump();
}

std::vector<Exercise> all_exercises() {
    const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(FREEBODY_PROBLEMS), {});
    std::vector<Exercise> exercises;
    for (const auto& file : files) {
        const Json problems = Json::parse(read_file(file));
        for (const auto& [name, problem] : problems.items()) {
            add_exercises(file.stem().string() + "_" + name, problem, exercises);
        }
    }
    return exercises;
}

}  // namespace freebody::test
