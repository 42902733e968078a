// Right answers in several forms, and the usual mistakes with their replies.
#include "quiz/asking.hpp"
#include "quiz/checking.hpp"
#include "quiz/diagrams.hpp"
#include "quiz/ghost.hpp"
#include "quiz/wording.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

const Scene thrown = read_scene(R"({"freebody": 2, "notes": "At {v} and {theta}.",
    "parameters": {"v": {"value": "14 m/s", "min": 10, "max": 20}, "theta": {"value": "30 deg", "min": 5, "max": 85}},
    "world": {"duration": 5}, "bodies": [{"name": "ball", "shape": "point", "velocity": {"speed": "v", "angle": "theta"}}],
    "measures": {"reach": {"of": "ball.x", "when": "ball.y < 0"}, "top": {"of": "t", "when": "ball.vy < 0"}},
    "lesson": {"givens": [{"parameter": "v"}]}})")
                         .scene;

TEST(Number, IsRightInAnyUnitAndNotation) {
    Asked(skid(), 1).expect_right({"2.04 m", "2 m", "2,04 m", "204 cm", "d = 2.04m", "6.7 ft", "2.04e-3 km",
                                   "2.04 x 10^3 mm", "2.04×10⁻³ km", "16/7.84 m", "2.04 meters"});
}

TEST(Number, AWrongSignUnitOrPowerOfTenIsNamed) {
    const Asked asked(skid(), 1);
    asked.expect_wrong("-2.04 m", "sign");
    asked.expect_wrong("2.04 m/s", "that is a speed or velocity, and the question asks for a length");
    asked.expect_wrong("2.04 cm", "right in m, but not in cm");
    asked.expect_wrong("20.4 m", "10 times too large");
    asked.expect_wrong("0.0204 m", "100 times too small");
    asked.expect_wrong("4.08 m", "missing ½");
    asked.expect_wrong("0.816 m", "Friction is only μₖ times the weight.");
    asked.expect_wrong("2.15 m", "near");
    asked.expect_wrong("3 m", "too large");
    asked.expect_wrong("", "no answer");
}

// G · 2 kg · 3 kg / (1 m)² = 0.4004 nN.
TEST(Number, ATinyAnswerIsToldFromZero) {
    const Scene pair = read_scene(R"({"freebody": 2, "world": {"gravity": [0, 0, 0], "gravitation": 6.674e-11},
        "bodies": [{"name": "a", "shape": "point", "mass": 2}, {"name": "b", "shape": "point", "mass": 3, "position": [1, 0]}],
        "measures": {"F": {"of": "a.F.net.x", "at": 0}}, "lesson": {}})")
                           .scene;
    const Asked asked(asking(pair, R"({"type": "number", "text": "?", "answer": "F", "unit": "nN"})"));
    asked.expect_right({"0.4 nN", "4e-10 N"});
    asked.expect_wrong("0", "not zero");
    EXPECT_EQ(key_in_words(asked.paper, asked.question, asked.key), "0.4004 nN");
}

TEST(Number, WhatCannotBeReadIsHandedBackAndTellsNothing) {
    const Asked asked(skid(), 1);
    EXPECT_THAT(asked.refusal("2.04"), HasSubstr("unit"));
    EXPECT_THAT(asked.refusal("2,040 mm"), HasSubstr("two things"));
    EXPECT_THAT(asked.refusal("d"), HasSubstr("start with a number"));
    EXPECT_EQ(asked.refusal("7 kg"), "");
}

// v² sin 2θ / g = 17.32 m at 30° and at 60°.
TEST(Number, AnyInputThatSolvesItIsRightAndItsGhostFliesWithIt) {
    const Asked asked(asking(
        thrown,
        R"({"type": "number", "text": "At what angle?", "solve": {"for": "theta", "where": "reach = 17.3205 m"}})"));
    asked.expect_right({"30°", "60 deg", "1.047 rad", "30 degrees"});
    asked.expect_wrong("45°", "too large");
    asked.expect_wrong("30 rad", "right in deg");
    const Ghost ghost = ghost_for(asked.paper, asked.question, asked.key, "45°").value();
    EXPECT_NEAR(ghost_pose(ghost, 0, 1).position.x, 14 / std::sqrt(2.0), 1e-9);
}

