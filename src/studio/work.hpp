// What is kept of one scene between visits, and the text that keeps it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace freebody {

struct Work {
    std::string source;    ///< its path, its file's name or its built-in id; empty if it has none
    std::string built_in;  ///< the id of the one that it began as, if it did
    Scene base;            ///< as it was opened, or was last written to its file for certain
    Scene scene;
    std::vector<std::string> downloads;  ///< a `fingerprint_of` each version that went to a browser, the latest last
    Value notes;                         ///< see notes.hpp
    double serial = 0;                   ///< later work has a greater one
    std::string changed;                 ///< when it was last stored, as `Session::local_time` has it
    bool forked = false;                 ///< another tab or window had changed it too, and has the other version
};

/// Of a scene that has just been opened.
Work work_on(Scene scene, std::string source);

std::string title_of(const Work& work);

/// Empty if it is no assignment, or has no name yet.
std::string student_of(const Work& work);

std::string fingerprint_of(const Scene& scene);

/// The scene is as its file has it, or as it was last downloaded.
bool is_saved(const Work& work);

bool is_blank(const Work& work);

/// What a person would miss: `changes to the scene, a prediction and data`. It may be empty though the work is not
/// blank.
std::string contents_in_words(const Work& work);

/// Of its notes alone.
std::vector<std::string> notes_in_words(const Value& notes);

/// How work bears on a scene that is being opened.
enum class Bearing : std::uint8_t {
    none,
    notes,  ///< it was done on another version, so only its notes carry over
    whole,
};

/// `from_file` is as in `OpenScene`.
Bearing bearing_of(const Work& work, const Work& opened, bool from_file);

std::string write_work(const Work& work);

/// Throws BadInput if it is damaged, or of a newer format.
Work read_work(const std::string& text);

}  // namespace freebody
