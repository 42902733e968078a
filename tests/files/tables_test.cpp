// Tables as loggers, microcontrollers and spreadsheets write them.
#include <gmock/gmock.h>

#include <cmath>

#include "lab/column_formula.hpp"
#include "lab/data_file.hpp"
#include "lab/data_plot.hpp"

namespace freebody {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<double> column_in(const std::string& file, const std::string& name) {
    return compute_column(read_data(file), name).values;
}

TEST(Dates, AreTheSecondsSinceTheFirst) {
    for (const char* rows :
         {"2026-02-28 23:59:59.5;1\n2026-03-01 00:00:01.75;2",
          "2026/02/28 11:59:59.5 PM EST;1\n2026/03/01 12:00:01.75 AM EST;2",
          "2026-03-29T01:59:59.5+01:00;1\n2026-03-29T03:00:01.75+02:00;2",
          "2026-03-04T09:41:07Z;1\n2026-03-04T09:41:09.25Z;2", "28.02.2026 23:59:59,5;1\n01.03.2026 00:00:01,75;2",
          "2/28/2026 23:59:59.5;1\n3/1/2026 0:00:01.75;2", "28/2/26 23:59:59.5;1\n1/3/26 0:00:01.75;2",
          "3/4/2026 9:41;1\n3/4/2026 9:41:02.25;2"})
        EXPECT_THAT(column_in(std::string("when;x\n") + rows, "when"), ElementsAre(0, 2.25)) << rows;
}

TEST(Dates, AreNotGuessedWhereTheMonthOrTheDayCouldBeFirst) {
    const Dataset data = read_data("when,x,y\n3/4/2026 9:00,1,1\n3/5/2026 9:00,2,2\n");
    EXPECT_FALSE(has_numbers(data.columns[0]));
    EXPECT_THAT(data.notes, ElementsAre(HasSubstr("year first")));
}

TEST(SerialLogs, GiveTheirValuesHoweverTheyAreLabelled) {
    for (const char* log : {"t:1,d:2.5\nt:2,d:-4\n", "Ready\nt: 1  d: 2.5\nt: 2  d: -4\n", "t=1\td=2.5\nt=2\td=-4",
                            "t:1\nd:2.5\nt:2\nd:-4\n", "t: 1 ms d: 2.5 cm\nt: 2 ms d: -4 cm\n",
                            "t:1;d:2,5;\nt:2;d:-4;\n", "t = 1 ms, d = 2.5 cm\nt = 2 ms, d = -4 cm\n",
                            "10:15:01.020 -> t,d\n10:15:01.120 -> 1,2.5\n10:15:01.220 -> 2,-4\n",
                            "[10:15:01.120] t:1 d:2.5\n[10:15:01.220] t:2 d:-4\n"}) {
        EXPECT_THAT(column_in(log, "t"), ElementsAre(1, 2)) << log;
        EXPECT_THAT(column_in(log, "d"), ElementsAre(2.5, -4)) << log;
    }
}

TEST(SerialLogs, KeepTheirTimestampsPastMidnight) {
    EXPECT_THAT(column_in("23:59:59.900 -> 21.4\n00:00:00.150 -> 22\n", "timestamp"), ElementsAre(0, 0.25));
}

TEST(SerialLogs, AreNotSeenInTheSettingsAboveATable) {
    EXPECT_THAT(column_in("Rate: 100\nGain: 2\nMass: 3\nt,x\n0,1\n1,2\n", "x"), ElementsAre(1, 2));
}

// T² has the error 2 T δT, and a quotient's shares add in quadrature.
TEST(Uncertainties, AreCarriedThroughToErrorBars) {
    const Dataset data = read_data("L (cm),T (s) ± 0.01\n25 ± 0.1,1\n100 ± 2 mm,2\n400 ± 1%,4\n");
    const Series points = chart_of(plot_columns(data, {"L", "T^2"})).series.at(0);
    EXPECT_THAT(points.x_errors, ElementsAre(DoubleNear(0.1, 1e-9), DoubleNear(0.2, 1e-9), DoubleNear(4, 1e-9)));
    EXPECT_THAT(points.errors, ElementsAre(DoubleNear(0.02, 1e-9), DoubleNear(0.04, 1e-9), DoubleNear(0.08, 1e-9)));
    EXPECT_NEAR(compute_column(data, "L/T").errors.at(0), 25 * std::hypot(0.004, 0.01), 1e-8);
}

TEST(MergedHeadings, NameTheirColumnAndGiveTheirTrialsAUnit) {
    const Dataset data = read_data("Drop (cm),Time (ms),\n,First,Second\n20,200,204\n80,400,408\n");
    EXPECT_EQ(compute_column(data, "Drop").unit, "cm");
    EXPECT_EQ(compute_column(data, "Second").unit, "ms");
    EXPECT_EQ(compute_column(read_data("Distances (cm)\nt,x\n1,2\n2,3\n"), "t").unit, "");
}

TEST(SpareHeadings, ArePassedOverOnlyIfTheyAreOfErrors) {
    EXPECT_THAT(column_in("t x dt x_err\n1 2\n3 4\n", "x"), ElementsAre(2, 4));
    EXPECT_THROW(read_data("Run time Total distance\n1 2\n3 4\n"), BadInput);
}

TEST(TypedHeadings, MaySpellTheirUnitAnotherWay) {
    const std::string file = "t (s),a (m/s²)\n1,2\n2,3\n";
    for (const char* typed : {"a (m/s^2)", "a(m s^-2)", "A [m/s/s]"})
        EXPECT_THAT(column_in(file, typed), ElementsAre(2, 3)) << typed;
    EXPECT_THROW(column_in(file, "a (cm/s^2)"), BadInput);
}

}  // namespace
}  // namespace freebody