TEST(Ghost, StopsWhereAndWhenTheStudentSaid) {
    const Asked far(skid(), 1);
    EXPECT_NEAR(ghost_pose(ghost_for(far.paper, far.question, far.key, "3 m").value(), 0, 9).position.x, 3, 1e-9);
    const Asked late(asking(thrown, R"({"type": "number", "text": "When?", "answer": "top"})"));
    EXPECT_NEAR(ghost_pose(ghost_for(late.paper, late.question, late.key, "2 s").value(), 0, 2).position.y,
                49 / (2 * 9.8), 1e-4);
    const Asked pushed(skid(), 0);
    const Ghost balanced = ghost_for(pushed.paper, pushed.question, pushed.key, "weight 270 5; normal 90 5").value();
    EXPECT_NEAR(ghost_pose(balanced, 0, 1.5).position.x, 6, 1e-9) << "with no friction it keeps its 4 m/s";
}

TEST(Formula, IsRightInAnyEquivalentForm) {
    Asked(skid(), 2).expect_right({"v^2/(2*mu_k*g)", "d = v²/(2μₖg)", "v^2/2mu_kg", "1/2 v^2/(muk g)",
                                   "1/2mv^2/(μk m g)", "(v/g)(v/mu_k)/2", "v*v/19.6/mu_k", "sqrt(v^4)/(2g mu_k)"});
    Scene both = asking(thrown, R"({"type": "formula", "text": "How far?", "answer": "reach"})");
    make_at(both.root, {"lesson", "givens", 1, "parameter"}) = {"theta"};
    Asked(both).expect_right(
        {"v^2 sin(2 theta)/g", "v² sin 2θ / g", "2v^2 sinθ cosθ/g", "2 v^2 tan(theta) cos^2(theta)/g"});
}

TEST(Formula, TheUsualMistakesAreNamed) {
    const Asked asked(skid(), 2);
    asked.expect_wrong("v^2/(mu_k g)", "missing ½");
    asked.expect_wrong("-v^2/(2 mu_k g)", "sign");
    asked.expect_wrong("v/(mu_k g)", "");
    asked.expect_wrong("v/g", "that is a time");
    asked.expect_wrong("v^2/(2g)", "depends on μₖ, and your formula does not");
    asked.expect_wrong("v^2/(3 mu_k g)", "0.667 times");
    asked.expect_wrong("2.0408", "depends on v");
    EXPECT_THAT(asked.refusal("v^2/(2 a)"), HasSubstr("\"a\" is none of the givens; use m, v, mu_k, g"));
    EXPECT_THAT(asked.refusal("sqrt(v"), HasSubstr("not closed"));
}

TEST(Choice, RunsTellWhichIsRightAndAWrongOneHasItsReply) {
    const Asked asked(skid(), 4);
    asked.expect_right({"3"});
    asked.expect_wrong("2", "more to stop");
    EXPECT_EQ(asked.grade("1").fault, "increases.");
    Asked(
        asking(
            skid(),
            R"({"type": "choice", "text": "?", "options": [{"text": "a", "when": "d > 3 m"}, {"text": "b", "when": "d < 3 m"}]})"))
        .expect_right({"2"});
}

TEST(Ranking, TakesAnyNumberingOfTheRightOrderWithItsTies) {
    const Asked asked(asking(skid(), R"({"type": "ranking", "text": "?", "answer": "d", "cases": [{"text": "as given"},
        {"text": "faster", "change": [{"parameter": "v", "to": "2*v"}]}, {"text": "heavier", "change": [{"parameter": "m", "to": 9}]},
        {"text": "rougher", "change": [{"parameter": "mu_k", "to": "1.5*mu_k"}]}]})"));
    asked.expect_right({"2 1 2 4", "2 1 2 3", "3 1 3 4"});
    asked.expect_wrong("2 1 3 4", "“as given” and “heavier” are equal");
    asked.expect_wrong("2 4 2 1", "gives more than");
    EXPECT_EQ(key_in_words(asked.paper, asked.question, asked.key), "B > A = C > D");
    EXPECT_THAT(asked.refusal("1 _ 2 3"), HasSubstr("each"));
}

