// Puts the viewport's picture together.
#include "studio/playback.hpp"
#include "studio/sketch.hpp"
#include "studio/status.hpp"
#include "studio/studio.hpp"
#include "studio/theme.hpp"
#include "studio/viewpoint.hpp"

namespace freebody {

Frame Studio::frame() const {
    Frame frame{camera_of(*this), theme::daylight(), theme::sky_top, theme::sky_bottom, scale_of(viewpoint())};
    Sketch sketch{setup(), overview(), playback().now(), frame};
    draw_bodies(sketch);
    draw_links(sketch);
    draw_effectors(sketch);
    mark_bodies(sketch, overlays());
    const std::vector<Rectangle> taken = draw_status(*this, frame);
    place_tags(sketch, overlays(), taken);
    return frame;
}

}  // namespace freebody
