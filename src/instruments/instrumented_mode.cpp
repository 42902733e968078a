#include "instruments/instrumented_mode.hpp"

#include <algorithm>
#include <cmath>

#include "instruments/driving.hpp"
#include "instruments/marks.hpp"
#include "instruments/stopwatch.hpp"
#include "viewport/draw_axes.hpp"
#include "viewport/draw_exit.hpp"
#include "viewport/draw_weather.hpp"
#include "viewport/selection_marks.hpp"
#include "viewport/status.hpp"
#include "workspace/playback.hpp"
#include "workspace/shown_weather.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody {
namespace {

Theme theme_of(const Workspace& workspace, const SceneStyle& look, bool dark) {
    if (const WeatherState* weather_state = weather_state_of(workspace)) return theme_in(*weather_state);
    if (const std::optional<Color>& background = workspace.setup().view.background)
        return theme_on(rgba_of(*background));
    return look.theme.value_or(dark ? dark_theme() : light_theme());
}

Frame empty_frame(const Workspace& workspace, const Theme& theme) {
    Frame frame{camera_of(workspace), theme.lighting, theme.sky_top, theme.sky_bottom, scale_of(workspace.viewpoint())};
    frame.outlines = theme.outlines;
    frame.wireframe = workspace.overlays().wireframe;
    // A flat view's camera stands far back, and clipping is still told from where it would be.
    const double back = frame.camera.focus - orbit_of(workspace).distance;
    const View& view = workspace.setup().view;
    if (view.near) frame.near_plane = back + *view.near;
    if (view.far) frame.far_plane = back + *view.far;
    return frame;
}

/// No label may cover an arrow or a dot that can be dragged.
void keep_clear_of_knobs(const Sketch& sketch, std::vector<Rectangle>& taken) {
    const double margin = 5 * sketch.frame.scale;
    for (const Knob& knob : sketch.knobs) {
        if (knob.path.empty() || knob.path.size() > 2) continue;
        const Point& a = knob.path.front();
        const Point& b = knob.path.back();
        taken.push_back({{std::min(a.x, b.x) - margin, std::min(a.y, b.y) - margin},
                         std::abs(a.x - b.x) + 2 * margin,
                         std::abs(a.y - b.y) + 2 * margin});
    }
}

void draw_weather(Sketch& sketch) {
    draw_grass(sketch);
    draw_clouds(sketch);
    draw_particles(sketch);
    finish_outdoors(sketch);
}

}  // namespace

void InstrumentedMode::draw_backdrop(const Workspace& workspace, Sketch& sketch) const {
    // A landscape is its own floor.
    if (sketch.weather_state == nullptr || !sketch.setup.scenery) draw_grid(sketch, workspace.viewpoint().grid);
}

void InstrumentedMode::draw_rest(const Workspace& workspace, const SceneStyle& look, Sketch& sketch, bool plain) const {
    const Camera& camera = sketch.frame.camera;
    const bool thumbnail = is_thumbnail(camera.width, camera.height, sketch.frame.scale);
    const bool with_axes = has_axes(workspace) && looks_straight(camera) && !thumbnail;
    const CardArea areas = card_area_of(workspace);
    sketch.area = areas.scene;
    std::vector<Rectangle> taken;
    if (with_axes) draw_axes(sketch, taken);
    draw_links(sketch);
    Marks marks = draw_instruments(workspace, sketch);
    draw_effectors(sketch);
    if (!with_axes) draw_backdrop(workspace, sketch);
    Overlays overlays = workspace.overlays();
    overlays.names = overlays.names && look.names;
    mark_bodies(sketch, overlays, look.visitor);
    if (!look.readings) {
        sketch.labels.clear();
        for (Tag& tag : sketch.tags) tag.reading.clear();
    }
    if (overlays.colliders) mark_colliders(sketch);
    if (!plain) {
        mark_selection(workspace, sketch);
        draw_tools(workspace, sketch);
        if (workspace.tools().tool) workspace.tools().tool->draw(sketch);
    }
    if (look.status || !notices_of(workspace).empty()) draw_status(workspace, sketch, !with_axes, taken);
    if (sketch.setup.puzzle && kind() != ModeKind::level) draw_exit(sketch);
    draw_over(workspace, sketch, taken);
    if (!plain) draw_throttles(workspace, sketch, taken);
    if (!plain) draw_stopwatch(workspace, sketch, taken);
    keep_clear_of_knobs(sketch, taken);
    const std::vector<GuessPad> pads = place_cards(marks.cards, areas, sketch, taken);
    marks.pads.insert(marks.pads.end(), pads.begin(), pads.end());
    if (!plain) add_knobs(marks, sketch);
    if (thumbnail) sketch.labels.clear();
    place_labels(sketch, overlays.names, std::move(taken));
    if (sketch.weather_state != nullptr) draw_weather(sketch);
}

Drawing InstrumentedMode::draw(const Workspace& workspace, Content content) const {
    const SceneStyle look = style(workspace);
    const Theme theme = theme_of(workspace, look, content != Content::plain && workspace.session().dark);
    Drawing drawing{empty_frame(workspace, theme)};
    if (look.lighting) drawing.frame.lighting = *look.lighting;
    Sketch sketch{workspace.setup(), workspace.overview(), workspace.playback().now(), drawing.frame, theme};
    sketch.arrow_time = workspace.viewpoint().arrow_time;
    sketch.awaits_answer = workspace.is_in(ModeKind::questions) && workspace.overlays().awaits_answer;
    if (content == Content::all) {
        sketch.highlights = highlights_of(workspace);
        sketch.hot_knob = workspace.tools().hot_knob;
    }
    sketch.weather_state = weather_state_of(workspace);
    if (sketch.weather_state != nullptr) draw_heavens(sketch);
    draw_bodies(sketch);
    if (content != Content::bodies) draw_rest(workspace, look, sketch, content == Content::plain);
    // A flat view is a diagram, in which a shadow would fall on the cut face of the ground or look like a body.
    if (is_flat(drawing.frame.camera) && sketch.weather_state == nullptr) {
        for (Solid& solid : drawing.frame.solids) solid.casting = Casting::none;
    }
    drawing.drawn = std::move(sketch.drawn);
    drawing.knobs = std::move(sketch.knobs);
    return drawing;
}

Rectangle InstrumentedMode::scene_area(const Workspace& workspace) const { return card_area_of(workspace).scene; }

bool InstrumentedMode::has_axes(const Workspace& workspace) const { return !workspace.setup().weather; }

std::vector<Vec3> InstrumentedMode::points_to_keep_in_view(const Workspace& workspace, double pixel) const {
    return freebody::points_to_keep_in_view(workspace, pixel);
}

}  // namespace freebody
