// Interval arithmetic, and the corners and peaks that it finds.
#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "math/expr_bounds.hpp"
#include "math/operations.hpp"

namespace freebody {
namespace {

Expr of(Op op, Expr a, const Expr& b = {}) {
    a.code.insert(a.code.end(), b.code.begin(), b.code.end());
    a.code.push_back({op});
    return a;
}

Expr time_since(double time) { return of(Op::subtract, {{{Op::slot}}}, constant(time)); }

TEST(Intervals, HoldEveryValueOfEveryOperator) {
    std::mt19937_64 generator(1);
    const auto share = [&] { return static_cast<double>(generator() >> 11) * 0x1p-53; };
    const auto some_interval = [&] {
        const double min = 8 * share() - 4;
        return generator() % 4 == 0 ? Interval{std::round(min) + 0.0} : Interval{min, min + 4 * share() * share()};
    };
    for (int trial = 0; trial < 40'000; ++trial) {
        const auto op = static_cast<Op>(static_cast<int>(Op::negate) + trial % 20);
        const Interval a = some_interval();
        const Interval b = some_interval();
        const double x = a.min + share() * width(a);
        const double y = b.min + share() * width(b);
        const double value = is_binary(op) ? operate(op, x, y) : operate(op, x);
        const Interval bounds = is_binary(op) ? operate(op, a, b) : operate(op, a);
        if (!std::isfinite(value)) continue;
        const double rounding = 1e-14 * std::abs(value);
        ASSERT_TRUE(bounds.min <= value + rounding && value - rounding <= bounds.max) << "trial " << trial;
    }
}

TEST(Corners, AreFoundHoweverBriefAndLate) {
    // cos(t − 3) is above cos(a) only within a of 3.
    const Expr crest = of(Op::max, of(Op::cos, time_since(3)), constant(std::cos(1e-4)));
    EXPECT_NEAR(next_corner(crest, 0, 100), 3 - 1e-4, 1e-11);
    const Expr notch = of(Op::min, of(Op::abs, time_since(1e5)), constant(1e-6));
    EXPECT_NEAR(next_corner(notch, 0, 1e6), 1e5 - 1e-6, 1e-10);
    EXPECT_EQ(next_corner(notch, 0, 10), 10);
}

TEST(Corners, SidesThatTieStillLetTimePass) {
    const Expr wave = of(Op::sin, time_since(0));
    EXPECT_GT(next_corner(of(Op::max, wave, wave), 1, 100), 1.001);
}

TEST(Peaks, CannotHideWithinAResolvedInterval) {
    const Expr scaled = of(Op::divide, time_since(5), constant(1e-3));
    const Expr gaussian = of(Op::exp, of(Op::negate, of(Op::multiply, scaled, scaled)));
    EXPECT_TRUE(is_resolved(gaussian, {0, 4.99}, 0));
    EXPECT_FALSE(is_resolved(gaussian, {4.99, 5.01}, 0));
    EXPECT_TRUE(is_resolved(gaussian, {4.9995, 5.0005}, 0));
}

}  // namespace
}  // namespace freebody
