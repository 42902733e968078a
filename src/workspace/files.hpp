// Opening and saving scenes.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace freebody {

class Workspace;

struct Files {
    std::vector<std::string> recent;  ///< paths, the latest first; a shell keeps them between runs
    /// Files are handed to a browser, which never tells whether it saved them.
    bool downloads = false;
    bool framed = false;  ///< the page stands within another, which may forbid downloads
    /// The text of freebody.html. It throws BadInput if there is none.
    std::function<std::string()> page;
    /// Set where the page has an address. The scene's text is empty if it is the built-in one that `source` names.
    std::function<void(const std::string& source, const std::string& scene)> copy_link;
};

/// Without its folders.
std::string file_name(const std::string& path);

bool is_built_in(const std::string& source);

using Sequel = std::function<void(Workspace&)>;

/// Without what is changed by only trying a scene out: sliders, graphs, instruments and the sweep.
Scene essentials_of(Scene scene);

/// The scene differs from its file. Trying a built-in scene out is no such change.
bool has_unsaved_work(const Workspace& workspace);

/// Asks for a file if `path` is empty. One that cannot be used is told of, and leaves the scene as it was.
void open_file(Workspace& workspace, const std::string& path = "");
void open_built_in(Workspace& workspace, const std::string& id);

/// Asks where, if the scene has no file of its own yet or `elsewhere`.
void save_file(Workspace& workspace, bool elsewhere = false, const Sequel& then = {});

/// `Saved a.csv.`; of a download, only what is known.
std::string saved_in_words(const Workspace& workspace, const std::string& path);

/// The scene's title, or else its file's name.
std::string title_of(const Scene& scene, const std::string& source);
std::string scene_title(const Workspace& workspace);

/// The title, as it may stand in a file's name.
std::string file_stem(const Workspace& workspace);
std::string as_file_stem(std::string name);

}  // namespace freebody
