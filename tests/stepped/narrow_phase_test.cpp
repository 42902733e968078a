// The crowd's quick narrow phase, against the geometry that the other solvers use.

#include <gtest/gtest.h>

#include "physics/collision/separation.hpp"
#include "physics/crowd/manifold.hpp"
#include "physics/random_scene.hpp"

namespace freebody::test {
namespace {

struct Specimen {
    crowd::Form form = crowd::Form::box;
    Vec3 half;
    Hull hull;
    BodyFrame frame;
};

/// From 0.15 to 0.6 m each way. Many are square to the world, or nearly, so that faces and edges lie along each other.
Specimen specimen(Dice& dice) {
    const Vec3 size{dice.between(0.15, 0.6), dice.between(0.15, 0.6), dice.between(0.15, 0.6)};
    const std::array<Specimen, 3> kinds{
        Specimen{crowd::Form::box, size / 2, hull_of(Box{size})},
        Specimen{crowd::Form::cylinder, Vec3{size.x, size.x, size.z} / 2, hull_of(Cylinder{size.x / 2, size.z})},
        Specimen{crowd::Form::ramp, {size.x / 3, size.y / 3, size.z / 2}, hull_of(Ramp{size.x, size.y, size.z})}};
    Specimen chosen = kinds[dice.below(3)];
    const Quat square = rotation_by({pi / 2 * dice.below(2), 0, 0}) * rotation_by(dice.vector(0.01 * dice.below(2)));
    chosen.frame.axes = to_matrix(dice.chance(0.5) ? square : dice.rotation());
    return chosen;
}

double distance_between(const Specimen& a, const Specimen& b) {
    return separation({a.hull, a.frame}, {b.hull, b.frame}).distance;
}

double distance_to(const Vec3& point, const Specimen& body) {
    return distance_between({.hull = hull_of(Sphere{0}), .frame = {point}}, body);
}

TEST(CrowdNarrowPhase, FindsTheGapAndPointsOnBothBodies) {
    constexpr double length_scale = 0.3;
    for (int seed = 0; seed < seed_count(1500); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Dice dice(seed);
        const Specimen a = specimen(dice);
        Specimen b = specimen(dice);
        const Vec3 direction = unit(dice.vector(1));
        const double gap = dice.between(-0.002, 0.001);
        double far = 2;
        for (double change = 1; change > 1e-6; change /= 2) {
            b.frame.position = far * direction;
            far += distance_between(a, b) > gap ? -change : change;
        }
        crowd::Manifold found;
        found.normal = dice.chance(0.5) ? Vec3{} : unit(dice.vector(1));
        collide_convex({a.form, a.half, {}, a.frame.axes}, {b.form, b.half, b.frame.position, b.frame.axes},
                       length_scale, {.margin = 0.02 * length_scale}, found);
        ASSERT_GT(found.count, 0);
        double min = infinity;
        for (const crowd::ManifoldPoint& point : std::span(found.points).first(found.count)) {
            min = std::min(min, point.gap);
            EXPECT_NEAR(distance_to(point.arm, a), 0, 0.03 * length_scale);
            EXPECT_NEAR(distance_to(point.arm + point.gap * found.normal, b), 0, 0.03 * length_scale);
        }
        EXPECT_NEAR(min, gap, 0.02 * length_scale);
    }
}

}  // namespace
}  // namespace freebody::test
