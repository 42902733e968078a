// Readings of turning, and those that add up over a run: distance, work and impulse.

#include <gmock/gmock.h>

#include <cmath>

#include "lab/free_body.hpp"
#include "lab/measures.hpp"
#include "scene/read_out.hpp"

namespace freebody {
namespace {

using testing::HasSubstr;

class Bench {
public:
    explicit Bench(const std::string& keys, SolverChoice solver = SolverChoice::automatic)
        : setup(compile(read_scene(R"({"freebody": 2, )" + keys + "}").scene)), run_(setup.model, solver) {}

    double at(double time, const std::string& reading) {
        const Formula formula = parse_column(setup, reading);
        EXPECT_TRUE(run_.play_to(time));
        std::vector<double> slots;
        return read(formula, *setup.model, run_.snapshot(detail_for(formula)), slots);
    }

    freebody::Setup setup;

private:
    freebody::Run run_;
};

const std::string dropped_ball = R"("bodies": [{"name": "floor", "shape": "ground"},
    {"name": "ball", "shape": "sphere", "radius": 0.1, "mass": 2, "position": [0, 5, 0], "restitution": 0.5}])";

const std::string swinging_bar = R"("world": {"duration": 3},
    "bodies": [{"name": "bar", "shape": "box", "size": [2, 0.1, 0.1], "mass": 3, "position": [6, 1, 0]}],
    "links": [{"name": "pin", "type": "hinge", "bodies": ["bar"], "at": [5, 1, 0]}])";

TEST(Distance, CountsBothWaysOfAThrow) {
    Bench up(R"("bodies": [{"name": "ball", "shape": "sphere", "radius": 0.1, "velocity": [0, 7]}])");
    EXPECT_NEAR(up.at(0.3, "ball.distance"), 7 * 0.3 - 4.9 * 0.09, 1e-10);
    EXPECT_NEAR(up.at(3, "ball.distance"), 2.5 + 4.9 * square(3 - 7 / 9.8), 1e-9);
}

TEST(Distance, IsTheArcOfAParabola) {
    for (const double across : {3.0, 1e-3}) {
        Bench shot(R"("bodies": [{"name": "ball", "shape": "sphere", "radius": 0.1, "velocity": [)" +
                   std::to_string(across) + ", 7]}]");
        const double arc = (7 * std::hypot(across, 7) + across * across * std::asinh(7 / across)) / 9.8;
        EXPECT_NEAR(shot.at(14 / 9.8, "ball.distance"), arc, 1e-9);
    }
}

TEST(Distance, IsFourAmplitudesAPeriod) {
    Bench spring(R"("world": {"gravity": 0},
        "bodies": [{"name": "m", "shape": "sphere", "radius": 0.1, "position": [1.25, 0]}],
        "links": [{"name": "s", "type": "spring", "ends": [[0, 0], "m"], "stiffness": 100, "length": 1}])");
    EXPECT_NEAR(spring.at(pi / 20, "m.work.s"), 50 * 0.25 * 0.25, 1e-8);
    EXPECT_NEAR(spring.at(pi / 20, "m.impulse.s.x"), -2.5, 1e-8);
    EXPECT_NEAR(spring.at(7 * pi / 5, "m.distance"), 7, 1e-7);
}

TEST(Totals, IncludeEveryBounceDownToRest) {
    Bench drop(dropped_ball);
    // It lands at 1 s at 9.8 m/s, and leaves at half that.
    EXPECT_EQ(drop.at(0.9, "ball.impulse.normal"), 0);
    EXPECT_NEAR(drop.at(1.5, "ball.impulse.normal.floor.y"), 2 * 1.5 * 9.8, 1e-8);
    EXPECT_NEAR(drop.at(1.5, "floor.impulse.normal.ball.y"), -2 * 1.5 * 9.8, 1e-8);
    EXPECT_NEAR(drop.at(1.5, "ball.work.normal"), -0.75 * 9.8 * 9.8, 1e-8);
    // At rest, the floor has undone all that the weight did.
    EXPECT_NEAR(drop.at(5, "ball.impulse.normal.y"), 2 * 9.8 * 5, 1e-6);
    EXPECT_NEAR(drop.at(5, "ball.work.weight"), 2 * 9.8 * 4.9, 1e-6);
    EXPECT_NEAR(drop.at(5, "ball.work.net"), 0, 1e-6);
    EXPECT_NEAR(drop.at(5, "ball.distance"), 4.9 * 1.25 / 0.75, 1e-6);
}