TEST(Factor, IsTheRatioOfTwoRuns) {
    const Asked asked(asking(
        skid(), R"({"type": "factor", "text": "?", "answer": "d", "change": [{"parameter": "v", "to": "v/2"}]})"));
    asked.expect_right({"1/4", "0.25", "x0.25", "× 1/4", "a quarter", "25%", "0,25"});
    asked.expect_wrong("4", "upside down");
    asked.expect_wrong("half", "square root of the factor");
    asked.expect_wrong("1", "does change");
}

TEST(Forces, TheRightOnesPassAtAnyScaleAndInAnyOrder) {
    Asked(skid(), 0).expect_right({"weight 270 5; normal 90 5; friction 180 2",
                                   "friction 170 1; normal 95 9; weight -90 10",
                                   "normal 80 3; friction -175 2.5; weight 280 3"});
}

// On a smooth slope of 25° the normal force is 0.906 of the weight.
TEST(Forces, SizesThatAreNearMayBeDrawnAlikeButNotReversed) {
    const std::vector<ForceArrow> truth{{"weight", 270, 1}, {"normal", 115, 0.906}};
    const auto drawn = [&](const char* text) { return grade_forces(truth, arrows_in(text), "block"); };
    EXPECT_EQ(drawn("weight 270 5; normal 115 5").score, 1);
    EXPECT_EQ(drawn("weight 270 6; normal 115 4").score, 1);
    EXPECT_THAT(drawn("weight 270 5; normal 115 6").reply, HasSubstr("(weight) longer than the normal"));
}

TEST(Formula, MayUseTheReciprocalsOfSineCosineAndTangent) {
    EXPECT_EQ(spelt_out("mg sec(θ) + cot²θ", {"m", "g", "theta"}), "m*g*(1/cos(theta)) + (1/tan(theta))^2");
}

TEST(Forces, AMissingAnInventedAndAMisdrawnForceAreNamed) {
    const Asked asked(skid(), 0);
    asked.expect_wrong("weight 270 5; normal 90 5", "missing: friction");
    asked.expect_wrong("weight 270 5; normal 90 5; friction 180 2; motion 0 4", "Motion needs no force");
    asked.expect_wrong("weight 270 5; normal 90 5; push 0 2",
                       "no applied push or pull on crate. For each arrow, name the object that exerts it. A force is "
                       "missing: friction");
    asked.expect_wrong("weight 270 5; normal 90 5; friction 180 2; normal 0 1", "no further normal force");
    asked.expect_wrong("weight 270 5; normal 90 5; friction 0 2", "friction points left");
    asked.expect_wrong("weight 270 5; normal 90 8; friction 180 2", "they are equal");
    asked.expect_wrong("weight 270 5; normal 90 5; friction 180 7", "longer than the friction");
}

// At half its time the crate has a quarter of its kinetic energy.
TEST(Energy, StoresAndSharesCount) {
    const Asked asked(asking(skid(), R"({"type": "energy", "text": "?", "at": "time/2"})"));
    asked.expect_right({"1 0 0 0 3", "2.5 0 0 0 7.5", "3 0 0 0 6"});
    asked.expect_wrong("5 0 0 0 5", "too much of the total to kinetic");
    asked.expect_wrong("5 0 0 0 0", "some thermal energy");
    asked.expect_wrong("2 0 1 0 7", "no gravitational energy");
    // At the top of a throw at 30°, cos² 30° of it is still kinetic.
    Scene landing = asking(thrown, R"({"type": "energy", "text": "?", "at": "top"})");
    make_at(landing.root, {"world", "duration"}) = {1.0};
    EXPECT_THAT(Asked(landing).key.values, testing::Pointwise(testing::DoubleNear(1e-6), {0.75, 0.0, 0.25, 0.0, 0.0}));
}

