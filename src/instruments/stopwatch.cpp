#include "instruments/stopwatch.hpp"

#include <algorithm>
#include <cmath>

#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

bool is_running(const Stopwatch& watch, double time) {
    return watch.started && *watch.started <= time && !watch.stopped;
}

/// Starting it clears it.
void press_watch(Workspace& workspace) {
    Stopwatch& watch = workspace.part<Stopwatch>();
    const double time = workspace.playback().cursor();
    watch = is_running(watch, time) ? Stopwatch{true, watch.started, time} : Stopwatch{true, time};
}

}  // namespace

double reading_of(const Stopwatch& watch, double time) {
    return watch.started ? std::max(0.0, watch.stopped.value_or(time) - *watch.started) : 0;
}

Actions stopwatch_actions() {
    const auto shown = [](const Workspace& s) { return s.part<Stopwatch>().shown; };
    return {{"stopwatch",
             "Stopwatch",
             "Time the scene by hand",
             "Time/Stopwatch",
             {},
             [=](Workspace& s) { s.part<Stopwatch>().shown = !shown(s); },
             [=](const Workspace& s) {
                 return ActionState{true, shown(s)};
             },
             true},
            {"press_stopwatch",
             "Start or stop it",
             "Start the stopwatch from zero, or stop it",
             "Time/Stopwatch",
             {"'"},
             press_watch}};
}

void draw_stopwatch(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken) {
    const auto& watch = workspace.part<Stopwatch>();
    if (!watch.shown) return;
    const double scale = sketch.frame.scale;
    Rectangle card{{sketch.area.corner.x + sketch.area.width - 166 * scale, 6 * scale}, 160 * scale, 44 * scale};
    while (overlaps_any(card, taken) && card.corner.y < sketch.area.height) card.corner.y += 4 * scale;
    const bool running = is_running(watch, workspace.playback().cursor());
    const auto hundredths =
        static_cast<long long>(std::round(100 * std::min(reading_of(watch, sketch.now.time), 1e15)));
    const std::string text =
        std::to_string(hundredths / 100) + "." + std::to_string(100 + hundredths % 100).substr(1) + " s";
    const Rectangle button{card.corner + scale * Point{100, 6}, 54 * scale, 32 * scale};
    Overlay& overlay = sketch.frame.overlay;
    overlay.emplace_back(rounded_patch(card, 8 * scale, sketch.theme.card));
    overlay.emplace_back(Caption{text, card.corner + scale * Point{10, 29}, 20 * scale, sketch.theme.ink});
    overlay.emplace_back(rounded_patch(button, 6 * scale, running ? sketch.theme.bad : sketch.theme.good));
    overlay.emplace_back(
        Caption{running ? "Stop" : "Start", button.corner + scale * Point{11, 21}, 14 * scale, sketch.theme.paper});
    taken.push_back(card);
    sketch.knobs.push_back(button_knob("stopwatch", path_over_disc(button.corner + scale * Point{27, 16}, 22 * scale),
                                       "Start or stop the stopwatch, or press '", press_watch));
}

}  // namespace freebody
