// Graphs, sweeps, real data, and all that leaves the program.

#include "analysis/analysis.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "analysis/graphs.hpp"
#include "lab/data_file.hpp"
#include "lab/solve/solving.hpp"
#include "scene/edit/parameters.hpp"
#include "studio/scenes.hpp"
#include "support/program.hpp"
#include "workspace/panel.hpp"
#include "workspace/request.hpp"

namespace freebody::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

/// y = v·t − 4.9t², and x = 2t.
const std::string thrown_ball = R"("world": {"duration": 2},
    "parameters": {"v": {"value": "10 m/s", "min": 2, "max": 16}, "m": {"value": "2 kg", "min": 1, "max": 3}, "twice": "2*v"},
    "bodies": [{"name": "ball", "shape": "sphere", "radius": 0.1, "mass": "m", "velocity": [2, "v"]}],
    "measures": {"H": {"max": "ball.y"}, "K": {"of": "ball.ke", "at": 0}})";

class Analysing : public testing::Test {
protected:
    void open(const std::string& more, const std::string& members = thrown_ball) {
        studio = studio_of(members + (more.empty() ? "" : ", ") + more);
    }

    void set(const std::string& panel, const std::string& id, const std::string& text = "") {
        EXPECT_TRUE(set_field(studio, panel, id, text)) << id << ": " << field(panel, id).error;
        studio.finish_tasks();
    }

    std::string refusal(const std::string& panel, const std::string& id, const std::string& text = "") {
        set_field(studio, panel, id, text);
        return field(panel, id).error;
    }

    Field field(const std::string& panel, const std::string& id) const {
        const Panel built = panel_of(studio.workspace(), panel);
        const Field* found = find_field(built, id);
        return found != nullptr ? *found : Field{.error = "there is no such field"};
    }

    void slide(double speed) {
        studio.workspace().edit("", [&](Scene& scene) { set_parameter(scene, "v", speed); });
        studio.finish_tasks();
    }

    Chart chart() const { return live_chart(studio.workspace(), 0); }

    template <class Wanted>
    Wanted asked() {
        return std::get<Wanted>(studio.take_requests().at(0).what);
    }

    std::string exported(const std::string& panel, const std::string& how) {
        set(panel, "export", how);
        return how == "copy" ? asked<CopyText>().text : asked<WriteFile>().bytes;
    }

    std::string report() {
        set("report", "save");
        asked<Photograph>().then(studio.workspace(), "PNG");
        return asked<WriteFile>().bytes;
    }

    Studio studio = studio_of(thrown_ball);
};

TEST_F(Analysing, AGraphGrowsAsTheSceneIsPlayedOnAxesThatKeepStill) {
    open(R"("graphs": [{"y": "ball.y", "slope": true, "area": true}])");
    EXPECT_TRUE(studio.workspace().shows("graphs"));
    const Chart before = chart();
    EXPECT_EQ(before.series.at(0).points.size(), 1);
    scrub_to(studio, 1.5);
    scrub_to(studio, 1);
    const Chart after = chart();
    EXPECT_EQ(after.y, before.y);
    EXPECT_EQ(after.y.unit + after.x.unit, "ms");
    EXPECT_EQ(after.cursor, 1);
    EXPECT_EQ(after.series[0].name, "5.10 m");
    EXPECT_NEAR(after.series[0].points.back().x, 1.5, 1e-12);
    EXPECT_THAT(after.notes, ElementsAre("area = 3.37 m·s", "slope = 0.200 m/s"));
}

TEST_F(Analysing, ACurveThatAnotherRunsAlongIsDrawnBroader) {
    open(R"json("graphs": [{"y": ["ball.y", "ball.x", "max(ball.x, 2)"]}])json");
    const std::vector<Series> series = whole_chart(studio.workspace(), 0).series;
    EXPECT_EQ(series.at(0).breadth, 1);
    EXPECT_GT(series.at(1).breadth, 2);
    EXPECT_EQ(series.at(2).breadth, 1);
}

