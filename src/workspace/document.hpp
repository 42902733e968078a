// A scene that always compiles, with the way back from every edit.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "scene/edit/patch.hpp"
#include "scene/setup.hpp"

namespace freebody {

class Document {
public:
    /// Throws BadInput if it does not compile. `source` is its path or built-in id, or empty.
    Document(Scene scene, std::string source);

    const Scene& scene() const { return scene_; }
    const std::shared_ptr<const Setup>& setup() const { return setup_; }
    const std::string& source() const { return source_; }

    /// One step to undo, or part of the gesture's. Throws BadInput, and changes nothing, if `next` does not compile.
    /// Gives false if it is no different.
    bool change(Scene next, const std::string& label);

    /// All changes between these are one step. Cancelling takes them back, and says whether there were any.
    void begin_gesture();
    void end_gesture() { gesture_ = Gesture::none; }
    bool cancel_gesture();
    bool in_gesture() const { return gesture_ != Gesture::none; }

    bool can_undo() const { return done_ > 0; }
    bool can_redo() const { return done_ < steps_.size(); }
    const std::string& undo_label() const { return steps_.at(done_ - 1).label; }
    const std::string& redo_label() const { return steps_.at(done_).label; }
    void undo();
    void redo();

    /// It differs from what was opened or last saved.
    bool modified() const { return modified_; }
    const Scene& saved() const { return saved_; }
    void mark_saved(std::string path, Scene saved);
    /// How often that has been called.
    int saves() const { return saves_; }

private:
    struct Edit {
        std::string label;
        Splices patch;
    };
    enum class Gesture : std::uint8_t { none, begun, changed };

    void settle();

    Scene scene_;
    Scene saved_;
    std::shared_ptr<const Setup> setup_;
    std::string source_;
    std::vector<Edit> steps_;
    std::size_t done_ = 0;
    Gesture gesture_ = Gesture::none;
    bool modified_ = false;
    int saves_ = 0;
};

}  // namespace freebody
