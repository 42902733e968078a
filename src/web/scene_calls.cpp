// The picture, the pointer on it, time, and long work.
#include <array>
#include <chrono>
#include <utility>

#include "studio/studio.hpp"
#include "studio/timeline.hpp"
#include "viewport/framing.hpp"
#include "viewport/pointing.hpp"
#include "web/bridge.hpp"
#include "workspace/task.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody::web {

using MarkKind = Timeline::Mark::Kind;
FREEBODY_ENUM(MarkKind, event, solver, grab, failure);
FREEBODY_ENUM(PointerButton, left, middle, right);
FREEBODY_STRUCT(Needs, frame, work);
FREEBODY_STRUCT(Pointer, at, button, shift, control, finger);
FREEBODY_STRUCT(Timeline::Mark, kind, time, end, label);
FREEBODY_STRUCT(Timeline::Tick, time, label);

namespace {

using Clock = std::chrono::steady_clock;

void work_until(Studio& studio, const std::shared_ptr<Task>& task, Clock::time_point end) {
    const auto [done, trouble] = run_slice(*task, [end] { return Clock::now() < end; });
    studio.slice_ended(task, done, trouble);
}

/// There is one thread, so tasks take turns for the milliseconds given.
void work(Bridge& bridge, int milliseconds) {
    Studio& studio = bridge.studio;
    const Clock::time_point end = Clock::now() + std::chrono::milliseconds(milliseconds);
    keep_up(studio.workspace());
    while (!studio.tasks().empty() && Clock::now() < end) {
        auto next = studio.tasks().upper_bound(bridge.last_task);
        if (next == studio.tasks().end()) next = studio.tasks().begin();
        bridge.last_task = next->first;
        work_until(studio, std::shared_ptr<Task>(next->second), end);
        keep_up(studio.workspace());
    }
}

/// The seconds that have passed, and the milliseconds that may go on catching up with them.
void tick(Bridge& bridge, double seconds, int milliseconds) {
    Studio& studio = bridge.studio;
    studio.tick(seconds);
    if (const auto stepping = studio.tasks().find(playback_task); stepping != studio.tasks().end()) {
        work_until(studio, std::shared_ptr<Task>(stepping->second),
                   Clock::now() + std::chrono::milliseconds(milliseconds));
    }
}

Needs settle(Studio& studio) { return studio.settle(); }

/// The last event that the picture has passed since this was last asked.
std::string event_passed(Bridge& bridge, const Timeline& timeline) {
    const double from = std::exchange(bridge.announced_until, timeline.shown);
    std::string label;
    for (const Timeline::Mark& mark : timeline.marks) {
        if (mark.time > from && mark.time <= timeline.shown) label = mark.label;
    }
    return label;
}

/// Times are in seconds.
auto timeline(Bridge& bridge, int max_ticks) {
    const Timeline line = timeline_of(bridge.studio.workspace(), max_ticks);
    return Record<"Timeline">()
        .with<"duration">(line.duration)
        .with<"begin">(line.range.begin)
        .with<"end">(line.range.end)
        .with<"cursor">(line.cursor)
        .with<"shown">(line.shown)
        .with<"playing">(bridge.studio.workspace().playback().playing())
        .with<"busy">(line.busy)
        .with<"clock">(line.clock)
        .with<"speed">(line.speed)
        .with<"ticks">(line.ticks)
        .with<"marks">(line.marks)
        .with<"passed">(event_passed(bridge, line));
}

/// The context must be current; or lost, to let go of what was in it.
void use_context(Bridge& bridge, bool current) {
    bridge.renderer.reset();
    if (current) bridge.renderer = std::make_unique<Renderer>();
}

/// Gives the pointer's shape, as CSS names it.
std::string_view draw(Bridge& bridge, bool quick) {
    constexpr std::array shapes{"default", "pointer", "crosshair", "grab", "grabbing"};
    const Studio& studio = bridge.studio;
    if (bridge.renderer) {
        bridge.renderer->draw(studio.frame(),
                              {0, 0, studio.workspace().viewpoint().width, studio.workspace().viewpoint().height},
                              quick ? Finish::quick : Finish::smooth, 0);
    }
    return shapes.at(static_cast<std::size_t>(cursor_of(studio.workspace())));
}

}  // namespace

Calls scene_calls() {
    return {
        call("work", work, "milliseconds"),
        call("tick", tick, "seconds", "milliseconds"),
        call("needs", settle),
        call("timeline", timeline, "mostTicks"),
        call("scrub", scrub, "time"),
        call("useContext", use_context, "current"),
        call("resize", resize_view, "width", "height", "fineLine"),
        call("cover", cover_view, "pixels"),
        call("draw", draw, "quick"),
        call("press", press_pointer, "pointer"),
        call("move", move_pointer, "pointer"),
        call("release", release_pointer, "pointer"),
        call("cancelPointer", cancel_pointer),
        call("wheel", turn_wheel, "pointer", "up", "sideways"),
        call("pinch", pinch, "from", "to", "spread"),
    };
}

}  // namespace freebody::web
