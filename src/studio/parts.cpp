// Makes the studio's parts, and keeps each abreast of the scene and the selection.
#include "studio/analysis/analysis.hpp"
#include "studio/analysis/graphs.hpp"
#include "studio/classroom/classroom.hpp"
#include "studio/classroom/gallery.hpp"
#include "studio/editing/tools.hpp"
#include "studio/files.hpp"
#include "studio/game/game.hpp"
#include "studio/instruments/instruments.hpp"
#include "studio/island/visit.hpp"
#include "studio/playing/playback.hpp"
#include "studio/studio.hpp"
#include "studio/view/look_ahead.hpp"
#include "studio/view/viewpoint.hpp"

namespace freebody {

void make_parts(Studio& studio) {
    Parts& parts = studio.parts();
    parts.files = std::make_shared<Files>();
    parts.viewpoint = std::make_shared<Viewpoint>();
    parts.tools = std::make_shared<Tools>();
    parts.gallery = std::make_shared<Gallery>();
    parts.game = std::make_shared<Game>();
    parts.visit = std::make_shared<Visit>();
    parts.classroom = std::make_shared<Classroom>();
    parts.overlays = std::make_shared<Overlays>();
    studio.show("scene");
}

void tell_parts(Studio& studio, const SceneChange& change) {
    update_playback(studio, change);
    update_overview(studio, change);
    if (change.opened && studio.shows("properties")) studio.show("scene");
    update_tools(studio, change);
    update_viewpoint(studio, change);
    update_instruments(studio, change);
    update_graphs(studio, change);
    update_analysis(studio, change);
    update_gallery(studio, change);
    update_classroom(studio, change);
    // Last, since they may show another scene.
    update_visit(studio, change);
    update_game(studio, change);
}

void tell_parts_of_run(Studio& studio) {
    record_run(studio);
    plot_run(studio);
}

void tell_parts_of_time(Studio& studio) { keep_music(studio); }

void tell_parts_of_selection(Studio& studio) {
    if (studio.shows("scene") || studio.shows("properties"))
        studio.show(studio.selection().empty() ? "scene" : "properties");
}

}  // namespace freebody
