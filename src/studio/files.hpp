// Opening and saving, in such a way that no work is lost.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace freebody {

class Studio;

struct Files {
    std::vector<std::string> recent;  ///< paths, the latest first; a shell keeps them between runs

    /// The text of freebody.html. It throws BadInput if there is none.
    std::function<std::string()> page;

    /// Set where the page has an address. The scene's text is empty if it is the built-in one that `source` names.
    std::function<void(const std::string& source, const std::string& scene)> copy_link;
};

/// Without its folders.
std::string file_name(const std::string& path);

bool is_built_in(const std::string& source);

using Sequel = std::function<void(Studio&)>;

/// Whether closing the scene would lose work. Trying a built-in scene's sliders and instruments is not work.
bool has_unsaved_work(const Studio& studio);

/// Goes on at once if there is no unsaved work, and else once the user has saved it or let it go.
void when_safe(Studio& studio, const Sequel& then);

/// Asks for a file if `path` is empty. One that cannot be used is told of, and leaves the scene as it was.
void open_file(Studio& studio, const std::string& path = "");

void open_built_in(Studio& studio, const std::string& id, const Sequel& then = {});

/// Opens a scene, or imports what is not one, by its name's ending.
void drop_file(Studio& studio, const std::string& path);

/// Asks where, if the scene has no file of its own yet or `elsewhere`.
void save_file(Studio& studio, bool elsewhere = false, const Sequel& then = {});

/// The scene's title, or else its file's name.
std::string scene_title(const Studio& studio);

/// The title, as it may stand in a file's name.
std::string file_stem(const Studio& studio);

/// What a shell should keep against a crash; none if nothing would be lost.
std::optional<std::string> text_to_autosave(const Studio& studio);

/// Offers back what a crash left. `settled` is called once the copy is no longer needed: recovered, or let go.
void offer_recovery(Studio& studio, const std::string& text, const std::string& source, const Sequel& settled);

}  // namespace freebody
