#include "lab/measures.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <string>

namespace freebody {
namespace {

constexpr double g = 9.8;

// Each is a scene's members, but for its version, world and measures.
const std::string thrown = R"("bodies": [{"name": "ball", "shape": "sphere", "radius": 0.1, "velocity": [3, 9.8]}])";
const std::string tossed = R"("bodies": [{"name": "ball", "shape": "sphere", "radius": 0.1, "velocity": [0, 7]}])";
const std::string lift = R"(, "effectors": [{"type": "push", "body": "ball", "force": [0, 3, 0]}])";
const std::string sliding = R"("bodies": [{"name": "floor", "shape": "ground"},
    {"name": "block", "shape": "box", "size": [0.4, 0.2, 0.3], "position": [0, 0.1, 0], "velocity": [3, 0, 4],
     "friction": 0.25}])";
const std::string on_spring =
    R"("bodies": [{"name": "load", "shape": "sphere", "radius": 0.05, "position": [0, -1, 0]}],
    "links": [{"name": "coil", "type": "spring", "ends": [[0, 0, 0], "load"], "stiffness": 100}])";
const std::string swinging = R"("bodies": [{"name": "bob", "shape": "sphere", "radius": 0.02, "position": [1, 0, 0]}],
    "links": [{"name": "arm", "type": "rod", "ends": [[0, 0, 0], "bob"]}])";

/// Falls 1 m, and leaves the floor at `restitution` times its speed.
std::string bouncing(double restitution) {
    return R"("bodies": [{"name": "floor", "shape": "ground"},
        {"name": "ball", "shape": "sphere", "radius": 0.05, "position": [0, 1.05, 0], "restitution": )" +
           std::to_string(restitution) + "}]";
}

const double fall_time = std::sqrt(2 / g);
const double slide_time = 5 / (0.25 * g);
/// From level: 4·√(L/g)·K(sin 45°), with K = Γ(¼)²/(4√π).
const double swing_period = square(std::tgamma(0.25)) / std::sqrt(pi * g);

Setup scene_with(const std::string& members, const std::string& measures, double duration) {
    return compile(read_scene(R"({"freebody": 2, "world": {"duration": )" + std::to_string(duration) + "}, " + members +
                              R"(, "measures": {)" + measures + "}}")
                       .scene);
}

Result result_of(const std::string& members, const std::string& form, double duration = 5,
                 SolverChoice solver = SolverChoice::automatic) {
    return measure(scene_with(members, "\"it\": " + form, duration), solver).results.at(0);
}

double value_of(const std::string& members, const std::string& form, double duration = 5,
                SolverChoice solver = SolverChoice::automatic) {
    return result_of(members, form, duration, solver).value.value_or(NAN);
}

std::string when(const std::string& condition, int count = 1, const std::string& of = "t") {
    return R"({"of": ")" + of + R"(", "when": ")" + condition + R"(", "count": )" + std::to_string(count) + "}";
}

std::string form(const std::string& key, const std::string& formula) {
    return "{\"" + key + "\": \"" + formula + "\"}";
}

TEST(At, ReadsAtItsTimeEvenPastTheDuration) {
    EXPECT_NEAR(value_of(thrown, R"({"of": "ball.y", "at": 0.5})"), g * 0.375, 1e-10);
    EXPECT_EQ(value_of(thrown, R"({"of": "ball.vx", "at": 0})"), 3);
    const Measured both = measure(scene_with(thrown, R"("a": {"of": "ball.x", "at": 20}, "b": {"max": "ball.x"})", 5));
    EXPECT_NEAR(both.results[0].value.value(), 60, 1e-9);
    EXPECT_NEAR(both.results[1].value.value(), 15, 1e-9);
}

TEST(When, AnEquationHoldsFromEitherSide) {
    // y = 9.8 t − 4.9 t² is 3.675 m at 0.5 s and at 1.5 s.
    for (const char* equation : {"ball.y = 3.675", "3.675 m = ball.y", "ball.y == 3.675"}) {
        EXPECT_NEAR(value_of(thrown, when(equation)), 0.5, 1e-10) << equation;
        EXPECT_NEAR(value_of(thrown, when(equation, 2)), 1.5, 1e-10) << equation;
    }
    EXPECT_NEAR(value_of(thrown, when("ball.y = 0")), 2, 1e-10) << "being so at the start does not count";
    EXPECT_NEAR(value_of(thrown, when("ball.vy = 0")), 1, 1e-10);
}

