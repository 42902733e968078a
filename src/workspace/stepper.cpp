#include "workspace/stepper.hpp"

#include <algorithm>
#include <cmath>

#include "physics/crowd/choice.hpp"

namespace freebody {
namespace {

constexpr std::size_t checkpoint_bytes = std::size_t{128} << 20;
constexpr std::size_t film_bytes = std::size_t{64} << 20;

}  // namespace

Stepper::Stepper(Script script) : script_(std::move(script)), cache_(is_large_crowd(*script_.model) ? film_bytes : 0) {
    script_.inputs.clear();
}

bool Stepper::advance(const HasTime& has_time) {
    if (!run_) {
        run_.emplace(script_, checkpoint_bytes);
        start_ = read();
        start_.failure = failure_ = run_->failure();
        if (failure_) fails_at_ = 0;
    }
    if (start_.failure) {
        moment_ = start_;
        return true;
    }
    const double parting = parting_time(run_->script().inputs, seek_request_.inputs);
    cache_.forget_from(parting);
    if (parting <= arrival_time_) arrival_time_ = -1;
    if (parting <= fails_at_) {
        failure_.reset();
        fails_at_ = infinity;
    }
    run_->set_inputs(seek_request_.inputs);
    bool done = take_step();
    while (!done && has_time()) done = take_step();
    moment_ = read();
    if (run_->time() == arrival_time_) moment_.arriving = arriving_;
    if (done && std::nextafter(run_->time(), infinity) >= fails_at_) moment_.failure = failure_;
    return done;
}

/// Gives true on arrival.
bool Stepper::take_step() {
    double goal = std::min(seek_request_.time, std::nextafter(fails_at_, 0.0));
    bool searching = false;
    if (seek_request_.event_after) {
        const std::optional<double> event = chronicle().event_after(*seek_request_.event_after);
        searching = !event && chronicle().horizon() <= goal;
        goal = searching ? chronicle().horizon() : std::min(goal, event.value_or(goal));
    }
    const double just_before = std::nextafter(goal, 0.0);
    const auto is_unseen_event = [&] { return goal != arrival_time_ && chronicle().event_after(just_before) == goal; };
    const bool pauses = !searching && is_unseen_event();
    const bool arrived = run_->play_to(pauses ? just_before : goal, 1);
    if (run_->failure()) {
        failure_ = run_->failure();
        fails_at_ = run_->time();
        // A throw at the very start can leave no instant before the failure.
        return fails_at_ == 0;
    }
    cache_.offer(run_->simulation());
    if (arrived && pauses) {
        arriving_ = run_->snapshot(Detail::motion).bodies;
        arrival_time_ = goal;
    }
    // The last step may only now have told of an event here.
    return arrived && !searching && !pauses && !is_unseen_event();
}

Moment Stepper::read() { return {run_->snapshot(script_.totals ? Detail::totals : Detail::forces), run_->solver()}; }

}  // namespace freebody
