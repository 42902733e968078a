#include "workspace/files.hpp"

#include <algorithm>

#include "scene/file/built_in.hpp"
#include "scene/file/page.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"
#include "workspace/document.hpp"
#include "workspace/note_values.hpp"
#include "workspace/request.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

std::vector<FileType> scene_types() { return {{"Scenes", {"freebody", "json"}}}; }

void remember(Workspace& workspace, const std::string& path) {
    constexpr std::size_t max = 10;
    std::vector<std::string>& recent = workspace.session().files.recent;
    std::erase(recent, path);
    recent.insert(recent.begin(), path);
    recent.resize(std::min(recent.size(), max));
}

void open_bytes(Workspace& workspace, const std::string& path, const std::string& bytes) {
    LoadedScene loaded;
    try {
        loaded = read_scene(bytes);
        compile(loaded.scene);
    } catch (const BadInput& bad) {
        return workspace.request({Ask{in_quotes(file_name(path)) + " cannot be opened.",
                                      describe(file_name(path), bad.problems()) + "\nThe scene is as it was.",
                                      {"OK"},
                                      [](Workspace& /*unused*/, std::size_t /*unused*/) {}}});
    }
    const auto then = [commented = loaded.had_comments, changes = loaded.changes, path](Workspace& own) {
        remember(own, path);
        if (commented) own.say("This file has comments, which saving drops. Keep such words in the scene's notes.");
        if (!changes.empty())
            own.request({Ask{in_quotes(file_name(path)) + " is from an earlier Freebody, and its angles have changed.",
                             describe(file_name(path), changes),
                             {"OK"},
                             [](Workspace& /*unused*/, std::size_t /*unused*/) {}}});
    };
    workspace.go({OpenScene{std::move(loaded.scene), path, std::nullopt, then, true}});
}

}  // namespace

std::string file_name(const std::string& path) { return path.substr(path.find_last_of('/') + 1); }

bool is_built_in(const std::string& source) {
    const auto& all = built_in_files();
    return std::any_of(all.begin(), all.end(), [&](const BuiltInFile& file) { return file.id == source; });
}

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

bool has_unsaved_work(const Workspace& workspace) {
    const Document& document = workspace.own_document();
    if (!document.modified()) return false;
    return !is_built_in(document.source()) || essentials_of(document.scene()) != essentials_of(document.saved());
}

void open_file(Workspace& workspace, const std::string& path) {
    workspace.request({ReadFile{
        "Open a scene", {{"Scenes and saved pages", {"freebody", "json", "html", "htm"}}}, path, open_bytes}});
}

void open_built_in(Workspace& workspace, const std::string& id) { workspace.go({OpenScene{load_scene(id).scene, id}}); }

void save_file(Workspace& workspace, bool elsewhere, const Sequel& then) {
    const std::string& source = workspace.own_document().source();
    const auto saved = [scene = workspace.own_document().scene(), then, asker = &workspace](Workspace& own,
                                                                                            const std::string& path) {
        if (&own != asker) return;  // a link has brought up another scene meanwhile
        own.own_document().mark_saved(path, scene);
        remember(own, path);
        own.say(saved_in_words(own, path));
        if (then) then(own);
    };
    workspace.request({WriteFile{
        "Save the scene", scene_types(), elsewhere || is_built_in(source) || is_page_name(source) ? "" : source,
        file_stem(workspace) + ".freebody", write_scene(workspace.own_document().scene()), saved}});
}

std::string saved_in_words(const Workspace& workspace, const std::string& path) {
    if (!workspace.session().files.downloads) return "Saved " + file_name(path) + ".";
    return "Look for " + in_quotes(file_name(path)) + " in your downloads." +
           (workspace.session().files.framed ? " If it is not there, this frame may not download: Lab report can copy "
                                               "your writing, and Share a link to the scene."
                                             : "");
}

std::string title_of(const Scene& scene, const std::string& source) {
    const std::string stated = noted_text(scene.root, "title");
    return !trim(stated).empty() ? stated : source.empty() || is_built_in(source) ? "Untitled" : file_name(source);
}

std::string scene_title(const Workspace& workspace) {
    return title_of(workspace.own_document().scene(), workspace.own_document().source());
}

std::string as_file_stem(std::string name) {
    if (name.ends_with(".freebody") || is_page_name(name)) name.erase(name.rfind('.'));
    std::erase_if(name, [](char c) { return std::string_view("/\\:*?\"<>|\n").find(c) != std::string_view::npos; });
    return name;
}

std::string file_stem(const Workspace& workspace) { return as_file_stem(scene_title(workspace)); }

}  // namespace freebody
