#include "studio/files.hpp"

#include <algorithm>

#include "scene/edit/path.hpp"
#include "scene/file/built_in.hpp"
#include "scene/text.hpp"
#include "studio/analysis/analysis.hpp"
#include "studio/document.hpp"
#include "studio/editing/mesh_import.hpp"
#include "studio/request.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

std::vector<FileType> scene_types() { return {{"Scenes", {"freebody", "json"}}}; }

/// Without what is changed by only trying a scene out.
Scene essentials_of(Scene scene) {
    for (const char* key : {"graphs", "instruments", "sweep"}) scene.root.erase(key);
    erase_at(scene.root, {"view", "velocity_arrows"});
    if (Value* parameters = scene.root.find("parameters")) {
        for (Member& member : *parameters->object()) {
            if (member.value.find("min") != nullptr) member.value.erase("value");
        }
    }
    return scene;
}

void remember(Studio& studio, const std::string& path) {
    constexpr std::size_t most = 10;
    std::vector<std::string>& recent = studio.files().recent;
    std::erase(recent, path);
    recent.insert(recent.begin(), path);
    recent.resize(std::min(recent.size(), most));
}

void open_bytes(Studio& studio, const std::string& path, const std::string& bytes) {
    LoadedScene loaded;
    try {
        loaded = read_scene(bytes);
        compile(loaded.scene);
    } catch (const BadInput& bad) {
        return studio.request({Ask{in_quotes(file_name(path)) + " cannot be opened.",
                                   describe(file_name(path), bad.problems()) + "\nThe scene is as it was.",
                                   {"OK"},
                                   [](Studio& /*unused*/, std::size_t /*unused*/) {}}});
    }
    when_safe(studio, [loaded, path](Studio& own) {
        own.open(loaded.scene, path);
        remember(own, path);
        if (loaded.had_comments)
            own.say("This file has comments, which saving drops. Keep such words in the scene's notes.");
    });
}

}  // namespace

std::string file_name(const std::string& path) { return path.substr(path.find_last_of('/') + 1); }

bool is_built_in(const std::string& source) {
    const auto& all = built_in_files();
    return std::any_of(all.begin(), all.end(), [&](const BuiltInFile& file) { return file.id == source; });
}

bool has_unsaved_work(const Studio& studio) {
    const Document& document = studio.own_document();
    if (!document.modified()) return false;
    return !is_built_in(document.source()) || essentials_of(document.scene()) != essentials_of(document.saved());
}

void when_safe(Studio& studio, const Sequel& then) {
    if (!has_unsaved_work(studio)) return then(studio);
    studio.request({Ask{"Save the changes to " + in_quotes(scene_title(studio)) + "?",
                        "They will be lost if you do not.",
                        {"Save", "Discard", "Cancel"},
                        [then](Studio& own, std::size_t answer) {
                            if (answer == 0) save_file(own, false, then);
                            if (answer == 1) then(own);
                        }}});
}

void open_file(Studio& studio, const std::string& path) {
    studio.request({ReadFile{"Open a scene", scene_types(), path, open_bytes}});
}

void open_built_in(Studio& studio, const std::string& id, const Sequel& then) {
    when_safe(studio, [id, then](Studio& own) {
        own.open(load_scene(id).scene, id);
        if (then) then(own);
    });
}

void drop_file(Studio& studio, const std::string& path) {
    for (const char* ending : {".csv", ".tsv", ".txt"}) {
        if (fold(path).ends_with(ending)) return studio.request({ReadFile{.path = path, .then = import_data}});
    }
    if (!fold(path).ends_with(".obj")) return open_file(studio, path);
    studio.request({ReadFile{.path = path, .then = [](Studio& own, const std::string& at, const std::string& bytes) {
                                 import_obj(own, at, bytes);
                             }}});
}

void save_file(Studio& studio, bool elsewhere, const Sequel& then) {
    const std::string& source = studio.own_document().source();
    const auto saved = [scene = studio.own_document().scene(), then](Studio& own, const std::string& path) {
        own.own_document().mark_saved(path, scene);
        remember(own, path);
        own.say("Saved " + file_name(path));
        if (then) then(own);
    };
    studio.request({WriteFile{"Save the scene", scene_types(), elsewhere || is_built_in(source) ? "" : source,
                              file_stem(studio) + ".freebody", write_scene(studio.own_document().scene()), saved}});
}

std::string scene_title(const Studio& studio) {
    if (!trim(studio.setup().title).empty()) return studio.setup().title;
    const std::string& source = studio.own_document().source();
    return source.empty() || is_built_in(source) ? "Untitled" : file_name(source);
}

std::string file_stem(const Studio& studio) {
    std::string name = scene_title(studio);
    if (name.ends_with(".freebody")) name.erase(name.rfind('.'));
    std::erase_if(name, [](char c) { return std::string_view("/\\:*?\"<>|\n").find(c) != std::string_view::npos; });
    return name;
}

std::optional<std::string> text_to_autosave(const Studio& studio) {
    if (!has_unsaved_work(studio)) return std::nullopt;
    return write_scene(studio.own_document().scene());
}

void offer_recovery(Studio& studio, const std::string& text, const std::string& source, const Sequel& settled) {
    const auto recover = [=](Studio& own) {
        own.open(read_scene(text).scene, source);
        own.own_document().mark_unsaved();
        settled(own);
    };
    const std::string whose = source.empty() || is_built_in(source) ? "a scene" : in_quotes(file_name(source));
    studio.request({Ask{"Recover your unsaved work?",
                        "Freebody did not close properly while " + whose + " had changes.",
                        {"Recover", "Discard", "Later"},
                        [=](Studio& own, std::size_t answer) {
                            if (answer == 0) when_safe(own, recover);
                            if (answer == 1) settled(own);
                        }}});
}

}  // namespace freebody
