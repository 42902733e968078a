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

/// The first call: the solver, the theme, whether it is muted, a seed, and whether the screen is for fingers.
Json start(Bridge& bridge, const Given& given) {
    SolverChoice solver = SolverChoice::automatic;
    for (std::size_t i = 0; i < solver_choice_names.size(); ++i) {
        if (given.text(0) == solver_choice_names[i]) solver = static_cast<SolverChoice>(i);
    }
    bridge.studio = Studio(empty_scene(), solver);
    bridge.studio.viewpoint().dark = given.flag(1);
    bridge.studio.game().muted = given.flag(2);
    bridge.studio.game().seed = static_cast<std::uint64_t>(given.number(3));
    bridge.studio.tools().by_finger = given.flag(4);
    return {};
}

/// From a source and the scene's text, which a built-in one may do without.
Scene scene_in(const Given& given) {
    if (!given.text(1).empty()) return read_scene(given.text(1)).scene;
    if (!is_built_in(given.text(0))) throw BadInput("there is no built-in scene " + in_quotes(given.text(0)));
    return load_scene(given.text(0)).scene;
}

Json open(Bridge& bridge, const Given& given) {
    bridge.studio.open(scene_in(given), given.text(0));
    return {};
}

Json perform_at_start(Bridge& bridge, const Given& given) {
    press_keys(bridge.studio, given.texts);
    return {};
}

Json open_when_safe(Bridge& bridge, const Given& given) {
    when_safe(bridge.studio, [scene = scene_in(given), source = given.text(0)](Studio& studio) {
        studio.open(scene, source);
        studio.hide(Dock::page);
    });
    return {};
}

Json work_so_far(Bridge& bridge, const Given& /*unused*/) {
    const Studio& studio = bridge.studio;
    return JsonObject()
        .with("source", studio.own_document().source())
        .with("scene", write_scene(studio.own_document().scene()))
        .with("unsaved", has_unsaved_work(studio))
        .with("notebook", write_notebook(studio))
        .with("hasNotes", has_notes(studio))
        .with("title", scene_title(studio))
        .done();
}

/// From the first four members of `work_so_far`.
Json resume(Bridge& bridge, const Given& given) {
    open(bridge, given);
    if (given.flag(2)) bridge.studio.own_document().mark_unsaved();
    bridge.studio.attempt([&] { read_notebook(bridge.studio, given.text(3)); });
    return {};
}

/// Gives all that are now held.
Json add_stars(Bridge& bridge, const Given& given) {
    Stars& stars = bridge.studio.game().progress;
    stars = merged(read_progress(given.text(0)), stars);
    return json(write_progress(stars));
}

}  // namespace

Calls keeping_calls() {
    return {{"start", start},
            {"open", open},
            {"performAtStart", perform_at_start},
            {"openWhenSafe", open_when_safe},
            {"workSoFar", work_so_far},
            {"resume", resume},
            {"addStars", add_stars}};
}

}  // namespace freebody::web
