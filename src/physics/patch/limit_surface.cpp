#include "physics/patch/limit_surface.hpp"

#include <algorithm>

#include "math/crossing.hpp"
#include "physics/patch/polar_moments.hpp"

namespace freebody::patch {
namespace {

constexpr Mat3 identity = diagonal({1, 1, 1});

/// A bound on the grip that a wrench needs. The surface is convex. It holds a unit force through the centre of
/// pressure, and a couple of the mean distance from any point, which is at least half the inset.
double grip_bound(double inset, const Vec3& centre, const Vec3& wrench) {
    const double force = length({wrench.x, wrench.y, 0});
    const double couple = std::abs(wrench.z - cross(centre, wrench).z);
    return couple <= 1e-14 * force ? force : force + couple / (0.4 * std::max(0.0, inset));
}

/// Of a positive definite matrix, by L D Lᵀ. Cofactors would cancel, since a slip that is all but stopped is very stiff
/// one way and not another.
Mat3 stable_inverse(const Mat3& m) {
    const double rounding = 1e-16 * (m.x.x + m.y.y + m.z.z);
    const double pivot = std::max(m.x.x, rounding);
    const Vec3 first = m.x / pivot;
    Vec3 rest = m.y - m.x.y * first;
    rest.y = std::max(rest.y, rounding);
    const double second = rest.z / rest.y;
    const double last = std::max(m.z.z - m.x.z * first.z - rest.z * second, rounding);
    const Vec3 y{-first.y, 1, 0};
    const Vec3 z{second * first.y - first.z, -second, 1};
    return diagonal({1 / pivot, 0, 0}) + outer(y / rest.y, y) + outer(z / last, z);
}

struct Slope {
    Vec3 gradient;
    Mat3 curvature;
    Traction traction;
    bool enough = false;
};

/// Newton's method, with a line search, on a convex function of the slip. Returns the slope where it ends.
template <class SlopeAt>
Slope minimise(SlopeAt slope_at, Slope here, Vec3& slip) {
    for (int round = 0; round < 60 && !here.enough; ++round) {
        Vec3 step = -(stable_inverse(here.curvature) * here.gradient);
        if (!(length(step) > 1e-15 * length(slip))) break;
        step *= std::min(1.0, 4 * length(slip) / length(step));
        const double falling = -dot(here.gradient, step);
        if (!(falling > 0)) break;
        double share = 1;
        const auto fall_at = [&](double tried) {
            here = slope_at(slip + (share = tried) * step);
            return here.enough ? 0 : -dot(here.gradient, step);
        };
        const bool tiny = length(step) < 1e-12 * length(slip);
        if (const double end = fall_at(1); end < -0.1 * falling && !tiny)
            find_crossing(fall_at, {0, falling}, {1, end}, 0.1 * falling);
        slip += share * step;
        if (tiny) break;
    }
    return here;
}

/// Where a search for the slip that goes with a wrench starts: as if the pressure lay on a ring.
Vec3 likely_slip(const Pressure& pressure, const Vec3& centre, const Vec3& wrench) {
    double arm = finest;
    for (const Bearing& bearing : pressure) arm += bearing.share * extent_of(bearing.region) / 2;
    const double spin = (wrench.z - cross(centre, wrench).z) / square(arm);
    return {wrench.x + spin * centre.y, wrench.y - spin * centre.x, spin};
}

/// Counts its integrals, which are the cost of a search.
struct Integrand {
    Pressure pressure;
    int count = 1;

