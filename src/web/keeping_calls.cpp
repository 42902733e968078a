// What the page opens on, and what it keeps in the browser's storage.
#include "scene/edit/things.hpp"
#include "scene/text.hpp"
#include "studio/document.hpp"
#include "studio/editing/tools.hpp"
#include "studio/files.hpp"
#include "studio/game/game.hpp"
#include "studio/island/visit.hpp"
#include "studio/view/viewpoint.hpp"
#include "web/bridge.hpp"
#include "web/notebook.hpp"

namespace freebody::web {
namespace {

/// The first call. `touch` is whether the screen is for fingers.
void start(Studio& studio, std::string_view solver, bool dark, bool muted, std::uint64_t seed, bool touch) {
    SolverChoice choice = SolverChoice::automatic;
    for (std::size_t i = 0; i < solver_choice_names.size(); ++i) {
        if (solver == solver_choice_names[i]) choice = static_cast<SolverChoice>(i);
    }
    studio = Studio(empty_scene(), choice);
    studio.viewpoint().dark = dark;
    studio.game().muted = muted;
    studio.game().seed = seed;
    studio.tools().by_finger = touch;
}

/// A built-in one may do without its text.
Scene scene_from(const std::string& source, const std::string& text) {
    if (!text.empty()) return read_scene(text).scene;
    if (!is_built_in(source)) throw BadInput("there is no built-in scene " + in_quotes(source));
    return load_scene(source).scene;
}

void open(Studio& studio, const std::string& source, const std::string& scene) {
    studio.open(scene_from(source, scene), source);
}

void open_when_safe(Studio& studio, const std::string& source, const std::string& text) {
    when_safe(studio, [scene = scene_from(source, text), source](Studio& safe) {
        safe.open(scene, source);
        safe.hide(Dock::page);
    });
}

auto work_so_far(const Studio& studio) {
    return Record<"Work">()
        .with<"source">(studio.own_document().source())
        .with<"scene">(write_scene(studio.own_document().scene()))
        .with<"unsaved">(has_unsaved_work(studio))
        .with<"notebook">(write_notebook(studio))
        .with<"hasNotes">(has_notes(studio))
        .with<"title">(scene_title(studio));
}

void resume(Studio& studio, const std::string& source, const std::string& scene, bool unsaved,
            const std::string& notebook) {
    open(studio, source, scene);
    if (unsaved) studio.own_document().mark_unsaved();
    studio.attempt([&] { read_notebook(studio, notebook); });
}

/// Gives all that are now held.
std::string add_stars(Studio& studio, const std::string& stored) {
    Stars& stars = studio.game().progress;
    stars = merged(read_progress(stored), stars);
    return write_progress(stars);
}

}  // namespace

Calls keeping_calls() {
    return {
        call("start", start, "solver", "dark", "muted", "seed", "touch"),
        call("open", open, "source", "scene"),
        call("performAtStart", press_keys, "actions"),
        call("openWhenSafe", open_when_safe, "source", "scene"),
        call("workSoFar", work_so_far),
        call("resume", resume, "source", "scene", "unsaved", "notebook"),
        call("addStars", add_stars, "stars"),
    };
}

}  // namespace freebody::web
