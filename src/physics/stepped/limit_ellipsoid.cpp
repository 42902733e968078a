#include "physics/stepped/limit_ellipsoid.hpp"

#include "physics/patch/footprint.hpp"
#include "physics/patch/pressure.hpp"

namespace freebody::stepped {
namespace {

patch::Plane plane_through(std::span<const Vec3> corners, const Vec3& normal) {
    const auto count = static_cast<double>(corners.size());
    patch::Plane plane{.x = perpendicular(normal)};
    plane.y = cross(normal, plane.x);
    for (const Vec3& corner : corners) plane.origin += corner / count;
    for (const Vec3& corner : corners) plane.unit += square(length(across(corner - plane.origin, normal))) / count;
    plane.unit = std::sqrt(plane.unit);
    return plane;
}

}  // namespace

std::optional<LimitEllipsoid> fit_limit(std::span<const Vec3> corners, const Vec3& normal,
                                        const std::array<Placed, 2>& bodies, const Vec3& centre, const Slip& slip) {
    const patch::Plane plane = plane_through(corners, normal);
    thread_local std::vector<Vec3> flat;
    flat.clear();
    for (const Vec3& corner : corners) flat.push_back(in_plane(plane, corner));
    const patch::Pressure pressure = pressure_on(footprint_of(flat, plane, bodies), in_plane(plane, centre));
    if (is_concentrated(pressure)) return std::nullopt;

    const Vec3 velocity = slip.velocity + cross(slip.spin * normal, plane.origin - centre);
    const Vec3 way = unit({dot(velocity, plane.x), dot(velocity, plane.y), slip.spin * plane.unit});
    const patch::Traction traction = traction_of(pressure, way);
    // The secant is a viscosity w spread about a centre c, with a radius of gyration σ:
    // [[w I, w c⊥], [w c⊥ᵀ, w (|c|² + σ²)]].
    const Mat3& secant = traction.secant;
    const double viscosity = secant.x.x;
    const Vec3 middle = Vec3{secant.y.z, -secant.x.z, 0} / viscosity;
    const double arm_squared = secant.z.z / viscosity - dot(middle, middle);
    const double stretch_squared = dot(traction.wrench, way) * viscosity;
    if (!(arm_squared > 0 && stretch_squared > 0)) return std::nullopt;
    return LimitEllipsoid{in_world(plane, middle), plane.unit * std::sqrt(arm_squared), std::sqrt(stretch_squared)};
}

}  // namespace freebody::stepped
