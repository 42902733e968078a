// Holds every built-in lab to its formulas, and the manual's table to the labs. With FREEBODY_UPDATE_DOCS=1 it rewrites
// that table.
#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>

#include "analysis/analysis.hpp"
#include "instruments/card_area.hpp"
#include "lab/measures.hpp"
#include "lab/run.hpp"
#include "math/scramble.hpp"
#include "scene/file/built_in.hpp"
#include "scene/lesson.hpp"
#include "scene/number.hpp"
#include "studio/controls.hpp"
#include "studio/gallery.hpp"
#include "studio/scenes.hpp"
#include "support/program.hpp"
#include "viewport/framing.hpp"
#include "workspace/document.hpp"

namespace freebody::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// For each slider, how far along it is set; none leaves it at its default.
using Positions = std::vector<std::optional<double>>;

/// The default, each end of each slider, every corner, and some settings between.
std::vector<Positions> positions_to_try(std::size_t sliders) {
    std::vector<Positions> all{Positions(sliders)};
    for (std::size_t i = 0; i < 2 * sliders; ++i) all.emplace_back(sliders)[i / 2] = static_cast<double>(i % 2);
    for (unsigned corner = 0; corner < 1U << sliders; ++corner) {
        Positions& positions = all.emplace_back();
        for (std::size_t i = 0; i < sliders; ++i) positions.emplace_back((corner >> i) & 1U);
    }
    const unsigned between = std::getenv("FREEBODY_FULL") != nullptr ? 100 : 3;
    for (unsigned trial = 0; trial < between; ++trial) {
        Positions& positions = all.emplace_back();
        for (std::size_t i = 0; i < sliders; ++i) positions.emplace_back(fraction_of(scrambled(trial * sliders + i)));
    }
    return all;
}

void expect_claims_to_hold(const Setup& setup) {
    EXPECT_THAT(setup.warnings, IsEmpty());
    const Measured measured = measure(setup, SolverChoice::exact);
    EXPECT_FALSE(measured.failure);
    for (const Lesson::Claim& claim : setup.lesson->claims) {
        const Result& result = measured.results[claim.measure];
        EXPECT_TRUE(result.value && agrees(claim, *result.value))
            << claim.label << ": theory " << format_number(claim.value) << ", simulation "
            << (result.value ? format_number(*result.value) : describe(result.lack, setup.duration));
    }
    freebody::Run run(setup.model, SolverChoice::exact);
    EXPECT_TRUE(run.play_to(setup.duration)) << "it stops at " << run.time();
}

/// And clear of the instruments' cards.
bool in_view(const Studio& studio, const Vec3& point) {
    const Camera camera = camera_of(studio.workspace());
    const auto seen = project(camera, point);
    return seen && overlap({*seen}, card_area_of(studio.workspace()).scene);
}

void expect_bodies_to_stay_in_view(Studio& studio) {
    const Setup& setup = studio.workspace().setup();
    freebody::Run run(setup.model);
    constexpr int looks = 8;
    for (int look = 0; look <= looks; ++look) {
        run.play_to(setup.duration * look / looks);
        for (std::size_t i = 0; i < setup.model->bodies.size(); ++i) {
            if (!setup.model->bodies[i].active) continue;
            ASSERT_TRUE(in_view(studio, run.snapshot().bodies[i].pose.position))
                << setup.names.bodies[i] << " at " << run.time();
        }
    }
}

class Lab : public testing::TestWithParam<std::string> {
protected:
    const Scene scene = load_scene(GetParam()).scene;
    const freebody::Setup usual = compile(scene);
    const Lesson& lesson = *usual.lesson;
};

