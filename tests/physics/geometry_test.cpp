// The geometry, against searches and sums that share none of its formulas.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "physics/collision/broad_phase.hpp"
#include "physics/collision/clipped_volume.hpp"
#include "physics/collision/manifold.hpp"
#include "physics/random_scene.hpp"

namespace freebody {
namespace {

bool contains(const Hull& hull, const Vec3& p, double margin = 0) {
    if (const auto* sphere = std::get_if<Sphere>(&hull.shape)) return length(p) <= sphere->radius + margin;
    const auto* cylinder = std::get_if<Cylinder>(&hull.shape);
    if (cylinder != nullptr && length({p.x, p.y, 0}) > cylinder->radius + margin) return false;
    return std::all_of(hull.planes.begin(), hull.planes.end(),
                       [&](const Element& face) { return dot(p - face.origin, face.direction) <= margin; });
}

/// Two shapes turned at random and brought together along a random line until they touch.
struct Meeting {
    explicit Meeting(Dice& dice) : hulls{hull_of(dice.shape()), hull_of(dice.shape())}, line(unit(dice.vector(1))) {
        for (BodyFrame& frame : frames) frame = {{}, to_matrix(dice.rotation()), dice.vector(1), dice.vector(3)};
        double near = 0;
        double far = 1;
        for (int round = 0; round < 50; ++round) {
            frames[1].position = (near + far) / 2 * line;
            (separation(at(0), at(1)).distance < 0 ? near : far) = (near + far) / 2;
        }
    }

    Placed at(int side) const { return {hulls[side], frames[side]}; }

    std::vector<FeaturePoint> points() const {
        std::vector<FeaturePoint> found;
        find_manifold(at(0), at(1), {separation(at(0), at(1)), 1e-7, 1e-3}, found);
        return found;
    }

