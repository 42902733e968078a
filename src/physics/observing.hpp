// What a solver needs of formulas that read the motion: their slots, and how long a step can follow them.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "physics/force_laws.hpp"
#include "physics/state.hpp"

namespace freebody {

std::vector<double> slots_for(std::span<const Observed> observed, const Rig& rig, const State& state, Frames frames);

/// A body after some seconds of steady acceleration.
BodyFrame accelerated(const BodyFrame& frame, const Vec3& linear, const Vec3& angular, double seconds);

/// Where the bodies would be after some seconds, if they kept their accelerations.
using Forecast = std::function<std::vector<BodyFrame>(double seconds)>;

/// A formula as one of the seconds from now, with all that it reads following a parabola through the next `span`.
class CourseAhead {
public:
    CourseAhead(std::span<const Observed> observed, const Rig& rig, const State& state, const Forecast& ahead,
                double span);

    Expr of(const Expr& formula) const;

private:
    std::vector<std::array<double, 3>> parabolas_;  ///< for each slot, by rising powers
};

/// Shortens `step`, in seconds, so that no peak of a formula of the motion can hide within it, and it ends at a corner.
double step_along_motion(const Rig& rig, const State& state, const Forecast& ahead, double step);

}  // namespace freebody
