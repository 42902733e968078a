// Assignments from end to end: the scene's section, students' numbers, codes, marks, and the panels for them.
#include <gmock/gmock.h>

#include "classroom/classroom.hpp"
#include "lab/answer_code.hpp"
#include "lab/measures.hpp"
#include "lab/table.hpp"
#include "math/scramble.hpp"
#include "scene/graphs.hpp"
#include "scene/number.hpp"
#include "studio/features.hpp"
#include "studio/gallery.hpp"
#include "studio/scenes.hpp"
#include "support/program.hpp"
#include "support/sliders.hpp"
#include "viewport/bounds.hpp"
#include "workspace/request.hpp"

namespace freebody::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// A 6 N push on a mass of 1 to 3 kg.
Scene pushed(const std::string& assignment = R"("hidden": [{"parameter": "m"}], "readings": ["cart.ax"])") {
    return read_scene(R"({"freebody": 2,
        "parameters": {"m": {"value": "2 kg", "min": 1, "max": 3}, "F": "6 N", "twice": "2*m", "field": "0 m/s^2"},
        "world": {"gravity": "field"},
        "bodies": [{"name": "cart", "shape": "box", "mass": "m"}],
        "effectors": [{"name": "hand", "type": "push", "body": "cart", "force": ["F", 0]}],
        "measures": {"a": {"of": "cart.ax", "at": 1}, "giveaway": {"of": "twice", "at": 0}},
        "assignment": {"seed": "TEST1", )" +
                      assignment + "}}")
        .scene;
}

Setup setup_for(Scene scene, const std::string& student) {
    set_student(scene, student);
    return compile(scene);
}

double mass_for(const std::string& student) { return setup_for(pushed(), student).model->bodies[0].mass; }

std::string refusal(const std::function<void()>& work) {
    try {
        work();
        return "";
    } catch (const BadInput& bad) {
        return describe("", bad.problems());
    }
}

// The numbers and codes here were worked out apart from the program, from SplitMix64 and the layout of a code. Files
// that have been handed out rely on them.
TEST(Assignment, GivesEachStudentTheSameNumbersAndCodeForEver) {
    EXPECT_EQ(mass_for("Ada Lovelace"), 2.7313);
    EXPECT_EQ(mass_for("Zoë"), 1.8283);
    EXPECT_EQ(mass_for("2026-1234"), 1.2414);
    const auto setup = compile(pushed());
    EXPECT_EQ(answer_code(*setup.assignment, "Ada Lovelace", {1.25}), "Ada Lovelace: AYCVD-DS5CK");
    EXPECT_EQ(answer_code(*setup.assignment, "Zoë", {1.25}), "Zoë: 0173K-EGFMM");
}

TEST(Assignment, KnowsANameHoweverItIsTyped) {
    EXPECT_EQ(mass_for("  ada   LOVELACE "), mass_for("Ada Lovelace"));
    EXPECT_EQ(mass_for("ZOE\u0308"), mass_for("Zoë"));
    EXPECT_EQ(mass_for("Ann–Marie O’Neil"), mass_for("Ann-Marie O'Neil"));
    EXPECT_NE(mass_for("王芳"), mass_for("王伟"));
    EXPECT_THAT(refusal([] { mass_for("?!"); }), HasSubstr("a letter or a digit"));
    EXPECT_THAT(refusal([] { mass_for(std::string(101, 'a')); }), HasSubstr("100 characters"));
}

TEST(Assignment, SpreadsValuesEvenlyOverTheRange) {
    const auto setup = compile(pushed());
    std::array<int, 4> quarters{};
    for (int id = 0; id < 4000; ++id) {
        const double mass = value_for(*setup.assignment, setup.assignment->unknowns[0], std::to_string(id));
        ++quarters.at(static_cast<std::size_t>(std::min(2 * (mass - 1), 3.5)));
    }
    for (const int count : quarters) EXPECT_NEAR(count, 1000, 110);  // four standard deviations
}

