// Puts the viewport's picture together.
#include "studio/drawing/picture.hpp"

#include "studio/drawing/selection_marks.hpp"
#include "studio/drawing/status.hpp"
#include "studio/editing/handles.hpp"
#include "studio/game/backdrops.hpp"
#include "studio/game/game.hpp"
#include "studio/game/level_drawing.hpp"
#include "studio/instruments/marks.hpp"
#include "studio/island/draw_weather.hpp"
#include "studio/island/pointing.hpp"
#include "studio/island/shown_weather.hpp"
#include "studio/island/visit.hpp"
#include "studio/playing/playback.hpp"
#include "studio/studio.hpp"
#include "studio/view/viewpoint.hpp"

namespace freebody {
namespace {

enum class Content : std::uint8_t { bodies, scene, editor };

/// Unless the scene or its level or its weather has colours of its own.
Theme theme_of(const Studio& studio, bool dark) {
    if (const Outlook* outlook = outlook_of(studio)) return theme_in(*outlook);
    if (const std::optional<Color>& background = studio.setup().view.background) return theme_on(rgba_of(*background));
    if (is_playing_level(studio)) return theme_for(studio.setup().level->backdrop);
    return dark ? dark_theme() : light_theme();
}

Frame empty_frame(const Studio& studio, const Theme& theme) {
    Frame frame{camera_of(studio), theme.lighting, theme.sky_top, theme.sky_bottom, scale_of(studio.viewpoint())};
    frame.outlines = theme.outlines;
    // Lit from the front, a flat level keeps its colours, and each shadow hides behind what casts it.
    if (is_playing_level(studio) && orbit_of(studio).flat)
        frame.lighting = {{0, 0, 1}, rgb(0x909090), rgb(0xe8e8e8), rgb(0xc8c8c8)};
    frame.wireframe = studio.overlays().wireframe;
    // A flat view's camera stands far back, and clipping is still told from where it would be.
    const double back = frame.camera.focus - orbit_of(studio).distance;
    const View& view = studio.setup().view;
    if (view.near) frame.near_plane = back + *view.near;
    if (view.far) frame.far_plane = back + *view.far;
    return frame;
}

void draw_all(const Studio& studio, Sketch& sketch, bool editing) {
    draw_links(sketch);
    Marks marks = draw_instruments(studio, sketch);
    draw_effectors(sketch);
    if (is_playing_level(studio)) {
        draw_backdrop(sketch, studio.setup().level->backdrop);
    } else if (sketch.outlook == nullptr || !sketch.setup.scenery) {  // a landscape is its own floor
        draw_grid(sketch, studio.viewpoint().grid);
    }
    Overlays overlays = studio.overlays();
    overlays.names = overlays.names && !is_playing_level(studio) && !is_on_island(studio);
    mark_bodies(sketch, overlays, is_on_island(studio));
    mark_weather(studio, sketch);
    if (editing) {
        mark_selection(studio, sketch);
        draw_handles(studio, sketch);
        if (studio.tools().tool) studio.tools().tool->draw(sketch);
    }
    std::vector<Rectangle> taken = draw_status(studio, sketch.frame, sketch.theme);
    draw_level(studio, sketch, taken);
    keep_clear_of_handles(sketch, taken);
    place_marks(marks, sketch, taken);
    if (editing) add_knobs(marks, sketch);
    place_tags(sketch, overlays, taken);
}

void draw_weather(Sketch& sketch) {
    draw_grass(sketch);
    draw_clouds(sketch);
    draw_motes(sketch);
    finish_outdoors(sketch);
}

Drawing drawing_with(const Studio& studio, Content content) {
    const Theme theme = theme_of(studio, content != Content::scene && studio.viewpoint().dark);
    Drawing drawing{empty_frame(studio, theme)};
    Sketch sketch{studio.setup(), studio.overview(), studio.playback().now(), drawing.frame, theme};
    sketch.arrow_time = studio.viewpoint().arrow_time;
    if (content == Content::editor) {
        sketch.highlights = highlights_of(studio);
        sketch.hot_knob = studio.tools().hot_knob;
    }
    sketch.outlook = outlook_of(studio);
    if (sketch.outlook != nullptr) draw_heavens(sketch);
    draw_bodies(sketch);
    if (content != Content::bodies) draw_all(studio, sketch, content == Content::editor);
    if (content != Content::bodies && sketch.outlook != nullptr) draw_weather(sketch);
    drawing.drawn = std::move(sketch.drawn);
    drawing.knobs = std::move(sketch.knobs);
    return drawing;
}

}  // namespace

Drawing drawing_of(const Studio& studio) { return drawing_with(studio, Content::editor); }
Drawing bodies_drawing_of(const Studio& studio) { return drawing_with(studio, Content::bodies); }
Frame plain_frame(const Studio& studio) { return drawing_with(studio, Content::scene).frame; }
Frame Studio::frame() const { return drawing_of(*this).frame; }

}  // namespace freebody
