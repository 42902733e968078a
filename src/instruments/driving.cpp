#include "instruments/driving.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "scene/edit/throttles.hpp"
#include "scene/number.hpp"
#include "viewport/arrow_keys.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

struct HeldKeys {
    std::set<ArrowKey> down;
};

WorkedBy pair_of(ArrowKey key) { return direction_of(key).x != 0 ? WorkedBy::left_right : WorkedBy::up_down; }
double level_of(ArrowKey key) { return direction_of(key).x + direction_of(key).y; }

/// An assignment's scene is the teacher's, and a level has its own keys.
std::optional<double> level_now(const Workspace& workspace, WorkedBy by) {
    if (workspace.setup().assignment || workspace.is_in(ModeKind::level)) return std::nullopt;
    return throttle_level(workspace.setup(), by, workspace.playback().cursor());
}

void set_level(Workspace& workspace, WorkedBy by, double level) {
    const Throttle::Change change{workspace.playback().cursor(), level};
    workspace.edit("Work the throttle", [&](Scene& scene) { record_throttle(scene, workspace.setup(), by, change); });
    workspace.playback().forget_furthest();
}

/// At the end of a run, it begins a new one.
void begin_driving(Workspace& workspace) {
    if (workspace.playback().playing()) return;
    workspace.playback().play();
    keep_up(workspace);
}

void follow_keys(Workspace& workspace, WorkedBy by) {
    double level = 0;
    for (const ArrowKey key : workspace.part<HeldKeys>().down) level += pair_of(key) == by ? level_of(key) : 0;
    set_level(workspace, by, level);
}

constexpr Steering by_arrows{
    [](const Workspace& s, ArrowKey key) { return level_now(s, pair_of(key)).has_value(); },
    [](const Workspace& s, ArrowKey key) { return level_now(s, pair_of(key)) == level_of(key); },
    [](Workspace& s, ArrowKey key) {
        s.part<HeldKeys>().down.insert(key);
        begin_driving(s);
        follow_keys(s, pair_of(key));
    },
    [](Workspace& s, ArrowKey key) {
        if (s.part<HeldKeys>().down.erase(key) > 0) follow_keys(s, pair_of(key));
    }};

constexpr double slider_stops = 20;  // to either side

void slide_to(Workspace& workspace, double level) {
    level = std::round(slider_stops * std::clamp(level, -1.0, 1.0)) / slider_stops + 0.0;
    begin_driving(workspace);
    if (level != level_now(workspace, WorkedBy::slider)) set_level(workspace, WorkedBy::slider, level);
}

class SlideThrottle final : public Drag {
public:
    SlideThrottle(double middle, double half) : middle_(middle), half_(half) {}
    void move(Workspace& workspace, const Pointer& pointer) override {
        slide_to(workspace, (pointer.at.x - middle_) / half_);
    }

private:
    double middle_;
    double half_;
};

void draw_slider(double level, Sketch& sketch, std::vector<Rectangle>& taken) {
    const double scale = sketch.frame.scale;
    const double half = std::min(130 * scale, sketch.area.width / 4);
    const Point middle = sketch.area.corner + Point{sketch.area.width / 2, sketch.area.height - 72 * scale};
    const std::vector<Point> ends{middle - Point{half, 0}, middle + Point{half, 0}};
    const Point thumb = middle + Point{level * half, 0};
    const Rectangle card = grown({ends[0], 2 * half, 0}, 17 * scale);
    Overlay& overlay = sketch.frame.overlay;
    overlay.emplace_back(rounded_patch(card, 17 * scale, sketch.theme.card));
    add_path(overlay, ends, 4 * scale, sketch.theme.steel);
    add_path(overlay, std::array{middle - Point{0, 8 * scale}, middle + Point{0, 8 * scale}}, 2 * scale,
             sketch.theme.soft_ink);
    add_path(overlay, std::array{middle, thumb}, 4 * scale, sketch.theme.accent);
    overlay.emplace_back(disc_patch(thumb, 11 * scale, sketch.theme.accent));
    sketch.labels.push_back({.at = thumb,
                             .away = {0, -1},
                             .words = "throttle",
                             .value = format_rounded(100 * level, 3) + "%",
                             .color = sketch.theme.accent,
                             .one_line = true,
                             .clearance = 18 * scale * Point{1, 1}});
    taken.push_back(card);
    const auto start = [=](Workspace& own, const Pointer& pressed) {
        auto drag = std::make_unique<SlideThrottle>(middle.x, half);
        drag->move(own, pressed);
        return drag;
    };
    sketch.knobs.push_back({"throttle",
                            {ends[0], middle, ends[1]},
                            "Drag it while the scene plays, or use Shift and the arrow keys",
                            start,
                            true});
}

}  // namespace

Actions driving_actions() {
    Actions actions =
        arrow_actions("drive", "Drive", "Work a push or a motor while the key is held:", "Time/Drive", by_arrows);
    for (const ArrowKey key : {ArrowKey::left, ArrowKey::right}) {
        actions.push_back(
            {"throttle_" + word_of(key),
             "Throttle " + word_of(key),
             "Move the throttle's slider a step",
             "Time/Drive",
             {"Shift+" + capitalised(word_of(key))},
             [key](Workspace& s) { slide_to(s, *level_now(s, WorkedBy::slider) + 2 * level_of(key) / slider_stops); },
             [](const Workspace& s) { return ActionState{level_now(s, WorkedBy::slider).has_value()}; },
             false,
             true});
    }
    return actions;
}

void draw_throttles(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken) {
    draw_arrow_pad(workspace, by_arrows, sketch, taken);
    if (const std::optional<double> level = level_now(workspace, WorkedBy::slider)) draw_slider(*level, sketch, taken);
}

}  // namespace freebody