TEST(Assignment, ShowsNothingThatIsMadeFromAHiddenValue) {
    Scene scene = pushed(
        R"("hidden": [{"parameter": "m"}, {"parameter": "field", "min": 1, "max": 9}], "readings": ["cart.ax", "cart.F.hand"])");
    const auto setup = setup_for(scene, "Ada Lovelace");
    for (const char* column : {"m", "twice", "cart.ax*m", "g", "cart.px", "cart.F.weight", "energy.kinetic"})
        EXPECT_THAT(refusal([&] { parse_columns(setup, column); }), HasSubstr("hidden")) << column;
    EXPECT_EQ(parse_columns(setup, "F/cart.ax,cart.F.hand.x,2 m").size(), 3U);
    EXPECT_THAT(refusal([&] { evaluate_value(setup, "twice", dimensions::mass); }), HasSubstr("hidden"));
    EXPECT_THAT(refusal([&] { set_parameter(scene, "m", 2.0); }), HasSubstr("hidden"));
    ASSERT_EQ(setup.measures.size(), 1U);
    EXPECT_NEAR(*measure(setup).results[0].value, 6 / 2.7313, 1e-12);
    set_student(scene, "Ada Lovelace");
    EXPECT_THAT(write_scene(scene), Not(HasSubstr("2.73")));
}

TEST(Assignment, NoiseIsSeededAndOfTheStatedSize) {
    const Scene scene = pushed(R"("hidden": [{"parameter": "m"}], "readings": ["cart.ax"], "noise": 0.02)");
    const auto ada = setup_for(scene, "Ada");
    const Reading reading = ada.assignment->readings[0];
    constexpr int count = 10'000;
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < count; ++i) {
        const double error = as_sensed(ada, reading, i / 60.0, 1) - 1;
        sum += error;
        squares += error * error;
    }
    EXPECT_NEAR(sum / count, 0, 4 * 0.02 / std::sqrt(count));
    EXPECT_NEAR(std::sqrt(squares / count), 0.02, 4 * 0.02 / std::sqrt(2 * count));
    EXPECT_EQ(as_sensed(ada, reading, 1, 1), as_sensed(setup_for(scene, "ada"), reading, 1, 1));
    EXPECT_NE(as_sensed(ada, reading, 1, 1), as_sensed(setup_for(scene, "Bo"), reading, 1, 1));
}

TEST(Assignment, SaysWhatIsWrongWithItsSection) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {R"("hidden": [])", "from 1 to 12"},
        {R"("hidden": [{"parameter": "n"}])", "did you mean"},
        {R"("hidden": [{"parameter": "twice"}])", "is a formula"},
        {R"("hidden": [{"parameter": "F"}])", "has none of its own"},
        {R"("hidden": [{"parameter": "m", "min": "500 g"}])", "0.5 kg is below"},
        {R"("hidden": [{"parameter": "m", "min": 3, "max": 2}])", "more than its max"},
        {R"("hidden": [{"parameter": "m", "min": "2 s"}])", "a mass is needed"},
        {R"("hidden": [{"parameter": "m", "min": "F/3"}])", "a number or a quantity"},
        {R"("hidden": [{"parameter": "m"}, {"parameter": "m"}])", "twice"},
        {R"("hidden": [{"parameter": "m"}], "readings": ["2*cart.x"])", "is a formula"},
        {R"("hidden": [{"parameter": "m"}], "noise": 5)", "from 0 to 0.5"}};
    for (const auto& fault : faults)
        EXPECT_THAT(refusal([&] { compile(pushed(fault.first)); }), HasSubstr(fault.second));
}

