// Numbers, units, formulas and the rules for angles.
#include <cmath>
#include <cstring>
#include <random>

#include "scene/number.hpp"
#include "scene/support.hpp"

namespace freebody {
namespace {

const freebody::Setup& classroom() {
    static const freebody::Setup setup = setup_of(
        "`parameters`: {`L`: `2 m`, `h`: `150 cm`, `m`: `3 kg`, `M`: `5 kg`, `theta`: `30 deg`, `n`: 3, `T`: `4 s`,"
        "`omega`: `2 rad/s`, `F`: `9.8*m`, `quarter`: `pi/2`, `θ₀`: `10°`, `arm length`: `40 cm`}");
    return setup;
}

double si(const std::string& text, const Dimension& dimension = dimensions::plain) {
    return evaluate_value(classroom(), text, dimension);
}

double degrees(const std::string& text) { return si(text, dimensions::angle) * 180 / pi; }

testing::AssertionResult bad(const std::string& text, const Dimension& dimension,
                             const std::vector<std::string>& words) {
    return says(message_of([&] { si(text, dimension); }), words);
}

struct Case {
    const char* text;
    Dimension dimension;
    double si;
};

void expect_values(const std::vector<Case>& cases) {
    for (const Case& each : cases) {
        const std::string trouble =
            message_of([&] { EXPECT_DOUBLE_EQ(si(each.text, each.dimension), each.si) << each.text; });
        EXPECT_EQ(trouble, "");
    }
}

TEST(Numbers, PrintWithTheShortestDigits) {
    EXPECT_EQ(format_number(0.1), "0.1");
    EXPECT_EQ(format_number(5), "5");
    EXPECT_EQ(format_number(-0.0), "0");
    EXPECT_EQ(format_number(0.1 + 0.2), "0.30000000000000004");
    EXPECT_EQ(format_number(6.674e-11), "6.674e-11");
    EXPECT_EQ(format_rounded(2.0 / 3), "0.666667");
    EXPECT_EQ(format_rounded(1234567, 3), "1230000");
}

TEST(Numbers, ReadBackExactly) {
    std::mt19937_64 random(1);
    for (int i = 0; i < trials(20'000); ++i) {
        const std::uint64_t bits = random();
        double number = 0;
        std::memcpy(&number, &bits, sizeof number);
        if (!std::isfinite(number)) continue;
        ASSERT_EQ(parse_number(format_number(number)), number);
    }
}

TEST(Numbers, MustFillTheTextAndBeFinite) {
    for (const char* text : {"", "-", ".", "1e", "1,5", "1 ", "nan", "inf", "0x10", "1e999", "1.2.3"}) {
        EXPECT_EQ(parse_number(text), std::nullopt) << text;
    }
    EXPECT_EQ(parse_number("+.5E1"), 5);
}

TEST(Expr, EvaluatesLongProgramsAndEmptyOnes) {
    Expr sum;
    sum.code.assign(100, {Op::slot, 1});
    sum.code.insert(sum.code.end(), 99, {Op::add});
    EXPECT_EQ(evaluate(sum, std::vector<double>{7, 2}), 200);
    EXPECT_FALSE(is_constant(sum));
    EXPECT_EQ(evaluate(Expr{}, {}), 0);
    EXPECT_TRUE(is_constant(constant(1)));
}

TEST(Expr, MinAndMaxDoNotHideAMissingValue) {
    for (const Op op : {Op::min, Op::max}) {
        const Expr both{{{Op::slot, 0}, {Op::slot, 1}, {op}}};
        EXPECT_TRUE(std::isnan(evaluate(both, std::vector<double>{1, std::nan("")})));
        EXPECT_TRUE(std::isnan(evaluate(both, std::vector<double>{std::nan(""), 1})));
    }
}

TEST(Units, SiOnesTakePrefixes) {
    expect_values({{"250 g", dimensions::mass, 0.25},
                   {"3kg", dimensions::mass, 3},
                   {"2 mg", dimensions::mass, 2e-6},
                   {"2 Mm", dimensions::length, 2e6},
                   {"2 mm", dimensions::length, 2e-3},
                   {"5 µm", dimensions::length, 5e-6},
                   {"5 μm", dimensions::length, 5e-6},
                   {"5 um", dimensions::length, 5e-6},
                   {"1 dam", dimensions::length, 10},
                   {"20 ms", dimensions::time, 0.02},
                   {"3 kN", dimensions::force, 3000},
                   {"2 kJ", dimensions::energy, 2000},
                   {"1 hPa", dimensions::pressure, 100},
                   {"2 kHz", dimensions::frequency, 2000},
                   {"4 mW", dimensions::power, 0.004},
                   {"250 mL", dimensions::volume, 2.5e-4},
                   {"5 mrad", dimensions::angle, 0.005}});
}

TEST(Units, OthersHaveTheirDefinedSizes) {
    expect_values({{"2 min", dimensions::time, 120},
                   {"1.5 h", dimensions::time, 5400},
                   {"180 deg", dimensions::angle, pi},
                   {"90°", dimensions::angle, pi / 2},
                   {"1 rev", dimensions::angle, 2 * pi},
                   {"30 rpm", dimensions::spin, pi},
                   {"2 L", dimensions::volume, 0.002},
                   {"1 in", dimensions::length, 0.0254},
                   {"10 ft", dimensions::length, 3.048},
                   {"1 mi", dimensions::length, 1609.344},
                   {"1 mph", dimensions::speed, 0.44704},
                   {"1 lb", dimensions::mass, 0.45359237}});
}

TEST(Units, AreTheSameNumberAsTheirSiForm) {
    EXPECT_EQ(si("35 cm", dimensions::length), 0.35);
    EXPECT_EQ(si("145 g", dimensions::mass), 0.145);
    EXPECT_EQ(si("72 km/h", dimensions::speed), 20);
    EXPECT_EQ(si("2.7 g/cm³", dimensions::density), 2700);
    EXPECT_EQ(si("6.67×10^-11"), 6.67e-11);
}

TEST(Units, MayBeSpeltOut) {
    expect_values({{"2 metres", dimensions::length, 2},
                   {"1 Kilometer", dimensions::length, 1000},
                   {"3 feet", dimensions::length, 0.9144},
                   {"2 inches", dimensions::length, 0.0508},
                   {"500 GRAMS", dimensions::mass, 0.5},
                   {"45 degrees", dimensions::angle, pi / 4},
                   {"2 newtons/metre", dimensions::stiffness, 2},
                   {"9.8 meters per second squared", dimensions::acceleration, 9.8},
                   {"60 revolutions per minute", dimensions::spin, 2 * pi},
                   {"1 mile per hour", dimensions::speed, 0.44704},
                   {"2 grams per cubic centimetre", dimensions::density, 2000},
                   {"3 square metres", dimensions::area, 3},
                   {"5 newton metres", dimensions::energy, 5}});
}

TEST(Units, RunOnThroughSlashesDotsAndPowers) {
    expect_values({{"9.8 m/s²", dimensions::acceleration, 9.8},
                   {"9.8 m/s^2", dimensions::acceleration, 9.8},
                   {"9.8 m/s/s", dimensions::acceleration, 9.8},
                   {"9.8 m·s⁻²", dimensions::acceleration, 9.8},
                   {"9.8 m·s^(-2)", dimensions::acceleration, 9.8},
                   {"2 N·s/m", dimensions::damping, 2},
                   {"1 N·m²/kg²", dimensions::gravitation, 1},
                   {"1 m^3/(kg·s^2)", dimensions::gravitation, 1},
                   {"3 cm^2", dimensions::area, 3e-4},
                   {"(3 cm)^2", dimensions::area, 9e-4}});
}

TEST(Units, MayBeTypedLoosely) {
    expect_values({{"2 sec", dimensions::time, 2},
                   {"36 km/hr", dimensions::speed, 10},
                   {"9.8 m/s2", dimensions::acceleration, 9.8},
                   {"9.8 m s^-2", dimensions::acceleration, 9.8},
                   {"4 Nm", dimensions::energy, 4},
                   {"２．５ｋｇ", dimensions::mass, 2.5},
                   {"30º", dimensions::angle, pi / 6}});
}

TEST(Units, WinOverParametersOnlyWithinTheirRun) {
    expect_values({{"72 km/h", dimensions::speed, 20},
                   {"3 m / h", dimensions::plain, 2},
                   {"3 m /h", dimensions::plain, 2},
                   {"3 m/ h", dimensions::plain, 2},
                   {"2 m", dimensions::length, 2},
                   {"2*m", dimensions::mass, 6},
                   {"6 m/n", dimensions::length, 2},
                   {"2 N*m", dimensions::plain, 6},
                   {"2 g", dimensions::mass, 0.002},
                   {"2*g", dimensions::acceleration, 19.6},
                   {"6 m/min(2, 3)", dimensions::length, 3}});
    EXPECT_TRUE(bad("2 m/T", dimensions::speed, {"`T` is a unit there"}));
    EXPECT_TRUE(bad("9.8 m / s", dimensions::speed, {"no parameter called `s`", "no space"}));
}

TEST(Units, ANameGluedToANumberInAFormulaIsDoubted) {
    EXPECT_TRUE(
        warned("`parameters`: {`L`: 1}, " + ball_with("`position`: [`2L + 1`, 0]"), {"position", "volume", "2*L"}));
    EXPECT_TRUE(setup_of("`parameters`: {`m`: 1}, " + ball_with("`position`: [`2m`, `2 m + 1`]")).warnings.empty());
}

TEST(Units, SymbolsKeepTheirCase) {
    EXPECT_TRUE(bad("2 Kg", dimensions::mass, {"`Kg`", "did you mean `kg`"}));
    EXPECT_TRUE(bad("2 metrs", dimensions::length, {"`metrs`", "did you mean `met"}));
}

TEST(Kinds, ALoneQuantityOrParameterIsChecked) {
    EXPECT_TRUE(bad("3 kg", dimensions::length, {"a mass", "a length"}));
    EXPECT_TRUE(bad("-M", dimensions::length, {"a mass", "a length"}));
    EXPECT_TRUE(bad("(3 s)", dimensions::angle, {"a time", "an angle"}));
    EXPECT_TRUE(bad("theta", dimensions::plain, {"an angle", "a plain number"}));
    EXPECT_TRUE(bad("3 K", dimensions::length, {"a temperature"}));
    EXPECT_TRUE(refused("`parameters`: {`a`: `1 s`, `b`: `a`}, " + ball_with("`mass`: `b`"), {"a time", "a mass"}));
}

TEST(Kinds, LongerFormulasAndPlainParametersAreNot) {
    expect_values({{"2*M", dimensions::length, 10}, {"F", dimensions::force, 29.4}, {"n", dimensions::length, 3}});
}

TEST(Kinds, AFractionBeforeAUnitIsRefusedWithBothReadings) {
    EXPECT_TRUE(bad("1/2 cm", dimensions::length, {"0.5 cm", "1/(2 cm)"}));
    EXPECT_TRUE(bad("L + h*3/4 m", dimensions::length, {"0.75 m", "3/(4 m)"}));
    EXPECT_TRUE(bad("pi/2 deg", dimensions::angle, {"1.5708 deg"}));
    EXPECT_TRUE(bad("2^3 cm", dimensions::length, {"parentheses"}));
    expect_values({{"(1/2) cm", dimensions::length, 0.005},
                   {"1/(2 cm)", dimensions::plain, 50},
                   {"10 m/2 s", dimensions::speed, 5},
                   {"L/50 cm", dimensions::plain, 4},
                   {"10^3 cm", dimensions::length, 10}});
}

TEST(Formulas, FollowTheUsualOrder) {
    const std::vector<std::pair<const char*, double>> cases{{"-2^2", -4},
                                                            {"2^3^2", 512},
                                                            {"2^-1*4", 2},
                                                            {"1-2-3", -4},
                                                            {"8/4/2", 1},
                                                            {"1+2*3", 7},
                                                            {"(1+2)*3", 9},
                                                            {"--2", 2},
                                                            {"2*-3", -6},
                                                            {"-10^2", -100},
                                                            {"3²", 9},
                                                            {"2**3", 8},
                                                            {"6÷2×3", 9},
                                                            {"−2 – 1", -3},
                                                            {"8/2*10^3", 4000},
                                                            {"2^2*10^2", 400},
                                                            {"3x10⁸", 3e8},
                                                            {"8/2×10^3", 0.004},
                                                            {"10^0.5", std::sqrt(10)}};
    for (const auto& [text, value] : cases) EXPECT_DOUBLE_EQ(si(text), value) << text;
}

TEST(Formulas, HaveEveryFunctionAndConstant) {
    const std::vector<std::pair<const char*, double>> cases{{"sqrt(9)", 3},
                                                            {"abs(-2)", 2},
                                                            {"ln(exp(2))", 2},
                                                            {"log10(1000)", 3},
                                                            {"sin(theta)", 0.5},
                                                            {"cos(pi/3)", 0.5},
                                                            {"tan(45°)", 1},
                                                            {"asin(1)", pi / 2},
                                                            {"acos(0.5)", pi / 3},
                                                            {"atan(1)", pi / 4},
                                                            {"atan2(1, -1)", 3 * pi / 4},
                                                            {"min(3,1,2)", 1},
                                                            {"max(1,5)", 5},
                                                            {"SQRT(4)*PI", 2 * pi},
                                                            {"2*π", 2 * pi},
                                                            {"g", 9.8},
                                                            {"M/m", 5.0 / 3},
                                                            {"'arm length'/L", 0.2},
                                                            {"theta/θ₀", 3}};
    for (const auto& [text, value] : cases) EXPECT_NEAR(si(text), value, 1e-15) << text;
}

TEST(Formulas, FaultsAreNamed) {
    const std::vector<std::pair<const char*, const char*>> cases{{"", "empty"},
                                                                 {"2*", "missing after"},
                                                                 {"*2", "missing before"},
                                                                 {"(1", "never closed"},
                                                                 {"1)", "never opened"},
                                                                 {"2 n", "* is missing"},
                                                                 {"n(2)", "* is missing"},
                                                                 {"sqrt(-1)", "no value"},
                                                                 {"1/0", "divides by zero"},
                                                                 {"1e999", "too large"},
                                                                 {"sqr(2)", "`sqrt`"},
                                                                 {"log(2)", "`ln` or `log10`"},
                                                                 {"sin(1, 2)", "one value"},
                                                                 {"max(1)", "two values"},
                                                                 {"sin", "parentheses"},
                                                                 {"2*1,5", "comma"},
                                                                 {"thetta", "mean `theta`"},
                                                                 {"l", "mean `L`"},
                                                                 {"4*t", "only in a push"},
                                                                 {"50%", "`%`"},
                                                                 {"1 < 2", "comparison"},
                                                                 {"'n", "quote"},
                                                                 {"arm length", "'arm length'"},
                                                                 {"ball.x", "only in a measure"}};
    for (const auto& [text, word] : cases) EXPECT_TRUE(bad(text, dimensions::plain, {word})) << text;
}

TEST(Formulas, MayBe2000CharactersLongAndNoMore) {
    EXPECT_EQ(si(std::string(999, '(').append("42").append(999, ')')), 42);
    EXPECT_EQ(si(std::string(1998, '-').append("π°"), dimensions::angle), pi * pi / 180);
    EXPECT_TRUE(bad(std::string(2000, ' ').append("1"), dimensions::plain, {"2,000 characters"}));
}

TEST(Commas, AreDecimalMarksInALoneNumber) {
    expect_values({{"9,8 m/s²", dimensions::acceleration, 9.8},
                   {"0,571", dimensions::plain, 0.571},
                   {"−1,25", dimensions::plain, -1.25},
                   {"1234,567", dimensions::plain, 1234.567},
                   {"1,0000", dimensions::plain, 1},
                   {"6,674×10^-11", dimensions::plain, 6.674e-11}});
}

TEST(Commas, ThatCouldMeanTwoThingsAreRefusedWithBoth) {
    EXPECT_TRUE(bad("1,000", dimensions::plain, {"1,000", "1000", "1.000"}));
    EXPECT_TRUE(bad("-12,345 kg", dimensions::mass, {"12345", "12.345"}));
    EXPECT_TRUE(bad("1,2,3", dimensions::plain, {"comma"}));
    EXPECT_TRUE(bad("1,5*n", dimensions::plain, {"comma"}));
}

TEST(Commas, AndSpacesGroupThousandsWhereNothingElseCouldBeMeant) {
    expect_values({{"1,000,000", dimensions::plain, 1e6},
                   {"1,234.5", dimensions::plain, 1234.5},
                   {"1.234,5", dimensions::plain, 1234.5},
                   {"6\u202F371\u00A0km", dimensions::length, 6.371e6},
                   {"1.000", dimensions::plain, 1}});
}

TEST(Angles, WithNoAngleInThemAreDegrees) {
    for (const char* text : {"30", "2*15", "10*n", "60*sin(theta)", "30*theta/theta"})
        EXPECT_NEAR(degrees(text), 30, 1e-13) << text;
}

TEST(Angles, WithAnAngleInThemAreWorkedInRadians) {
    for (const char* text :
         {"theta", "90 deg - 2*theta", "asin(0.5)", "pi/6 rad", "(pi/6) rad", "pi rad/6", "theta + 0", "omega*T*pi/48",
          "sqrt(theta^2)", "max(theta, 0)", "theta*n/3", "pi*1/6 rad"}) {
        EXPECT_NEAR(degrees(text), 30, 1e-13) << text;
    }
}

TEST(Angles, PiWithNoUnitIsRefusedWithBothReadings) {
    for (const char* text : {"pi/2", "quarter", "90*pi/180"}) {
        EXPECT_TRUE(bad(text, dimensions::angle, {"1.5708 deg", "1.5708 rad", "90 deg"})) << text;
    }
}

TEST(Angles, AreNotAddedToOrComparedWithPlainNumbers) {
    for (const char* text : {"90 - theta", "sin(theta + 90)", "min(theta, 90)", "asin(1) + 30*n"}) {
        EXPECT_TRUE(bad(text, dimensions::angle, {"90 deg", "90 rad"})) << text;
    }
    EXPECT_TRUE(
        refused(ball_with("") + ", `measures`: {`x`: {`of`: `t`, `when`: `ball.angle > 90`}}", {"90 deg", "90 rad"}));
}

TEST(Angles, ConvertingOneByHandIsDoubted) {
    const std::string both = "`parameters`: {`theta`: `30 deg`, `n`: 30}, ";
    EXPECT_TRUE(warned(both + ball_with("`rotation`: [0, 0, `atan(1)*180/pi`]"), {"rotation", "180/pi"}));
    EXPECT_TRUE(warned(both + ball_with("`mass`: `sin(theta*pi/180)`"), {"mass", "pi/180"}));
    EXPECT_TRUE(setup_of(both + ball_with("`mass`: `sin(n*pi/180)`")).warnings.empty());
}

TEST(Angles, MayBeAddedToAPhaseThatGrowsWithTime) {
    const Formula wave = parse_column(classroom(), "sin(2*pi*t/T + theta) + cos(3*t + theta)");
    EXPECT_NEAR(evaluate(wave.expr, std::vector<double>{1}), std::sin(pi / 2 + pi / 6) + std::cos(3 + pi / 6), 1e-15);
}

TEST(Angles, AUnitlessParameterIsNeverBothDegreesAndRadians) {
    const std::string turned = ball_with("`rotation`: [0, 0, `a`], `position`: [`sin(b + 2*pi)`, 0]");
    EXPECT_TRUE(refused("`parameters`: {`a`: 30, `b`: `2*a`}, " + turned, {"`a`", "30 deg", "30 rad"}));
    EXPECT_TRUE(refused("`parameters`: {`a`: `b`, `b`: 30}, " + turned, {"`b`", "30 deg", "30 rad"}));
    const freebody::Setup apart = setup_of("`parameters`: {`a`: 30, `b`: 2}, " + turned);
    EXPECT_NEAR(apart.model->bodies[0].pose.position.x, std::sin(2), 1e-15);
    EXPECT_TRUE(says(message_of([&] { parse_column(apart, "cos(a + pi)"); }), {"30 deg", "30 rad"}));
}

TEST(Angles, AUnitlessFactorOfAnAngleIsNeither) {
    const freebody::Setup setup = setup_of("`parameters`: {`n`: 2, `a`: `15 deg`}, " +
                                           ball_with("`rotation`: [0, 0, `n*10`], `position`: [`sin(n*a)`, 0]"));
    EXPECT_NEAR(setup.model->bodies[0].pose.position.x, 0.5, 1e-15);
}

TEST(Formulas, OfRandomPiecesGiveAFiniteValueOrAMessage) {
    const std::vector<std::string> pieces{"1",  "2.5", "10",      "0",    ",",   ".",  " ",     "+",  "-",    "*",
                                          "/",  "^",   "(",       ")",    "×",   "·",  "²",     "⁻",  "e",    "m",
                                          "km", "h",   "deg",     "°",    "rad", "pi", "theta", "n",  "sin(", "max(",
                                          "'",  "per", "squared", "\xff", "t",   "<",  "g",     "000"};
    std::mt19937 random(2);
    for (int i = 0; i < trials(20'000); ++i) {
        std::string text;
        for (auto count = 1 + random() % 8; count > 0; --count) text += pieces[random() % pieces.size()];
        double value = std::nan("");
        const std::string message =
            message_of([&] { value = si(text, i % 2 == 0 ? dimensions::angle : dimensions::length); });
        ASSERT_NE(std::isfinite(value), !message.empty()) << text;
    }
}

TEST(Units, ACoefficientTimesAForceIsAForce) {
    const auto setup = compile(read_scene(R"({"freebody": 2, "parameters": {"mu": 0.3, "m": 2},
        "bodies": [{"name": "b", "shape": "box", "mass": "m", "friction": "mu"}]})")
                                   .scene);
    EXPECT_EQ(parse_column(setup, "mu*b.F.normal").unit, "N");
    EXPECT_EQ(parse_column(setup, "m*b.ax").unit, "") << "m stands for a mass, so this is not in m/s²";
}

}  // namespace
}  // namespace freebody