TEST_F(Analysing, AClickMovesTheCursorAndADragChoosesTheSpan) {
    open(R"("graphs": [{"y": "ball.vy", "area": true, "fit": "linear"}])");
    for (const char* input : {"press 1.5 0", "drag 1 0", "release 0.5 0"}) set("graphs", "chart/0", input);
    EXPECT_EQ(studio.workspace().playback().now().time, 0.5);
    EXPECT_THAT(chart().notes, ElementsAre("area = 0.200 m", "ball.vy = slope·t + intercept", "slope = −9.80 m/s²",
                                           "intercept = 10.0 m/s"));
    for (const char* input : {"press 2 0", "release 2 0"}) set("graphs", "chart/0", input);
    EXPECT_EQ(studio.workspace().playback().now().time, 2);
    EXPECT_EQ(chart().notes.at(0), "area = 0.200 m");
    set("graphs", "options/0", "span");
    EXPECT_EQ(chart().notes.at(0), "area = 0.400 m");
}

TEST_F(Analysing, AnyFormulaIsPlottedAgainstAnother) {
    set("graphs", "new", "ball.ke vs ball.y");
    set("graphs", "options/0", "slope");
    scrub_to(studio, 0.5);
    EXPECT_THAT(chart().notes, ElementsAre("slope = −19.6 N"));
    EXPECT_THAT(refusal("graphs", "plot/0", "bal.y"), AllOf(HasSubstr("\"bal\""), HasSubstr("\"ball\"")));
    set("graphs", "plot/0", "ball.y vs ball.x");
    set("graphs", "chart/0", "press 3 3.975");
    EXPECT_NEAR(studio.workspace().playback().now().time, 1.5, 0.005);
    set("graphs", "options/0", "remove");
    EXPECT_EQ(studio.workspace().scene().root.find("graphs"), nullptr);
}

TEST_F(Analysing, ThreeGraphsShowAtATimeWithANewOneAmongThem) {
    for (const char* reading : {"ball.x", "ball.y", "ball.vx", "ball.vy"}) set("graphs", "add", reading);
    EXPECT_EQ(field("graphs", "plot/3").value + field("graphs", "plot/0").value, "ball.vy");
    set("graphs", "more");
    EXPECT_EQ(field("graphs", "plot/3").value + field("graphs", "plot/0").value, "ball.x");
}

