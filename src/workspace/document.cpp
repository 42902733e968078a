#include "workspace/document.hpp"

#include <utility>

#include "scene/edit/guard.hpp"
#include "scene/file/keys.hpp"

namespace freebody {

Document::Document(Scene scene, std::string source)
    : scene_(std::move(scene)),
      saved_(scene_),
      setup_(std::make_shared<const Setup>(compile(scene_))),
      source_(std::move(source)) {}

bool Document::change(Scene next, const std::string& label) {
    if (std::vector<Problem> problems = settle_keys(next); !problems.empty()) throw BadInput(std::move(problems));
    if (next == scene_) return false;
    setup_ = std::make_shared<const Setup>(compile_edit(scene_, *setup_, next));
    if (gesture_ == Gesture::changed) undo_patch(steps_[--done_].patch, scene_.root);
    steps_.resize(done_);
    const bool back_at_start = next == scene_;
    if (!back_at_start) steps_.push_back({label, patch_between(scene_.root, next.root)});
    if (in_gesture()) gesture_ = back_at_start ? Gesture::begun : Gesture::changed;
    done_ = steps_.size();
    scene_ = std::move(next);
    modified_ = scene_ != saved_;
    return true;
}

void Document::begin_gesture() { gesture_ = Gesture::begun; }

bool Document::cancel_gesture() {
    if (std::exchange(gesture_, Gesture::none) != Gesture::changed) return false;
    undo();
    steps_.pop_back();
    return true;
}

void Document::undo() {
    undo_patch(steps_.at(--done_).patch, scene_.root);
    settle();
}

void Document::redo() {
    redo_patch(steps_.at(done_++).patch, scene_.root);
    settle();
}

void Document::settle() {
    end_gesture();
    setup_ = std::make_shared<const Setup>(compile(scene_));
    modified_ = scene_ != saved_;
}

void Document::mark_saved(std::string path, Scene saved) {
    source_ = std::move(path);
    saved_ = std::move(saved);
    ++saves_;
    modified_ = scene_ != saved_;
}

}  // namespace freebody