TEST(Assignment, CanBeMadeOfAnySliderOfAnyLabAndGivesNoAnswerAway) {
    for (const LabEntry& lab : all_labs()) {
        const Scene scene = load_scene(lab.id).scene;
        const auto plain = compile(scene);
        for (const Parameter& parameter : plain.parameters) {
            if (!moves_the_lab(lab.id, parameter)) continue;
            SCOPED_TRACE(lab.id + " " + parameter.name);
            std::vector<std::string> readings = usual_readings(plain);
            if (parameter.unit.ends_with('g'))
                readings.emplace_back("energy.kinetic");  // a mass may not show in the motion
            const std::string file = write_scene(make_assignment(scene, {{{parameter.name}}, readings}));
            EXPECT_THAT(file, AllOf(Not(HasSubstr("derivation")), Not(HasSubstr("claims"))));
            const auto setup = setup_for(read_scene(file).scene, "Ada");
            for (std::size_t i = 0; setup.graphs && i < setup.graphs->all.size(); ++i) {
                for (const std::string& curve : setup.graphs->all[i].y)
                    EXPECT_EQ(refusal([&] { parse_columns(setup, curve); }), "");
            }
        }
    }
}

TEST(Assignment, IsRefusedIfSomeStudentsNumbersWouldMakeNoScene) {
    const Scene scene =
        read_scene(
            R"({"freebody": 2, "parameters": {"m": "2 kg"}, "bodies": [{"name": "b", "shape": "box", "mass": "m"}]})")
            .scene;
    EXPECT_THAT(refusal([&] {
                    make_assignment(scene, {{{"m", "0", "5"}}});
                }),
                HasSubstr("a student could get m = 0 kg"));
}

class Marking : public testing::Test {
protected:
    const freebody::Setup setup = compile(pushed());
    const AssignmentRules& rules = *setup.assignment;
    std::vector<MarkedLine> mark(std::string_view pasted, double tolerance) const {
        return freebody::mark(Examiner(pushed(), tolerance), pasted);
    }
    const std::string ada = answer_code(rules, "Lovelace, Ada", {2});
    const std::string code = ada.substr(ada.find(": ") + 2);
};

TEST_F(Marking, ACodeKeepsFiveFiguresOfAnyAnswer) {
    for (std::uint64_t trial = 0; trial < 500; ++trial) {
        const double answer =
            (fraction_of(scrambled(trial)) - 0.5) * std::pow(10.0, static_cast<double>(trial % 100) - 50);
        EXPECT_EQ(mark(answer_code(rules, "Bo", {answer}), 0).at(0).answers.at(0).given,
                  parse_number(format_rounded(answer, 5)));
    }
    for (const double answer : {0.0, 1.0, 100000.0, 99999.0, 0.00001, 1e55, -1e-55})
        EXPECT_EQ(mark(answer_code(rules, "Bo", {answer}), 0).at(0).answers.at(0).given, answer);
    EXPECT_FALSE(mark(answer_code(rules, "Bo", {std::nullopt}), 1).at(0).answers.at(0).given);
}

TEST_F(Marking, TheToleranceIncludesItsEnds) {
    const auto score = [&](double answer, double tolerance) {
        return mark(answer_code(rules, "Ada Lovelace", {answer}), tolerance).at(0).score;
    };
    EXPECT_EQ(score(2.7313, 0), 1);
    EXPECT_EQ(score(2.8678, 0.05), 1);  // 2.7313 × 1.05 = 2.867865
    EXPECT_EQ(score(2.8679, 0.05), 0);
    EXPECT_EQ(score(2.5948, 0.05), 1);  // 2.7313 × 0.95 = 2.594735
    EXPECT_EQ(score(2.5947, 0.05), 0);
    EXPECT_EQ(score(5.4626, 1), 1);
}

