// The names of readings, formulas over them, and measures.
#include "scene/support.hpp"

namespace freebody {
namespace {

const std::string carts =
    "`parameters`: {`m`: `2 kg`, `k`: 3}, `bodies`: [{`name`: `ball`, `shape`: `box`},"
    "{`name`: `red cart`, `shape`: `box`, `position`: [2, 0]}, {`name`: `Bob's no. 2, big`, `shape`: `box`, "
    "`position`: [4, 0]},"
    "{`name`: `x`, `shape`: `box`, `position`: [6, 0]}, {`name`: `bus stops`, `shape`: `box`, `position`: [8, 0]}],"
    "`links`: [{`name`: `axle`, `type`: `hinge`, `bodies`: [`ball`]}, {`name`: `tow-line`, `type`: `rope`, `ends`: "
    "[`ball`, `x`]}],"
    "`effectors`: [{`name`: `hand`, `type`: `push`, `body`: `ball`, `force`: [1, 0]}]";

const freebody::Setup& yard() {
    static const freebody::Setup setup = setup_of(carts);
    return setup;
}

Reading reading(const std::string& name) { return parse_column(yard(), name).readings.at(0); }

std::string with_measure(const std::string& keys) { return carts + ", `measures`: {`it`: {" + keys + "}}"; }

Measure measure(const std::string& keys) { return setup_of(with_measure(keys)).measures.at(0); }

Condition condition(const std::string& text) { return measure("`of`: `t`, `when`: `" + text + "`").condition; }

TEST(Readings, EachHasItsNameAndUnit) {
    struct Case {
        const char* name;
        Reading reading;
        const char* unit;
    };
    const std::vector<Case> cases{
        {"t", {Quantity::time}, "s"},
        {"ball.x", {Quantity::position, 0, 0}, "m"},
        {"red cart.vy", {Quantity::velocity, 1, 1}, "m/s"},
        {"ball.speed", {Quantity::velocity, 0}, "m/s"},
        {"ball.az", {Quantity::acceleration, 0, 2}, "m/s²"},
        {"ball.wz", {Quantity::spin, 0, 2}, "rad/s"},
        {"ball.px", {Quantity::body_momentum, 0, 0}, "kg·m/s"},
        {"ball.ke", {Quantity::body_kinetic_energy, 0}, "J"},
        {"ball.angle", {Quantity::angle, 0}, "rad"},
        {"ball.F.net", {Quantity::force, 0}, "N"},
        {"ball.F.weight.y", {Quantity::force, 0, 1, Cause::weight}, "N"},
        {"ball.F.drag", {Quantity::force, 0, no_axis, Cause::drag}, "N"},
        {"ball.F.gravitation", {Quantity::force, 0, no_axis, Cause::gravitation}, "N"},
        {"ball.F.normal.x", {Quantity::force, 0, 0, Cause::normal}, "N"},
        {"ball.F.normal.x.y", {Quantity::force, 0, 1, Cause::normal, 3}, "N"},
        {"ball.F.friction.red cart", {Quantity::force, 0, no_axis, Cause::friction, 1}, "N"},
        {"ball.F.friction.Bob's no. 2, big.z", {Quantity::force, 0, 2, Cause::friction, 2}, "N"},
        {"ball.F.tow-line.x", {Quantity::force, 0, 0, Cause::link, 1}, "N"},
        {"ball.F.hand", {Quantity::force, 0, no_axis, Cause::effector, 0}, "N"},
        {"tow-line.tension", {Quantity::tension, 1}, "N"},
        {"tow-line.length", {Quantity::length, 1}, "m"},
        {"momentum.x", {Quantity::momentum, -1, 0}, "kg·m/s"},
        {"angular_momentum.z", {Quantity::angular_momentum, -1, 2}, "kg·m²/s"},
        {"com.y", {Quantity::centre_of_mass, -1, 1}, "m"},
        {"collisions", {Quantity::collisions}, ""},
        {"energy.kinetic", {Quantity::kinetic_energy}, "J"},
        {"energy.potential", {Quantity::potential_energy}, "J"},
        {"energy.thermal", {Quantity::thermal_energy}, "J"},
        {"energy.work", {Quantity::work}, "J"},
        {"energy.error", {Quantity::energy_error}, "J"},
        {"exact", {Quantity::exact}, ""}};
    for (const Case& each : cases) {
        EXPECT_EQ(reading(each.name), each.reading) << each.name;
        EXPECT_EQ(parse_column(yard(), each.name).unit, each.unit);
        EXPECT_EQ(reading_name(yard().names, each.reading), each.name);
    }
}

TEST(Readings, TakeQuotesOrNoneAndAnyCase) {
    EXPECT_EQ(reading("'red cart'.x"), reading(" RED CART.X "));
    EXPECT_EQ(reading("‘red cart’.f.Normal.'ball'.y"), reading("red cart.F.normal.ball.y"));
    EXPECT_EQ(reading("2*'Bob's no. 2, big'.x").subject, 2);
    EXPECT_EQ(reading("2*'Bob''s no. 2, big'.x").subject, 2);
    EXPECT_EQ(reading("ball.F.normal.'x'").source, 3);
}

TEST(Readings, AWrongNameGetsTheNearestRightOne) {
    const std::vector<std::pair<const char*, std::vector<std::string>>> cases{
        {"bal.x", {"`bal`", "`ball`"}},
        {"red crat.x", {"`red crat`", "`red cart`"}},
        {"tow-lime.tension", {"`tow-lime`", "`tow-line`"}},
        {"2*'red crat'.x", {"`red crat`", "`red cart`"}},
        {"2*red cart.x", {"quotes", "'red cart'"}},
        {"ball.sped", {"`sped`", "`speed`"}},
        {"red cart.sped", {"`sped`", "`speed`"}},
        {"tow-line.tensoin", {"`tensoin`", "`tension`"}},
        {"ball.F.wieght", {"`wieght`", "`weight`"}},
        {"ball.F.hnad.x", {"`hnad`", "`hand`"}},
        {"ball.F.normal.red crt", {"`red crt`", "`red cart`"}},
        {"ball.F.net.w", {"x, y or z"}},
        {"ball.F", {"cause"}},
        {"energy.kinetik", {"energy.kinetic"}},
        {"enrgy.work", {"`energy`"}},
        {"colisions", {"`collisions`"}},
        {"ball", {"ball.x"}},
        {"axle.tension", {"`axle`", "no reading called `tension`"}},
        {"T", {"`T`", "`t`"}},
        {"", {"empty"}}};
    for (const auto& each : cases) {
        EXPECT_TRUE(says(message_of([&] { parse_column(yard(), each.first); }), each.second)) << each.first;
    }
}

TEST(Columns, MayBeFormulasWithASlotForEachReading) {
    const Formula energy = parse_column(yard(), "m*(ball.vx^2 + ball.vx*'red cart'.vx)/2");
    EXPECT_EQ(energy.readings, (std::vector<Reading>{reading("ball.vx"), reading("red cart.vx")}));
    EXPECT_EQ(evaluate(energy.expr, std::vector<double>{3, 4}), 21);
    EXPECT_EQ(energy.unit, "J");
    EXPECT_EQ(parse_column(yard(), "ball.x-x.x").readings.size(), 2);
}

TEST(Columns, HaveAUnitOnlyWhereItIsSure) {
    EXPECT_EQ(parse_column(yard(), "sqrt(ball.x^2 + ball.y^2) - 1").unit, "m");
    EXPECT_EQ(parse_column(yard(), "atan2(ball.y, ball.x)").unit, "rad");
    EXPECT_EQ(parse_column(yard(), "ball.wz*5 cm").unit, "m/s");
    EXPECT_EQ(parse_column(yard(), "2*pi/ball.wz").unit, "s");
    EXPECT_EQ(parse_column(yard(), "ball.angle*180/pi").unit, "");
    EXPECT_EQ(parse_column(yard(), "k*ball.x").unit, "");
    EXPECT_EQ(parse_column(yard(), "ball.y + 4.9*t^2").unit, "");
}

TEST(Columns, AreCutAtCommasBetweenThem) {
    using List = std::vector<std::string>;
    EXPECT_EQ(split_columns(yard(), "t, ball.x ,max(ball.x, 1),"), (List{"t", "ball.x", "max(ball.x, 1)", ""}));
    EXPECT_EQ(split_columns(yard(), "Bob's no. 2, big.x,2*'Bob's no. 2, big'.y,Bob's.x,t"),
              (List{"Bob's no. 2, big.x", "2*'Bob's no. 2, big'.y", "Bob's.x", "t"}));
}

TEST(Measures, HaveFiveForms) {
    const Measure at = measure("`of`: `ball.x`, `at`: `500 ms`");
    EXPECT_EQ(at, (Measure{"it", MeasureForm::at, parse_column(yard(), "ball.x"), "m", 0.5}));
    EXPECT_EQ(measure("`of`: `t`, `when`: `ball stops`").form, MeasureForm::when);
    EXPECT_EQ(measure("`of`: `t`, `when`: `ball stops`, `count`: `k`").count, 3);
    EXPECT_EQ(measure("`max`: `ball.x`").form, MeasureForm::max);
    EXPECT_EQ(measure("`min`: `ball.x`").form, MeasureForm::min);
    EXPECT_EQ(measure("`period`: `ball.x`").unit, "s");
    EXPECT_EQ(setup_of("`measures`: {`T`: {`max`: `t`}, `t`: {`min`: `t`}}").measures.size(), 2);
}

TEST(Measures, AComparisonsMarginIsPositiveWhileItHolds) {
    const std::vector<std::tuple<const char*, double, bool>> cases{
        {"ball.y < 50 cm", -1.5, false}, {"ball.y <= 3", 1, true}, {"ball.y>1", 1, false}, {"5 ≥ ball.y", 3, true}};
    for (const auto& [text, margin, or_equal] : cases) {
        const Comparison comparison = std::get<Comparison>(condition(text));
        EXPECT_EQ(evaluate(comparison.margin.expr, std::vector<double>{2}), margin) << text;
        EXPECT_EQ(comparison.or_equal, or_equal) << text;
    }
}

TEST(Measures, WaitForEvents) {
    EXPECT_EQ(condition("'red cart' touches ball"), Condition(Touching{0, 1, true}));
    EXPECT_EQ(condition("Ball LEAVES red cart"), Condition(Touching{0, 1, false}));
    EXPECT_EQ(condition("bus stops stops"), Condition(Stopping{4}));
    EXPECT_TRUE(std::holds_alternative<Comparison>(condition("'bus stops'.x + 1 > 0")));
}

TEST(Measures, FaultsAreTold) {
    const std::vector<std::pair<const char*, const char*>> cases{{"`of`: `t`", "when to read it"},
                                                                 {"`max`: `t`, `min`: `t`", "one of"},
                                                                 {"`of`: `t`, `at`: 1, `when`: `t > 1`", "one of"},
                                                                 {"`of`: `t`, `at`: -1", "0 or more"},
                                                                 {"`max`: `t`, `count`: 2", "only with"},
                                                                 {"`of`: `t`, `when`: `t > 1`, `count`: 1.5", "whole"},
                                                                 {"`of`: `t`, `when`: `t > 1`, `count`: 0", "from 1"},
                                                                 {"`of`: `t`, `when`: `ball.y`", "not a condition"},

                                                                 {"`of`: `t`, `when`: `0 < ball.y < 1`", "join two"},
                                                                 {"`of`: `t`, `when`: `ball.y <`", "each side"},
                                                                 {"`of`: `t`, `when`: `ball touchs x`", "`touches`"},
                                                                 {"`of`: `t`, `when`: `bal stops`", "`ball`"},
                                                                 {"`of`: `t`, `when`: `ball touches ball`", "itself"},
                                                                 {"`of`: `t`, `when`: `ball touches`", "second body"}};
    for (const auto& [keys, word] : cases) EXPECT_TRUE(refused(with_measure(keys), {"measure `it`", word})) << keys;
}

}  // namespace
}  // namespace freebody
