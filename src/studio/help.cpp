#include "studio/help.hpp"

#include <algorithm>
#include <array>

#include "game/game.hpp"
#include "viewport/status.hpp"
#include "workspace/document.hpp"
#include "workspace/workspace.hpp"

namespace freebody {

int manual_rank(std::string_view page) {
    constexpr std::string_view any_other = "*";
    constexpr auto order = std::to_array<std::string_view>({"first-ten-minutes.md",
                                                            "teachers.md",
                                                            "students.md",
                                                            "course.md",
                                                            "window.md",
                                                            "building.md",
                                                            "your-work.md",
                                                            "keys.md",
                                                            "instruments.md",
                                                            "questions.md",
                                                            "assignments.md",
                                                            "browser.md",
                                                            "puzzles.md",
                                                            "island.md",
                                                            "scenes.md",
                                                            "commands.md",
                                                            any_other,
                                                            "physics.md",
                                                            "clusters.md",
                                                            "stepped.md",
                                                            "speed.md",
                                                            "validation.md",
                                                            "architecture.md",
                                                            "development.md"});
    const auto rank_of = [&](std::string_view name) {
        return static_cast<int>(std::find(order.begin(), order.end(), name) - order.begin());
    };
    return rank_of(page) < std::ssize(order) ? rank_of(page) : rank_of(any_other);
}

std::string bug_report(const Workspace& workspace, const std::string& release) {
    constexpr std::size_t longest = 50'000;
    std::string text = "What I did:\n\nWhat I expected:\n\nWhat happened:\n\n" + release + "\n";
    text += solver_text(workspace) + "\n";
    for (const Notice& notice : notices_of(workspace)) text += notice.text + "\n";
    const std::string scene = write_scene(workspace.own_document().scene());
    const bool withheld = scene.size() > longest || workspace.setup().assignment;
    return text + "\n" + (withheld ? "Please attach the scene's file.\n" : scene);
}

std::string status_in_words(const Workspace& workspace) {
    std::string status = solver_text(workspace);
    for (const Notice& notice : notices_of(workspace)) status += ". " + notice.text;
    return status;
}

std::string verdict_in_words(const Workspace& workspace) {
    return workspace.is_in(ModeKind::level) ? workspace.part<Sitting>().verdict : "";
}

bool hint_matters(const Workspace& workspace) {
    const Tools& tools = workspace.tools();
    return tools.tool || tools.drag || (workspace.is_in(ModeKind::level) && workspace.part<Sitting>().shots == 0);
}

}  // namespace freebody
