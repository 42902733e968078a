#include <gtest/gtest.h>

#include <cmath>

#include "math/crossing.hpp"
#include "math/dense.hpp"
#include "math/dormand_prince.hpp"
#include "math/rotation.hpp"

namespace freebody {
namespace {

/// The errors of one step of y′ = −2ty² from t = 1, whose solution is 1/(1 + t²): at its end, and at 0.4 of it.
std::array<double, 2> step_errors(double length) {
    const auto derivative = [](double time, std::span<const double> y, std::span<double> slope) {
        slope[0] = -2 * (1 + time) * y[0] * y[0];
    };
    DormandPrince stepper;
    stepper.start(std::array{0.5}, derivative);
    stepper.try_step(fifth_order, length, derivative);
    stepper.accept(derivative);
    std::array<double, 1> within{};
    stepper.interpolate(0.4 * length, 0, within);
    return {stepper.end()[0] - 1 / (1 + square(1 + length)), within[0] - 1 / (1 + square(1 + 0.4 * length))};
}

TEST(DormandPrince, IsOfFifthOrderWithFourthOrderOutput) {
    const std::array<double, 2> coarse = step_errors(0.04);
    const std::array<double, 2> fine = step_errors(0.02);
    EXPECT_NEAR(std::log2(coarse[0] / fine[0]), 6, 0.3);
    EXPECT_NEAR(std::log2(coarse[1] / fine[1]), 5, 0.3);
}

TEST(Crossing, FindsASmoothRootInFewTries) {
    int tries = 0;
    const auto f = [&](double x) {
        ++tries;
        return 2 - x * x;
    };
    EXPECT_NEAR(find_crossing(f, {0, 2}, {3, -7}, 1e-15), std::sqrt(2.0), 1e-15);
    EXPECT_LT(tries, 15);
}

TEST(Crossing, EndsJustPastAJump) {
    const double x = find_crossing([](double at) { return at < 0.3 ? 1.0 : -1.0; }, {0, 1}, {1, -1}, 1e-9);
    EXPECT_GE(x, 0.3);
    EXPECT_LT(x, 0.3 + 1e-15);
}

TEST(SquareSystem, SolvesOneThatNeedsItsRowsExchanged) {
    SquareSystem system;
    Matrix& matrix = system.identity(3);
    const std::array<std::array<double, 3>, 3> rows{{{0, 2, 1}, {1, 1, 1}, {4, 0, -1}}};
    for (int i = 0; i < 3; ++i) std::copy(rows[i].begin(), rows[i].end(), matrix[i].begin());
    ASSERT_TRUE(system.factor());
    EXPECT_FALSE(system.has_negative_determinant());  // it is 0 + 10 − 4
    std::array<double, 3> x{7, 6, 1};                 // the matrix times (1, 2, 3)
    system.solve(x);
    for (int i = 0; i < 3; ++i) EXPECT_NEAR(x[i], i + 1, 1e-15);
}

TEST(SquareSystem, ReportsASingularOne) {
    SquareSystem system;
    Matrix& matrix = system.identity(2);
    matrix[0][1] = matrix[1][0] = 1;
    EXPECT_FALSE(system.factor());
}

TEST(SquareSystem, ASingularOneAfterALargerOneHasNoFiniteSolution) {
    SquareSystem system;
    Matrix& larger = system.identity(4);
    std::swap_ranges(larger[1].begin(), larger[1].end(), larger[3].begin());
    ASSERT_TRUE(system.factor());
    system.identity(2)[0][0] = 0;
    EXPECT_FALSE(system.factor());
    std::array<double, 4> x{1, 2, 3, 4};
    system.solve(std::span(x).first(2));
    EXPECT_FALSE(std::isfinite(x[0]));
    EXPECT_EQ(x[3], 4);
}

TEST(SquareSystem, AnExchangeOfRowsHasANegativeDeterminant) {
    SquareSystem system;
    Matrix& matrix = system.identity(2);
    std::swap_ranges(matrix[0].begin(), matrix[0].end(), matrix[1].begin());
    ASSERT_TRUE(system.factor());
    EXPECT_TRUE(system.has_negative_determinant());
}

TEST(Rotation, TheQuickOneHasTheSineAndCosineOfHalfTheAngle) {
    for (const double angle : {0.0, 1e-9, 0.3, 1.0, 1.1, 20.0}) {
        const Quat turned = quick_rotation_by({0, angle, 0});
        EXPECT_NEAR(turned.w, std::cos(angle / 2), 3e-16);
        EXPECT_NEAR(turned.v.y, std::sin(angle / 2), 3e-16);
    }
}

TEST(Rotation, AnglesTurnAboutTheFixedXThenYThenZ) {
    // About x, y goes to z; then about y, z goes to x.
    EXPECT_LT(length(rotate(rotation_from_angles({pi / 2, pi / 2, 0}), {0, 1, 0}) - Vec3{1, 0, 0}), 1e-15);
    const Vec3 turn{0.3, -1.2, 2};
    EXPECT_LT(length(turn_of(rotation_by(turn)) - turn), 1e-14);
}

}  // namespace
}  // namespace freebody