TEST_F(Analysing, EverySuggestedGraphCanBeAddedWhateverTheBodiesAreCalled) {
    open(
        "",
        R"("bodies": [{"name": "Ann's cart, red", "shape": "box"}, {"name": "x vs y", "shape": "box", "position": [3, 0]}])");
    for (const Choice& graph : suggested_graphs(studio.workspace())) {
        set("graphs", "add", graph.value);
        EXPECT_FALSE(whole_chart(studio.workspace(), 0).series.empty()) << graph.value;
        studio.workspace().undo();
    }
}

TEST_F(Analysing, AWatchedRunIsKeptForComparisonOnceForEachDrag) {
    open(R"("graphs": [{"y": "ball.y"}])");
    const auto earlier = [&] {
        std::vector<std::pair<std::string, double>> ends;
        for (const Series& series : chart().series) {
            if (series.style == Series::Style::faded)
                ends.emplace_back(series.name, std::round(100 * series.points.back().y) / 100);
        }
        return ends;
    };
    slide(12);
    EXPECT_THAT(earlier(), IsEmpty());
    scrub_to(studio, 2);
    studio.workspace().begin_gesture();
    for (const double speed : {11, 10, 9}) slide(speed);
    studio.workspace().end_gesture();
    EXPECT_THAT(earlier(), ElementsAre(std::pair("earlier: v = 12 m/s", 4.4)));
    slide(12);
    EXPECT_THAT(earlier(), ElementsAre(std::pair("earlier: v = 9 m/s", -1.6)));
    set("graphs", "plot/0", "ball.vy");
    EXPECT_THAT(earlier(), ElementsAre(std::pair("earlier: v = 9 m/s", -10.6)));
    set("graphs", "options/0", "forget");
    EXPECT_THAT(earlier(), IsEmpty());
}

TEST_F(Analysing, ASketchComesFirstAndStaysUnderTheTruthAndInTheReport) {
    open(R"("graphs": [{"y": "ball.y", "predict": true}])");
    EXPECT_THAT(chart().series, IsEmpty());
    EXPECT_EQ(bounds_of(chart()).y.from, -bounds_of(chart()).y.to);
    for (const char* input : {"press 0 0", "drag 1 4", "release 2 0"}) set("graphs", "chart/0", input);
    EXPECT_EQ(studio.workspace().playback().now().time, 0);
    scrub_to(studio, 2);
    ASSERT_EQ(chart().series.size(), 2);
    EXPECT_THAT(chart().series[1].points, ElementsAre(ChartPoint{0, 0}, ChartPoint{1, 4}, ChartPoint{2, 0}));
    EXPECT_THAT(report(), HasSubstr(">prediction</text>"));
    set("graphs", "options/0", "again");
    EXPECT_THAT(chart().series, IsEmpty());
}

TEST_F(Analysing, ARunThatFailsIsPlottedAndExportedAsFarAsItGoes) {
    open(R"("graphs": [{"y": "rocket.x"}])", doomed);
    EXPECT_NEAR(whole_chart(studio.workspace(), 0).series.at(0).points.back().x, 1.25, 0.01);
    EXPECT_NEAR(read_data(exported("graphs", "csv")).columns[0].values.back(), 1.25, 0.02);
    EXPECT_THAT(studio.workspace().message().text, HasSubstr("end early"));
}

TEST_F(Analysing, ExportsHoldTheGraphsReadingsInEitherStyle) {
    open(R"("title": "a/b", "graphs": [{"y": ["ball.y", "ball.vx/4"]}, {"y": "ball.y", "x": "ball.ay"}])");
    set("graphs", "export", "csv");
    const auto file = asked<WriteFile>();
    EXPECT_EQ(file.suggested, "ab readings.csv");
    EXPECT_THAT(file.bytes, StartsWith("\xEF\xBB\xBFt (s),ball.y (m),ball.vx/4 (m/s),ball.ay (m/s²)\n0,0,0.5,-9.8\n"));
    const Dataset table = read_data(file.bytes);
    ASSERT_EQ(table.rows(), 121);
    EXPECT_NEAR(table.columns[1].values[60], 5.1, 1e-9);
    set("graphs", "export", "comma");
    EXPECT_THAT(exported("graphs", "csv"), HasSubstr("\n0;0;0,5;-9,8\n"));
    EXPECT_THAT(exported("graphs", "copy"), AllOf(StartsWith("t (s)\t"), HasSubstr("\n0\t0\t0,5\t-9,8\n")));
    set("graphs", "export", "png");
    const auto photograph = asked<Photograph>();
    EXPECT_EQ(photograph.frame->camera.width, 1600);
    photograph.then(studio.workspace(), "PNG");
    EXPECT_EQ(asked<WriteFile>().bytes, "PNG");
}

TEST_F(Analysing, ASweepFitsFormulasOfItsColumnsAndFindsG) {
    open(R"json("sweep": {"vary": "v", "x": "v^2", "y": "H", "fit": "proportional", "find": "g = 1/(2*slope)"})json");
    EXPECT_EQ(field("sweep", "step").value, "2");
    set("sweep", "run");
    EXPECT_EQ(field("sweep", "result").value, "g = 9.8 m/s², with no scatter");
    // A parameter that is made from the varied one varies with it.
    set("sweep", "x", "twice^2/4");
    EXPECT_THAT(field("sweep", "result").value, StartsWith("g = 9.8 "));
    set("sweep", "view", "table");
    const TextTable table = *field("sweep", "table").table;
    EXPECT_THAT(table.headings, ElementsAre("v (m/s)", "H (m)", "K (J)", "twice (m/s)"));
    EXPECT_THAT(table.rows.at(6), ElementsAre("14", "10", "200", "28"));
    set("sweep", "table", "6");
    EXPECT_EQ(studio.workspace().setup().parameters[0].value, 14);
    EXPECT_FALSE(studio.workspace().part<Analysis>().sweep.stale);
    studio.workspace().edit("", [](Scene& scene) { set_parameter(scene, "m", 3); });
    EXPECT_THAT(report(), HasSubstr("changed after this sweep"));
    EXPECT_THAT(exported("sweep", "csv"), HasSubstr(",fit (m),residual (m)\n"));
}

TEST_F(Analysing, ASweepFollowsItsParameterThroughARenamingAndGoesWithIt) {
    open(R"("sweep": {"vary": "v", "x": "v^2", "y": "K", "fit": "linear", "find": "m = slope/m"})");
    studio.workspace().edit("", [](Scene& scene) {
        rename_parameter(scene, "v", "speed");
        rename_parameter(scene, "m", "mass");
    });
    set("sweep", "run");
    EXPECT_EQ(field("sweep", "x").value + ", " + field("sweep", "find").value, "speed^2, m = slope/mass");
    EXPECT_THAT(field("sweep", "result").value, StartsWith("m = 0.5"));
    studio.workspace().edit("", [](Scene& scene) { remove_parameter(scene, "speed"); });
    EXPECT_FALSE(studio.workspace().setup().sweep);
    EXPECT_FALSE(studio.workspace().part<Analysis>().sweep.sheet.data);
}

TEST_F(Analysing, ASweepSaysWhatIsWrongAndKeepsTheRest) {
    set("sweep", "to", "20");
    EXPECT_THAT(refusal("sweep", "run"), AllOf(HasSubstr("v=20"), HasSubstr("16")));
    set("sweep", "to", "16");
    EXPECT_THAT(refusal("sweep", "step", "3 kg"), HasSubstr("mass"));
    set("sweep", "step", "1e-4");
    EXPECT_THAT(refusal("sweep", "run"), HasSubstr("10,000"));
    set("sweep", "step", "2");
    EXPECT_THAT(refusal("sweep", "measure", "ball.y"), HasSubstr("max ball.y"));
    // It comes back down within the 2 s only if v ≤ 9.8 m/s.
    set("sweep", "measure", "range = ball.x when ball.y <= -1e-9");
    set("sweep", "run");
    const DataPlot& plot = *studio.workspace().part<Analysis>().sweep.sheet.plot;
    ASSERT_EQ(plot.points.size(), 4);
    EXPECT_NEAR(plot.points[3].y, 2 * 2 * 8 / 9.8, 1e-8);
    EXPECT_THAT(remarks_on(plot), ElementsAre(AllOf(HasSubstr("4 rows"), HasSubstr("\"range\" is empty"))));
    EXPECT_THAT(refusal("sweep", "y", "rang^2"), HasSubstr("\"range\""));
    EXPECT_EQ(studio.workspace().part<Analysis>().sweep.sheet.data->rows(), 8);
}

TEST_F(Analysing, EveryLabsSweepAndGraphsWorkAsTheyCome) {
    for (const BuiltIn& lab : built_in_scenes()) {
        if (lab.id.starts_with("showpieces/")) continue;  // too many bodies to go through
        studio = settled_studio(load_scene(lab.id).scene);
        scrub_to(studio, studio.workspace().setup().duration);
        for (const Chart& graph : whole_charts(studio.workspace())) {
            EXPECT_THAT(graph.notes, Each(Not(StartsWith("no fit")))) << lab.id;
            EXPECT_GT(graph.series.at(0).points.size(), 100) << lab.id;
        }
        if (!studio.workspace().setup().sweep) continue;
        set("sweep", "run");
        const FitSheet& sheet = studio.workspace().part<Analysis>().sweep.sheet;
        EXPECT_EQ(sheet.problem.value_or(Problem{}).cause, "") << lab.id;
        EXPECT_GE(sheet.plot ? sheet.plot->points.size() : 0, 4) << lab.id;
    }
}

TEST_F(Analysing, RealDataIsFittedAndLaidOverTheSimulationInItsOwnUnits) {
    import_data(studio.workspace(), "/home/me/toss.csv",
                "t (ms);y (cm)\n100;0\n600;377,5\n850;\n1100;510\n1600;397,5\n");
    EXPECT_TRUE(studio.workspace().shows("data"));
    set("data", "fit", "quadratic");
    set("data", "find", "g = -2*a");
    EXPECT_THAT(field("data", "result").value, StartsWith("g = 9.8 m/s²"));
    set("data", "over", "ball.y");
    set("data", "shift", "100");
    const Chart both = *field("data", "chart").chart;
    EXPECT_EQ(both.title, "toss.csv: 4 rows, 1 left out");
    EXPECT_NEAR(both.series.at(0).points.back().x, 2100, 1e-9);
    EXPECT_NEAR(both.series[0].points.back().y, 40, 1e-6);
    EXPECT_THAT(exported("data", "csv"),
                AllOf(StartsWith("t (ms),y (cm),fit (cm),residual (cm)\n"), HasSubstr("\n850,,,\n")));
    set("data", "over", "ball.vy");
    EXPECT_THAT(field("data", "chart").chart->notes, Contains("ball.vy (m/s) cannot be compared with y (cm)"));
    EXPECT_THAT(report(), AllOf(HasSubstr("Data from toss.csv"), HasSubstr("1 row left out")));
}

TEST_F(Analysing, ADoubtfulFileIsAskedAboutAndABadOneLosesNothing) {
    import_data(studio.workspace(), "a.tsv", "t\tx\n1\t1,250\n2\t2,500\n");
    const auto question = asked<Ask>();
    EXPECT_THAT(question.detail, HasSubstr("1250 or 1.25"));
    question.then(studio.workspace(), 1);
    EXPECT_FALSE(studio.workspace().attempt([&] { import_data(studio.workspace(), "b.csv", "just words"); }));
    EXPECT_THAT(studio.workspace().message().text, AllOf(HasSubstr("b.csv"), HasSubstr("no rows of numbers")));
    EXPECT_THAT(studio.workspace().part<Analysis>().data.sheet.plot->points,
                ElementsAre(ChartPoint{1, 1.25}, ChartPoint{2, 2.5}));
}

TEST_F(Analysing, WhatUsersTypeStaysTextInEveryExport) {
    open(R"("title": "<b>T</b>", "notes": "</style><b>", "graphs": [{"title": "<b>&", "y": ["=1+1.y", "<b>.y"]}],
            "measures": {"<b>": {"max": "'<b>'.y"}}, "parameters": {"p": 1})",
         R"("bodies": [{"name": "=1+1", "shape": "box"}, {"name": "<b>", "shape": "box", "position": [3, 0]}])");
    set("sweep", "run");
    import_data(studio.workspace(), "<b>.csv", "<b>,@x\n1,2\n2,<b>\n3,4\n");
    set("report", "author", "\"><b>");
    set("report", "conclusion", "a <b> c");
    EXPECT_THAT(exported("graphs", "csv"), StartsWith("t (s),'=1+1.y (m),<b>.y (m)\n"));
    EXPECT_THAT(exported("data", "copy"), StartsWith("<b>\t'@x\n"));
    for (const std::string& page :
         {exported("graphs", "svg"), exported("sweep", "svg"), exported("data", "svg"), report()})
        EXPECT_THAT(page, AllOf(HasSubstr("&lt;b&gt;"), Not(HasSubstr("<b>"))));
}

