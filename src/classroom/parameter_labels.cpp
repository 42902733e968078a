// What a parameter is called where a teacher or a student meets it.
#include <algorithm>

#include "classroom/classroom.hpp"
#include "scene/assignment.hpp"
#include "scene/edit/references.hpp"
#include "scene/text.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// From the scene, since a hidden parameter's slider is not in the setup.
const std::string* slider_label(const Scene& scene, const std::string& parameter) {
    const Value* lesson = scene.root.find("lesson");
    if (lesson == nullptr) return nullptr;
    for (const Value& slider : lesson->elements_at("sliders")) {
        if (trim(*slider.text_at("parameter")) == parameter) return slider.text_at("label");
    }
    return nullptr;
}

/// `length of spring`; empty if the path is in no named thing.
std::string place_in_words(const Scene& scene, const Path& path) {
    if (path.size() < 2) return "";
    if (path[0] == Path::value_type("world")) return std::get<std::string>(path[1]);
    const std::string* name = find_at(scene.root, {path[0], path[1]})->text_at("name");
    const std::string* key = path.size() > 2 ? std::get_if<std::string>(&path[2]) : nullptr;
    if (name == nullptr || key == nullptr) return "";
    std::string words = *key == "on" ? "position" : *key;
    std::replace(words.begin(), words.end(), '_', ' ');
    return words + " of " + *name;
}

/// The first key whose whole value it is, or else the first that uses it.
std::string use_in_words(const Workspace& workspace, const std::string& parameter) {
    std::string in_formula;
    for (const Reference& reference : references_in(workspace.scene())) {
        if (reference.role != Reference::Role::value) continue;
        const bool alone = trim(reference.text) == parameter;
        if (!alone &&
            (!in_formula.empty() || !mentions_any(*workspace.setup().vocabulary, {reference.text}, {parameter})))
            continue;
        std::string place = place_in_words(workspace.scene(), reference.path);
        if (place.empty()) continue;
        if (alone) return place;
        in_formula = "in the " + place;
    }
    return in_formula;
}

}  // namespace

std::string label_for(const Workspace& workspace, const std::string& parameter) {
    if (const std::string* label = slider_label(workspace.scene(), parameter)) return *label;
    const std::string use = use_in_words(workspace, parameter);
    return use.empty() ? parameter : parameter + " (" + use + ")";
}

}  // namespace freebody