// d = v² / 2μg, so d against v² has the slope 1 / 2μg = 0.12755 s²/m.
TEST(Experiment, TheResultIsThatOfTheStudentsOwnSlope) {
    const Asked asked(asking(
        skid(),
        R"json({"type": "experiment", "step": "observe", "text": "Find μ.", "vary": ["m", "v"], "measure": "d", "answer": "v^2/(2*g*d)"})json"));
    const std::string rows = " 3 1.15 4 2.04 5 3.19 6 4.59|";
    asked.expect_right({"v|2 1" + rows + "0.4", "v|1 0.5" + rows + "0.40"});
    asked.expect_right({"v|2 1 3 1.2 4 2.13 5 3.33 6 4.79|0.37"});  // each 4% long, which gives 0.383
    EXPECT_EQ(asked.grade("v|2 1" + rows + "0.37").fault, "Result does not follow from the slope");
    EXPECT_EQ(asked.grade("v|2 1" + rows + "0.8").score, 0.75);
    EXPECT_THAT(asked.grade("v|1 1" + rows + "0.4").reply, HasSubstr("d against v is no straight line"));
    EXPECT_THAT(asked.grade("v|2 1 3 1.15 4 2.4 5 3.19 6 4.59|0.39").reply, HasSubstr("the row with v = 4 m/s"));
    asked.expect_wrong("m|1 1 1 2.04 2 2.04 3 2.04 4 2.04|0.4", "hardly depends on m");
    EXPECT_THAT(asked.refusal("v|2 1 3 1.15 3 1.15 4 2.04 5 3.19|0.4"), HasSubstr("four rows"));
}

TEST(Reason, IsCollectedAndNeverMarked) {
    const Asked asked(skid(), 5);
    EXPECT_FALSE(is_marked(asked.question));
    EXPECT_EQ(answer_in_words(asked.paper, asked.question, "Mass cancels."), "Mass cancels.");
}

std::string fault_in(const Scene& scene) {
    try {
        check_questions(scene, usual_students);
        return "";
    } catch (const BadInput& bad) {
        return bad.what();
    }
}

TEST(Checking, AQuestionIsRefusedIfSomeStudentWouldHaveNoAnswer) {
    EXPECT_EQ(fault_in(skid()), "");
    Scene brief = skid();
    make_at(brief.root, {"world", "duration"}) = {1.5};
    EXPECT_THAT(fault_in(brief), testing::AllOf(HasSubstr(", with m = "), HasSubstr("never happens")));
    EXPECT_THAT(fault_in(asking(
                    thrown, R"({"type": "number", "text": "?", "solve": {"for": "theta", "where": "reach = 15 m"}})")),
                HasSubstr("v = 10 m/s"));
    EXPECT_THAT(
        fault_in(asking(
            skid(),
            R"({"type": "choice", "text": "?", "options": [{"text": "a", "when": "d > 3 m"}, {"text": "b", "right": true}]})")),
        HasSubstr("more than one"));
    EXPECT_THAT(
        fault_in(asking(skid(), R"({"type": "number", "text": "?", "answer": "d", "equals": "v^2/mu_k/19.62"})")),
        HasSubstr("its solution's formula gives"));
    EXPECT_THAT(fault_in(asking(skid(), R"({"type": "number", "text": "?", "answer": "far"})")), HasSubstr("left out"));
}

TEST(Wording, ShowsGivensAndTypesetsFormulas) {
    EXPECT_EQ(shown_quantity(8.5e12, "kg"), "8.5×10¹² kg");
    const freebody::Setup setup = compile(thrown);
    EXPECT_EQ(worded(setup, "{v} at {theta}, where $g$ = {g}; {w}"), "14 m/s at 30°, where g = 9.8 m/s²; {w}");
    EXPECT_EQ(worded(setup, "$K = 1/2*m1*v0^2$ and $sqrt(2*g*h)*sin(theta)$ cost $5 or $6"),
              "K = ½m₁v₀² and √(2gh) sin(θ) cost $5 or $6");
}

}  // namespace
}  // namespace freebody::test
