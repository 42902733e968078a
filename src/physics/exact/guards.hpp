// The conditions under which the modes hold, as numbers that go negative when one fails; and the search for that time.
#pragma once

#include <optional>
#include <vector>

#include "physics/exact/mode_choice.hpp"
#include "physics/exact/trajectory.hpp"
#include "physics/forces/effectors.hpp"
#include "physics/links/rope.hpp"

namespace freebody::exact {

class Guards {
public:
    /// Starts a new set, after an event.
    void reset(Mechanism& mechanism);

    /// With the instant solved at the step's start.
    void begin_step(const Rig& rig, Mechanism& mechanism);

    /// The first time in the step, up to `until`, at which one has just failed.
    std::optional<double> first_failure(const Rig& rig, double until, Trajectory& trajectory, Mechanism& mechanism);

private:
    /// A value in units of its own tolerance: it fails below −1. Its failure is located to within `precision` of that.
    void add(double value, double tolerance, double precision = 0.25) {
        values_.push_back(value / tolerance);
        precisions_.push_back(precision);
    }

    void add_unilateral(const Rig& rig, int index, const Mechanism& mechanism);
    void add_patch(const Patch& patch, const Mechanism& mechanism);
    void add_standoffs(const Rig& rig, const Mechanism& mechanism);
    void add_boundaries(const Rig& rig, const Mechanism& mechanism);
    void add_legs(const Rig& rig, const Mechanism& mechanism);
    void add_forces(const Rig& rig, Mechanism& mechanism);
    void add_motion(const Rig& rig, const Mechanism& mechanism);

    /// Each guard's room before it fails; those on forces come last, and only `with_forces`.
    const std::vector<double>& room_at(const Rig& rig, double time, bool with_forces, Trajectory& trajectory,
                                       Mechanism& mechanism);
    bool stay_clear() const;
    double locate(const Rig& rig, double from, std::vector<double> room_from, double to, std::vector<double> room_to,
                  Trajectory& trajectory, Mechanism& mechanism);

    std::vector<double> values_;
    std::vector<double> precisions_;
    std::vector<double> floors_;  ///< lowered for a guard that the event left failing already
    double length_ = 0;           ///< s of this step
    double last_length_ = 0;      ///< s of the one before; 0 if an event came between
    std::vector<double> at_last_start_;
    std::vector<double> at_start_;
    std::vector<double> at_middle_;
    std::vector<double> at_end_;
    std::size_t on_motion_ = 0;  ///< how many need no forces
    std::vector<Spare> spares_;
    std::vector<Boundary> boundaries_;
    std::vector<double> sides_;  ///< of each boundary, at the event
    std::vector<LegWatch> legs_;
    std::vector<Vec3> leg_directions_;  ///< at the step's start
    int watched_contact_ = -1;          ///< the latest whose whole separation has been added
};

}  // namespace freebody::exact
