// The built-in labs, and the lesson of the one that is open.
#pragma once

#include <string>
#include <vector>

#include "lab/measures.hpp"
#include "studio/actions.hpp"
#include "studio/panel.hpp"

namespace freebody {

struct SceneChange;

struct LabEntry {
    std::string id;
    std::string title;
    std::string notes;
    int unit = 0;
    double order = 0;
    std::string words;  ///< folded: all that a search looks through
};

/// In the order of the course.
const std::vector<LabEntry>& all_labs();

/// A lab's picture, with no text over it.
Frame thumbnail_of(const std::string& id, int width, int height);

struct Gallery {
    std::string search;
    std::string prediction;       ///< the student's own words
    bool revealed = false;        ///< the explanation was asked for, or has been earned by playing
    std::vector<Result> results;  ///< of the scene's measures; empty while they are being found
    bool outliner_set_aside = false;
};

/// Once the lab has been played to its end, or the user has asked.
bool derivation_revealed(const Studio& studio);

void update_gallery(Studio& studio, const SceneChange& change);

Panel gallery_panel(const Studio& studio);
Panel lesson_panel(const Studio& studio);
bool has_lesson(const Studio& studio);
Actions gallery_actions();

}  // namespace freebody
