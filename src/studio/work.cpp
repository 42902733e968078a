#include "studio/work.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "math/scramble.hpp"
#include "scene/assignment.hpp"
#include "scene/edit/entities.hpp"
#include "scene/file/json.hpp"
#include "scene/path.hpp"
#include "workspace/files.hpp"
#include "workspace/note_values.hpp"

namespace freebody {
namespace {

constexpr double work_format = 1;

/// The places that trying a scene out can change.
std::vector<Path> settings_in(const Scene& scene) {
    std::vector<Path> paths{{"graphs"}, {"instruments"}, {"sweep"}, {"view", "velocity_arrows"}};
    for (const Member& parameter : scene.root.members_at("parameters")) paths.push_back({"parameters", parameter.key});
    return paths;
}

/// Only these are kept of a built-in scene that was tried out, so that a later release's corrections to it hold. Null
/// stands for what was taken away.
Value changed_settings(const Work& work) {
    Value settings{Value::Object{{"freebody", {format_version}}}};
    for (const Path& path : settings_in(work.base)) {
        const Value* before = find_at(work.base.root, path);
        const Value* now = find_at(work.scene.root, path);
        if (before == nullptr ? now != nullptr : now == nullptr || *now != *before)
            make_at(settings, path) = now != nullptr ? *now : Value{};
    }
    return settings;
}

Scene with_values_at_settings(Scene scene, const Value& settings) {
    for (const Path& path : settings_in(scene)) {
        const Value* value = find_at(settings, path);
        if (value != nullptr) *value == Value{} ? erase_at(scene.root, path) : void(make_at(scene.root, path) = *value);
    }
    return scene;
}

/// Settings that state no format are in the first. Only they are migrated, not the scene that they are put into.
Scene with_changed_settings(const Scene& base, const Value& settings) {
    Scene stored = with_values_at_settings(base, settings);
    const Value* format = settings.find("freebody");
    stored.root.set("freebody", format != nullptr ? *format : Value{1.0});
    const Value migrated = changed_settings({.base = base, .scene = read_scene(json_line(stored.root)).scene});
    return read_scene(json_line(with_values_at_settings(base, migrated).root)).scene;
}

/// A download is known by its scene's text, which migration changes.
void follow_migration(const std::string& stored, const Scene& scene, std::vector<std::string>& downloads) {
    std::replace(downloads.begin(), downloads.end(), std::to_string(scrambled(0, stored)), fingerprint_of(scene));
}

bool was_only_tried(const Work& work) {
    return !work.built_in.empty() && essentials_of(work.scene) == essentials_of(work.base);
}

bool was_only_named(const Work& work) {
    if (student_of(work).empty()) return false;
    Scene nameless = work.scene;
    erase_at(nameless.root, {"assignment", "student"});
    return nameless == work.base;
}

bool is_path(const std::string& source) { return source.starts_with('/'); }

}  // namespace

Work work_on(Scene scene, std::string source) {
    const bool built_in = is_built_in(source) && load_scene(source).scene == scene;
    return {.source = source, .built_in = built_in ? std::move(source) : "", .base = scene, .scene = std::move(scene)};
}

std::string title_of(const Work& work) { return title_of(work.scene, work.source); }

std::string student_of(const Work& work) {
    const Value* assignment = work.scene.root.find("assignment");
    return assignment != nullptr ? noted_text(*assignment, "student") : "";
}

std::string fingerprint_of(const Scene& scene) { return std::to_string(scrambled(0, json_line(scene.root))); }

bool is_saved(const Work& work) {
    return work.downloads.empty() ? work.scene == work.base : work.downloads.back() == fingerprint_of(work.scene);
}

bool is_blank(const Work& work) { return work.notes == Value{} && work.scene == work.base; }

std::vector<std::string> notes_in_words(const Value& notes) {
    constexpr std::array<std::pair<const char*, const char*>, 10> nouns{{{"quiz", "answers to questions"},
                                                                         {"prediction", "a prediction"},
                                                                         {"sketches", "a sketch"},
                                                                         {"guesses", "predicted forces"},
                                                                         {"sweep", "a sweep"},
                                                                         {"solve", "a question to solve"},
                                                                         {"data", "data"},
                                                                         {"conclusion", "a conclusion"},
                                                                         {"plan", "an assignment's settings"},
                                                                         {"codes", "codes to mark"}}};
    std::vector<std::string> found;
    for (const auto& [key, noun] : nouns) {
        if (notes.find(key) != nullptr) found.emplace_back(noun);
    }
    return found;
}

std::string contents_in_words(const Work& work) {
    std::vector<std::string> parts;
    if (find_at(work.scene.root, {"assignment", "answers"}) != nullptr) {
        parts.emplace_back("answers");
    } else if (was_only_named(work)) {
        parts.emplace_back("a name");
    } else if (work.scene != work.base) {
        parts.emplace_back(was_only_tried(work) ? "settings" : "changes to the scene");
    }
    for (std::string& noun : notes_in_words(work.notes)) {
        if (parts.empty() || !noun.starts_with(parts[0])) parts.push_back(std::move(noun));
    }
    std::string words;
    for (std::size_t i = 0; i < parts.size(); ++i)
        words += (i == 0 ? "" : i + 1 < parts.size() ? ", " : " and ") + parts[i];
    return words;
}

Bearing bearing_of(const Work& work, const Work& opened, bool from_file) {
    if (!opened.built_in.empty()) return work.built_in == opened.built_in ? Bearing::whole : Bearing::none;
    // A file that has one student's name in it never brings another's work.
    const std::string named = student_key(student_of(opened));
    if (!named.empty() && named != student_key(student_of(work))) return Bearing::none;
    if (is_path(opened.source)) {
        if (work.source != opened.source) return Bearing::none;
        return work.base == opened.scene ? Bearing::whole : Bearing::notes;
    }
    // A browser tells only a file's name, which says little, so the scene itself must be known again.
    if (opened.scene == empty_scene()) return Bearing::none;
    const bool began_so = work.built_in.empty() && work.base == opened.scene;
    if (began_so && (!from_file || work.downloads.empty())) return Bearing::whole;
    const std::vector<std::string>& saved = work.downloads;
    const auto version =
        saved.empty() ? saved.rend() : std::find(saved.rbegin(), saved.rend(), fingerprint_of(opened.scene));
    if (version == saved.rend()) return began_so ? Bearing::notes : Bearing::none;
    return version == saved.rbegin() ? Bearing::whole : Bearing::notes;
}

std::string write_work(const Work& work) {
    Value root{Value::Object{{"freebody_notebook", {work_format}},
                             {"serial", {work.serial}},
                             {"source", {work.source}},
                             {"downloads", note_of(work.downloads)},
                             {"notes", work.notes}}};
    work.built_in.empty() ? root.set("base", {json_line(work.base.root)}) : root.set("built_in", {work.built_in});
    if (!work.changed.empty()) root.set("changed", {work.changed});
    if (work.forked) root.set("forked", {true});
    if (was_only_tried(work)) {
        root.set("settings", changed_settings(work));
    } else if (work.scene != work.base) {
        root.set("scene", {json_line(work.scene.root)});
    }
    return json_line(root);
}

Work read_work(const std::string& text) {
    const Value root = parse_json(text);
    const double format = noted_number(root, "freebody_notebook");
    if (format != work_format)
        throw BadInput(format > work_format ? "it is from a newer Freebody" : "it is not a notebook");
    Work work{noted_text(root, "source"), noted_text(root, "built_in")};
    if (!work.built_in.empty() && !is_built_in(work.built_in)) throw BadInput("its scene is not in this Freebody");
    work.base = (work.built_in.empty() ? read_scene(noted_text(root, "base")) : load_scene(work.built_in)).scene;
    const Value* settings = root.find("settings");
    const std::string* scene = root.text_at("scene");
    work.scene = scene != nullptr      ? read_scene(*scene).scene
                 : settings != nullptr ? with_changed_settings(work.base, *settings)
                                       : work.base;
    work.downloads = noted_texts(root, "downloads");
    follow_migration(noted_text(root, "base"), work.base, work.downloads);
    if (scene != nullptr) follow_migration(*scene, work.scene, work.downloads);
    if (const Value* notes = root.find("notes")) work.notes = *notes;
    work.serial = noted_number(root, "serial");
    work.changed = noted_text(root, "changed");
    work.forked = noted_flag(root, "forked");
    return work;
}

}  // namespace freebody
