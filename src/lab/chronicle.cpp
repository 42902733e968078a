#include "lab/chronicle.hpp"

#include <algorithm>
#include <utility>

namespace freebody {
namespace {

constexpr std::size_t max_events = 10'000;

std::optional<Touch> chief_touch(const std::vector<Touch>& touches) {
    if (touches.empty()) return {};
    const auto meeting = std::find_if(touches.begin(), touches.end(), [](const Touch& touch) { return touch.meets; });
    return meeting == touches.end() ? touches.front() : *meeting;
}

}  // namespace

void Chronicle::note(const Step& step, bool by_hand) {
    horizon_ = std::max(horizon_, step.end);
    if (step.begin <= latest_) return;
    latest_ = step.begin;
    if (step.solver != (solver_changes_.empty() ? Solver::exact : solver_changes_.back().solver)) {
        solver_changes_.push_back({step.begin, step.solver});
    }
    const bool happened = (step.after_event && !by_hand) || !step.touches.empty();
    if (!happened || step.begin == 0) return;
    if (!events_.empty() && follows_closely(events_.back(), step.begin)) return;
    events_.push_back({step.begin, chief_touch(step.touches)});
    while (events_.size() > max_events) thin_out();
}

void Chronicle::thin_out() {
    min_gap_ *= 2;
    std::vector<RunEvent> kept;
    for (const RunEvent& event : events_) {
        if (kept.empty() || !follows_closely(kept.back(), event.time)) kept.push_back(event);
    }
    events_ = std::move(kept);
}

void Chronicle::forget_after(double time) {
    std::erase_if(events_, [&](const RunEvent& event) { return event.time > time; });
    std::erase_if(solver_changes_, [&](const SolverChange& change) { return change.time > time; });
    latest_ = std::min(latest_, time);
    horizon_ = std::min(horizon_, time);
}

std::optional<double> Chronicle::event_after(double time) const {
    const auto next =
        std::partition_point(events_.begin(), events_.end(), [&](const RunEvent& event) { return event.time <= time; });
    return next == events_.end() ? std::nullopt : std::optional(next->time);
}

std::optional<double> Chronicle::event_before(double time) const {
    const auto next =
        std::partition_point(events_.begin(), events_.end(), [&](const RunEvent& event) { return event.time < time; });
    return next == events_.begin() ? std::nullopt : std::optional((next - 1)->time);
}

}  // namespace freebody
