// Sketches, drawn as a hand draws them.
#include <cmath>
#include <functional>

#include "math/scramble.hpp"
#include "quiz/asking.hpp"
#include "quiz/rough_hand.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;
using Shape = std::function<double(double)>;

std::vector<double> sampled(const Shape& shape) {
    std::vector<double> graph(401);
    for (std::size_t i = 0; i < graph.size(); ++i) graph[i] = shape(static_cast<double>(i) / 400);
    return graph;
}

const Shape hill = [](double t) { return 4 * t * (1 - t); };
const Shape peak = [](double t) { return 1 - std::abs(2 * t - 1); };
const Shape slowing = [](double t) { return std::max(1 - 1.5 * t, 0.0); };
const Shape through_zero = [](double t) { return 1 - 2 * t; };
const Shape speeding = [](double t) { return t * t; };
const Shape steady = [](double t) { return t; };
const Shape levelling = [](double t) { return 1 - std::exp(-4 * t); };
const Shape wave = [](double t) { return std::cos(2 * pi * t); };
const Shape step = [](double t) { return t < 0.4 ? 1 : -0.5; };
const Shape constant = [](double /*t*/) { return -1.0; };
const Shape nothing = [](double /*t*/) { return 0.0; };
const Shape bounce = [](double t) { return t < 0.45 ? 1 - square(t / 0.45) : 0.4 * hill((t - 0.45) / 0.55); };
const Shape kink = [](double t) { return t < 0.5 ? 0.4 * t : 0.2 + 1.6 * (t - 0.5); };
const std::vector<Shape> shapes{hill,      peak, slowing, through_zero, speeding, steady,
                                levelling, wave, step,    constant,     nothing,  bounce};

Grade grade_of(const Shape& truth, const Shape& drawn, std::uint64_t hand = 0) {
    return grade_sketch(sampled(truth), drawn_graph(rough_sketch(sampled(drawn), hand)));
}

TEST(Sketch, ARoughButRightOneIsRight) {
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        for (std::uint64_t hand = 0; hand < 30; ++hand)
            EXPECT_EQ(grade_of(shapes[i], shapes[i], hand).reply, "Right.") << "shape " << i << ", hand " << hand;
    }
    EXPECT_EQ(grade_of(kink, kink).reply, "Right.");
}

TEST(Sketch, NoShapePassesForAnother) {
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        for (std::size_t j = 0; j < shapes.size(); ++j) {
            for (std::uint64_t hand = 0; hand < 3 && i != j; ++hand)
                EXPECT_EQ(grade_of(shapes[i], shapes[j], hand).score, 0) << j << " for " << i << ", hand " << hand;
        }
    }
}

TEST(Sketch, TheUsualMistakesAreToldWhatIsWrong) {
    EXPECT_EQ(grade_of(speeding, steady).reply, "Throughout, the graph should rise more and more steeply.");
    EXPECT_EQ(grade_of(steady, levelling).reply, "Throughout, the graph should rise in a straight line.");
    EXPECT_THAT(grade_of(hill, peak).fault, HasSubstr("curvature"));
    EXPECT_EQ(grade_of(through_zero, [](double t) { return std::abs(1 - 2 * t); }).reply,
              "Throughout, the graph should fall.");
    EXPECT_EQ(grade_of(constant, [](double /*t*/) { return 1.0; }).reply, "The graph should start below zero.");
    EXPECT_THAT(grade_of(kink, steady).reply, HasSubstr("Stretch 2 should be steeper"));
    const Shape elastic = [](double t) { return t < 0.45 ? 1 - square(t / 0.45) : 1.05 * hill((t - 0.45) / 0.55); };
    EXPECT_THAT(grade_of(bounce, elastic).reply, HasSubstr("higher at its start"));
}

TEST(Sketch, ALevelStretchCannotBeLeftOut) {
    for (const double wait : {0.15, 0.2, 0.25, 0.39}) {
        const Shape braking = [=](double t) { return std::min(1.0, (1 - t) / (1 - wait)); };
        const Shape stopping = [&](double t) { return 1 - braking(1 - t); };
        for (std::uint64_t hand = 0; hand < 20; ++hand) {
            SCOPED_TRACE(testing::Message() << wait << ", hand " << hand);
            EXPECT_EQ(grade_of(braking, braking, hand).reply, "Right.");
            EXPECT_EQ(grade_of(stopping, stopping, hand).reply, "Right.");
            // A rough hand bows a straight line by as much as so short a wait does.
            if (wait < 0.2) continue;
            EXPECT_EQ(grade_of(
                          braking, [](double t) { return 1 - t; }, hand)
                          .reply,
                      "In its first stretch, the graph should stay level.");
            EXPECT_THAT(grade_of(
                            stopping, [](double t) { return 1 - t; }, hand)
                            .reply,
                        HasSubstr("In its last stretch"));
            EXPECT_EQ(grade_of(
                          braking, [](double t) { return (1 - t) * (1 - 0.3 * t); }, hand)
                          .score,
                      0);
        }
    }
}

TEST(Sketch, IsOfTheScenesOwnGraphAndMustCrossTheWidth) {
    const Asked asked(skid(), 3);
    EXPECT_EQ(key_in_words(asked.paper, asked.question, asked.key),
              "it starts above zero, falls in a straight line, stays level, and ends at zero");
    asked.expect_right({rough_sketch(sampled(slowing), 1)});
    asked.expect_wrong(rough_sketch(sampled(through_zero), 1), "graph should");
    std::vector<double> half(sketch_samples, NAN);
    std::fill_n(half.begin(), 40, 50);
    EXPECT_THAT(asked.refusal(numbers_text(half)), HasSubstr("all the way across"));
}

}  // namespace
}  // namespace freebody::test