TEST_F(Marking, FindsACodeInMailAndInAFormsColumns) {
    std::string lower = code;
    for (char& letter : lower) letter = letter == '0' ? 'o' : static_cast<char>(std::tolower(letter));
    for (const std::string& line :
         {"> " + ada + " thanks!", "3/4/2026 9:15,ada@school.example,\"" + ada + "\",done", "Lovelace, Ada\t" + code,
          "Here is mine, from Marie-Paige's desk: Lovelace, Ada : " + lower + ".", "\xEF\xBB\xBF\r\n" + ada + "\r\n",
          "Lovelace, Ada: " + code.substr(0, 5) + "–" + code.substr(6)}) {
        const std::vector<MarkedLine> lines = mark(line, 0.05);
        ASSERT_EQ(lines.size(), 1U) << line;
        EXPECT_EQ(lines[0].student, "Lovelace, Ada") << line;
        EXPECT_EQ(lines[0].answers.at(0).given, 2) << line;
    }
    EXPECT_EQ(mark(ada + " " + answer_code(rules, "Bo", {1}), 0.05).at(1).student, "Bo");
    const auto notes = [&](const std::string& line) {
        std::vector<std::string> all;
        for (const MarkedLine& marked : mark(line, 0.05)) all.push_back(marked.note);
        return all;
    };
    EXPECT_THAT(notes("Name: " + answer_code(rules, "Marie-Paige Ross", {1})), ElementsAre(""));
    EXPECT_THAT(notes("Bo: " + code + " " + ada + " Cy: " + code),
                ElementsAre(HasSubstr("mistyped"), "", HasSubstr("mistyped")));
}

TEST_F(Marking, MarksNoCodeThatIsMistypedBorrowedOrForAnotherAssignment) {
    AssignmentRules other = rules;
    other.unknowns[0].max = 2.5;
    std::vector<std::string> lines{"Bo: " + code, answer_code(other, "Ada", {2}), ada.substr(0, ada.size() - 1),
                                   "Name,Code"};
    for (std::size_t at = ada.size() - code.size(); at < ada.size(); ++at) {
        for (const char letter : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
            if (letter != ada[at]) lines.emplace_back(ada)[at] = letter;
        }
    }
    for (const std::string& line : lines) {
        const std::vector<MarkedLine> marked = mark(line, 1);
        ASSERT_EQ(marked.size(), 1U) << line;
        EXPECT_THAT(marked[0].note, HasSubstr("not marked")) << line;
    }
}

TEST_F(Marking, TheSheetKeepsNamesAsTextAndTellsOfRepeats) {
    const std::string pasted = answer_code(rules, "Ada Lovelace", {2.7}) + "\n" + answer_code(rules, "=1+1", {9}) +
                               "\n" + answer_code(rules, "ada lovelace", {3}) + "\n@sum(A1)";
    EXPECT_THAT(
        split(marks_as_csv(Examiner(pushed()), mark(pasted, 0.05)), '\n'),
        ElementsAre("student,score,out of,m answered (kg),m true (kg),m error (%),m mark,note",
                    "Ada Lovelace,1,1,2.7,2.7313,-1.15,1,one of 2 codes in this name",
                    testing::StartsWith("'=1+1,0,1,9,"), "ada lovelace,0,1,3,2.7313,9.84,0,one of 2 codes in this name",
                    R"('@sum(A1),,,,,,,"not marked: no code was found; one looks like NAME: XXXXX-XXXXX")"));
}

TEST_F(Marking, ACodeWithNoNameIsToldFromNoCode) {
    const std::string line = answer_code(rules, "Ada", {2.7});
    EXPECT_THAT(mark(line.substr(line.find(' ')), 0.05).at(0).note, HasSubstr("the name is missing"));
}

std::string file_saved_by(Studio& studio) { return std::get<WriteFile>(studio.take_requests().at(0).what).bytes; }

std::string value_in(const Studio& studio, const char* panel_id, const char* id) {
    const Panel panel = panel_of(studio.workspace(), panel_id);
    const Field* field = find_field(panel, id);
    return field != nullptr ? field->value : "absent";
}

