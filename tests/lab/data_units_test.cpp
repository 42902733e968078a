// The units of a data file's columns and of what is found from them, and files of several runs.

#include <gmock/gmock.h>

#include <cmath>

#include "lab/column_formula.hpp"
#include "lab/data_file.hpp"
#include "lab/data_plot.hpp"
#include "lab/unit_product.hpp"
#include "math/vec.hpp"

namespace freebody {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Estimate found_from(const Dataset& data, const std::string& x, const std::string& y, const std::string& formula) {
    DataPlot plot = plot_columns(data, {x, y});
    add_fit(plot, FitModel::proportional);
    add_finding(plot, formula);
    return plot.findings.at(0);
}

template <class Work>
std::string column_doubted_by(const Work& work) {
    try {
        work();
    } catch (const DoubtfulUnit& doubt) {
        return doubt.column;
    }
    return "none";
}

TEST(Headings, GiveTheirUnitHoweverItIsWritten) {
    for (const std::string heading :
         {"L (in cm)", "L [in centimetres]", "L (cm ± 0.1)", "L (cm +/- 0.1)", "L (cm) (±0.1)", "L (cm) ± 1 mm",
          "L (±0.1 cm)", "L ± 0.1 (cm)", "L (cm; ±2%)", "L/cm ± 0.1", "L/cm", "L cm", "L in cm", "L (±0.1; cm)"}) {
        const Dataset data = read_data("Trial\t" + heading + "\tT (s)\n1\t25\t1\n2\t100\t2\n");
        const Estimate g = found_from(data, "L", "T^2", "g = 4*pi^2/slope");
        EXPECT_NEAR(g.value, pi * pi, 1e-12) << heading;
        EXPECT_EQ(g.unit, "m/s²") << heading;
    }
}

TEST(Headings, KeepInchesAndQuotients) {
    const Dataset data = read_data("x (in),v (in / s),m,F/m,v min,Cart A\n1,2,3,4,5,6\n2,3,4,5,6,7\n");
    std::vector<std::string> units;
    for (const DataColumn& column : data.columns) units.push_back(column.unit);
    EXPECT_THAT(units, ElementsAre("in", "in / s", "", "", "", ""));
}

TEST(Cells, DropTheirUncertainty) {
    const DataColumn column = read_data("n,L\n1,25 ± 0.1 cm\n2,0.3 m ± 1 mm\n3,35±2%\n").columns[1];
    EXPECT_EQ(column.unit, "cm");
    EXPECT_THAT(column.values, ElementsAre(25, 30, 35));
}

TEST(UnknownUnits, AreNeverTakenAsSI) {
    Dataset data = read_data("t (s),x (px),y (m)\n1,100,1\n2,200,2\n");
    EXPECT_EQ(column_doubted_by([&] { found_from(data, "t", "x", "v = slope"); }), "x");
    EXPECT_EQ(column_doubted_by([&] { compute_column(data, "x + y"); }), "x");
    EXPECT_EQ(column_doubted_by([&] { compute_column(data, "sin(x)"); }), "x");
    EXPECT_EQ(compute_column(data, "x/t").unit, "px/s");
    EXPECT_THROW(set_unit(data, {"x", "furlongs"}), BadInput);
    EXPECT_THROW(set_unit(data, {"z", "m"}), BadInput);
    set_unit(data, {"x", "0.5 mm"});
    EXPECT_NEAR(found_from(data, "t", "x", "v = slope").value, 0.05, 1e-15);
}

TEST(UnknownUnits, AreNotRootsOfKnownOnes) {
    const Estimate g = found_from(read_data("L (cm),T (s)\n25,1\n100,2\n"), "sqrt(L)", "T", "g = 4*pi^2/slope^2");
    EXPECT_NEAR(g.value, pi * pi, 1e-12);
    EXPECT_EQ(g.unit, "m/s²");
}

TEST(AnglesWithNoUnit, AreRadiansOnlyWithinATurn) {
    Dataset data = read_data("a,b,c\n-60,-6,1\n-90,1.2,2\n");
    EXPECT_EQ(column_doubted_by([&] { compute_column(data, "sin(c)"); }), "c");
    for (const char* formula : {"cos(a)", "sin(2*a)", "tan(a/2)", "pi*sin(90 - a)", "cos(-abs(a))"})
        EXPECT_EQ(column_doubted_by([&] { compute_column(data, formula); }), "a") << formula;
    for (const char* formula : {"cos(a*pi/180)", "cos(pi/180*a)", "cos(a*1 deg)", "sin(30 deg)"})
        EXPECT_NEAR(compute_column(data, formula).values[0], 0.5, 1e-15) << formula;
    EXPECT_NEAR(compute_column(data, "cos(b)").values[0], std::cos(6.0), 1e-15);
    EXPECT_THROW(compute_column(data, "b*cos(30)"), BadInput);
    set_unit(data, {"a", "1"});
    EXPECT_NEAR(compute_column(data, "cos(a)").values[0], std::cos(60.0), 1e-15);
    set_unit(data, {"a", "deg"});
    EXPECT_NEAR(compute_column(data, "cos(a)").values[0], 0.5, 1e-15);
}

TEST(ConversionsByHand, CountOnceInAnyOrderOrAreRefused) {
    const Dataset data = read_data("t (ms),w (rad/s)\n20000,3\n");
    for (const char* formula : {"t/1000/10", "t/10/1000", "t/10*0.001"}) {
        EXPECT_NEAR(compute_column(data, formula).values[0], 2, 1e-15) << formula;
        EXPECT_EQ(compute_column(data, formula).unit, "s") << formula;
    }
    EXPECT_EQ(compute_column(data, "t/10").unit, "ms");
    EXPECT_THROW(compute_column(data, "t/10000"), BadInput);
    EXPECT_EQ(compute_column(data, "w/(2*pi)").unit, "1/s");
    EXPECT_EQ(compute_column(data, "2*pi/w").unit, "s");
}

TEST(StackedRuns, AreKeptApart) {
    for (const std::string between : {"t,x\n", "\nRun 2\nt,x\n", "Run 2:\n"}) {
        const Dataset data = read_data("Run 1\nt,x\n0,0\n1,1\n2,2\n" + between + "0,0\n1,3\n");
        const DataPlot second = plot_columns(data, {"Run 2: t", "Run 2: x"});
        EXPECT_THAT(second.points, ElementsAre(ChartPoint{0, 0}, ChartPoint{1, 3})) << between;
        EXPECT_THAT(second.left_out, IsEmpty()) << between;
        EXPECT_EQ(plot_columns(data, {"Run 1: t", "Run 1: x"}).points.size(), 3) << between;
        EXPECT_THROW(plot_columns(data, {"t", "x"}), BadInput) << between;
    }
}

TEST(StackedRuns, AreNotPagesOrRemarks) {
    for (const std::string between : {"t,x\n", "Page 2\nt,x\n", "the cart was bumped\n"}) {
        const Dataset data = read_data("t,x\n0,0\n1,1\n" + between + "2,2\n3,3\n");
        EXPECT_EQ(plot_columns(data, {"t", "x"}).points.size(), 4) << between;
    }
}

TEST(FoundUnits, AreInTheirSimplestForm) {
    EXPECT_EQ(found_from(read_data("a (m/s²),F (N)\n1,2\n2,4\n"), "a", "F", "m = slope").unit, "kg");
    EXPECT_EQ(found_from(read_data("h (m),P (kPa)\n1,9.8\n2,19.6\n"), "h", "P", "rho = slope/g").unit, "kg/m³");
    const Dataset table = read_data("r (m),w (rad/s),F (N),R (m)\n1,2,3,1\n4,1,5,1\n");
    EXPECT_EQ(found_from(table, "1/r", "w^2", "mu = slope/g").unit, "");
    EXPECT_EQ(compute_column(table, "w^2*r/g").unit, "");
    EXPECT_EQ(compute_column(table, "w*r/R").unit, "rad/s");
    EXPECT_EQ(compute_column(table, "F*r").unit, "N·m");
    for (const auto& [typed, simple] :
         {std::pair{"N·m·s²/rad", "kg·m²"}, {"N·s", "N·s"}, {"N/kg", "N/kg"}, {"g·cm/s²", "g·cm/s²"}})
        EXPECT_EQ(UnitProduct(typed).simplified().text(), simple);
}

}  // namespace
}  // namespace freebody
