// The motion over one step with the modes frozen: the state as a vector, its derivative, and the error of a step.
#pragma once

#include <vector>

#include "math/dormand_prince.hpp"
#include "math/radau.hpp"
#include "physics/exact/mechanism.hpp"
#include "physics/exact/slip_stiffness.hpp"
#include "physics/exact/step_control.hpp"

namespace freebody::exact {

/// Times are seconds since the step's start. Each call that takes a mechanism overwrites its state and its instant.
class Trajectory {
public:
    /// Starts from the mechanism's state, and leaves its instant solved, forces too.
    /// It `follows` if that is where the last step ended, with no event between.
    void start(const Rig& rig, Mechanism& mechanism, bool follows = false);

    struct Error {
        double ratio = 0;        ///< of the worst error to its tolerance
        int body = -1;           ///< whose it is
        double next_length = 0;  ///< s: what to try after this step, or in its place
    };

    /// Before each step. While a linkage is behind real time, its steps are allowed more error.
    void keep_pace(const Mechanism& mechanism, bool behind);

    /// A step whose ratio is at most 1 can be sampled.
    Error try_step(const Rig& rig, double length, Mechanism& mechanism);

    /// Sets the state and the frames.
    void go_to(const Rig& rig, double time, Mechanism& mechanism);

    /// Whether the instant is that of the step's end, with its forces, as its last stage left it.
    bool is_solved_at_end() const { return solved_at_end_; }

    /// Whether it is a step of the fifth order that its error kept short: a few hundredths of a radian of any swing.
    bool is_error_limited() const { return method_ == Method::fifth_order && control_.is_error_limited(); }

    /// One body alone.
    BodyFrame frame_at(int body, double time) const;

    /// The greatest values over the step, judged from its stages.
    double top_speed(int body) const;
    double top_relative_speed(const BodyPair& pair) const;
    double top_spin(int body) const;
    /// Likewise for the turning of its outline, which leaves out any `free_spin`.
    double top_tumble(int body) const;
    double top_tumble_change(int body) const;
    /// Of the second body's acceleration less the first's, along a direction; it may be negative.
    double top_parting_acceleration(const BodyPair& pair, const Vec3& direction) const;

    double start_time() const { return start_time_; }
    double length() const { return length_; }

private:
    /// Calls `use` with the stepper that took the latest step.
    template <class Use>
    decltype(auto) with_stepper(Use use) const {
        return method_ == Method::implicit ? use(implicit_) : use(explicit_);
    }

    Error try_fifth_order(const Rig& rig, const DormandPrince::Derivative& derivative, Mechanism& mechanism);
    Error try_eighth_order(const Rig& rig, const DormandPrince::Derivative& derivative, const Mechanism& mechanism);
    Error try_implicit(const Rig& rig, Mechanism& mechanism);
    int stages() const;
    std::span<const double> at_end() const;
    void unpack(const Rig& rig, double time, std::span<const double> y, Mechanism& mechanism) const;
    void derive(const Rig& rig, double time, std::span<const double> y, std::span<double> slope,
                Mechanism& mechanism) const;
    BodyState body_state(int body, double time, std::span<const double> own) const;
    /// Whether a body turns too far in the step for its rotation vector to be trusted.
    bool overturns(int body) const;
    Vec3 slope_of(int body, int part, int stage) const;
    double top_slope(int body, int part) const;
    Error error(const Rig& rig, const Mechanism& mechanism, std::span<const double> errors) const;

    DormandPrince explicit_;
    Radau implicit_;
    Method method_ = Method::fifth_order;
    bool follows_implicit_ = false;  ///< the step before was one, and leads smoothly into this
    bool implicit_started_ = false;
    bool solved_at_end_ = false;
    double length_ = 0;
    double haste_ = 1;  ///< times the usual error is allowed
    StepControl control_;
    double start_time_ = 0;
    std::vector<BodyState> starts_;  ///< of every body
    std::vector<Vec3> free_spins_;   ///< likewise, at the start
    std::vector<int> offsets_;       ///< of each body's components; −1 if it is fixed
    std::vector<double> y_;
    SlipStiffness stiffness_;
    StiffPart stiff_part_;
};

/// Whether any drive, motor or push has a formula in the time.
bool has_varying_formula(const Rig& rig, const State& state);

}  // namespace freebody::exact
