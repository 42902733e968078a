// The motion over one step with the modes frozen: the state as a vector, its derivative, and the error of a step.
#pragma once

#include <vector>

#include "math/dormand_prince.hpp"
#include "physics/exact/mechanism.hpp"

namespace freebody::exact {

/// Times are seconds since the step's start. Each call that takes a mechanism overwrites its state and its instant.
class Trajectory {
public:
    /// Starts from the mechanism's state, and leaves its instant solved, forces too.
    void start(const Rig& rig, Mechanism& mechanism);

    struct Error {
        double ratio = 0;  ///< of the worst error to its tolerance
        int body = -1;     ///< whose it is
    };

    Error try_step(const Rig& rig, double length, Mechanism& mechanism);

    /// Sets the state and the frames.
    void go_to(const Rig& rig, double time, Mechanism& mechanism);

    /// One body alone.
    BodyFrame frame_at(int body, double time) const;

    /// The greatest values over the step, judged from its stages.
    double top_speed(int body) const;
    double top_relative_speed(const BodyPair& pair) const;
    double top_spin(int body) const;
    double top_spin_change(int body) const;
    /// Of the second body's acceleration less the first's, along a direction; it may be negative.
    double top_parting_acceleration(const BodyPair& pair, const Vec3& direction) const;

    double start_time() const { return start_time_; }
    double length() const { return stepper_.length(); }

private:
    void unpack(const Rig& rig, double time, std::span<const double> y, Mechanism& mechanism) const;
    void derive(const Rig& rig, double time, std::span<const double> y, std::span<double> slope,
                Mechanism& mechanism) const;
    BodyState body_state(int body, std::span<const double> own) const;
    Vec3 slope_of(int body, int part, int stage) const;
    double top_slope(int body, int part) const;
    Error error(const Rig& rig, const Mechanism& mechanism) const;

    DormandPrince stepper_;
    double start_time_ = 0;
    std::vector<BodyState> starts_;  ///< of every body
    std::vector<int> offsets_;       ///< of each body's components; −1 if it is fixed
    std::vector<double> y_;
};

/// Whether any drive, motor or push has a formula in the time.
bool has_varying_formula(const Rig& rig, const State& state);

}  // namespace freebody::exact
