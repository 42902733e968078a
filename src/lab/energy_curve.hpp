// A body's potential energy along its course, with its turning points and equilibria.
#pragma once

#include <vector>

#include "lab/course.hpp"

namespace freebody {

struct EnergyPoint {
    Vec3 place;
    double energy = 0;  ///< J
};

struct Equilibrium {
    EnergyPoint point;
    bool stable = false;
};

struct EnergyCurve {
    std::vector<EnergyPoint> points;  ///< in order; at a pole, an energy is not finite
    EnergyPoint present;
    double total = 0;  ///< J: that, and the body's kinetic energy
    /// Where the curve meets the total. There are none while the body has speed across a straight course.
    std::vector<EnergyPoint> turning_points;
    std::vector<Equilibrium> equilibria;
    double low = 0;  ///< J: the range that shows its wells and humps, and the total as it is now and as it began
    double high = 0;
};

/// The course must have ends.
EnergyCurve energy_curve(const Model& model, const Snapshot& now, int body, const Course& course);

}  // namespace freebody
