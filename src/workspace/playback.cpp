#include "workspace/playback.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "workspace/document.hpp"
#include "workspace/stand_in.hpp"
#include "workspace/stepper.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr std::array speeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0};

int rung_of(double speed) { return static_cast<int>(std::find(speeds.begin(), speeds.end(), speed) - speeds.begin()); }

/// Seconds of the clock that the cursor may be ahead of the picture. More is a stall, and is not caught up.
constexpr double longest_lead = 0.25;

}  // namespace

class Playback::Slices final : public Task {
public:
    explicit Slices(std::shared_ptr<Stepper> stepper) : stepper_(std::move(stepper)) {}

    bool advance(const HasTime& has_time) override { return stepper_->advance(has_time); }

    void deliver(Workspace& workspace, bool done) override {
        Playback& playback = workspace.playback();
        const bool current = playback.stepper_ == stepper_;
        if (current) playback.receive(done);
        if (current && !done && !playback.settled_) {
            stepper_->send(playback.seek_request());
            return;
        }
        workspace.cancel(playback_task);
        playback.lent_ = false;
        keep_up(workspace);
    }

private:
    std::shared_ptr<Stepper> stepper_;
};

Playback::Playback(const Setup& setup, SolverChoice solver)
    : script_(script_of(setup, solver)),
      now_(start_of(setup.model)),
      rung_(rung_of(1)),
      looping_(setup.view.frames.has_value()) {
    take_times(setup);
    run_afresh();
}

void Playback::take_times(const Setup& setup) {
    if (endless_) {
        duration_ = std::max({duration_, setup.duration, 1.0});
        range_ = {0, duration_};
        return;
    }
    const auto& frames = setup.view.frames;
    range_ = frames ? TimeRange{frames->first / frames_a_second, frames->last / frames_a_second}
                    : TimeRange{0, setup.duration};
    duration_ = std::max(setup.duration, range_.end);
}

void Playback::set_endless(const Setup& setup, bool endless) {
    endless_ = endless;
    take_times(setup);
    unannounced_ = true;
}

void Playback::run_afresh() {
    stepper_ = std::make_shared<Stepper>(script_);
    lent_ = false;
    start_.reset();
    settled_ = false;
    jumping_ = true;
}

Script Playback::script() const {
    Script script = script_;
    script.inputs = hand_.inputs();
    return script;
}

const Chronicle& Playback::chronicle() const {
    return hand_.inputs().empty() && foreseen_.horizon() > chronicle_.horizon() ? foreseen_ : chronicle_;
}

void Playback::foresee(Chronicle chronicle) { foreseen_ = std::move(chronicle); }

// Moving the cursor.

void Playback::jump_to(double time) {
    release();
    cursor_ = time;
    wants_event_ = false;
    as_written_ = false;
    settled_ = false;
    jumping_ = true;
}

void Playback::play() {
    if (cursor_ >= range_.end && !endless_) reset();
    if (failure_) return;
    if (cursor_ < range_.begin || wants_event_) jump_to(std::max(cursor_, range_.begin));
    playing_ = true;
    as_written_ = false;
}

void Playback::pause() {
    if (!std::exchange(playing_, false)) return;
    release();
    if (jumping_) return;
    // The picture stops where it is, wherever the stepping has got to.
    cursor_ = now_.time;
    ++epoch_;
}

void Playback::reset() {
    if (!hand_.inputs().empty()) {
        chronicle_.forget_after(hand_.inputs().front().time);
        failure_ahead_.reset();
    }
    hand_ = {};
    playing_ = false;
    lag_ = 0;
    ++epoch_;
    jump_to(0);
    failure_.reset();
    if (start_) {
        show(*start_);
        settled_ = true;
        jumping_ = false;
    } else {
        now_ = start_of(script_.model);
    }
}

void Playback::go_to(double time) {
    pause();
    if (std::isfinite(time)) jump_to(std::clamp(time, 0.0, duration_));
}

void Playback::step(int frames) {
    pause();
    // A time between two frames is one step from each.
    const double place = cursor_ * frames_a_second / pace_;
    const double from = frames > 0 ? std::floor(place + 1e-6) : std::ceil(place - 1e-6);
    go_to((from + frames) * pace_ / frames_a_second);
}

std::optional<Vec3> Playback::arrival_of(int body) const {
    if (arriving_.size() != now_.bodies.size()) return std::nullopt;
    const Vec3& velocity = arriving_[body].velocity;
    const bool changed = velocity != Vec3{} && length(velocity - now_.bodies[body].velocity) > 1e-6 * length(velocity);
    return changed ? std::optional(velocity) : std::nullopt;
}

void Playback::go_to_next_event() {
    pause();
    const std::optional<double> known = chronicle().event_after(cursor_);
    go_to(known.value_or(cursor_));
    wants_event_ = !known;
}

void Playback::go_to_previous_event() {
    pause();
    go_to(chronicle().event_before(cursor_).value_or(0));
}

void Playback::seek(double time) {
    if (lent_) run_afresh();
    jump_to(time);
    stepper_->send(seek_request());
    stepper_->advance([] { return true; });
    receive(true);
}

void Playback::advance(double seconds) {
    if (!playing_ || !(seconds > 0)) return;
    hand_.tick(seconds);
    while (endless_ && cursor_ + 2 * longest_lead * speed() >= duration_) {
        range_.end = duration_ *= 2;
        unannounced_ = true;
    }
    if (jumping_) return;
    if (settled_ && cursor_ >= range_.end) {
        playing_ = looping_;
        if (looping_) jump_to(range_.begin);
        return;
    }
    const double unhindered = std::min(cursor_ + std::min(seconds, longest_lead) * speed(), range_.end);
    // A held body is steered from where it is, so the cursor waits for each picture.
    const double limit = grip() && !settled_ ? cursor_ : now_.time + longest_lead * speed();
    lag_ += 0.1 * ((unhindered > limit && !grip() ? 1 : 0) - lag_);
    const double next = std::min(unhindered, limit);
    if (next <= cursor_) return;
    hand_.pull(*script_.model, now_, next - cursor_, speed());
    cursor_ = next;
    settled_ = false;
}

