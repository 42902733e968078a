#include "studio/timeline.hpp"

#include <algorithm>
#include <utility>

#include "charts/ticks.hpp"
#include "lab/words.hpp"
#include "scene/number.hpp"
#include "viewport/status.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr double max_event_marks = 300;

std::vector<Timeline::Tick> ticks_for(double duration, int max) {
    if (!(duration > 0)) return {{0, "0"}};
    std::vector<Timeline::Tick> ticks;
    for (Tick& tick : round_ticks(0, duration, max)) ticks.push_back({tick.value, std::move(tick.label)});
    return ticks;
}

std::string words_for(const RunEvent& event, const Names& names) {
    if (!event.touch) return "the forces change";
    return names.bodies[event.touch->second] + (event.touch->meets ? " touches " : " leaves ") +
           names.bodies[event.touch->first];
}

std::vector<Timeline::Mark> marks_of(const Playback& playback, const Setup& setup) {
    const Names& names = setup.names;
    using Kind = Timeline::Mark::Kind;
    const double duration = playback.duration();
    std::vector<Timeline::Mark> marks;
    const auto add = [&](Kind kind, double time, double end, const std::string& words) {
        if (time <= duration) marks.push_back({kind, time, end, clock_text(time, duration) + ": " + words});
    };
    for (const RunEvent& event : playback.chronicle().events()) {
        if (!marks.empty() && event.time - marks.back().time < duration / max_event_marks) continue;
        add(Kind::event, event.time, event.time, words_for(event, names));
    }
    for (const SolverChange& change : playback.chronicle().solver_changes()) {
        add(Kind::solver, change.time, change.time, describe(change.solver));
    }
    for (const Grab& grab : playback.grabs()) {
        add(Kind::grab, grab.begin, grab.end, names.bodies[grab.body] + " is moved by hand");
    }
    for (const Throttle& throttle : setup.throttles) {
        const std::vector<Throttle::Change>& record = throttle.record;
        for (std::size_t i = 0; i < record.size(); ++i) {
            const double end = i + 1 < record.size() ? record[i + 1].time : std::max(record[i].time, playback.cursor());
            if (record[i].level != 0)
                add(Kind::grab, record[i].time, end, "the throttle is at " + format_rounded(record[i].level));
        }
    }
    if (const auto& failure = playback.failure_ahead()) {
        marks.push_back({Kind::failure, failure->time, failure->time, describe(*failure, names)});
    }
    return marks;
}

}  // namespace

Timeline timeline_of(const Workspace& workspace, int max_ticks) {
    if (!workspace.mode().allows(workspace, "timeline")) return {.speed = "1×"};
    const Playback& playback = workspace.playback();
    return {.duration = playback.duration(),
            .range = playback.range(),
            .cursor = playback.playing() ? playback.now().time : playback.cursor(),
            .shown = playback.now().time,
            .busy = playback.busy() && !playback.playing(),
            .clock = clock_text(playback.now().time, playback.duration()),
            .speed = format_rounded(playback.speed(), 4) + "×",
            .ticks = ticks_for(playback.duration(), max_ticks),
            .marks = marks_of(playback, workspace.setup())};
}

}  // namespace freebody