TEST(Classroom, ATeacherIsAskedBeforeHandingOutValuesThatCannotBeToldApart) {
    Studio teacher = settled_studio(load_scene("labs/atwood").scene);
    for (const char* id : {"hide m1", "hide m2"}) ASSERT_TRUE(set_field(teacher, "assignments", id, "true"));
    ASSERT_TRUE(set_field(teacher, "assignments", "password", "otter"));
    ASSERT_TRUE(set_field(teacher, "assignments", "save", ""));
    const Ask question = std::get<Ask>(teacher.take_requests().at(0).what);
    EXPECT_THAT(question.detail, HasSubstr("ratio"));
    for (const std::size_t answer : {0U, 2U}) question.then(teacher.workspace(), answer);
    EXPECT_THAT(teacher.take_requests(), testing::IsEmpty());
    question.then(teacher.workspace(), 1);
    EXPECT_THAT(file_saved_by(teacher), HasSubstr("\"assignment\""));
}

TEST(Classroom, ATeacherSetsAStudentAnswersAndTheTeacherMarks) {
    Studio teacher = settled_studio(load_scene("labs/atwood").scene);
    teacher.workspace().part<Classroom>().plan.salt = "TEST1";  // a random one may give a round mass
    EXPECT_FALSE(set_field(teacher, "assignments", "save", ""));
    ASSERT_TRUE(set_field(teacher, "assignments", "hide m2", "true"));
    EXPECT_FALSE(set_field(teacher, "assignments", "min m2", "3 s"));
    ASSERT_TRUE(set_field(teacher, "assignments", "min m2", "1200 g"));
    ASSERT_TRUE(set_field(teacher, "assignments", "show acceleration", "true"));
    ASSERT_TRUE(set_field(teacher, "assignments", "show position", "false"));
    ASSERT_TRUE(set_field(teacher, "assignments", "password", "otter"));
    ASSERT_TRUE(set_field(teacher, "assignments", "save", ""));
    const std::string file = file_saved_by(teacher);
    EXPECT_THAT(file, AllOf(Not(HasSubstr("otter")), Not(HasSubstr("\"blue.y\""))));

    Studio student = settled_studio(read_scene(file).scene);
    EXPECT_TRUE(student.workspace().shows("lesson"));
    EXPECT_EQ(value_in(student, "lesson", "slider m2"), "absent");
    EXPECT_FALSE(set_field(student, "lesson", "answer m2", "1.5"));  // not before a name
    ASSERT_TRUE(set_field(student, "lesson", "student", "Ada"));
    student.finish_tasks();
    const double a = *measure(student.workspace().setup()).results.at(0).value;
    EXPECT_FALSE(set_field(student, "lesson", "answer m2", "m2"));
    EXPECT_FALSE(set_field(student, "lesson", "answer m2", "3 m"));
    ASSERT_TRUE(set_field(student, "lesson", "answer m2", format_rounded(1000 * (9.8 + a) / (9.8 - a), 3) + " g"));
    const std::string code = value_in(student, "lesson", "code");
    EXPECT_EQ(value_in(settled_studio(read_scene(write_scene(student.workspace().scene())).scene), "lesson", "code"),
              code);
    ASSERT_TRUE(set_field(student, "report", "conclusion", "It is heavier."));
    ASSERT_TRUE(set_field(student, "report", "copy", ""));
    EXPECT_THAT(std::get<CopyText>(student.take_requests().at(0).what).text,
                AllOf(HasSubstr(code), HasSubstr("Conclusion: It is heavier.")));
    ASSERT_TRUE(set_field(student, "lesson", "student", "Bo"));
    EXPECT_EQ(value_in(student, "lesson", "code"), "absent");

    teacher.open(read_scene(file).scene, "");
    EXPECT_FALSE(set_field(teacher, "assignments", "codes", code));
    EXPECT_FALSE(set_field(teacher, "assignments", "password", "beaver"));
    ASSERT_TRUE(set_field(teacher, "assignments", "password", "otter"));
    ASSERT_TRUE(set_field(teacher, "assignments", "codes", code + "\nhello"));
    teacher.finish_tasks();
    EXPECT_EQ(value_in(teacher, "assignments", "summary"), "Marked: 1. All right: 1. Not marked: 1.");
    EXPECT_THAT(value_in(teacher, "assignments", "note 1"), HasSubstr("Line 2, not marked: no code was found"));
    ASSERT_TRUE(set_field(teacher, "assignments", "tolerance", "0"));
    teacher.finish_tasks();
    ASSERT_TRUE(set_field(teacher, "assignments", "save marks", ""));
    EXPECT_THAT(file_saved_by(teacher), HasSubstr("\nAda,0,1,"));
}

