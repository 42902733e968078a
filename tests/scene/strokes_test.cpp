// What the pen makes of a shaky hand, and what is left when one figure is cut from another.
#include <gmock/gmock.h>

#include <cmath>

#include "math/scramble.hpp"
#include "scene/edit/cutting.hpp"
#include "scene/edit/stroke.hpp"
#include "scene/problem.hpp"

namespace freebody::test {
namespace {

constexpr double tremor = 0.04;

/// Through those places, by steps of 2 cm, and up to half the tremor astray.
std::vector<Vec3> by_hand(const std::vector<Vec3>& turns, int seed) {
    std::vector<Vec3> points;
    const double phase = 2 * pi * fraction_of(scrambled(seed));
    for (std::size_t i = 1; i < turns.size(); ++i) {
        const int steps = std::max(1, static_cast<int>(length(turns[i] - turns[i - 1]) / 0.02));
        for (int step = 0; step < steps; ++step) {
            const auto n = static_cast<double>(points.size());
            points.push_back(turns[i - 1] + 1.0 * step / steps * (turns[i] - turns[i - 1]) +
                             0.35 * tremor * Vec3{std::sin(0.23 * n + phase), std::sin(0.31 * n + 2 * phase)});
        }
    }
    return points;
}

std::vector<Vec3> round_by(double angle) {
    std::vector<Vec3> points;
    for (int i = 0; i <= 100; ++i) points.push_back({std::cos(angle * i / 100), std::sin(angle * i / 100)});
    return points;
}

double area_of(const std::vector<ClosedPath>& paths) { return figure_of(paths).moments.area; }

ClosedPath box_path(const Vec3& low, const Vec3& high) { return {{low}, {{high.x, low.y}}, {high}, {{low.x, high.y}}}; }

TEST(Stroke, IsStraightenedToWhatWasMeant) {
    for (int seed = 0; seed < 20; ++seed) {
        SCOPED_TRACE(seed);
        const PenShape line = read_stroke(by_hand({{0, 0}, {3, 1}}, seed), tremor).shape;
        ASSERT_EQ(line.path.size(), 2);
        EXPECT_EQ(line.path[1].arc, 0);

        const PenShape arc = read_stroke(by_hand(round_by(2), seed), tremor).shape;
        ASSERT_EQ(arc.path.size(), 2);
        EXPECT_NEAR(arc.path[1].arc, -2, 0.25);  // a track runs from left to right

        const PenShape circle = read_stroke(by_hand(round_by(6.2), seed), tremor).shape;
        ASSERT_TRUE(circle.closed);
        EXPECT_NEAR(ink_of(circle), 2 * pi, 0.2);
        EXPECT_NEAR(4 * pi * area_of({circle.path}), square(ink_of(circle)), 1e-9);

        const PenShape box =
            read_stroke(by_hand({{0, 0}, {2, 0.05}, {2.03, 1}, {0, 1.02}, {0, 0.03}}, seed), tremor).shape;
        ASSERT_EQ(box.path.size(), 4);
        const auto side = [&](int i) { return box.path[(i + 1) % 4].to - box.path[i].to; };
        for (int i = 0; i < 4; ++i) EXPECT_NEAR(side(i).x * side(i).y, 0, 1e-12);
        EXPECT_NEAR(area_of({box.path}), 2, 0.15);
    }
}

TEST(Stroke, ThatCrossesItselfKeepsItsLargerLoop) {
    const ReadStroke eight = read_stroke(by_hand({{0, 0}, {4, 2}, {4, 1}, {0, 3}, {0, 0.02}}, 1), tremor);
    ASSERT_TRUE(eight.shape.closed);
    EXPECT_TRUE(eight.mended);
    EXPECT_NEAR(area_of({eight.shape.path}), 3 * 3 / 2.0, 0.3);
}

TEST(Stroke, OfAnyScribbleIsASoundFigureOrIsExplained) {
    std::uint64_t draws = 0;
    int figures = 0;
    for (int seed = 0; seed < 300; ++seed) {
        std::vector<Vec3> turns;
        for (int i = 0; i < 3 + seed % 7; ++i)
            turns.push_back(3 * Vec3{fraction_of(scrambled(++draws)), fraction_of(scrambled(draws + 9999))});
        turns.push_back(turns[0]);
        try {
            const PenShape shape = read_stroke(by_hand(turns, seed), tremor).shape;
            figures += shape.closed ? 1 : 0;
            EXPECT_FALSE(shape.closed && fault_in(std::span(&shape.path, 1))) << seed;
        } catch (const BadInput& bad) {
            EXPECT_GT(bad.problems().front().cause.size(), 20);
        }
    }
    EXPECT_GT(figures, 240);
}

TEST(Cutting, LeavesAHoleABiteOrTwoParts) {
    const std::vector<ClosedPath> slab{box_path({0, 0}, {4, 2})};
    const auto cut = [&](const ClosedPath& cutter) { return difference_of(slab, {&cutter, 1}); };

    const auto holed = cut(circle_path({2, 1}, 0.5));
    ASSERT_THAT(holed, testing::ElementsAre(testing::SizeIs(2)));
    EXPECT_NEAR(area_of(holed[0]), 8 - pi / 4, 1e-9);

    const auto bitten = cut(circle_path({4, 2}, 1));
    ASSERT_THAT(bitten, testing::ElementsAre(testing::SizeIs(1)));
    EXPECT_NEAR(area_of(bitten[0]), 8 - pi / 4, 1e-9);

    const auto parted = cut(box_path({1, -1}, {1.5, 3}));
    ASSERT_EQ(parted.size(), 2);
    EXPECT_NEAR(area_of(parted[0]), 5, 1e-9);
    EXPECT_NEAR(area_of(parted[1]), 2, 1e-9);

    const auto flush = cut(box_path({3, 1}, {4, 2}));
    ASSERT_EQ(flush.size(), 1);
    EXPECT_NEAR(area_of(flush[0]), 7, 1e-9);

    EXPECT_THAT(cut(box_path({-1, -1}, {5, 3})), testing::IsEmpty());
}

}  // namespace
}  // namespace freebody::test
