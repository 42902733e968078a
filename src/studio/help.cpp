#include "studio/help.hpp"

#include <algorithm>
#include <array>

#include "scene/assignment.hpp"
#include "studio/document.hpp"
#include "studio/drawing/status.hpp"
#include "studio/studio.hpp"

namespace freebody {

int manual_rank(std::string_view page) {
    constexpr std::string_view any_other = "*";
    constexpr auto order = std::to_array<std::string_view>(
        {"first-ten-minutes.md", "window.md", "building.md", "keys.md", "instruments.md", "teachers.md", "browser.md",
         "puzzles.md", "island.md", "scenes.md", "commands.md", any_other, "physics.md", "stepped.md", "speed.md",
         "validation.md", "architecture.md", "development.md"});
    const auto rank_of = [&](std::string_view name) {
        return static_cast<int>(std::find(order.begin(), order.end(), name) - order.begin());
    };
    return rank_of(page) < std::ssize(order) ? rank_of(page) : rank_of(any_other);
}

std::string bug_report(const Studio& studio, const std::string& release) {
    constexpr std::size_t longest = 50'000;
    std::string text = "What I did:\n\nWhat I expected:\n\nWhat happened:\n\n" + release + "\n";
    text += solver_text(studio) + "\n";
    for (const Notice& notice : notices_of(studio)) text += notice.text + "\n";
    const std::string scene = write_scene(studio.own_document().scene());
    const bool withheld = scene.size() > longest || is_locked(studio.setup());
    return text + "\n" + (withheld ? "Please attach the scene's file.\n" : scene);
}

std::string status_in_words(const Studio& studio) {
    std::string status = solver_text(studio);
    for (const Notice& notice : notices_of(studio)) status += ". " + notice.text;
    return status;
}

}  // namespace freebody