bool Playback::can_change_speed(int rungs) const {
    return rung_ + rungs >= 0 && rung_ + rungs < static_cast<int>(speeds.size());
}

void Playback::change_speed(int rungs) {
    if (can_change_speed(rungs)) rung_ += rungs;
}

double Playback::speed() const { return pace_ * speeds.at(rung_); }

// The hand.

bool Playback::can_grab(int body) const {
    const std::vector<Body>& bodies = script_.model->bodies;
    return playing_ && body >= 0 && static_cast<std::size_t>(body) < bodies.size() && bodies[body].active;
}

void Playback::grab(int body, const Vec3& point) {
    if (can_grab(body)) hand_.grab(body, point, now_);
}

void Playback::release() {
    if (!grip()) return;
    hand_.release(*script_.model, now_, cursor_, speed());
    settled_ = false;
}

void Playback::act(const decltype(Input::event)& event) {
    hand_.add({present(), event});
    settled_ = false;
}

// Talk with the stepper.

SeekRequest Playback::seek_request() const {
    if (wants_event_) return {duration_, cursor_, hand_.inputs(), epoch_};
    return {cursor_, {}, hand_.inputs(), epoch_};
}

void Playback::receive(bool done) {
    if (!start_) start_ = std::make_shared<const Moment>(stepper_->start());
    const SeekRequest& sent = stepper_->seek_request();
    if (sent.epoch != epoch_) return;
    chronicle_ = stepper_->chronicle();
    failure_ahead_ = stepper_->failure();
    const Moment& moment = stepper_->moment();
    const double time = moment.snapshot.time;
    // On the way forward the picture follows. Going back, it would flicker to a checkpoint.
    const Snapshot* still = jumping_ && !wants_event_ && !done ? stepper_->cache().latest_by(cursor_) : nullptr;
    if (still != nullptr && (still->time > time || time > cursor_)) {
        if (still->time != now_.time) show({*still, moment.solver});
    } else if (done || (time > now_.time && time <= sent.time)) {
        show(moment);
    }
    const bool arrived = done && sent == seek_request();
    if (!arrived && !(done && failure_ && cursor_ >= time)) return;
    settled_ = true;
    jumping_ = wants_event_ = false;
    cursor_ = time;
    if (failure_ || (cursor_ >= range_.end && !looping_ && !endless_)) pause();
}

void Playback::show(const Moment& moment) {
    Snapshot next = moment.snapshot;
    if (as_written_) {
        next.bodies = now_.bodies;
        for (std::size_t i = 0; i < next.links.size(); ++i) next.links[i].path = now_.links[i].path;
    }
    now_ = std::move(next);
    arriving_ = moment.arriving;
    solver_ = moment.solver;
    failure_ = moment.failure;
    furthest_ = std::max(furthest_, now_.time);
}

void keep_up(Workspace& workspace) {
    Playback& playback = workspace.playback();
    // A task that threw is gone without a word.
    if (playback.lent_ && !workspace.tasks().contains(playback_task)) {
        playback.run_afresh();
        playback.pause();
    }
    if (!playback.settled_ && !playback.lent_) {
        playback.stepper_->send(playback.seek_request());
        playback.lent_ = true;
        workspace.start(playback_task, std::make_shared<Playback::Slices>(playback.stepper_));
    }
    if (std::exchange(playback.unannounced_, false) || playback.told_inputs_ != playback.hand_.inputs()) {
        playback.told_inputs_ = playback.hand_.inputs();
        workspace.session().features.run_changed(workspace);
    }
}

void advance_time(Workspace& workspace, double seconds) {
    workspace.playback().advance(seconds);
    keep_up(workspace);
}

void scrub(Workspace& workspace, double time) {
    workspace.playback().go_to(time);
    keep_up(workspace);
}

void keep_totals(Workspace& workspace, bool wanted) {
    Playback& playback = workspace.playback();
    if (std::exchange(playback.script_.totals, wanted) == wanted) return;
    playback.run_afresh();
    keep_up(workspace);
}

void update_playback(Workspace& workspace, const SceneChange& change) {
    const Setup& setup = workspace.setup();
    if (change.opened) return keep_up(workspace);
    Playback& playback = workspace.playback();
    playback.take_times(setup);
    if (setup.view.frames != change.before->view.frames) playback.looping_ = setup.view.frames.has_value();
    if (playback.cursor_ > playback.duration_) playback.jump_to(playback.duration_);
    if (change.model) {
        playback.script_.model = setup.model;
        playback.script_.weather = setup.weather;
        playback.hand_ = {};
        playback.told_inputs_.clear();
        playback.now_ = stand_in_for(playback.now_, *change.before, setup);
        playback.as_written_ =
            playback.now_.time == 0 && playback.cursor_ == 0 && !playback.playing_ && workspace.document().in_gesture();
        playback.failure_.reset();
        playback.failure_ahead_.reset();
        playback.chronicle_ = playback.foreseen_ = {};
        playback.run_afresh();
    }
    keep_up(workspace);
}

void settle_playback(Workspace& workspace) {
    Playback& playback = workspace.playback();
    if (playback.as_written_) playback.jump_to(0);
    keep_up(workspace);
}

}  // namespace freebody