TEST(When, ABodySlipsAndStopsSlipping) {
    // A push of 2 N more each second meets μmg = 4.9 N at 2.45 s.
    const std::string pushed = R"("bodies": [{"name": "floor", "shape": "ground"},
    {"name": "block", "shape": "box", "size": [0.4, 0.2, 0.3], "on": "floor", "friction": 0.5}],
    "effectors": [{"type": "push", "body": "block", "force": ["2*t", 0]}])";
    EXPECT_NEAR(value_of(pushed, when("block slips")), 2.45, 1e-6);
    // A ball that is thrown with no spin rolls after 2v / 7μg.
    const std::string bowled = R"("bodies": [{"name": "floor", "shape": "ground"},
    {"name": "ball", "shape": "sphere", "radius": 0.1, "on": "floor", "velocity": [7, 0], "friction": 0.2}])";
    EXPECT_NEAR(value_of(bowled, when("ball stops slipping")), 2 / (0.2 * g), 1e-6);
    EXPECT_NEAR(value_of(bowled, R"({"of": "ball.slip", "at": 0.5})"), 7 - 3.5 * 0.2 * g * 0.5, 1e-8);
    // On a turntable that gains 1 rad/s², friction gives out when r √(1 + t⁴) = μg.
    const std::string turned = R"("bodies": [{"name": "table", "shape": "box", "size": [3, 0.1, 3], "active": false,
    "motion": {"spin": "t", "axis": [0, 1, 0]}}, {"name": "coin", "shape": "point", "position": [1, 0.05, 0], "friction": 0.5}])";
    EXPECT_NEAR(value_of(turned, when("coin slips")), std::pow(square(0.5 * g) - 1, 0.25), 1e-6);
}

TEST(Energy, IsCountedWhereOnlyADrivenBodyMoves) {
    for (const std::string way : {"0.4*t", "0.4*t^3", "0.4*sin(pi*t/2)"}) {
        const std::string drawn = R"("bodies": [{"name": "cart", "shape": "box", "active": false,
            "motion": {"displacement": [")" +
                                  way + R"(", 0]}}],
            "links": [{"type": "spring", "ends": [[-2, 0], "cart"], "stiffness": 200}])";
        for (const std::string reading : {"energy.potential", "energy.work"})
            EXPECT_NEAR(value_of(drawn, R"({"at": 1, "of": ")" + reading + R"("})"), 200 * square(0.4) / 2, 1e-6)
                << way;
    }
}

TEST(Frequency, IsOneOverThePeriod) {
    EXPECT_NEAR(value_of(on_spring, form("frequency", "load.y")), 10 / (2 * pi), 1e-7);
    EXPECT_NEAR(value_of(thrown, R"({"of": "energy.mechanical", "at": 0.7})"), (9 + g * g) / 2, 1e-9);
}

TEST(When, FindsABriefConditionInALongStep) {
    EXPECT_NEAR(value_of(thrown, when("abs(ball.x - 5) < 0.001")), 4.999 / 3, 1e-10);
    EXPECT_NEAR(value_of(thrown, when("abs(ball.x - 5) < 1e-7")), (5 - 1e-7) / 3, 1e-10);
    EXPECT_NEAR(value_of(thrown, when("sqrt(ball.y) < 0.001")), 1 + std::sqrt(1 - 1e-6 / 4.9), 1e-10);
    EXPECT_NEAR(value_of(thrown, when("ball.y > 4.9 - 4.9e-8")), 1 - 1e-4, 1e-8);
}

TEST(When, FindsASpikeThatIsFlatOnBothSides) {
    EXPECT_NEAR(value_of(thrown, when("max(0, 1e-6 - (ball.x - 5)^2) > 0")), 4.999 / 3, 1e-8);
    EXPECT_NEAR(value_of(thrown, when("exp(-1e10*(t - 2.3)^2) > exp(-1)")), 2.3 - 1e-5, 1e-10);
}