TEST_P(Lab, KeepsToItsFormulasWhereverItsSlidersAre) {
    for (const Positions& positions : positions_to_try(lesson.sliders.size())) {
        Scene moved = scene;
        std::string settings;
        for (std::size_t i = 0; i < positions.size(); ++i) {
            if (!positions[i]) continue;
            const Parameter& parameter = usual.parameters[lesson.sliders[i].parameter];
            const double value = *parameter.min * (1 - *positions[i]) + *parameter.max * *positions[i];
            set_parameter(moved, parameter.name, value);
            settings += " --set " + parameter.name + "=" + format_number(value);
        }
        SCOPED_TRACE(GetParam() + settings);
        expect_claims_to_hold(compile(moved));
    }
}

TEST_P(Lab, StaysInViewAtBothEndsOfEverySlider) {
    Studio studio = settled_studio(scene);
    resize_view(studio.workspace(), 975, 360);  // as on a small laptop, with the graphs showing
    expect_bodies_to_stay_in_view(studio);
    for (const Lesson::Slider& slider : lesson.sliders) {
        const Parameter& parameter = usual.parameters[slider.parameter];
        for (const double value : {*parameter.min, *parameter.max, parameter.value}) {
            SCOPED_TRACE(parameter.name + "=" + format_number(value));
            ASSERT_TRUE(set_field(studio, "lesson", "slider " + parameter.name, format_number(value)));
            expect_bodies_to_stay_in_view(studio);
        }
    }
}

TEST_P(Lab, ItsSweepFindsWhatItIsMeantTo) {
    Studio studio = settled_studio(scene);
    start_sweep(studio.workspace());
    studio.finish_tasks();
    const FitSheet& sheet = studio.workspace().part<Analysis>().sweep.sheet;
    ASSERT_TRUE(sheet.plot) << sheet.problem.value_or(Problem{}).cause;
    EXPECT_FALSE(sheet.problem) << sheet.problem->cause;
    EXPECT_GE(sheet.plot->points.size(), 5U);
    EXPECT_TRUE(sheet.plot->left_out.empty());
    for (const Estimate& found : sheet.plot->findings) {
        const double truth = evaluate(parse_column(usual, found.name).expr, {});
        EXPECT_NEAR(found.value, truth, (lesson.approximation.empty() ? 1e-6 : 5e-3) * truth) << found.name;
    }
}

TEST_P(Lab, HasAllThatALabNeeds) {
    EXPECT_THAT(lesson.sliders.size(), testing::AllOf(testing::Ge(2U), testing::Le(4U)));
    EXPECT_THAT(lesson.question, HasSubstr("?"));
    EXPECT_THAT(lesson.derivation, Not(IsEmpty()));
    EXPECT_THAT(usual.notes, Not(IsEmpty()));
    EXPECT_TRUE(usual.graphs || usual.instruments);
    EXPECT_LE(lesson.picture, usual.duration);
    EXPECT_FALSE(lesson.claims.empty());
    for (const Lesson::Claim& claim : lesson.claims) {
        EXPECT_TRUE(claim.within <= 1e-6 || !lesson.approximation.empty()) << claim.label;
    }
    EXPECT_FALSE(thumbnail_of(GetParam(), 220, 132).solids.empty());
}

std::vector<std::string> lab_ids() {
    std::vector<std::string> ids;
    for (const BuiltInFile& file : built_in_files()) {
        if (file.id.starts_with("labs/")) ids.emplace_back(file.id);
    }
    return ids;
}

INSTANTIATE_TEST_SUITE_P(Every, Lab, testing::ValuesIn(lab_ids()), [](const auto& lab) {
    std::string name = lab.param.substr(lab.param.find('/') + 1);
    std::replace(name.begin(), name.end(), '-', '_');
    return name;
});

