// Pressure and friction over a region, against closed forms and a plain sum over a grid.

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <random>

#include "physics/patch/limit_surface.hpp"

namespace freebody::patch {
namespace {

Region rectangle(double x, double y) {
    return {{{-x, -y}, {x, -y}}, {{x, -y}, {x, y}}, {{x, y}, {-x, y}}, {{-x, y}, {-x, -y}}};
}

Region disc() {
    Region region;
    const auto rim = [](int i) { return Vec3{std::cos(i % 8 * pi / 4), std::sin(i % 8 * pi / 4)}; };
    for (int i = 0; i < 8; ++i) region.push_back({rim(i), rim(i + 1), {}, 1});
    return region;
}

Region segment() { return {{{-1, 0}, {1, 0}}}; }

Vec3 friction(const Region& region, const Vec3& centre, const Vec3& slip) {
    return traction_of(pressure_on({region}, centre), slip).wrench;
}

TEST(Patch, ASpinIsOpposedAtTheMeanDistance) {
    using std::numbers::sqrt2;
    EXPECT_NEAR(friction(disc(), {}, {0, 0, 1}).z, 2.0 / 3, 1e-11);
    EXPECT_NEAR(friction(rectangle(0.5, 0.5), {}, {0, 0, 1}).z, (sqrt2 + std::log(1 + sqrt2)) / 6, 1e-11);
    EXPECT_NEAR(friction(segment(), {}, {0, 0, 1}).z, 0.5, 1e-11);
}

TEST(Patch, ATubeBearsOnlyOnItsWall) {
    const auto on = [](const Bore& bore, const Vec3& centre, const Vec3& slip) {
        return traction_of(pressure_on({disc(), bore}, centre), slip).wrench;
    };
    const Bore hoop{{}, 1, true};
    EXPECT_NEAR(on({{}, 0.5}, {}, {0, 0, 1}).z, 2.0 / 3 * (1 - 0.125) / (1 - 0.25), 1e-11);
    // Wherever the load is, all of it is on the rim.
    for (const double x : {0.0, 0.3, 0.6, 0.9}) EXPECT_NEAR(on(hoop, {x, 0}, {0, 0, 1}).z, 1, 2e-7) << x;
    // The mean over a ring of the slip's direction, by the trapezoidal rule, which converges geometrically.
    for (const double speed : {0.4, 3.0, 20.0}) {
        Vec3 sum;
        for (int i = 0; i < 200; ++i) {
            const Vec3 point{std::cos(pi * i / 100), std::sin(pi * i / 100)};
            sum += wrench_of(unit(slip_at({speed, 0, 1}, point)), point) / 200;
        }
        EXPECT_LT(length(on(hoop, {}, {speed, 0, 1}) - sum), 1e-7) << speed;
    }
}

TEST(Patch, ADiscThatTurnsAboutItsRimFeelsEightOverThreePi) {
    const Vec3 slip{0, 1, 1};
    const Vec3 wrench = friction(disc(), {}, slip);
    EXPECT_NEAR(wrench.y, 8 / (3 * pi), 1e-9);
    EXPECT_NEAR(dot(wrench, slip), 32 / (9 * pi), 1e-9);  // the mean distance from a point of the rim
}

TEST(Patch, ALoadOutsideTheMiddleThirdLiftsTheFarSide) {
    // At 0.1 from an edge the pressure is a triangle 0.3 long, whose mean distance from that edge is 0.1.
    const Pressure pressure = pressure_on({rectangle(1, 2)}, {0.9, 0});
    double farthest = 0;
    for (const Edge& edge : pressure.at(0).region) farthest = std::min(farthest, edge.from.x);
    EXPECT_NEAR(farthest, -0.2, 1e-7);
    const Vec3 about_end{0, -1, 1};
    EXPECT_NEAR(dot(friction(segment(), {0.9, 0}, about_end), about_end), 0.1, 1e-10);
}

TEST(Patch, AgreesWithASumOverAGrid) {
    constexpr int cells = 600;
    const Vec3 centre{0.1, -0.2};
    for (const Vec3& slip : {Vec3{0.3, 0.2, 1}, Vec3{2.5, -1, 1}, Vec3{1, 2, 0.1}}) {
        Vec3 sum;
        for (int i = 0; i < cells; ++i) {
            for (int j = 0; j < cells; ++j) {
                const Vec3 point{(2 * i + 1.0) / cells - 1, 2 * ((2 * j + 1.0) / cells - 1)};
                const double pressure = 1 + 3 * centre.x * point.x + 0.75 * centre.y * point.y;
                sum += pressure / (cells * cells) * wrench_of(unit(slip_at(slip, point)), point);
            }
        }
        EXPECT_LT(length(friction(rectangle(1, 2), centre, slip) - sum), 2e-5);
    }
}

TEST(Patch, NearAndDistantCentresAgreeWhereTheyMeet) {
    for (const Region& region : {disc(), rectangle(1, 0.3), segment()}) {
        const Pressure pressure = pressure_on({region}, {0.5, 0});
        const double reach = 6 * extent_of(pressure.at(0).region);
        const auto at = [&](double share) {
            return traction_of(pressure, {0.6 * share * reach, 0.8 * share * reach - 0.5, 1});
        };
        const Traction near = at(1 - 1e-14);
        const Traction far = at(1 + 1e-14);
        for (int i = 0; i < 3; ++i) {
            EXPECT_LT(length(near.by_load[i] - far.by_load[i]), 1e-10);
            EXPECT_LT(length(near.by_slip[i] - far.by_slip[i]), 1e-9);
            EXPECT_LT(length(near.secant[i] - far.secant[i]), 1e-9);
        }
    }
}

TEST(Patch, ARodPushedAtItsEndSlipsAtRootTwoLessOne) {
    EXPECT_NEAR(grip_needed({segment()}, load_at({}), wrench_of({0, 1}, {1, 0})), 1 / (std::numbers::sqrt2 - 1), 1e-9);
}

TEST(Patch, AFaceHandsItsLoadToAnEdgeWithNoJump) {
    const Vec3 slip{0.3, -0.8, 1};
    const Vec3 on_edge = friction({{{1, -2}, {1, 2}}}, {1, 0.5}, slip);
    EXPECT_LT(length(friction(rectangle(1, 2), {1 - 1e-10, 0.5}, slip) - on_edge), 1e-7);
}

TEST(Patch, ASliverIsLikeASegmentHoweverItLies) {
    const Mat3 axes{{0.6, 0.8, 0}, {-0.8, 0.6, 0}, {0, 0, 1}};
    Region sliver = rectangle(1, 1e-5);
    for (Edge& edge : sliver) edge = {axes * edge.from, axes * edge.to};
    const Vec3 slip{0.5, 0.2, 1};
    for (const double along : {0.0, 0.7, 0.9995}) {
        const Vec3 centre{along, 0, 0};
        EXPECT_LT(length(friction(sliver, axes * centre, axes * slip) - axes * friction(segment(), centre, slip)),
                  1e-5);
    }
}

TEST(Patch, EverySlipsFrictionIsOnTheLimitSurfaceAndNearestToWhatLiesBeyondIt) {
    std::mt19937 random(14);  // NOLINT(bugprone-random-generator-seed)
    const auto any = [&] { return static_cast<double>(random()) / 2147483648.0 - 1; };
    for (int i = 0; i < 900; ++i) {
        const Region region = i % 3 == 0 ? disc() : i % 3 == 1 ? rectangle(1, 0.7) : segment();
        const Vec3 centre = i % 3 == 0 ? Vec3{0.6 * any(), 0.6 * any()} : Vec3{any(), i % 3 == 1 ? 0.7 * any() : 0};
        const Vec3 slip = unit({any(), any(), any()});
        const Vec3 load = 3 * load_at(centre);
        const Vec3 wrench = 3 * friction(region, centre, slip);
        SCOPED_TRACE(i);
        EXPECT_NEAR(grip_needed({region}, load, wrench), 1, 1e-9);
        EXPECT_EQ(nearest_held({region}, load, 0.999 * wrench).wrench, 0.999 * wrench);
        for (const double beyond : {1e-7, 1e-2, 1.0, 1e6})
            EXPECT_LT(length(nearest_held({region}, load, wrench + beyond * slip).wrench - wrench), 1e-8) << beyond;
    }
}

TEST(Patch, ALoadAtOnePointHoldsNoCouple) {
    const Vec3 end{1, 0};
    const Vec3 pivoting{0, -1, 1};
    const Vec3 held = wrench_of({0.3, 0.4}, end);
    EXPECT_LT(length(nearest_held({segment()}, load_at(end), held + 5 * pivoting).wrench - held), 1e-14);
    const Vec3 slip{0.6, 0.8 - 2, 2};
    const Vec3 sliding = wrench_of({0.6, 0.8}, end);
    EXPECT_LT(length(nearest_held({segment()}, load_at(end), sliding + 3 * slip).wrench - sliding), 1e-14);
}

}  // namespace
}  // namespace freebody::patch