/// The Atwood machine with a mystery mass, in the editor and played for a moment.
Studio mystery() {
    const Scene lab = load_scene("labs/atwood").scene;
    Scene scene = make_assignment(lab, {{{"m2", "1.3", "2"}}, usual_readings(compile(lab))});
    scene.root.find("assignment")->set("seed", {std::string("TEST1")});  // a random one may give a round mass
    set_student(scene, "Ada");
    Studio studio = settled_studio(scene);
    perform(studio, "edit");
    scrub(studio.workspace(), 0.2);
    studio.finish_tasks();
    return studio;
}

void each_field(const Studio& studio, const std::function<void(const std::string& panel, const Field&)>& visit) {
    for (const PanelInfo& info : all_panels()) {
        if (!is_available(studio.workspace(), info) || info.dock == Dock::page) continue;  // pages lead elsewhere
        for (const Section& section : panel_of(studio.workspace(), info.id).sections) {
            for (const freebody::Row& row : section.rows) {
                for (const Field& field : row.fields) visit(std::string(info.id), field);
            }
        }
    }
}

std::string all_text_in(const Studio& studio) {
    std::string text;
    each_field(studio, [&](const std::string& panel, const Field& field) {
        text += "\n" + panel + "/" + field.id + ": " + field.value + " " + field.note + " " + field.help + " " +
                field.placeholder;
    });
    for (const auto& mark : studio.frame().overlay) {
        if (const auto* caption = std::get_if<Caption>(&mark)) text += "\n" + caption->text;
    }
    return text;
}

TEST(Classroom, NoPanelOrPictureShowsAHiddenMassOrWhatFollowsFromIt) {
    Studio studio = mystery();
    studio.workspace().edit("All instruments", [](Scene& scene) {
        for (const char* type : {"forces", "energy", "momentum", "angular_momentum", "centre_of_mass"})
            scene.root.find("instruments")->list()->emplace_back().set("type", {std::string(type)});
    });
    const double m = studio.workspace().setup().model->bodies[3].mass;
    const double a = 9.8 * (m - 1) / (m + 1);
    for (const EntityId& entity : all_entities(studio.workspace().setup())) {
        studio.workspace().select({entity});
        studio.finish_tasks();
        const double volume = 0.16 * 0.18 * 0.16;
        for (const std::string& line : split(all_text_in(studio), '\n')) {
            for (const double secret : {m, 9.8 * m, m / volume, a, 9.8 + a, m * a * 0.2}) {
                for (const int figures : {3, 4, 5, 6})
                    EXPECT_THAT(line, Not(HasSubstr(format_rounded(secret, figures))));
            }
        }
    }
}

std::string captions_in(const char* lab, const AssignmentPlan& plan) {
    std::string text;
    Studio studio = settled_studio(make_assignment(load_scene(lab).scene, plan));
    scrub(studio.workspace(), 0.5);
    studio.finish_tasks();
    for (const auto& mark : studio.frame().overlay) {
        if (const auto* caption = std::get_if<Caption>(&mark)) text += caption->text + "\n";
    }
    return text;
}

