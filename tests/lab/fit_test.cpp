// Fits, formulas of columns, and data files as people save them.

#include <gmock/gmock.h>

#include <cmath>
#include <functional>

#include "lab/column_formula.hpp"
#include "lab/data_file.hpp"
#include "lab/data_plot.hpp"
#include "lab/figures.hpp"
#include "math/scramble.hpp"
#include "math/vec.hpp"
#include "scene/problem.hpp"

namespace freebody {
namespace {

using testing::AllOf;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;

std::string refusal_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const BadInput& bad) {
        return bad.problems().at(0).place + ": " + bad.problems().at(0).cause;
    }
    return "accepted";
}

/// Box and Muller's.
double normal_deviate(std::uint64_t& seed) {
    const double size = std::sqrt(-2 * std::log(1 - fraction_of(scrambled(++seed))));
    return size * std::cos(2 * pi * fraction_of(scrambled(++seed)));
}

struct Law {
    FitModel model;
    std::vector<double> coefficients;
    std::function<double(double)> y;
};

const std::vector<Law> laws{{FitModel::proportional, {-2.5}, [](double x) { return -2.5 * x; }},
                            {FitModel::linear, {3, -7}, [](double x) { return 3 * x - 7; }},
                            {FitModel::quadratic, {-4.9, 12, 2}, [](double x) { return -4.9 * x * x + 12 * x + 2; }},
                            {FitModel::power, {2, 1.5}, [](double x) { return 2 * std::pow(x, 1.5); }},
                            {FitModel::power, {6, -2}, [](double x) { return 6 / x / x; }},
                            {FitModel::inverse, {8}, [](double x) { return 8 / x; }},
                            {FitModel::exponential, {-5, -0.8, 9}, [](double x) { return 9 - 5 * std::exp(-0.8 * x); }},
                            {FitModel::sine, {2, 7.3, -1, 4}, [](double x) { return 2 * std::sin(7.3 * x - 1) + 4; }}};

std::vector<ChartPoint> points_on(const Law& law, double noise, std::uint64_t& seed) {
    std::vector<ChartPoint> points;
    for (int i = 0; i < 40; ++i) {
        const double x = 0.5 + 0.1 * i + 0.04 * fraction_of(scrambled(i));
        points.push_back({x, law.y(x) + noise * normal_deviate(seed)});
    }
    return points;
}

TEST(Fit, FindsEachModelsCoefficientsWithNoFirstGuess) {
    std::uint64_t seed = 0;
    for (const Law& law : laws) {
        const Fit fit = fit_curve(points_on(law, 0, seed), law.model);
        for (std::size_t i = 0; i < law.coefficients.size(); ++i)
            EXPECT_NEAR(fit.coefficients.at(i).value, law.coefficients[i], 1e-8) << info_of(law.model).name << i;
        EXPECT_NEAR(fit.curve(2.345), law.y(2.345), 1e-8);
    }
}

TEST(Fit, ALinesErrorsAreTheTextbooks) {
    // x̄ = 2.5, Sxx = 5, Sxy = 7; the residuals are 0.1, −0.3, 0.3 and −0.1, so s² = 0.2/2.
    const std::vector<ChartPoint> points{{1, 2}, {2, 3}, {3, 5}, {4, 6}};
    const Fit fit = fit_curve(points, FitModel::linear, {"t", "s"}, {"x", "cm"});
    EXPECT_NEAR(fit.coefficients[0].value, 1.4, 1e-14);
    EXPECT_NEAR(fit.coefficients[1].value, 0.5, 1e-14);
    EXPECT_NEAR(fit.coefficients[0].standard_error().value_or(0), std::sqrt(0.1 / 5), 1e-14);
    EXPECT_NEAR(fit.coefficients[1].standard_error().value_or(0), std::sqrt(0.1 * (0.25 + 6.25 / 5)), 1e-14);
    EXPECT_THAT(fit.residuals, testing::Pointwise(DoubleNear(1e-14), {0.1, -0.3, 0.3, -0.1}));
    EXPECT_NEAR(fit.rmse, std::sqrt(0.05), 1e-14);
    EXPECT_NEAR(fit.r_squared.value_or(0), 1 - 0.2 / 10, 1e-14);
    EXPECT_EQ(value_text(fit.coefficients[0]), "1.40 ± 0.14 cm/s");
}

