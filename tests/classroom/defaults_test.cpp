// What an assignment is like when the teacher only ticks something to hide.
#include <gmock/gmock.h>

#include "classroom/classroom.hpp"
#include "lab/giveaways.hpp"
#include "lab/run.hpp"
#include "scene/graphs.hpp"
#include "scene/number.hpp"
#include "scene/read_out.hpp"
#include "studio/gallery.hpp"
#include "studio/scenes.hpp"
#include "support/sliders.hpp"

namespace freebody::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Studio hiding(const std::string& lab, const std::string& parameter) {
    Studio teacher = settled_studio(load_scene(lab).scene);
    EXPECT_TRUE(set_field(teacher, "assignments", "hide " + parameter, "true"));
    return teacher;
}

/// As Ada gets it; none if it is refused.
std::optional<Scene> handed_out_by(Studio& teacher) {
    if (!set_field(teacher, "assignments", "save", "")) return std::nullopt;
    Scene scene = read_scene(std::get<WriteFile>(teacher.take_requests().at(0).what).bytes).scene;
    scene.root.find("assignment")->set("seed", {std::string("TEST1")});
    set_student(scene, "Ada");
    return scene;
}

Field in_dialog(const Studio& teacher, const std::string& id) {
    const Panel panel = panel_of(teacher.workspace(), "assignments");
    return find_field(panel, id) != nullptr ? *find_field(panel, id) : Field{.value = "absent"};
}

std::string first_captions(const Scene& scene) {
    std::string text;
    for (const auto& mark : settled_studio(scene).frame().overlay) {
        if (const auto* caption = std::get_if<Caption>(&mark)) text += caption->text + "\n";
    }
    return text;
}

TEST(Defaults, ALaunchSpeedIsNotOnTheBallsLabelUnlessTheTeacherInsists) {
    Studio teacher = hiding("labs/projectile", "v0");
    EXPECT_THAT(in_dialog(teacher, "readings").note, HasSubstr("ball.speed starts at the value of v0"));
    EXPECT_EQ(in_dialog(teacher, "show velocity").value, "true");
    EXPECT_EQ(in_dialog(teacher, "giveaway").value, "absent");
    const Scene usual = handed_out_by(teacher).value();
    const auto rules = compile(usual).assignment;
    const std::string speed = format_rounded(value_for(*rules, rules->unknowns[0], "Ada"), 3);
    EXPECT_THAT(first_captions(usual), Not(HasSubstr(speed)));

    ASSERT_TRUE(set_field(teacher, "assignments", "readings", in_dialog(teacher, "readings").value + ", ball.speed"));
    EXPECT_THAT(in_dialog(teacher, "giveaway").value, HasSubstr("Students can read the answer off"));
    EXPECT_THAT(first_captions(handed_out_by(teacher).value()), HasSubstr(speed));
}

TEST(Defaults, AReadingIsLeftOutOnlyWhileItsValueIsAskedFor) {
    Studio teacher = hiding("labs/two-carts", "a");
    set_field(teacher, "assignments", "show acceleration", "true");
    EXPECT_THAT(in_dialog(teacher, "readings").value, AllOf(HasSubstr("blue.ax"), Not(HasSubstr("red.ax"))));
    set_field(teacher, "assignments", "ask a", "false");
    EXPECT_THAT(in_dialog(teacher, "readings").value, HasSubstr("red.ax"));
}

TEST(Defaults, NoLabStartsWithTheAnswerOnShowOrGraphsWhatStandsStill) {
    int made = 0;
    for (const LabEntry& lab : all_labs()) {
        const auto plain = compile(load_scene(lab.id).scene);
        for (const Parameter& parameter : plain.parameters) {
            if (!moves_the_lab(lab.id, parameter)) continue;
            SCOPED_TRACE(lab.id + " " + parameter.name);
            Studio teacher = hiding(lab.id, parameter.name);
            const std::optional<Scene> scene = handed_out_by(teacher);
            EXPECT_TRUE(scene || parameter.unit.ends_with('g'));  // a mass may not show in the motion
            if (!scene) continue;
            ++made;
            const auto setup = compile(*scene);
            const double truth = value_for(*setup.assignment, setup.assignment->unknowns[0], "Ada");
            const double si = truth * (parameter.value != 0 ? parameter.si / parameter.value : 1);
            freebody::Run run(script_of(setup, SolverChoice::automatic));
            run.play_to(0);
            for (const Reading& reading : setup.assignment->readings) {
                EXPECT_GT(std::abs(std::abs(read(reading, run.model(), run.snapshot()) / si) - 1), 1e-6)
                    << reading_name(setup.names, reading);
            }
            if (!setup.graphs) continue;
            std::vector<double> slots;
            double swing = 0;
            for (const std::string& curve : setup.graphs->all.at(0).y) {
                const Formula formula = parse_column(setup, curve);
                std::vector<double> values;
                for (const double share : {0.0, 0.31, 0.67, 1.0}) {
                    run.play_to(share * setup.duration);
                    values.push_back(read(formula, run.model(), run.snapshot(), slots));
                    swing = std::max(swing, std::abs(values.back() - values.front()));
                }
            }
            // A lab's own graph may be there to show that something is constant.
            const auto has_it = [&](const GraphPlan& own) {
                return std::count(own.y.begin(), own.y.end(), setup.graphs->all[0].y[0]) > 0;
            };
            if (std::none_of(plain.graphs->all.begin(), plain.graphs->all.end(), has_it)) {
                EXPECT_GT(swing, 1e-4) << setup.graphs->all[0].y[0];
            }
        }
    }
    EXPECT_GT(made, 90);
}

TEST(Defaults, AHeightPlusARadiusIsLeftOutAndNoRefusalOffersSuchAReading) {
    EXPECT_THAT(in_dialog(hiding("labs/free-fall", "h"), "readings").value, Not(HasSubstr("heavy.y")));
    Studio teacher = hiding("labs/unwinding-pulley", "R");
    set_field(teacher, "assignments", "show rotation", "false");
    EXPECT_FALSE(handed_out_by(teacher));
    EXPECT_THAT(in_dialog(teacher, "save").error, AllOf(HasSubstr("Rotation ("), Not(HasSubstr("mass.x"))));
}

TEST(Defaults, TheGraphIsOfTheBodyThatTheValueActsOn) {
    Studio teacher = hiding("labs/slip-angle", "mu_s");
    EXPECT_THAT(compile(handed_out_by(teacher).value()).graphs->all.at(0).y.at(0), testing::StartsWith("block."));
}

TEST(Defaults, AParameterWithNoSliderIsExplainedByItsUse) {
    EXPECT_EQ(in_dialog(hiding("labs/hookes-law", "k"), "hide L0").label, "L0 (length of spring)");
    EXPECT_EQ(in_dialog(hiding("labs/floating", "rho"), "hide s").label, "s (size of wood)");
}

TEST(Defaults, AnInstrumentOfWhatIsHiddenStaysOffAndSaysWhy) {
    Studio teacher = hiding("labs/atwood", "m2");
    Studio student = settled_studio(handed_out_by(teacher).value());
    for (const char* action : {"forces", "energy", "momentum", "angular_momentum", "centre_of_mass"}) {
        student.workspace().say("");
        perform(student, action);
        EXPECT_FALSE(state_of(student.workspace(), info_of(student.workspace(), action)).on) << action;
        EXPECT_THAT(student.workspace().message().text, HasSubstr("This assignment hides")) << action;
    }
    perform(student, "trail");
    EXPECT_TRUE(state_of(student.workspace(), info_of(student.workspace(), "trail")).on);
}

}  // namespace
}  // namespace freebody::test