std::string table_of_labs() {
    std::string text = "| unit | lab | id | sliders | held to |\n|---|---|---|---|---|\n";
    int unit = 0;
    for (const LabEntry& lab : all_labs()) {
        const auto setup = compile(load_scene(lab.id).scene);
        std::string sliders;
        for (const Lesson::Slider& slider : setup.lesson->sliders)
            sliders += (sliders.empty() ? "`" : " `") + setup.parameters[slider.parameter].name + "`";
        const Lesson::Claim& claim = setup.lesson->claims.front();
        const bool opens_unit = std::exchange(unit, lab.unit) != lab.unit;
        text += "| " + (opens_unit ? std::to_string(unit) + " " + std::string(unit_title(unit)) : "") + " | " +
                lab.title + " | `" + lab.id + "` | " + sliders + " | " + claim.label + ": " + claim.shown +
                (setup.lesson->approximation.empty() ? "" : " †") + " |\n";
    }
    return text;
}

TEST(Manual, ListsEveryLabAsItIs) {
    const std::string mark = "<!-- labs -->\n";
    std::string page = read_file(COURSE_MANUAL);
    ASSERT_THAT(page, HasSubstr(mark));
    const std::size_t begin = page.find(mark) + mark.size();
    page.replace(begin, page.find("<!-- end -->", begin) - begin, table_of_labs());
    if (std::getenv("FREEBODY_UPDATE_DOCS") != nullptr) std::ofstream(COURSE_MANUAL) << page;
    EXPECT_TRUE(page == read_file(COURSE_MANUAL)) << "run this test with FREEBODY_UPDATE_DOCS=1";
}

TEST(Manual, TheLabThatItWritesOutIsTrue) {
    const std::string page = read_file(COURSE_MANUAL);
    const std::size_t begin = page.find('{', page.find("```json"));
    expect_claims_to_hold(compile(read_scene(page.substr(begin, page.find("```", begin) - begin)).scene));
}

std::vector<std::string> cards_in(const Studio& studio) {
    std::vector<std::string> ids;
    for (const Section& section : panel_of(studio.workspace(), "gallery").sections) {
        for (const Field& field : section.rows.front().fields) {
            if (field.control == Control::card) ids.push_back(field.id);
        }
    }
    return ids;
}

TEST(Gallery, ShowsEveryLabByUnitAndFindsThemByTheirWords) {
    Studio studio = studio_of(drifting);
    const std::size_t showpieces = 4;
    EXPECT_EQ(cards_in(studio).size(), lab_ids().size() + showpieces);
    EXPECT_EQ(panel_of(studio.workspace(), "gallery").sections.at(8).title, "Unit 8: Fluids");
    set_field(studio, "gallery", "search", "  BALLISTIC  pendulum");
    EXPECT_THAT(cards_in(studio), ElementsAre("labs/ballistic-pendulum"));
    set_field(studio, "gallery", "search", "bernoulli");
    EXPECT_THAT(cards_in(studio), ElementsAre("labs/draining-tank", "labs/narrowing-pipe",
                                              "problems/jet-from-a-cistern", "problems/water-main-uphill"));
    set_field(studio, "gallery", "search", "quark");
    EXPECT_THAT(cards_in(studio), IsEmpty());
    EXPECT_NE(find_field(panel_of(studio.workspace(), "gallery"), "nothing"), nullptr);
}

TEST(Gallery, ACardOpensItsLabWithTheLessonShowing) {
    Studio studio = studio_of(drifting);
    perform(studio, "labs");
    ASSERT_TRUE(studio.workspace().shows("gallery"));
    ASSERT_TRUE(set_field(studio, "gallery", "labs/atwood", ""));
    EXPECT_EQ(studio.workspace().document().source(), "labs/atwood");
    EXPECT_FALSE(studio.workspace().shows("gallery"));
    EXPECT_TRUE(studio.workspace().shows("lesson"));
    EXPECT_FALSE(shows_outliner(studio.workspace()));
    studio.open(load_scene("demo").scene, "demo");
    EXPECT_TRUE(studio.workspace().shows("scene"));
    EXPECT_TRUE(shows_outliner(studio.workspace()));
}

std::string first_verdict(const Studio& studio) {
    const Panel panel = panel_of(studio.workspace(), "lesson");
    const Field* claim = find_field(panel, "claim 1");
    return claim != nullptr ? claim->note : "unseen";
}

