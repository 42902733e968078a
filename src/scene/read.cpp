// From a file's text to a Scene, and back.
#include <utility>

#include "scene/compile/compilation.hpp"
#include "scene/file/built_in.hpp"
#include "scene/file/json.hpp"
#include "scene/file/keys.hpp"
#include "scene/file/page.hpp"
#include "scene/limits.hpp"
#include "scene/migration.hpp"
#include "scene/parameter_units.hpp"
#include "scene/text.hpp"

namespace freebody {

LoadedScene read_scene(std::string_view saved) {
    if (saved.size() > limits::file_bytes) throw BadInput(limits::file_too_large);
    const std::string text = plain_text(saved);
    const StrictJson json = to_strict_json(is_page(text) ? scene_in_page(text) : text);
    if (json.text.find_first_not_of(" \n") == std::string::npos) {
        throw BadInput(json.had_comments ? "the file is empty but for comments" : "the file is empty");
    }
    LoadedScene loaded{{parse_json(json.text)}, json.had_comments};
    std::vector<Problem> problems = settle_keys(loaded.scene);
    loaded.changes = migrate(loaded.scene);
    refuse_other_formats(loaded.scene);  // a newer format's keys are no mistakes
    if (problems.empty()) return loaded;
    const std::vector<Problem> more = work_out(loaded.scene).problems;
    problems.insert(problems.end(), more.begin(), more.end());
    throw BadInput(std::move(problems));
}

LoadedScene load_scene(const std::string& id) {
    std::vector<std::string> ids;
    for (const BuiltInFile& file : built_in_files()) {
        if (file.id == id) return read_scene(file.bytes);
        ids.emplace_back(file.id);
    }
    throw BadInput("there is no such file or built-in scene" +
                   (is_misspelling(id, nearest(id, ids)) ? did_you_mean(id, ids) : ""));
}

std::string write_scene(const Scene& scene) {
    Scene tidy = scene;
    std::vector<Problem> problems = settle_keys(tidy);
    if (!problems.empty()) throw BadInput(std::move(problems));
    write_out_units(tidy);
    return json_page(tidy.root);
}

std::vector<BuiltIn> built_in_scenes() {
    std::vector<BuiltIn> scenes;
    for (const BuiltInFile& file : built_in_files()) {
        const Scene scene = read_scene(file.bytes).scene;
        const std::string* title = scene.root.text_at("title");
        scenes.push_back({std::string(file.id), title != nullptr ? *title : ""});
    }
    return scenes;
}

}  // namespace freebody
