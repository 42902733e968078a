// Runs, readings, grids, sweeps and CSV.

#include <gmock/gmock.h>

#include <cmath>

#include "lab/sweep.hpp"
#include "lab/table.hpp"
#include "lab/words.hpp"
#include "scene/read_out.hpp"

namespace freebody {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Scene two_bodies() {
    return read_scene(R"({"freebody": 2, "parameters": {"v": "36 km/h", "m": {"value": 2, "min": 1, "max": 5}},
        "bodies": [
            {"name": "floor", "shape": "ground"},
            {"name": "ball", "shape": "sphere", "radius": 0.5, "mass": "m", "position": [0, 4, 0], "velocity": ["v", 0],
             "spin": [0, 0, 5], "restitution": 0.7},
            {"name": "crate", "shape": "box", "mass": 6, "position": [-4, 0.5, 0]}]})")
        .scene;
}

TEST(Playing, GivesTheSameBitsHoweverATimeIsReached) {
    const auto model = compile(two_bodies()).model;
    freebody::Run direct(model);
    ASSERT_TRUE(direct.play_to(3));

    freebody::Run sliced(model);
    int slices = 1;
    for (; !sliced.play_to(4, 1); ++slices) {
        EXPECT_LE(sliced.time(), 4);
        EXPECT_EQ(sliced.snapshot().time, sliced.time());
    }
    EXPECT_GT(slices, 2);
    ASSERT_TRUE(sliced.play_to(3));
    EXPECT_EQ(sliced.snapshot().bodies, direct.snapshot().bodies);

    sliced.reset();
    EXPECT_EQ(sliced.snapshot().bodies[1].pose, model->bodies[1].pose);
}

TEST(Readings, MatchTheirDefinitions) {
    const freebody::Setup setup = compile(two_bodies());
    freebody::Run run(setup.model);
    ASSERT_TRUE(run.play_to(0.5));
    const double y = 4 - 4.9 * 0.25;
    const double inertia = 0.4 * 2 * 0.25;
    const std::vector<std::pair<std::string, double>> expected{
        {"t", 0.5},
        {"ball.speed", std::hypot(10, 4.9)},
        {"ball.ay", -9.8},
        {"ball.px", 20},
        {"ball.angle", 2.5},
        {"ball.ke", 100 + 4.9 * 4.9 + inertia * 25 / 2},
        {"ball.F.net", 19.6},
        {"crate.F.net", 0},
        {"crate.F.weight.y", -58.8},
        {"crate.F.normal.floor.y", 58.8},
        {"crate.F.normal.ball", 0},
        {"floor.F.normal.y", -58.8},
        {"floor.F.net", 0},
        {"momentum.y", -9.8},
        {"com.x", (2 * 5 - 6 * 4) / 8.0},
        {"angular_momentum.z", 2 * (5 * -4.9 - y * 10) + inertia * 5},
        {"energy.potential", 9.8 * (2 * y + 6 * 0.5)},
        {"exact", 1},
    };
    std::vector<double> slots;
    for (const auto& [name, value] : expected) {
        const Formula formula = parse_column(setup, name);
        Snapshot just_enough;
        run.simulation().sample(0.5, detail_for(formula), just_enough);
        EXPECT_NEAR(read(formula, *setup.model, just_enough, slots), value, 1e-8) << name;
    }
}

std::vector<double> values_of(const Grid& grid) {
    std::vector<double> values;
    for (int i = 0; i < grid.size(); ++i) values.push_back(grid[i]);
    return values;
}

TEST(Grids, GiveNumbersAsTheyAreWritten) {
    EXPECT_THAT(values_of(Grid::by_step(-0.3, 0.4, 0.1)), ElementsAre(-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3, 0.4));
    EXPECT_THAT(values_of(Grid::by_step(1, 0, -0.3)), ElementsAre(1, 0.7, 0.4, 0.1));
    EXPECT_THAT(values_of(Grid::by_step(0, 1, 1.0 / 3)), ElementsAre(0, 1.0 / 3, 2.0 / 3, 1));
    EXPECT_THAT(values_of(Grid::by_step(2, 2, 1)), ElementsAre(2));
    EXPECT_THAT(values_of(Grid::by_step(1e30, 3e30, 1e30)), ElementsAre(1e30, 2e30, 3e30));
    EXPECT_THAT(values_of(Grid::by_rate(0.3, 10)), ElementsAre(0, 0.1, 0.2, 0.3));
    EXPECT_THAT(values_of(Grid::by_rate(35, 0.1)), ElementsAre(0, 10, 20, 30));
    EXPECT_EQ(Grid::by_rate(4.1, 100).size(), 411);  // 4.1 × 100 is just under 410
}

TEST(Sweeps, CombineValuesInTheParametersOwnUnits) {
    Sweep sweep(two_bodies());
    sweep.vary("m", "1", "2", "1");
    sweep.vary("v", "18", "20 m/s", "18");
    ASSERT_EQ(sweep.runs(), 8);
    EXPECT_THAT(sweep.values(1), ElementsAre(1, 36));
    EXPECT_THAT(sweep.values(4), ElementsAre(2, 18));
    EXPECT_DOUBLE_EQ(sweep.setup(7).model->bodies[1].velocity.x, 20);
}

TEST(Csv, KeepsNamesAsTextAndNeverPrintsANonNumber) {
    CsvLine line;
    for (const char* name : {"=1+1", "+a", "-b", " @c", "d-e", "f,g", "say \"h\"", "i;=j"}) line.add_heading(name, "");
    line.add_heading("k", "m/s");
    EXPECT_EQ(line.finish(), "'=1+1,'+a,'-b,' @c,d-e,\"f,g\",\"say \"\"h\"\"\",\"i;=j\",k (m/s)\n");
    for (const double value : {-0.0, std::nan(""), infinity, 0.1}) line.add_number(value);
    EXPECT_EQ(line.finish(), "0,,,0.1\n");
    line.add_number({});
    EXPECT_EQ(line.finish(), "\"\"\n");
}

TEST(Words, NameTheTimeTheBodiesAndTheLinks) {
    const Names names{{"a", "b", "c", "d", "e", "f", "g", "h"}, {"tie"}};
    const std::string few = describe(Failure{Trouble::links_contradict, 1.5, {0, 2}, {0}}, names);
    EXPECT_THAT(few, testing::AllOf(HasSubstr("t = 1.5 s"), HasSubstr(R"(bodies "a" and "c"; link "tie")")));
    EXPECT_THAT(describe(Failure{Trouble::blow_up, 0, {0, 1, 2, 3, 4, 5, 6, 7}}, names),
                HasSubstr(R"("f" and 2 more)"));
}

}  // namespace
}  // namespace freebody
