// A student who tries everything, and notes down all that the program shows, saves or copies.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "studio/studio.hpp"

namespace freebody::test {

class NosyStudent {
public:
    /// `guesses` are what they type. They start in the scene's usual mode, with a sweep and some data to hand.
    NosyStudent(Scene scene, std::vector<std::string> guesses);

    Studio& studio() { return studio_; }

    /// Each line starts with where it was seen.
    const std::set<std::string>& seen() const { return seen_; }
    int fields_typed_in() const { return typed_in_; }

    /// With each thing selected in turn. Every change to the scene is undone once it has been looked at.
    void try_every_field();
    void try_every_action();
    void try_panel(const std::string& panel);

    /// Every panel, the picture's captions, the timeline, the status and the report of a problem.
    void look_around();
    void export_everything();

private:
    void try_field(const std::string& panel, const std::string& field, const std::string& text);
    void after_trying(const Scene& before);
    void serve_requests();
    void look_at_panel(const std::string& panel);
    void look_at_frame(const Frame& frame);
    void note(const std::string& where, const std::string& text);

    Studio studio_;
    std::vector<std::string> guesses_;
    std::set<std::string> seen_;
    int typed_in_ = 0;
};

}  // namespace freebody::test
