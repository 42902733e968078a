// The formulas of pushes and potentials, which read the motion: slot 0 is the time, and slot i + 1 is observed[i].
#pragma once

#include <span>
#include <vector>

#include "physics/model.hpp"

namespace freebody {

struct Piece;

/// Anything but a length.
double observed_of(const Observed& observed, const BodyState& body);

/// The snapshot has its links.
std::vector<double> slots_for(std::span<const Observed> observed, const Snapshot& now);

bool reads_time(const Expr& formula);
bool reads_motion(const Expr& formula);

/// In world axes, and before the world's force scale.
struct PushWrench {
    Vec3 force;
    Vec3 torque;
    Vec3 arm;  ///< from the body's centre to where the force acts
};

/// With a piece, a formula of the time alone keeps to that piece's side of each corner.
PushWrench wrench_of(const Push& push, std::span<const double> slots, const Mat3& axes, const Piece* piece = nullptr);

/// Minus the gradient, with respect to one body's place; before the world's force scale.
Vec3 force_of(const Potential& potential, std::span<const double> slots, int body);

/// The bodies that it names, ascending.
std::vector<int> bodies_in(const Potential& potential);

}  // namespace freebody