TEST(When, CountsEveryTurnOfAFastFormula) {
    EXPECT_NEAR(value_of(thrown, when("sin(50*t) > 0.5", 700), 100), (pi / 6 + 699 * 2 * pi) / 50, 1e-10);
    EXPECT_EQ(result_of(thrown, when("sin(50*t) > 0.5", 41)).lack, Lack::never_happened);
}

TEST(When, MustTurnFromFalseToTrue) {
    EXPECT_NEAR(value_of(thrown, when("ball.y < 0")), 2, 1e-10);
    EXPECT_NEAR(value_of(thrown, when("ball.y <= 0")), 2, 1e-10);
    EXPECT_EQ(value_of(thrown, when("ball.y > 0")), 0);
    EXPECT_EQ(value_of(bouncing(0), when("ball.y < 1.05")), 0);
    EXPECT_EQ(result_of(thrown, when("ball.y >= 0")).lack, Lack::never_happened);
    EXPECT_EQ(result_of(thrown, when("ball.x > -1")).lack, Lack::never_happened);
}

TEST(When, ReachesTheEndOfTheRunAndNoFurther) {
    EXPECT_EQ(value_of(thrown, when("t > 0.3")), 0.3);
    EXPECT_EQ(value_of(thrown, when("t >= 5")), 5);
    EXPECT_EQ(result_of(thrown, when("t > 5")).lack, Lack::never_happened);
    EXPECT_EQ(result_of(thrown, when("ball.y < 0"), 1.99).lack, Lack::never_happened);
}

TEST(When, SeesAJumpAndReadsJustAfterItButATouchJustBefore) {
    for (const char* condition : {"ball.vy > 0", "collisions >= 1", "ball touches floor", "floor touches ball",
                                  "ball leaves floor", "ball.y <= 0.05"}) {
        EXPECT_NEAR(value_of(bouncing(0.5), when(condition)), fall_time, 1e-9) << condition;
        const bool arrives = std::string_view(condition).find("touches") != std::string_view::npos ||
                             std::string_view(condition).starts_with("ball.y");
        EXPECT_NEAR(value_of(bouncing(0.5), when(condition, 1, "ball.vy")), g * fall_time * (arrives ? -1 : 0.5), 1e-8)
            << condition;
    }
    EXPECT_NEAR(value_of(bouncing(0.5), when("ball touches floor", 3)), 2.5 * fall_time, 1e-9);
    EXPECT_EQ(result_of(bouncing(0), when("ball leaves floor")).lack, Lack::never_happened);
}

TEST(When, IsNotSetOffByRounding) {
    for (const char* condition :
         {"block.y < 0.1", "block.y > 0.1", "block.vx < 0", "block.vy > 0", "energy.error > 0"}) {
        EXPECT_EQ(result_of(sliding, when(condition)).lack, Lack::never_happened) << condition;
    }
    for (const char* condition :
         {"block.vx <= 0", "block.speed <= 0", "block.speed < 1e-14", "block.F.friction < 1e-14"}) {
        EXPECT_NEAR(value_of(sliding, when(condition)), slide_time, 1e-8) << condition;
    }
}

TEST(Stops, ForGoodOrForAnInstant) {
    EXPECT_NEAR(value_of(sliding, when("block stops")), slide_time, 1e-8);
    EXPECT_EQ(result_of(sliding, when("block stops", 2)).lack, Lack::never_happened);
    EXPECT_NEAR(value_of(tossed + lift, when("ball stops")), 7 / (g - 3), 1e-9);
    std::string on_rope = swinging;
    on_rope.replace(on_rope.find("rod"), 3, "rope");
    EXPECT_NEAR(value_of(on_rope, when("bob stops")), swing_period / 2, 1e-8);
    EXPECT_NEAR(value_of(swinging, when("bob stops", 3)), 1.5 * swing_period, 1e-8);
    EXPECT_NEAR(value_of(on_spring, when("load stops", 1, "load.y")), -1 - 2 * g / 100, 1e-9);
    EXPECT_NEAR(value_of(bouncing(0), when("ball stops")), fall_time, 1e-9);
}

TEST(Stops, NotAtABounceNorAtTheTopOfAFlight) {
    EXPECT_NEAR(value_of(bouncing(0.5), when("ball stops")), fall_time * (1 + 0.5) / (1 - 0.5), 1e-8);
    EXPECT_EQ(result_of(tossed, when("ball stops")).lack, Lack::never_happened);
}