TEST(Fit, AValueFarBelowItsErrorIsRoundedAtTheErrorsLastDigit) {
    EXPECT_EQ(value_with_error(0.007, 0.15), "0.01 ± 0.15");
    EXPECT_EQ(value_with_error(0.004, 0.15), "0.00 ± 0.15");
    EXPECT_EQ(value_with_error(-0.7, 15), "−1 ± 15");
    EXPECT_EQ(value_with_error(6.674e-11, 1.2e-13), "6.674×10⁻¹¹ ± 1.2×10⁻¹³");
    EXPECT_EQ(value_with_error(80, 1500), "100 ± 1500");
}

TEST(Fit, StandardErrorsMatchTheScatterOfRepeatedExperiments) {
    // Misses in standard errors follow Student's t with about 37 degrees of freedom, whose root mean square is 1.03.
    // Over 100 experiments that is known to 7%, and the bounds are 3.5 times as far out.
    constexpr int experiments = 100;
    std::uint64_t seed = 1;
    for (const Law& law : laws) {
        std::vector<double> squares(law.coefficients.size());
        for (int trial = 0; trial < experiments; ++trial) {
            const Fit fit = fit_curve(points_on(law, 0.05, seed), law.model);
            for (std::size_t i = 0; i < squares.size(); ++i) {
                const Estimate& found = fit.coefficients[i];
                squares[i] += square((found.value - law.coefficients[i]) / found.standard_error().value_or(0));
            }
        }
        for (const double sum : squares)
            EXPECT_NEAR(std::sqrt(sum / experiments), 1.03, 0.26) << info_of(law.model).name;
    }
}

TEST(Fit, KeepsItsDigitsWithClockTimesForX) {
    std::vector<ChartPoint> points;
    points.reserve(20);
    for (int i = 0; i < 20; ++i) points.push_back({1.7e9 + i, 5 - 4.9 * i * i});
    EXPECT_NEAR(fit_curve(points, FitModel::quadratic).coefficients[0].value, -4.9, 1e-10);
}

TEST(Fit, SaysWhyPointsDoNotSettleACurve) {
    const auto refusal = [](const std::vector<ChartPoint>& points, FitModel model) {
        return refusal_of([&] { fit_curve(points, model); });
    };
    EXPECT_THAT(refusal({{1, 2}}, FitModel::linear), HasSubstr("at least 2"));
    EXPECT_THAT(refusal({{1, 2}, {1, 3}, {1, 4}}, FitModel::linear), HasSubstr("no spread"));
    EXPECT_THAT(refusal({{0, 2}, {1, 3}}, FitModel::inverse), HasSubstr("is 0"));
    EXPECT_THAT(refusal({{-1, 2}, {1, 3}, {2, 4}}, FitModel::power), HasSubstr("0 or more"));
    EXPECT_THAT(refusal({{0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 4}}, FitModel::exponential), HasSubstr("linear"));
    const std::vector<ChartPoint> two{{0, 1}, {1, 3}};
    EXPECT_FALSE(fit_curve(two, FitModel::linear).coefficients[0].standard_error());
}

TEST(Finding, CarriesTheErrorAndTheUnitThrough) {
    DataPlot plot = plot_columns(read_data("L (m),T (s)\n0.25,1.01\n0.5,1.41\n1,2.02\n2,2.83\n"), {"L", "T^2"});
    const Estimate slope = add_fit(plot, FitModel::proportional).coefficients[0];
    const double moments = 0.25 * 1.01 * 1.01 + 0.5 * 1.41 * 1.41 + 2.02 * 2.02 + 2 * 2.83 * 2.83;
    EXPECT_NEAR(slope.value, moments / 5.3125, 1e-13);
    EXPECT_EQ(slope.unit, "s²/m");
    add_finding(plot, "g = 4*pi^2/slope");
    const Estimate& g = plot.findings.at(0);
    EXPECT_NEAR(g.value, 4 * pi * pi / slope.value, 1e-12);
    EXPECT_NEAR(g.standard_error().value_or(0) / g.value, slope.standard_error().value_or(0) / slope.value, 1e-9);
    EXPECT_EQ(g.unit, "m/s²");
    EXPECT_THAT(refusal_of([&] { add_finding(plot, "1/slop"); }), HasSubstr("\"slope\""));
}