TEST_F(Analysing, AReportIsOneFileWithAllItsParts) {
    open(R"("title": "Toss", "graphs": [{"y": "ball.y"}], "sweep": {"vary": "v", "y": "K", "fit": "quadratic"})");
    set("sweep", "run");
    EXPECT_THAT(report(),
                AllOf(HasSubstr("<h1>Toss</h1>"), HasSubstr("src=\"data:image/png;base64,UE5H\""),
                      HasSubstr("<td>v</td><td>10 m/s</td>"), HasSubstr("<td>ball</td><td>sphere</td><td>2</td>"),
                      HasSubstr("<td>H</td><td>5.1020 m</td>"), HasSubstr("<td>1</td><td>5.1</td>"),
                      HasSubstr("<title>ball.y against t</title>"), HasSubstr("<td>a</td><td>1 "),
                      HasSubstr(">residual (J)</text>"), Not(HasSubstr("href")), Not(HasSubstr("<script"))));
}

TEST_F(Analysing, AnAssignmentsHiddenReadingsLeaveNoWayOut) {
    open(R"("graphs": [{"y": ["ball.y", "ball.ke"]}, {"y": "ball.px"}, {"y": "ball.y", "x": "m*t"}],
            "assignment": {"hidden": [{"parameter": "m"}], "readings": ["ball.y"], "student": "Ada"})");
    EXPECT_EQ(whole_charts(studio.workspace()).size(), 1);
    EXPECT_EQ(field("graphs", "plot/0").value, "ball.y");
    EXPECT_THAT(refusal("graphs", "plot/0", "ball.ke"), HasSubstr("hidden"));
    EXPECT_THAT(refusal("graphs", "plot/0", "ball.y vs m"), HasSubstr("hidden"));
    EXPECT_THAT(refusal("sweep", "from", "v*m/(1 kg)/10"), HasSubstr("hidden"));
    EXPECT_THAT(free_parameters(studio.workspace().setup()), ElementsAre("v"));
    set("sweep", "run");
    EXPECT_THAT(refusal("sweep", "y", "m"), HasSubstr("no column"));
    set("sweep", "y", "H");
    EXPECT_THAT(exported("graphs", "csv"), StartsWith("t (s),ball.y (m)\n"));
    EXPECT_THAT(exported("sweep", "csv"), StartsWith("v (m/s),H (m),twice (m/s)\n"));
    EXPECT_THAT(report(), AllOf(HasSubstr("<td>m</td><td>hidden</td>"), Not(HasSubstr("kg")), Not(HasSubstr("ball.ke")),
                                Not(HasSubstr("<td>K</td>"))));
}

