// What acts about a hinge's axis: its friction, motor, spring and stops. Spins and torques are the first body's against
// the second.
#pragma once

#include <cstdint>
#include <span>

#include "physics/forces/loads.hpp"
#include "physics/rows.hpp"

namespace freebody {

/// Something that holds a hinge to a speed, with no more than some torque. It indexes LinkState::grips.
enum Clutch : std::uint8_t { brake_clutch, motor_clutch };

/// Whether its angle matters, for a spring or a stop.
inline bool counts_turns(const Hinge& hinge) {
    return hinge.stiffness > 0 || hinge.min > -infinity || hinge.max < infinity;
}

/// One hinge at one instant.
class Axle {
public:
    Axle(const Rig& rig, const State& state, int link, Frames frames);

    /// Whether a link is a hinge that exists, and has any of those.
    static bool is_at(const Rig& rig, const State& state, int link);

    /// N·m: zero if there is no such clutch, and `infinity` for an ideal motor.
    double limit(Clutch clutch) const;

    /// m: the arm by which its rows turn angles into lengths.
    double size() const { return size_; }

    /// rad/s by which the hinge runs ahead of a clutch's speed.
    double slip(Clutch clutch) const;

    /// N·m·s/rad: how steeply the torque of a motor of given power falls as it gains speed.
    double droop() const { return pace_ > 0 ? std::abs(setting_.value) / pace_ : 0; }

    /// After the joint's own: a row for each stop, then one for each clutch that holds.
    void add_rows(Rows& rows) const;
    void add_row(Clutch clutch, Rows& rows) const;

    /// Which of the link's rows is a holding clutch's.
    int row_of(Clutch clutch) const;

    /// The torques that need no row.
    void add_loads(Loads& loads) const;

    /// `forces` start at the link's first row; with none, the torques of clutches that hold are left out.
    HingeReading read(std::span<const double> forces) const;

private:
    bool holds(Clutch clutch) const { return limit(clutch) > 0 && now_.grips[clutch] == Grip::holds; }
    double loose_torque(Clutch clutch) const;
    void add_terms(double sign, Rows& rows) const;
    void add_torque(double torque, Account account, Loads& loads) const;

    int link_;
    const Hinge& hinge_;
    const LinkState& now_;
    Frames frames_;
    double size_;
    DualVec axis_;
    Vec3 point_;
    Vec3 spin_;        ///< rad/s
    Dual setting_;     ///< the motor's speed or torque
    double pace_ = 0;  ///< rad/s: for a motor of given power, that over its torque
};

}  // namespace freebody