TEST(Finding, IsInSiWhateverTheFilesUnits) {
    // A coin slips where ω² = μg/r: here with μ = 0.4.
    DataPlot plot = plot_columns(read_data("r (cm),w2 (s^-2)\n10,39.2\n20,19.6\n40,9.8\n"), {"1/r", "w2"});
    add_fit(plot, FitModel::proportional);
    add_finding(plot, "mu = slope/g");
    EXPECT_EQ(value_text(plot.findings.at(0)), "0.4");
}

TEST(Finding, ASinesPeriodIsInTheUnitOfX) {
    std::uint64_t seed = 0;
    DataPlot plot{{"t", "ms"}, {"x"}, points_on(laws.back(), 0, seed)};
    add_fit(plot, FitModel::sine);
    EXPECT_NEAR(plot.findings.at(0).value, 2 * pi / 7.3, 1e-9);
    EXPECT_EQ(plot.findings[0].unit, "ms");
}

TEST(Finding, KnowsThatCoefficientsErrTogether) {
    // At x̄ a line is known to s/√n, which is far better than its slope's and intercept's errors would suggest.
    DataPlot plot{{"x"}, {"y"}, {{1, 2}, {2, 3}, {3, 5}, {4, 6}}};
    add_fit(plot, FitModel::linear);
    add_finding(plot, "middle = slope*2.5 + intercept");
    EXPECT_NEAR(plot.findings[0].standard_error().value_or(0), std::sqrt(0.1 / 4), 1e-9);
}

TEST(ColumnFormula, ConvertsWhereUnitsMeet) {
    const Dataset data = read_data("a (deg),x (cm),y (m),\"Run 1: Time (ms)\"\n30,50,2,100\n90,10,1,200\n");
    const auto first = [&](const char* text) {
        const ComputedColumn column = compute_column(data, text);
        return std::pair(column.values[0], column.unit);
    };
    EXPECT_THAT(first("sin(a)"), testing::Pair(DoubleNear(0.5, 1e-15), ""));
    EXPECT_THAT(first("sin(a*pi/180)"), testing::Pair(DoubleNear(0.5, 1e-15), ""));
    EXPECT_THAT(first("y + x"), testing::Pair(DoubleNear(2.5, 1e-15), "m"));
    EXPECT_THAT(first("y + x/100"), testing::Pair(DoubleNear(2.5, 1e-15), "m"));
    EXPECT_THAT(first("x/time"), testing::Pair(0.5, "cm/ms"));
    EXPECT_THAT(first("sqrt(y^2)"), testing::Pair(2, "m"));
    EXPECT_THAT(refusal_of([&] { first("tme"); }), AllOf(HasSubstr("\"tme\""), HasSubstr("Time")));
}

TEST(DataFile, IsTheSameTableHoweverItIsSaved) {
    for (const std::string& file :
         {std::string("t (s),x (m)\n0,1.5\n0.5,-2"), std::string("t (s)\tx (m)\r\n0\t1.5\r\n0.5\t-2\r\n"),
          std::string("\xEF\xBB\xBFsep=;\rt [s];x [m]\r0;1,5\r0,5;−2\r"),
          std::string("My lab,,\n,,\n,t,x\n,s,m\n,0,1.5\n,,\n,0.5,-2\n"),
          std::string("\"t (s)\",\"x (m)\"\n\"0\",\"1,5\"\n\"0,5\",\"-2\"\n"),
          std::string("# t (s)  x (m)\n0   15E-1\n5e-1  -2\n"), std::string("t,x\n0 s,1.5 m\n500 ms,-200 cm\n"),
          std::string("t / s|x / m\n0:00.0|1.5\n0:00.5|-2\n")}) {
        const DataPlot plot = plot_columns(read_data(file), {"t", "x"});
        EXPECT_THAT(plot.points, ElementsAre(ChartPoint{0, 1.5}, ChartPoint{0.5, -2})) << file;
        EXPECT_EQ(plot.x.unit + plot.y.unit, "sm") << file;
        EXPECT_TRUE(plot.left_out.empty()) << file;
    }
}