    Traction operator()(const Vec3& slip) {
        ++count;
        return traction_of(pressure, slip);
    }
};

/// For a slip that is faster by a positive factor.
Traction sped_up(const Traction& traction, double factor) {
    return {traction.wrench, traction.by_load, (1 / factor) * traction.by_slip, (1 / factor) * traction.secant};
}

/// With P the power of friction, ½ P² − wrench · slip is least where P is the grip needed. `enough` is told the power
/// and what is left of the wrench, and may end the search. Returns the traction, and leaves the slip.
template <class Enough>
Traction seek_grip(Integrand& traction, const Vec3& wrench, Enough enough, Vec3& slip) {
    const Traction first = traction(slip);
    const double factor = dot(wrench, slip) / square(dot(first.wrench, slip));
    slip *= factor;
    const auto slope_of = [&](const Vec3& tried, const Traction& at) {
        const double power = dot(at.wrench, tried);
        const Vec3 left = wrench - power * at.wrench;
        // A segment's friction is the same for many slips, so its curvature needs a little more.
        return Slope{-left, outer(at.wrench, at.wrench) + power * (at.by_slip + 1e-9 * at.secant), at,
                     length(left) <= 1e-13 * length(wrench) || enough(tried, power, left)};
    };
    const auto slope_at = [&](const Vec3& tried) { return slope_of(tried, traction(tried)); };
    return minimise(slope_at, factor > 0 ? slope_of(slip, sped_up(first, factor)) : slope_at(slip), slip).traction;
}

/// For a slip with no twist, which needs no integral. How a twist would change it is only estimated.
Nearest nearest_for_slide(const Vec3& way, double speed, const Vec3& centre, double inset) {
    const Vec3 sideways = wrench_of(cross({0, 0, 1}, way), centre);
    const Mat3 by_slip = outer(sideways / speed, sideways) + diagonal({0, 0, square(inset) / 3 / speed});
    const Mat3 yielding = stable_inverse(identity + by_slip);
    return {wrench_of(way, centre), speed > 1 ? yielding * by_slip : identity + -1 * yielding,
            yielding * Mat3{{0, 0, way.y}, {0, 0, -way.x}, way}};
}

/// For a unit load at one point, whose limit surface is a flat ellipse.
Nearest nearest_at_point(const Vec3& point, const Vec3& target) {
    const Vec3 outwards = unit(point, {1, 0, 0});
    const Vec3 round = wrench_of(cross({0, 0, 1}, outwards), point);
    const double long_axis = dot(round, round);  // squared; the other is 1
    const double first = dot(target, outwards);
    const double second = dot(target, round);
    // Newton's method on the reciprocal of the force rises to the multiplier, as for a trust region.
    double multiplier = 0;
    Vec3 force;
    Vec3 fading;
    for (int turn = 0; turn < 30; ++turn) {
        force = {first / (1 + multiplier), second / (long_axis + multiplier), 0};
        fading = {force.x / (1 + multiplier), force.y / (long_axis + multiplier), 0};
        const double size = length(force);
        if (size <= 1 + 4e-16) break;
        multiplier += (size - 1) * square(size) / dot(force, fading);
    }
    Nearest nearest{force.x * outwards + force.y * round,
                    outer(outwards / (1 + multiplier), outwards) + outer(round / (long_axis + multiplier), round)};
    if (multiplier == 0) return nearest;
    const Vec3 growth = (fading.x * outwards + fading.y * round) / dot(force, fading);
    nearest.by_target = nearest.by_target + outer(growth, -dot(force, fading) * growth);
    nearest.by_load.z = growth;
    return nearest;
}

/// For a unit load.
Nearest nearest_with_twist(const Area& area, const Vec3& centre, double inset, const Vec3& wanted, const Vec3& guess) {
    Integrand traction{pressure_on(area, centre)};
    if (is_concentrated(traction.pressure)) return nearest_at_point(centre, wanted);

    // First a slip on which the target does more work than friction can. If there is none, it is held.
    Vec3 slip = guess == Vec3{} ? wanted : guess;
    Traction at_start = traction(slip);
    double power = dot(at_start.wrench, slip);
    if (dot(wanted, slip) <= power) {
        if (guess == Vec3{} || !(dot(wanted, slip) > 0)) slip = likely_slip(traction.pressure, centre, wanted);
        const auto plain = [&](const Vec3& tried, double grip, const Vec3& left) {
            return dot(wanted, tried) > 1.01 * grip || grip + grip_bound(inset, centre, left) <= 1;
        };
        at_start = seek_grip(traction, wanted, plain, slip);
        power = dot(at_start.wrench, slip);
    }
    if (dot(wanted, slip) <= (1 + 1e-13) * power) return {wanted, identity, {}, traction.count};

    const double factor = (dot(wanted, slip) - power) / dot(slip, slip);
    slip *= factor;
    const auto slope_of = [&](const Vec3& tried, const Traction& at) {
        const Vec3 left = tried - wanted + at.wrench;
        return Slope{left, identity + at.by_slip, at, length(left) <= 1e-14 * length(wanted)};
    };
    const auto slope_at = [&](const Vec3& tried) { return slope_of(tried, traction(tried)); };
    const Slope found = minimise(slope_at, slope_of(slip, sped_up(at_start, factor)), slip);
    const Mat3 yielding = stable_inverse(found.curvature);
    // One more step of Newton's, taken in the wrench, which changes far faster than a slip that is all but stopped.
    const Mat3 by_target = length(slip) > 1 ? yielding * found.traction.by_slip : identity + -1 * yielding;
    return {found.traction.wrench - by_target * found.gradient, by_target, yielding * found.traction.by_load,
            traction.count};
}

}  // namespace

double grip_needed(const Area& area, const Vec3& load, const Vec3& wrench) {
    const Vec3 centre = centre_of(load);
    const Vec3 target = wrench / load.z;
    const double force = length({target.x, target.y, 0});
    const double bound = grip_bound(inset_of(area.region, centre), centre, target);
    if (bound < 0.9 || bound <= force * (1 + 1e-12)) return bound;
    Integrand traction{pressure_on(area, centre)};
    if (is_concentrated(traction.pressure)) return grip_bound(finest, centre, target);
    Vec3 slip = likely_slip(traction.pressure, centre, target);
    const auto never = [](const Vec3& /*slip*/, double /*power*/, const Vec3& /*left*/) { return false; };
    const Vec3 found = seek_grip(traction, target, never, slip).wrench;
    return std::max(force, dot(target, slip) / dot(found, slip));
}

Nearest nearest_held(const Area& area, const Vec3& load, const Vec3& target, const Vec3& guess) {
    if (!(load.z > 0)) return {};
    const Vec3 centre = centre_of(load);
    const double inset = inset_of(area.region, centre);
    const Vec3 wanted = target / load.z;
    if (grip_bound(inset, centre, wanted) <= 1) return {target, identity};
    const double force = length({wanted.x, wanted.y, 0});
    const Vec3 way = Vec3{wanted.x, wanted.y, 0} / force;
    Nearest nearest = force > 1 && std::abs(wanted.z - cross(centre, way).z) < 1e-12 * force
                          ? nearest_for_slide(way, force - 1, centre, inset)
                          : nearest_with_twist(area, centre, inset, wanted, guess / load.z);
    nearest.wrench = nearest.wrench == wanted ? target : load.z * nearest.wrench;
    return nearest;
}

Nearest nearest_in_disc(double limit, const Vec3& target) {
    if (!(limit > 0)) return {};
    const double size = length(target);
    if (size <= limit) return {target, identity};
    const Vec3 way = target / size;
    const Vec3 round{-way.y, way.x, 0};
    return {limit * way, outer(limit / size * round, round), {{}, {}, way}};
}

}  // namespace freebody::patch
