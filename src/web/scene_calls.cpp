// The picture, the pointer on it, time, and long work.
#include <array>
#include <chrono>
#include <utility>

#include "studio/game/game.hpp"
#include "studio/island/visit.hpp"
#include "studio/pacing.hpp"
#include "studio/playing/timeline.hpp"
#include "studio/task.hpp"
#include "studio/view/viewpoint.hpp"
#include "web/bridge.hpp"

namespace freebody::web {
namespace {

using Clock = std::chrono::steady_clock;

void work_until(Studio& studio, const std::shared_ptr<Task>& task, Clock::time_point end) {
    const auto [done, trouble] = run_slice(*task, [end] { return Clock::now() < end; });
    studio.slice_ended(task, done, trouble);
}

/// There is one thread, so tasks take turns for the milliseconds given.
Json work(Bridge& bridge, const Given& given) {
    Studio& studio = bridge.studio;
    const Clock::time_point end = Clock::now() + std::chrono::milliseconds(given.whole(0));
    keep_up(studio);
    while (!studio.tasks().empty() && Clock::now() < end) {
        auto next = studio.tasks().upper_bound(bridge.last_task);
        if (next == studio.tasks().end()) next = studio.tasks().begin();
        bridge.last_task = next->first;
        work_until(studio, std::shared_ptr<Task>(next->second), end);
        keep_up(studio);
    }
    return {};
}

/// The seconds that have passed, and the milliseconds that may go on catching up with them.
Json tick(Bridge& bridge, const Given& given) {
    Studio& studio = bridge.studio;
    // For those who ask for less motion, the island waits for Play, and a win's confetti is over at once.
    const bool calm = given.flag(2);
    if (!std::exchange(bridge.was_visiting, is_visiting(studio)) && bridge.was_visiting && calm)
        studio.playback().pause();
    advance_time(studio, given.number(0));
    if (const auto stepping = studio.tasks().find(playback_task); stepping != studio.tasks().end()) {
        work_until(studio, std::shared_ptr<Task>(stepping->second),
                   Clock::now() + std::chrono::milliseconds(given.whole(1)));
    }
    if (advance_game(studio, given.number(0)) && calm) advance_game(studio, cheering_time);
    return {};
}

Json needs(Bridge& bridge, const Given& /*unused*/) {
    const Needs next = settle(bridge.studio);
    return JsonObject().with("frame", next.frame).with("work", next.work).done();
}

/// The last event that the picture has passed since this was last asked.
std::string event_passed(Bridge& bridge, const Timeline& timeline) {
    const double from = std::exchange(bridge.announced_until, timeline.shown);
    std::string label;
    for (const Timeline::Mark& mark : timeline.marks) {
        if (mark.time > from && mark.time <= timeline.shown) label = mark.label;
    }
    return label;
}

Json timeline(Bridge& bridge, const Given& given) {
    const Timeline line = timeline_of(bridge.studio, given.whole(0));
    const auto tick_json = [](const Timeline::Tick& each) {
        return JsonObject().with("time", each.time).with("label", each.label).done();
    };
    const auto mark_json = [](const Timeline::Mark& mark) {
        constexpr std::array kinds{"event", "solver", "grab", "failure"};
        return JsonObject()
            .with("kind", kinds.at(static_cast<std::size_t>(mark.kind)))
            .with("time", mark.time)
            .with("end", mark.end)
            .with("label", mark.label)
            .done();
    };
    return JsonObject()
        .with("duration", line.duration)
        .with("begin", line.range.begin)
        .with("end", line.range.end)
        .with("cursor", line.cursor)
        .with("shown", line.shown)
        .with("playing", bridge.studio.playback().playing())
        .with("busy", line.busy)
        .with("clock", line.clock)
        .with("speed", line.speed)
        .with("ticks", json_list(line.ticks, tick_json))
        .with("marks", json_list(line.marks, mark_json))
        .with("passed", event_passed(bridge, line))
        .done();
}

Json scrub_to(Bridge& bridge, const Given& given) {
    scrub(bridge.studio, given.number(0));
    return {};
}

/// The context must be current; or lost, to let go of what was in it.
Json use_context(Bridge& bridge, const Given& given) {
    bridge.renderer.reset();
    if (given.flag(0)) bridge.renderer = std::make_unique<Renderer>();
    return {};
}

Json resize(Bridge& bridge, const Given& given) {
    resize_view(bridge.studio, given.whole(0), given.whole(1), given.number(2));
    return {};
}

/// Gives the pointer's shape, as CSS names it.
Json draw(Bridge& bridge, const Given& given) {
    constexpr std::array shapes{"default", "pointer", "crosshair", "grab", "grabbing"};
    const Studio& studio = bridge.studio;
    if (bridge.renderer) {
        bridge.renderer->draw(studio.frame(), {0, 0, studio.viewpoint().width, studio.viewpoint().height},
                              given.flag(0) ? Finish::quick : Finish::smooth, 0);
    }
    return json(shapes.at(static_cast<std::size_t>(cursor_of(studio))));
}

/// From x, y, the button as the browser numbers it, Shift, Ctrl, and whether it is a finger.
Pointer pointer_in(const Given& given) {
    constexpr std::array buttons{PointerButton::left, PointerButton::middle, PointerButton::right};
    return {
        {given.number(0), given.number(1)}, buttons.at(given.whole(2)), given.flag(3), given.flag(4), given.flag(5)};
}

Json press(Bridge& bridge, const Given& given) {
    press_pointer(bridge.studio, pointer_in(given));
    return {};
}

Json move(Bridge& bridge, const Given& given) { return json(move_pointer(bridge.studio, pointer_in(given))); }

Json release(Bridge& bridge, const Given& given) {
    release_pointer(bridge.studio, pointer_in(given));
    return {};
}

Json cancel(Bridge& bridge, const Given& /*unused*/) {
    cancel_pointer(bridge.studio);
    return {};
}

Json wheel(Bridge& bridge, const Given& given) {
    turn_wheel(bridge.studio, pointer_in(given), given.number(6), given.number(7));
    return {};
}

Json two_fingers(Bridge& bridge, const Given& given) {
    pinch(bridge.studio, {given.number(0), given.number(1)}, {given.number(2), given.number(3)}, given.number(4));
    return {};
}

}  // namespace

Calls scene_calls() {
    return {{"work", work},
            {"tick", tick},
            {"needs", needs},
            {"timeline", timeline},
            {"scrub", scrub_to},
            {"useContext", use_context},
            {"resize", resize},
            {"draw", draw},
            {"press", press},
            {"move", move},
            {"release", release},
            {"cancelPointer", cancel},
            {"wheel", wheel},
            {"pinch", two_fingers}};
}

}  // namespace freebody::web