TEST(Totals, FollowFrictionToAStop) {
    const std::string slide = R"("bodies": [{"name": "floor", "shape": "ground", "friction": 0.25},
        {"name": "block", "shape": "box", "size": [0.4, 0.1, 0.4], "mass": 2, "on": "floor", "velocity": [4.9, 0]}])";
    for (const SolverChoice solver : {SolverChoice::exact, SolverChoice::stepped}) {
        const double within = solver == SolverChoice::exact ? 1e-8 : 2e-2;
        Bench bench(slide, solver);
        EXPECT_NEAR(bench.at(1, "block.power.friction"), -4.9 * 2.45, within);
        EXPECT_NEAR(bench.at(3, "block.distance"), 4.9, within);
        EXPECT_NEAR(bench.at(3, "block.work.friction.floor"), -4.9 * 4.9, within);
        EXPECT_NEAR(bench.at(3, "block.impulse.friction.x"), -9.8, within);
        EXPECT_NEAR(bench.at(3, "block.work.normal"), 0, within);
    }
}

TEST(Totals, FollowAPushThatMovesNothing) {
    Bench held(R"j("bodies": [{"name": "floor", "shape": "ground", "friction": 1},
        {"name": "block", "shape": "box", "size": [1, 0.1, 1], "mass": 9, "on": "floor"}],
        "effectors": [{"name": "hand", "type": "push", "body": "block", "force": ["5*abs(sin(3*t))", 0]}])j");
    EXPECT_NEAR(held.at(pi, "block.impulse.hand.x"), 10, 1e-7);
    EXPECT_NEAR(held.at(pi, "block.impulse.friction.x"), -10, 1e-7);
}

TEST(Totals, NameTheLinkOrBodyThatStruck) {
    const std::string scene = R"("world": {"gravity": 0}, "bodies": [
        {"name": "a", "shape": "sphere", "radius": 0.1, "velocity": [4, 0]},
        {"name": "b", "shape": "sphere", "radius": 0.1, "mass": 3, "position": [1, 0]}],
        "contacts": [{"between": ["a", "b"], "sticky": true}],
        "links": [{"name": "leash", "type": "rope", "ends": [[0, 0], "b"], "length": 2}])";
    for (const SolverChoice solver : {SolverChoice::exact, SolverChoice::stepped}) {
        const double within = solver == SolverChoice::exact ? 1e-8 : 1e-2;
        Bench bench(scene, solver);
        EXPECT_NEAR(bench.at(0.5, "b.impulse.normal.a.x"), 3, within);
        EXPECT_NEAR(bench.at(0.5, "a.work.normal"), 0.5 - 8, within);
        EXPECT_NEAR(bench.at(2, "b.impulse.leash.x"), -4, within);
        EXPECT_NEAR(bench.at(2, "b.work.leash"), -2, within);
    }
}

TEST(Totals, ObeyTheWorkAndImpulseTheoremsInATumble) {
    Bench tumble(R"("world": {"air": {"resistance": true}}, "bodies": [{"name": "floor", "shape": "ground"},
        {"name": "die", "shape": "box", "size": [0.3, 0.2, 0.1], "position": [0, 1, 0], "rotation": [20, 30, 40],
         "velocity": [2, 0, 1], "friction": 0.4, "restitution": 0.4}])");
    for (const double time : {0.3, 0.6, 1.1, 2.5}) {
        EXPECT_NEAR(tumble.at(time, "die.work.net - die.ke"), -2.5, 1e-6) << time;
        EXPECT_NEAR(tumble.at(time, "die.impulse.net.x - die.px"), -2, 1e-6) << time;
        EXPECT_NEAR(tumble.at(time, "die.impulse.net.y - die.py"), 0, 1e-6) << time;
    }
}

TEST(Totals, DoNotDependOnWhatElseWasRead) {
    Bench direct(swinging_bar);
    Bench busy(swinging_bar);
    busy.at(2.9, "bar.x");
    for (int i = 0; i < 100; ++i) busy.at(0.0137 * i, "bar.distance");
    for (const char* reading : {"bar.distance", "bar.impulse.pin.x", "bar.work.weight"})
        EXPECT_EQ(busy.at(2, reading), direct.at(2, reading)) << reading;
    EXPECT_EQ(direct.at(2, "bar.x"), Bench(swinging_bar).at(2, "bar.x"));
}

TEST(Totals, ServeMeasures) {
    const Bench drop(dropped_ball + R"(, "measures": {"when": {"of": "t", "when": "ball.distance > 6.125"},
        "most": {"max": "ball.work.net"}, "kick": {"of": "ball.impulse.normal.y", "when": "ball touches floor", "after": true}})");
    const std::vector<Result> results = measure(drop.setup).results;
    EXPECT_NEAR(results[0].value.value(), 1.5, 1e-5);  // the top of the first bounce, where the distance stands still
    EXPECT_NEAR(results[1].value.value(), 9.8 * 9.8, 1e-8);
    EXPECT_NEAR(results[2].value.value(), 3 * 9.8, 1e-8);
}