TEST_F(Analysing, SensorNoiseGivesScatterAndErrorBarsOfItsSize) {
    open(R"("graphs": [{"y": "ball.vx"}], "sweep": {"vary": "v", "y": "H^2"},
            "assignment": {"hidden": [{"parameter": "m"}], "readings": ["ball.vx", "ball.y"], "noise": 0.05, "student": "Ada"})");
    const Series series = whole_chart(studio.workspace(), 0).series.at(0);
    EXPECT_EQ(series.style, Series::Style::points);
    double squares = 0;
    for (const ChartPoint& point : series.points) squares += square(point.y - 2);
    // The deviation of 101 readings is known to 7%.
    EXPECT_NEAR(std::sqrt(squares / static_cast<double>(series.points.size())), 0.1, 0.025);
    EXPECT_EQ(read_data(exported("graphs", "csv")).columns[1].values.at(60), series.points.at(50).y);
    set("sweep", "run");
    const DataPlot& plot = *studio.workspace().part<Analysis>().sweep.sheet.plot;
    EXPECT_NEAR(plot.errors.at(3) / plot.points.at(3).y, 2 * 0.05, 1e-6);
}

TEST(CommandLine, PlotsAnImpactAsAJumpAndPrintsTheSameRows) {
    const Sandbox box;
    box.write("drop.freebody",
              R"({"freebody": 2, "world": {"duration": 1.5}, "bodies": [{"name": "floor", "shape": "ground"},
        {"name": "ball", "shape": "sphere", "radius": 0.1, "position": [0, 5], "restitution": 0.5}]})");
    const std::vector<std::string> run{"run", "drop.freebody", "--rate", "3.3", "--columns", "ball.vy"};
    std::vector<std::string> plotted = run;
    plotted.insert(plotted.end(), {"--plot", "v.svg"});
    EXPECT_EQ(box.freebody(plotted).out, box.freebody(run).out);
    // No row is below −8.9 m/s, and it lands at −9.8 m/s. Only a jump is drawn finely in the curve's colour.
    EXPECT_THAT(box.read("v.svg"), AllOf(HasSubstr(">−10</text>"), HasSubstr("stroke=\"#0072b2\" stroke-width=\"1\"")));
}

