// Makes the studio's parts, and keeps each abreast of the scene and the selection.
#include "studio/look_ahead.hpp"
#include "studio/playback.hpp"
#include "studio/studio.hpp"
#include "studio/viewpoint.hpp"

namespace freebody {

void make_parts(Studio& studio) {
    Parts& parts = studio.parts();
    parts.viewpoint = std::make_shared<Viewpoint>();
    parts.overlays = std::make_shared<Overlays>();
}

void tell_parts(Studio& studio, const SceneChange& change) {
    update_playback(studio, change);
    update_overview(studio, change);
    update_viewpoint(studio, change);
}

void tell_parts_of_run(Studio& /*unused*/) {}

void tell_parts_of_selection(Studio& /*unused*/) {}

}  // namespace freebody