TEST(Classroom, LabelsAndRulersKeepToTheReadingsThatAreAllowed) {
    const std::string pipe =
        captions_in("labs/narrowing-pipe", {{{"r2", "6", "6"}}, {"pipe.speed1", "pipe.pressure2"}});
    EXPECT_THAT(pipe,
                AllOf(HasSubstr("0.800 m/s"), HasSubstr("15.2 kPa"), Not(HasSubstr("3.20")), Not(HasSubstr("20.0"))));
    const std::string tank = captions_in("labs/draining-tank", {{{"H", "0.8", "0.8"}}, {"tank.range"}});
    EXPECT_THAT(tank, AllOf(HasSubstr("0.775 m"), Not(HasSubstr("0.800")), Not(HasSubstr("m/s"))));  // 2 √(0.3 × 0.5)
    EXPECT_THAT(captions_in("labs/free-fall", {{{"h", "7.25", "7.25"}}, {"heavy.vy"}}), Not(HasSubstr("7.25")));
}

TEST(Classroom, NoActionOrFieldChangesALockedScene) {
    Studio studio = mystery();
    const auto apparatus = [&] {
        Scene scene = studio.workspace().scene();
        for (const char* free : {"graphs", "instruments", "measures", "sweep", "view"}) scene.root.erase(free);
        for (const char* free : {"student", "answers"}) scene.root.find("assignment")->erase(free);
        scene.root.find("parameters")->find("m1")->erase("value");
        return write_scene(scene);
    };
    const std::string before = apparatus();
    for (const ActionInfo& action : all_actions()) {
        if (action.menu.starts_with("File") || action.id == "demo" || action.id == "new" || action.id == "island")
            continue;  // they leave the scene
        studio.workspace().select({*entity_named(studio.workspace().setup(), "red")});
        perform(studio, action.id);
        ASSERT_EQ(apparatus(), before) << action.id;
    }
    std::vector<std::pair<std::string, Field>> fields;
    studio.workspace().select({*entity_named(studio.workspace().setup(), "red")});
    each_field(studio, [&](const std::string& panel, const Field& field) { fields.emplace_back(panel, field); });
    for (const auto& [panel, field] : fields) {
        set_field(studio, panel, field.id, field.control == Control::check && field.value == "false" ? "true" : "1.5");
        ASSERT_EQ(apparatus(), before) << panel << '/' << field.id;
    }
}

TEST(Classroom, TheCommandLineDoesTheSame) {
    const Sandbox box;
    ASSERT_EQ(box.freebody({"assign", "labs/third-law", "--hide", "m2=1.5:5", "--show", "red.ax", "--password", "otter",
                            "-o", "hw"})
                  .status,
              0);
    const auto run = [&](const char* columns) {
        return box.freebody({"run", "hw", "--student", "Ada", "--at", "0.1", "--columns", columns});
    };
    EXPECT_EQ(run("red.px").status, 2);
    EXPECT_EQ(run("m2").status, 2);
    const double a = std::stod(rows_of(run("red.ax").out).at(0).at("red.ax"));
    box.write("codes", answer_code(*compile(read_scene(box.read("hw")).scene).assignment, "Ada", {30 / a - 3}));
    EXPECT_THAT(box.freebody({"mark", "hw", "--codes", "codes"}).err, HasSubstr("--password"));
    EXPECT_EQ(box.freebody({"mark", "hw", "--codes", "codes", "--password", "otter", "-o", "codes"}).status, 2);
    const Finished marked =
        box.freebody({"mark", "hw", "--codes", "codes", "--password", "otter", "--tolerance", "0.01%"});
    EXPECT_THAT(marked.out, HasSubstr("\nAda,1,1,"));
    EXPECT_THAT(box.freebody({"assign", "hw", "--hide", "m1"}).err, HasSubstr("already"));
    EXPECT_THAT(box.freebody({"assign", "demo", "--hide", "sped"}).err, HasSubstr("did you mean \"speed\""));
    EXPECT_THAT(box.freebody({"mark", "demo", "--codes", "codes"}).err, HasSubstr("not an assignment"));
}

}  // namespace
}  // namespace freebody::test