TEST(LessonPanel, ExplainsOnlyAfterPlayingAndFollowsTheSliders) {
    Studio studio = settled_studio(load_scene("labs/atwood").scene);
    EXPECT_EQ(first_verdict(studio), "unseen");
    EXPECT_EQ(find_field(panel_of(studio.workspace(), "lesson"), "derivation"), nullptr);
    scrub(studio.workspace(), studio.workspace().setup().duration);
    studio.finish_tasks();
    EXPECT_EQ(first_verdict(studio), "Theory 0.8909 m/s²  ·  simulation 0.8909 m/s²");  // 0.2 g / 2.2

    ASSERT_TRUE(set_field(studio, "lesson", "slider m2", "1.1"));  // which lengthens the run
    studio.finish_tasks();
    EXPECT_EQ(first_verdict(studio), "Theory 0.4667 m/s²  ·  simulation 0.4667 m/s²");  // 0.1 g / 2.1

    studio.workspace().edit("Push", [](Scene& scene) { scene.root.find("world")->set("force_scale", {2.0}); });
    studio.finish_tasks();
    EXPECT_THAT(first_verdict(studio), HasSubstr("simulation 0.9333 m/s². They differ."));

    studio.open(load_scene("labs/slip-angle").scene, "");
    studio.finish_tasks();
    EXPECT_EQ(first_verdict(studio), "unseen");
    ASSERT_TRUE(set_field(studio, "lesson", "reveal", ""));
    EXPECT_EQ(first_verdict(studio), "Theory 30.96°  ·  simulation 30.96°");  // atan 0.6
}

TEST(LessonStage, FollowsTheSlidersUntilTheUserMovesTheView) {
    Studio studio = settled_studio(load_scene("labs/projectile").scene);
    const Vec3 landing{19.7, 0, 0};  // 14² sin 100° / g
    EXPECT_FALSE(in_view(studio, landing));
    ASSERT_TRUE(set_field(studio, "lesson", "slider v0", "14"));
    EXPECT_TRUE(in_view(studio, landing));
    turn_view(studio.workspace(), 0.1, 0);
    const Orbit chosen = orbit_of(studio.workspace());
    ASSERT_TRUE(set_field(studio, "lesson", "slider v0", "5"));
    EXPECT_EQ(orbit_of(studio.workspace()), chosen);
}

std::string problem_with(const std::string& lesson) {
    try {
        const Studio studio = studio_of(R"("parameters": {"a": {"value": 1, "min": 0, "max": 2}, "b": 2},
            "measures": {"end": {"max": "t"}}, "lesson": )" +
                                        lesson);
        return describe("warning", studio.workspace().setup().warnings);
    } catch (const BadInput& bad) {
        return describe("error", bad.problems());
    }
}

TEST(LessonSection, SaysWhatIsWrongWithIt) {
    EXPECT_EQ(problem_with("{}"), "");
    EXPECT_THAT(problem_with(R"({"stage": {"from": [1, 1], "to": [1, 1]}})"), HasSubstr("apart"));
    EXPECT_THAT(problem_with(R"({"unit": 9})"), HasSubstr("from 1 to 8"));
    EXPECT_THAT(problem_with(R"({"sliders": [{"parameter": "b"}]})"), HasSubstr("needs a min and a max"));
    EXPECT_THAT(problem_with(R"({"sliders": [{"parameter": "a"}, {"parameter": "a"}]})"), HasSubstr("already"));
    EXPECT_THAT(problem_with(R"({"claims": [{"measure": "end"}]})"), HasSubstr("equals: it is missing"));
    EXPECT_THAT(problem_with(R"({"claims": [{"measure": "edn", "equals": 1}]})"),
                testing::AllOf(testing::StartsWith("warning"), HasSubstr("did you mean \"end\"")));
}

}  // namespace
}  // namespace freebody::test
