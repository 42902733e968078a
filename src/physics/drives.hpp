// Prescribed motion, and what it shares with motors: formulas of the time whose rates matter.
#pragma once

#include "math/expr_rates.hpp"
#include "physics/rows.hpp"
#include "physics/state.hpp"

namespace freebody {

/// Calls `visit(formula, given, body)` for each formula of a drive, a motor or a rail. A torque counts as an
/// acceleration.
template <class Visit>
void each_prescription(const Rig& rig, Visit visit) {
    if (!rig.powered) return;
    for (const int i : rig.driven) {
        const Drive& drive = *rig.model->bodies[i].drive;
        for (const Expr& formula : drive.travel) visit(formula, drive.travel_given, i);
        visit(drive.turn, drive.turn_given, i);
    }
    for (const Link& link : rig.model->links) {
        if (const auto* rail = std::get_if<Rail>(&link.kind); rail != nullptr && rail->motion)
            visit(*rail->motion, Given::displacement, rail->body);
        const auto* hinge = std::get_if<Hinge>(&link.kind);
        if (hinge == nullptr || !hinge->motor) continue;
        visit(hinge->motor->setting, hinge->motor->sets_speed ? Given::velocity : Given::acceleration,
              hinge->bodies[0]);
    }
}

/// The acceleration that a formula prescribes, at a time within a piece.
inline double acceleration_from(const Expr& formula, Given given, double time, const Piece& piece) {
    return rates_of(formula, time, piece.inside)[2 - static_cast<int>(given)];
}

struct DriveAcceleration {
    Vec3 linear;   ///< m/s²
    Vec3 angular;  ///< rad/s²
};

DriveAcceleration acceleration_of(const Drive& drive, double time, const Piece& piece);

/// Sets all of the driven bodies' motion that their formulas give outright. The solvers integrate the rest.
void follow_drives(const Rig& rig, State& state);

/// A driven body at a later time within the state's piece, after one short step.
BodyState driven_until(const Body& body, const BodyState& now, const State& state, double time);

/// W that drives and motors put in through rows that have these forces; or J, for impulses.
double carried_power(const Rig& rig, const Rows& rows, std::span<const double> forces, Frames frames);

}  // namespace freebody