    std::array<Hull, 2> hulls;
    Vec3 line;
    std::array<BodyFrame, 2> frames;
};

// A direction with no overlap proves that they are not inside each other; a point in both, that they are not apart.
TEST(Collision, ShapesTouchWhereTheirSeparationIsZero) {
    Dice dice(1);
    for (int i = 0; i < seed_count(1500); ++i) {
        const Meeting meeting(dice);
        const std::vector<FeaturePoint> points = meeting.points();
        ASSERT_FALSE(points.empty()) << "meeting " << i;
        for (const int side : {0, 1}) {
            const BodyFrame& frame = meeting.frames[side];
            const Vec3 local = transposed_times(frame.axes, points[0].contact.point.value - frame.position);
            ASSERT_TRUE(contains(meeting.hulls[side], local, 1e-7)) << "meeting " << i;
        }
        ASSERT_GT(separation_along(meeting.at(0), meeting.at(1), points[0].contact.normal.value), -1e-7)
            << "meeting " << i;
    }
}

TEST(Collision, AContactsRatesAreTheDerivativesOfItsPointAndNormal) {
    Dice dice(2);
    for (int i = 0; i < seed_count(500); ++i) {
        const Meeting meeting(dice);
        const FeaturePoint touch = meeting.points().at(0);
        const auto after = [&](double time) {
            std::array<BodyFrame, 2> frames = meeting.frames;
            for (BodyFrame& frame : frames) {
                frame.position += time * frame.velocity;
                frame.axes = to_matrix(rotation_by(time * frame.spin)) * frame.axes;
            }
            return contact_at(touch.feature, frames[0], frames[1]);
        };
        constexpr double tick = 1e-7;
        const auto matches = [](const DualVec& now, const DualVec& before, const DualVec& later) {
            return length((later.value - before.value) / (2 * tick) - now.rate) < 1e-5 * (1 + length(now.rate));
        };
        ASSERT_TRUE(matches(touch.contact.point, after(-tick).point, after(tick).point)) << "meeting " << i;
        ASSERT_TRUE(matches(touch.contact.normal, after(-tick).normal, after(tick).normal)) << "meeting " << i;
    }
}

TEST(Collision, EqualCubesStackOnFourPointsAndOnEightWhenOneIsTurned) {
    const Hull cube = hull_of(Box{});
    const BodyFrame below;
    for (const auto& [turn, count] : {std::pair{0.0, 4U}, {pi / 4, 8U}}) {
        const BodyFrame above{{0, 1, 0}, to_matrix(rotation_about({0, 1, 0}, turn))};
        std::vector<FeaturePoint> points;
        find_manifold({cube, below}, {cube, above}, {{{0, 1, 0}, 0}, 1e-6, 1e-3}, points);
        EXPECT_EQ(points.size(), count);
    }
}

TEST(BroadPhase, FindsThePairsThatTryingAllOfThemDoes) {
    Dice dice(3);
    Model model;
    std::vector<Bounds> bounds;
    for (int i = 0; i < 300; ++i) {
        model.bodies.push_back({.active = dice.chance(0.7), .collides = dice.chance(0.9)});
        const Vec3 low = dice.vector(3);
        bounds.push_back({low, low + Vec3{1, 1, 1} + dice.vector(0.9)});
    }
    std::vector<BodyPair> expected;
    for (int a = 0; a < 300; ++a) {
        for (int b = a + 1; b < 300; ++b) {
            bool meets = model.bodies[a].collides && model.bodies[b].collides &&
                         (model.bodies[a].active || model.bodies[b].active);
            for (int axis = 0; axis < 3; ++axis) {
                meets =
                    meets && bounds[a].low[axis] <= bounds[b].high[axis] && bounds[b].low[axis] <= bounds[a].high[axis];
            }
            if (meets) expected.push_back({a, b});
        }
    }
    ASSERT_GT(expected.size(), 100U);
    EXPECT_EQ(overlapping_bounds(model, bounds), expected);
}

/// Calls `visit(point, volume)` for random points of a shape.
template <class Visit>
void scatter(Dice& dice, const Hull& hull, Visit visit) {
    constexpr int count = 200'000;
    for (int i = 0; i < count; ++i) {
        const Vec3 p = dice.vector(hull.radius);
        if (contains(hull, p)) visit(p, 8 * std::pow(hull.radius, 3) / count);
    }
}

TEST(Shapes, HaveTheVolumeCentreAndInertiaOfTheirPoints) {
    Dice dice(4);
    for (int i = 0; i < 16; ++i) {
        const Hull hull = hull_of(dice.shape());
        double mass = 0;
        Vec3 moment;
        const Vec3 axis = unit(dice.vector(1));
        double inertia = 0;
        scatter(dice, hull, [&](const Vec3& p, double piece) {
            mass += piece;
            moment += piece * p;
            inertia += piece * square(length(across(p, axis)));
        });
        EXPECT_NEAR(mass / volume(hull.shape), 1, 0.04);
        EXPECT_LT(length(moment / mass), 0.02 * hull.radius);
        EXPECT_NEAR(inertia / dot(axis, inertia_of(hull.shape, mass, false) * axis), 1, 0.04);
    }
}

TEST(ClippedVolume, AgreesWithCountingPoints) {
    Dice dice(5);
    for (int i = 0; i < 24; ++i) {
        const Hull hull = hull_of(dice.shape());
        std::vector<HalfSpace> cuts(1 + i % 3);
        for (HalfSpace& cut : cuts) cut = {unit(dice.vector(1)), dice.between(0, 0.05)};
        double amount = 0;
        scatter(dice, hull, [&](const Vec3& p, double piece) {
            if (std::all_of(cuts.begin(), cuts.end(),
                            [&](const HalfSpace& cut) { return dot(cut.normal, p) <= cut.offset; }))
                amount += piece;
        });
        EXPECT_NEAR(clipped_volume(hull, cuts).volume, amount, 0.03 * volume(hull.shape));
    }
}

TEST(ClippedVolume, ThePartsOnBothSidesOfACutMakeTheWhole) {
    Dice dice(6);
    for (int i = 0; i < seed_count(300); ++i) {
        const Hull hull = hull_of(dice.shape());
        const Mat3 axes = to_matrix(dice.rotation());
        std::vector<HalfSpace> cuts;
        for (int axis = 0; axis <= i % 3; ++axis) cuts.push_back({axes[axis], dice.between(-0.04, 0.04)});
        const ClippedVolume one = clipped_volume(hull, cuts);
        cuts.back() = {-cuts.back().normal, -cuts.back().offset};
        const ClippedVolume other = clipped_volume(hull, cuts);
        cuts.pop_back();
        const ClippedVolume whole = clipped_volume(hull, cuts);
        const double allowed = 1e-7 * volume(hull.shape);
        ASSERT_NEAR(one.volume + other.volume, whole.volume, allowed) << "cut " << i;
        ASSERT_LT(length(one.volume * one.centre + other.volume * other.centre - whole.volume * whole.centre),
                  allowed * hull.radius);
    }
}

// A plane through a diameter of the base, rising to h at the rim, cuts off 2r²h/3, centred 3πr/16 from that diameter.
TEST(ClippedVolume, ACylindersHoofIsArchimedes) {
    const Vec3 normal = unit({-1.5, 0, 1});
    const std::array cut{HalfSpace{normal, -normal.z}};
    const ClippedVolume hoof = clipped_volume(hull_of(Cylinder{1, 2}), cut);
    EXPECT_NEAR(hoof.volume, 1, 1e-10);
    EXPECT_NEAR(hoof.centre.x, 3 * pi / 16, 1e-10);
}

}  // namespace
}  // namespace freebody