TEST(Stepped, ServesEveryFormOfMeasure) {
    const auto stepped = [](const std::string& members, const std::string& text) {
        return value_of(members, text, 6, SolverChoice::stepped);
    };
    constexpr double within = 0.03;
    EXPECT_NEAR(stepped(sliding, when("block stops")), slide_time, within);
    EXPECT_NEAR(stepped(tossed + lift, when("ball stops")), 7 / (g - 3), within);
    EXPECT_NEAR(stepped(bouncing(0.5), when("ball stops")), 3 * fall_time, 0.15);  // its last hops are cut short
    EXPECT_NEAR(stepped(swinging, when("bob stops", 2)), swing_period, within);
    EXPECT_NEAR(stepped(swinging, form("period", "bob.x")), swing_period, within);
    EXPECT_NEAR(stepped(bouncing(0.5), when("ball touches floor")), fall_time, within);
    EXPECT_NEAR(stepped(thrown, form("max", "ball.y")), 4.9, within);
    EXPECT_TRUE(std::isnan(stepped(sliding, form("period", "block.y"))));
    EXPECT_TRUE(std::isnan(stepped(sliding, when("block stops", 2))));
}

TEST(Extremes, CoverEndsTurnsKinksAndBothSidesOfAnEvent) {
    EXPECT_NEAR(value_of(thrown, form("max", "ball.y")), 4.9, 1e-10);
    EXPECT_NEAR(value_of(thrown, form("min", "ball.y")), 49 - 122.5, 1e-9);
    EXPECT_EQ(value_of(thrown, form("min", "ball.x")), 0);
    EXPECT_NEAR(value_of(thrown, form("min", "abs(ball.y - 4.8999)")), 0, 1e-10);
    EXPECT_NEAR(value_of(bouncing(0.5), form("min", "ball.vy")), -g * fall_time, 1e-8);
    EXPECT_NEAR(value_of(bouncing(0.5), form("max", "ball.vy")), g * fall_time / 2, 1e-8);
    EXPECT_NEAR(value_of(swinging, form("max", "arm.tension")), 3 * g, 1e-7);
    EXPECT_NEAR(value_of(swinging, form("max", "abs(energy.error)")), 0, 1e-7);
}

TEST(Extremes, OfRoundingAreFoundInARunThatStartsWithNoEnergy) {
    for (const std::string push : {R"("torque": [1, 2, 3])", R"json("force": ["sin(3*t)", "t^2", 0])json"}) {
        const freebody::Setup setup = compile(read_scene(R"({"freebody": 2, "world": {"gravity": 0},
            "bodies": [{"name": "ball", "shape": "sphere", "radius": 0.5}],
            "effectors": [{"type": "push", "body": "ball", )" +
                                                         push + R"json(}],
            "measures": {"error": {"max": "abs(energy.error)"}}})json")
                                                  .scene);
        EXPECT_NEAR(measure(setup).results[0].value.value_or(NAN), 0, 1e-6) << push;
    }
}

TEST(Extremes, AreNeverInfiniteOrNotANumber) {
    for (const char* unbounded : {"1/t", "1/(ball.x - 5)", "tan(t)", "-ln(abs(ball.x - 5))"}) {
        EXPECT_EQ(result_of(thrown, form("max", unbounded)).lack, Lack::no_value) << unbounded;
    }
    EXPECT_NEAR(value_of(thrown, form("max", "1/((ball.x - 5)^2 + 1e-10)")), 1e10, 1e3);
    EXPECT_EQ(result_of(thrown, form("max", "sqrt(-1 - t)")).lack, Lack::no_value);
    EXPECT_NEAR(value_of(thrown, form("max", "sqrt(ball.y)")), std::sqrt(4.9), 1e-10);
    EXPECT_EQ(result_of(thrown, form("max", "sin(1e9*t)")).lack, Lack::too_fast);
}

