// The time that is shown, and the ways to move it. It owns no clock or thread: a shell says how much time has passed,
// and a task does the stepping while the last picture stays.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "lab/chronicle.hpp"
#include "scene/setup.hpp"
#include "workspace/actions.hpp"
#include "workspace/hand.hpp"

namespace freebody {

class Stepper;
class Workspace;
struct SeekRequest;
struct Moment;
struct SceneChange;

struct TimeRange {
    double begin = 0;  ///< s
    double end = 0;    ///< s
    bool operator==(const TimeRange&) const = default;
};

/// Its members that move the cursor only say what is wanted: `keep_up` then sets about it.
class Playback {
public:
    /// Paused at t = 0.
    Playback(const Setup& setup, SolverChoice solver);

    /// Outside the range or at its end, it starts from the range's beginning.
    void play();
    void pause();

    /// To t = 0, paused, and with every input forgotten.
    void reset();

    // These pause.
    void go_to(double time);
    void step(int frames);
    void go_to_next_event();
    void go_to_previous_event();

    /// Goes to any time here and now, however long that takes, unless the run fails first.
    void seek(double time);

    /// While playing, moves the cursor on by `seconds` of the clock, or by less if the run has fallen behind.
    void advance(double seconds);

    /// By rungs of a ladder from 0.05 to 10 times the pace.
    void change_speed(int rungs);
    bool can_change_speed(int rungs) const;
    double speed() const;

    /// The speed at which the motion can be followed, in simulated seconds a second.
    void set_pace(double pace) { pace_ = pace; }

    void set_looping(bool looping) { looping_ = looping; }
    bool looping() const { return looping_; }

    /// `point` is in the world, on the body.
    bool can_grab(int body) const;
    void grab(int body, const Vec3& point);
    void move_grab(const Vec3& point) { hand_.move_to(point); }
    void release();
    const std::optional<Grasp>& grip() const { return hand_.grasp(); }
    const std::vector<Grab>& grabs() const { return hand_.grabs(); }

    /// Seconds: when something that the user does now takes place.
    double present() const { return jumping_ ? cursor_ : now_.time; }
    void act(const decltype(Input::event)& event);
    const std::vector<Input>& inputs() const { return hand_.inputs(); }

    /// While it is, the duration doubles whenever playing comes near its end.
    void set_endless(const Setup& setup, bool endless);

    bool playing() const { return playing_; }
    bool lagging() const { return playing_ && lag_ > 0.5; }

    /// What is shown is not yet what is wanted.
    bool busy() const { return !settled_; }

    /// Seconds: the time that is wanted.
    double cursor() const { return cursor_; }

    /// Seconds: the scene's, or up to the end of its frame range if that is later.
    double duration() const { return duration_; }
    const TimeRange& range() const { return range_; }

    /// Seconds: the latest time that has been shown, which edits and resets leave as it is.
    double furthest() const { return furthest_; }
    void forget_furthest() { furthest_ = 0; }

    /// It always fits the scene's model. Just after an edit it is a stand-in; after a failure, the last good state.
    const Snapshot& now() const { return now_; }
    Solver solver() const { return solver_; }
    /// m/s: the velocity that a moving body had just before now(), if an impact has changed it.
    std::optional<Vec3> arrival_of(int body) const;

    /// Why the run cannot go past now().
    const std::optional<Failure>& failure() const { return failure_; }
    const std::optional<Failure>& failure_ahead() const { return failure_ahead_; }

    /// For another run that is to go just as this one does.
    Script script() const;

    /// Its own, or the preview's while that reaches further.
    const Chronicle& chronicle() const;
    void foresee(Chronicle chronicle);

private:
    class Slices;
    friend void update_playback(Workspace& workspace, const SceneChange& change);
    friend void keep_up(Workspace& workspace);
    friend void keep_totals(Workspace& workspace, bool wanted);
    friend void settle_playback(Workspace& workspace);

    void take_times(const Setup& setup);
    void run_afresh();
    void jump_to(double time);
    SeekRequest seek_request() const;
    void receive(bool done);
    void show(const Moment& moment);

    Script script_;  ///< but for its inputs, which the hand has
    Hand hand_;
    std::vector<Input> told_inputs_;  ///< as the other parts last heard of them
    bool unannounced_ = false;        ///< they have yet to hear of its duration

    std::shared_ptr<Stepper> stepper_;
    bool lent_ = false;  ///< a task has the stepper, perhaps on another thread
    int epoch_ = 0;
    std::shared_ptr<const Moment> start_;

    double cursor_ = 0;
    bool wants_event_ = false;
    bool settled_ = false;
    bool jumping_ = true;  ///< the clock waits until the cursor has been reached

    Snapshot now_;
    std::vector<BodyState> arriving_;
    bool as_written_ = false;  ///< during a drag at t = 0, no solver may shift what is shown
    Solver solver_ = Solver::exact;
    std::optional<Failure> failure_;
    std::optional<Failure> failure_ahead_;
    Chronicle chronicle_;
    Chronicle foreseen_;
    double furthest_ = 0;

    double duration_ = 0;
    TimeRange range_;
    double pace_ = 1;
    int rung_;
    bool playing_ = false;
    bool looping_ = false;
    bool endless_ = false;
    double lag_ = 0;  ///< the share of recent ticks that fell behind
};

Actions playback_actions();

/// The name of the task that steps. A shell with one thread serves that first.
inline constexpr const char* playback_task = "playback";

/// Starts whatever stepping is wanted.
void keep_up(Workspace& workspace);

/// A shell's tick: `seconds` of the clock have gone by.
void advance_time(Workspace& workspace, double seconds);

/// Pauses, and moves the cursor.
void scrub(Workspace& workspace, double time);

/// While it is wanted, now() has Detail::totals.
void keep_totals(Workspace& workspace, bool wanted);

void update_playback(Workspace& workspace, const SceneChange& change);

/// At the end of a gesture.
void settle_playback(Workspace& workspace);

}  // namespace freebody
