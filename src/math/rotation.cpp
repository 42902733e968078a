#include "math/rotation.hpp"

#include "math/portable.hpp"

namespace freebody {

Quat rotation_about(const Vec3& axis, double angle) {
    return {portable::cos(angle / 2), portable::sin(angle / 2) * axis};
}

Quat rotation_by(const Vec3& turn) { return rotation_about(unit(turn), length(turn)); }

// The series of cos x and of sin x / x, for half the angle. The first term that is left out is under 10⁻¹⁸.
Quat quick_rotation_by(const Vec3& turn) {
    const double t = -dot(turn, turn) / 4;
    if (!(t >= -0.25)) return rotation_by(turn);
    double cosine = 1;
    double sine = 1;
    for (int n = 14; n > 0; n -= 2) {
        cosine = 1 + t * (1.0 / (n * (n - 1))) * cosine;
        sine = 1 + t * (1.0 / (n * (n + 1))) * sine;
    }
    return {cosine, sine / 2 * turn};
}

Vec3 turn_of(const Quat& q) {
    const double angle = 2 * portable::atan2(length(q.v), std::abs(q.w));
    return (q.w < 0 ? -angle : angle) * unit(q.v);
}

Quat rotation_from_angles(const Vec3& angles) {
    return rotation_about({0, 0, 1}, angles.z) * rotation_about({0, 1, 0}, angles.y) *
           rotation_about({1, 0, 0}, angles.x);
}

}  // namespace freebody
