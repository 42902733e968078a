// Makes the studio's parts, and keeps each abreast of the scene and the selection.
#include "studio/overview.hpp"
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
    if (change.model) {
        const Setup& setup = studio.setup();
        studio.parts().overview = std::make_shared<Overview>(overview_of(setup, preview_of(setup, studio.solver())));
        studio.parts().playback = std::make_shared<Playback>(setup, studio.solver(), studio.overview().pace);
    }
    update_viewpoint(studio, change);
}

void tell_parts_of_selection(Studio& /*unused*/) {}

}  // namespace freebody