TEST(Measures, OfPureRoundingAreTinyAndNeverTurn) {
    for (const std::string zero : {"sin(t)^2 + cos(t)^2 - 1", "(t + 1)^2 - t^2 - 2*t - 1", "exp(ln(t + 1)) - t - 1",
                                   "abs(0.1*t*10 - t)", "sqrt(t^3)^2 - t^3", "abs(energy.error)"}) {
        EXPECT_NEAR(value_of(thrown, form("max", zero)), 0, 1e-9) << zero;
        EXPECT_NEAR(value_of(thrown, form("min", zero)), 0, 1e-9) << zero;
        EXPECT_EQ(result_of(thrown, form("period", zero)).lack, Lack::too_few_maxima) << zero;
        EXPECT_EQ(result_of(thrown, when(zero + " > 0")).lack, Lack::never_happened) << zero;
    }
}

TEST(Period, OfSmoothKinkedAndFlatMaxima) {
    EXPECT_NEAR(value_of(on_spring, form("period", "load.y")), 2 * pi / 10, 1e-9);
    EXPECT_NEAR(value_of(thrown, form("period", "sin(50*t)")), 2 * pi / 50, 1e-10);
    EXPECT_NEAR(value_of(thrown, form("period", "atan2(sin(9*t), cos(9*t))")), 2 * pi / 9, 1e-10);
    EXPECT_NEAR(value_of(bouncing(1), form("period", "-ball.y")), 2 * fall_time, 1e-9);
    EXPECT_NEAR(value_of(bouncing(1), form("period", "ball.vy")), 2 * fall_time, 1e-9);
    EXPECT_NEAR(value_of(on_spring, form("period", "min(load.y, -1.05)")), 2 * pi / 10, 1e-8);
    EXPECT_NEAR(value_of(swinging, form("period", "-bob.speed")), swing_period / 2, 1e-8);
}

TEST(Period, NeedsAWholeRealCycle) {
    EXPECT_EQ(result_of(on_spring, form("period", "load.y"), 0.6).lack, Lack::too_few_maxima);
    for (const char* from_an_extreme : {"load.y", "-load.y"})
        EXPECT_NEAR(value_of(on_spring, form("period", from_an_extreme), 0.7), 2 * pi / 10, 6e-7);
    EXPECT_EQ(result_of(on_spring, form("period", "load.vy"), 0.7).lack, Lack::too_few_maxima);
    for (const char* steady :
         {"arm.length", "bob.x^2 + bob.y^2", "energy.error", "energy.kinetic + energy.potential"}) {
        EXPECT_EQ(result_of(swinging, form("period", steady), 20).lack, Lack::too_few_maxima) << steady;
    }
    for (const char* steady : {"block.y", "block.vy", "block.F.normal", "block.wz"}) {
        EXPECT_EQ(result_of(sliding, form("period", steady)).lack, Lack::too_few_maxima) << steady;
    }
}

TEST(Period, OutlastsAMotionThatDiesAway) {
    std::string damped = on_spring;
    damped.insert(damped.rfind('}'), R"(, "damping": 2)");
    EXPECT_NEAR(value_of(damped, form("period", "load.y"), 200), 2 * pi / std::sqrt(99), 6e-7);
}

TEST(Measures, DependNeitherOnEachOtherNorOnTheDuration) {
    const std::string top = R"("top": {"max": "arm.tension"})";
    const std::string low = R"("low": )" + when("bob.y < -0.5");
    const double alone = measure(scene_with(swinging, low, 2)).results[0].value.value();
    EXPECT_EQ(measure(scene_with(swinging, top + ", " + low, 9)).results[1].value, alone);
}

TEST(Touches, AreReadOnArrivalInACrowdToo) {
    for (const int count : {100, 200}) {
        std::string bodies = R"("bodies": [{"name": "floor", "shape": "ground"})";
        for (int i = 0; i < count; ++i) {
            bodies += R"(, {"shape": "sphere", "radius": 0.1, "name": "b)" + std::to_string(i) + R"(", "position": [)" +
                      std::to_string(i) + ", " + std::to_string(1.1 + 0.013 * i) + "]}";
        }
        for (const int i : {0, 2, 44}) {
            const std::string name = "b" + std::to_string(i);
            const double speed = std::sqrt(2 * g * (1 + 0.013 * i));
            // A crowd's step is at most a sixtieth of a second.
            EXPECT_NEAR(
                value_of(bodies + "]", R"({"of": ")" + name + R"(.vy", "when": ")" + name + R"( touches floor"})"),
                -speed, g / 60)
                << count << " " << i;
        }
    }
}

}  // namespace
}  // namespace freebody