TEST(CommandLine, FitsASweepAndPlotsAllThree) {
    const Sandbox box;
    box.write("toss.freebody", R"({"freebody": 2, )" + thrown_ball + "}");
    EXPECT_EQ(box.freebody({"measure", "toss.freebody", "--vary", "v=2:16:2", "-o", "h.csv", "--plot", "h.svg"}).status,
              0);
    const Finished fit =
        box.freebody({"fit", "h.csv", "--x", "v", "--y", "H", "--model", "power", "--plot", "fit.png"});
    EXPECT_EQ(fit.err, "");
    EXPECT_NEAR(std::stod(fit.out.substr(fit.out.find("\"exponent\":") + 11)), 2, 1e-8);
    EXPECT_EQ(box.freebody({"run", "toss.freebody", "--columns", "ball.y,ball.vy", "--plot", "run.svg"}).status, 0);
    EXPECT_THAT(box.read("h.svg"), AllOf(HasSubstr(">v (m/s)</text>"), HasSubstr("<circle")));
    EXPECT_THAT(box.read("run.svg"), AllOf(HasSubstr(">ball.y (m)</text>"), HasSubstr(">ball.vy (m/s)</text>")));
    EXPECT_THAT(box.read("fit.png"), StartsWith("\x89PNG"));
    const Finished refused = box.freebody({"run", "toss.freebody", "--plot", "run.gif"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, AllOf(HasSubstr("--plot"), HasSubstr(".svg")));
}

}  // namespace
}  // namespace freebody::test