TEST(DataFile, CountsEveryRowThatItLeavesOutAndSaysWhy) {
    const Dataset data = read_data("trial,t,x\na,0,1\nb,1,\nc,2,oops\nd,3,4\ne,4,NaN\nf,5,6\ng,9,9\nmean,3,5\n");
    const DataPlot plot = plot_columns(data, {"t", "x", "", "8"});
    EXPECT_THAT(plot.points, ElementsAre(ChartPoint{0, 1}, ChartPoint{3, 4}, ChartPoint{5, 6}));
    EXPECT_THAT(
        remarks_on(plot),
        ElementsAre(AllOf(HasSubstr("a mean"), HasSubstr("line 9")), AllOf(HasSubstr("is empty"), HasSubstr("line 3")),
                    AllOf(HasSubstr("2 rows"), HasSubstr("\"oops\""), HasSubstr("lines 4, 6")),
                    AllOf(HasSubstr("outside"), HasSubstr("line 8"))));
}

TEST(DataFile, NeverGuessesWhatCouldMeanTwoThings) {
    const auto refusal = [](const std::string& file) {
        return refusal_of([&] { plot_columns(read_data(file), {"t", "x"}); });
    };
    const std::string doubtful = "t\tx\n1\t1,250\n2\t2,500\n";
    EXPECT_THAT(refusal(doubtful), AllOf(HasSubstr("line 2"), HasSubstr("1250 or 1.25")));
    EXPECT_EQ(read_data(doubtful, DecimalMark::comma).columns[1].values[0], 1.25);
    EXPECT_EQ(read_data(doubtful, DecimalMark::point).columns[1].values[0], 1250);
    EXPECT_THAT(refusal("t;x\n1;1,5\n2;2.5\n"), HasSubstr("decimal point"));
    EXPECT_THAT(refusal("t,x\n0,5,1,5\n1,5,2,5\n"), HasSubstr("more numbers than headings"));
    EXPECT_THAT(refusal("t,Run 1: x,Run 2: x\n0,1,2\n1,2,3\n"), AllOf(HasSubstr("Run 1: x"), HasSubstr("Run 2: x")));
    EXPECT_THAT(refusal(" \n"), HasSubstr("empty"));
    EXPECT_THAT(refusal("t,x\n"), HasSubstr("no rows of numbers"));
    EXPECT_THAT(refusal("\x89PNG\r\n\x1a\n\1\2\3\4"), HasSubstr("picture"));
}

TEST(DataFile, ReadsBackWhatIsExported) {
    const Dataset table{.columns = {{"=1+1", "m/s²", {0.1, -1e-7, 1234.5}}, {"a; \"b\", c", "", {1, no_number, 3}}}};
    for (const CsvStyle& style : {CsvStyle{}, CsvStyle{true, false}, CsvStyle{true, true}}) {
        const std::string text = sheet_text(table, style);
        EXPECT_THAT(text, testing::StartsWith("'=1+1"));
        const Dataset back = read_data(text);
        ASSERT_EQ(back.columns.size(), 2) << text;
        EXPECT_EQ(back.columns[0].name + back.columns[0].unit + back.columns[1].name, "=1+1m/s²a; \"b\", c");
        EXPECT_EQ(back.columns[0].values, table.columns[0].values);
    }
}

TEST(DataFile, DamagedOnesAreReadOrRefusedAndNothingWorse) {
    const std::string whole =
        "sep=;\nCart;;\n\"Run 1: t (s)\";x [cm];v\ns;cm;cm/s\n0;1,5;\"2\"\n0:00,5;1 200,5;3e1\n1;−2;NaN\nmean;1;2\n";
    const std::string letters = ",;\t\n\" .-e0#(:\xFF";
    int read = 0;
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        std::string file = whole;
        for (std::uint64_t i = 0; i <= seed % 4; ++i) {
            const std::uint64_t draw = scrambled(4 * seed + i);
            file.replace(draw % file.size(), (draw >> 16U) % 6, (draw >> 24U) % 2,
                         letters[(draw >> 32U) % letters.size()]);
        }
        refusal_of([&] {
            const Dataset data = read_data(file);
            for (const DataColumn& column : data.columns) EXPECT_EQ(column.values.size(), data.lines.size()) << file;
            ++read;
        });
    }
    EXPECT_GT(read, 1500);
}

}  // namespace
}  // namespace freebody
