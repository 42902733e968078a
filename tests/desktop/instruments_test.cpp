// Measuring in the real window, from the gallery, each within its count of actions.
#include <cmath>

#include "desktop/chart_view.hpp"
#include "desktop/driver.hpp"
#include "workspace/playback.hpp"

namespace freebody::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class Measuring : public Driver {
protected:
    void open_lab(const std::string& name) {
        open_built_in("demo");
        click("labs");
        click("gallery/labs/" + name);
    }

    /// One action. The rest of the wait is skipped.
    void play_to_the_end() {
        click("play");
        advance_time(studio().workspace(), 100);
        wait_for([&] { return !studio().workspace().playback().playing(); });
        settle();
    }

    const Chart& chart_in(const std::string& name) const { return dynamic_cast<ChartView&>(widget(name)).chart(); }
};

TEST_F(Measuring, AProjectileGoesToASavedCsvInSevenActions) {
    open_lab("projectile");
    play_to_the_end();
    screenshot("projectile");
    click("tab/graphs");
    choose("graphs/export", "Numbers as a CSV file…");
    choose_file("flight.csv");
    EXPECT_LE(actions(), 7);
    const Row row = rows_of(read("flight.csv")).at(60);
    const double angle = 50 * pi / 180;
    EXPECT_EQ(row.at("t"), "1");
    EXPECT_NEAR(std::stod(row.at("ball.x")), 10 * std::cos(angle), 1e-9);
    EXPECT_NEAR(std::stod(row.at("ball.vy")), 10 * std::sin(angle) - 9.8, 1e-9);
}

TEST_F(Measuring, TheSlipAngleIsFoundInSevenActions) {
    open_lab("slip-angle");
    click("next_event");
    screenshot("slip");
    EXPECT_LE(actions(), 7);
    // The protractor shows atan 0.6.
    std::string words;
    for (const auto& item : studio().frame().overlay) {
        if (const auto* caption = std::get_if<Caption>(&item)) words += caption->text + "|";
    }
    EXPECT_THAT(words, HasSubstr("|31.0°|"));
}

TEST_F(Measuring, AnElasticAndAStickyCollisionAreComparedInSixActions) {
    open_lab("collisions");
    play_to_the_end();
    drag_along("lesson/slider e", 0.98, 0);
    click("tab/graphs");
    screenshot("collisions");
    EXPECT_LE(actions(), 6);
    // Each graph has the two carts and their total, for the sticky run and then for the elastic one.
    const std::vector<Series>& momenta = chart_in("graphs/chart/0").series;
    const std::vector<Series>& energies = chart_in("graphs/chart/1").series;
    ASSERT_EQ(momenta.size(), 6);
    EXPECT_EQ(momenta[3].name, "earlier: e = 1");
    EXPECT_NEAR(momenta[2].points.back().y, 1, 1e-9);
    EXPECT_NEAR(momenta[5].points.back().y, 1, 1e-9);
    EXPECT_NEAR(energies.at(2).points.back().y, 0.25, 1e-9);
    EXPECT_NEAR(energies.at(5).points.back().y, 0.5, 1e-9);
}

TEST_F(Measuring, APendulumsLengthIsSweptAndGIsReadInTenActions) {
    open_lab("pendulum");
    click("tab/sweep");
    click("sweep/run");
    screenshot("sweep");
    EXPECT_LE(actions(), 10);
    EXPECT_EQ(chart_in("sweep/chart").y.label + chart_in("sweep/chart").x.label, "T²L");
    // A swing of θ lengthens the period by θ²/16 + 11θ⁴/3072.
    const double swing = square(10 * pi / 180);
    const std::string result = text_in("sweep/result");
    ASSERT_THAT(result, AllOf(StartsWith("g = "), HasSubstr("m/s²")));
    EXPECT_NEAR(std::stod(result.substr(4)), 9.8 / square(1 + swing / 16 + 11 * swing * swing / 3072), 1e-6);
}

TEST_F(Measuring, TheKeypadsEnterShowsARowOfASweep) {
    open_lab("pendulum");
    click("tab/sweep");
    click("sweep/run");
    click("sweep/view");
    pick("Table");
    widget("sweep/table").setFocus();
    press("Ctrl+Home");
    press("Num+Enter");
    EXPECT_EQ(find_parameter(studio().workspace().setup(), "L")->value, 0.2);  // its min, where the sweep starts
}

TEST_F(Measuring, ALabReportIsSavedInSixActions) {
    open_lab("projectile");
    play_to_the_end();
    click("report");
    screenshot("report");
    click("report/save");
    choose_file("report.html");
    EXPECT_LE(actions(), 6);
    EXPECT_FALSE(studio().workspace().shows("report"));
    // The range is v² sin 2θ / g, and a PNG file's first bytes are iVBORw0 in base 64.
    EXPECT_THAT(read("report.html"),
                AllOf(HasSubstr("<h1>Projectile</h1>"), HasSubstr("base64,iVBORw0"), HasSubstr("<svg"),
                      HasSubstr("<td>range</td><td>10.049 m</td>"), HasSubstr("<h2>Theory</h2>")));
}

TEST_F(Measuring, AGraphIsSketchedAndRealDataIsFitted) {
    open_lab("slip-angle");
    drag_along("lesson/chart/0", 0.3, 0.7);
    ASSERT_EQ(chart_in("lesson/chart/0").series.size(), 1);
    EXPECT_EQ(chart_in("lesson/chart/0").series[0].style, Series::Style::sketch);
    write("cart.csv", "t (s);x (cm)\n1;2\n2;3\n3;5\n3,5;\n4;6\n");
    click("tab/data");
    click("data/import");
    choose_file("cart.csv");
    choose("data/fit", "linear fit");
    screenshot("data");
    EXPECT_EQ(text_in("data/result"), "slope = 1.40 ± 0.14 cm/s");
    EXPECT_THAT(words_in("data/"), HasSubstr("1 row left out"));
}

}  // namespace
}  // namespace freebody::test