TEST(Turning, OfABarOnAPin) {
    Bench bar(swinging_bar);
    const double own = 3 * (4 + 0.01) / 12;
    const double alpha = -3 * 9.8 / (own + 3);
    EXPECT_NEAR(bar.at(0, "bar.alpha.z"), alpha, 1e-9);
    EXPECT_NEAR(bar.at(0, "bar.alpha"), -alpha, 1e-9);
    EXPECT_NEAR(bar.at(0, "bar.torque.weight.z"), 0, 1e-9);
    EXPECT_NEAR(bar.at(0, "bar.torque.pin.z"), own * alpha, 1e-9);
    EXPECT_NEAR(bar.at(0, "bar.torque.net.about.pin.z"), -3 * 9.8, 1e-9);
    EXPECT_NEAR(bar.at(0, "bar.torque.weight.about.origin.z"), -6 * 3 * 9.8, 1e-9);
    const double spin = bar.at(0.4, "bar.wz");
    EXPECT_NEAR(bar.at(0.4, "bar.L.z"), own * spin, 1e-9);
    EXPECT_NEAR(bar.at(0.4, "bar.L.about.pin.z"), (own + 3) * spin, 1e-8);
    EXPECT_NEAR(bar.at(0.4, "bar.ke_rot"), own * spin * spin / 2, 1e-9);
    EXPECT_NEAR(bar.at(0.4, "energy.rotational"), own * spin * spin / 2, 1e-9);
    EXPECT_NEAR(bar.at(0.4, "bar.ke_trans"), 3 * spin * spin / 2, 1e-8);
}

TEST(NewReadings, HaveNamesUnitsAndClearRefusals) {
    const Bench bar(swinging_bar);
    const std::vector<std::pair<std::string, std::string>> units{
        {"bar.torque.weight.about.pin.z", "N·m"}, {"bar.impulse.net.x", "N·s"}, {"bar.work.pin", "J"},
        {"bar.L.about.origin", "kg·m²/s"},        {"bar.alpha.z", "rad/s²"},    {"bar.power.drag", "W"}};
    for (const auto& [name, unit] : units) {
        const Formula formula = parse_column(bar.setup, name);
        EXPECT_EQ(formula.unit, unit);
        EXPECT_EQ(reading_name(bar.setup.names, formula.readings.at(0)), name);
    }
    const std::vector<std::pair<std::string, std::string>> refusals{{"bar.work", "by its cause"},
                                                                    {"bar.work.friction.x", "no components"},
                                                                    {"bar.L.about.pn.z", "pin"},
                                                                    {"bar.L.about", "origin"},
                                                                    {"bar.distnce", "distance"}};
    for (const auto& refusal : refusals) {
        EXPECT_THAT([&] { parse_column(bar.setup, refusal.first); },
                    testing::ThrowsMessage<BadInput>(HasSubstr(refusal.second)));
    }
}

TEST(DrivenBody, HasAWholeFreeBodyDiagram) {
    const Bench hoist(R"("bodies": [{"name": "load", "shape": "box", "mass": 10, "active": false,
                                     "motion": {"acceleration": [0, 2]}}])");
    freebody::Run run(hoist.setup.model);
    const Snapshot& now = run.snapshot(Detail::forces);
    const std::vector<Force> forces = free_body(*hoist.setup.model, now, 0);
    ASSERT_EQ(forces.size(), 2);
    EXPECT_NEAR(forces[0].force.y, -98, 1e-12);
    EXPECT_NEAR(forces[1].force.y, 118, 1e-12);
    EXPECT_EQ(force_in_words(forces[1], hoist.setup, now), "drive");
    EXPECT_EQ(reading_name(hoist.setup.names, reading_of(forces[1])), "load.F.drive");
}

TEST(DrivenBody, WithNoMassPassesItsLoadToItsDrive) {
    Bench hoist(
        R"("bodies": [{"name": "car", "shape": "box", "mass": 0, "active": false, "motion": {"acceleration": [0, 2]}},
                             {"name": "rider", "shape": "box", "mass": 10, "position": [0, 1]}])");
    EXPECT_NEAR(hoist.at(1, "car.F.drive.y"), 118, 1e-9);
    EXPECT_NEAR(hoist.at(1, "car.work.drive"), 118, 1e-8);
    EXPECT_EQ(hoist.at(1, "car.F.net"), 0);
}

}  // namespace
}  // namespace freebody
