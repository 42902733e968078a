// Nothing is given away: not by what a student types, and not by marking.
#include <gmock/gmock.h>

#include "analysis/analysis.hpp"
#include "classroom/student.hpp"
#include "lab/teacher_key.hpp"
#include "scene/number.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"
#include "studio/scenes.hpp"
#include "studio/toolbars.hpp"
#include "workspace/sharing.hpp"

namespace freebody::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// A mass, an angle and gravity are hidden, and all that can be a formula of one is.
Scene apparatus() {
    return read_scene(R"json({"freebody": 2, "title": "Apparatus",
        "parameters": {"m": {"value": "2 kg", "min": 1, "max": 3}, "theta": {"value": "20 deg", "min": 10, "max": 30},
                       "field": {"value": "8 m/s^2", "min": 5, "max": 9}, "twice": "2*m", "spare": 1,
                       "k": {"value": 0.5, "min": 0.1, "max": "10*m"}},
        "world": {"gravity": "field", "duration": "m/10"},
        "view": {"distance": "10*m", "figures": 5},
        "groups": [{"name": "rig", "position": ["m*1", 4]}],
        "bodies": [{"name": "ramp", "shape": "ramp", "angle": "theta", "length": 4, "active": false},
                   {"name": "cart", "shape": "box", "size": [0.2, 0.2, 0.2], "mass": "m", "on": "ramp"},
                   {"name": "bob", "shape": "sphere", "radius": 0.1, "mass": "k", "parent": "rig"}],
        "links": [{"name": "spring", "type": "spring", "ends": ["bob", [0, 6]], "stiffness": "10*m"}],
        "measures": {"v": {"of": "cart.vx", "at": 0.1}, "tell": {"of": "twice", "at": 0}, "w": {"max": "cart.F.weight"}},
        "instruments": [{"type": "forces"}, {"type": "energy"}, {"type": "momentum"}, {"type": "centre_of_mass"},
                        {"type": "strobe", "interval": "m/100"}, {"type": "ruler", "ends": [[0, 0], ["m*1", 0]]}],
        "graphs": [{"y": ["cart.vx", "cart.F.weight", "m"], "area": true, "to": "m/10"}],
        "sweep": {"vary": "k", "from": 0.5, "to": 1.5, "step": 0.5, "fit": "linear"},
        "assignment": {"seed": "TEST1", "student": "Ada Lovelace", "readings": ["cart.vx", "cart.vy"],
                       "hidden": [{"parameter": "m"}, {"parameter": "theta"}, {"parameter": "field"}]}})json")
        .scene;
}

const std::vector<std::string> nosy_texts{"m", "x = twice at 0", "g*theta/theta", "10*m"};

/// Whether it is one of the secrets, or a power of ten times one, to all its figures, which are at least four.
bool is_secret(std::string_view digits, const std::vector<double>& secrets) {
    std::string figures(digits);
    std::erase(figures, '.');
    figures.erase(0, figures.find_first_not_of('0'));
    if (figures.size() < 4) return false;
    const int count = static_cast<int>(std::min<std::size_t>(figures.size(), 7));
    const double number = rounded_to_figures(parse_number(digits).value_or(0), count);
    for (const double secret : secrets) {
        for (const double factor : {0.01, 0.1, 1.0, 10.0, 100.0}) {
            if (number == rounded_to_figures(factor * secret, count)) return true;
        }
    }
    return false;
}

std::vector<std::string> lines_that_tell(const NosyStudent& student) {
    const auto setup = compile(apparatus());
    std::vector<double> secrets;
    for (const Unknown& unknown : setup.assignment->unknowns)
        secrets.push_back(value_for(*setup.assignment, unknown, "Ada Lovelace"));
    // Twice the mass, its weight, and the angle in radians.
    secrets.insert(secrets.end(), {2 * secrets[0], secrets[0] * secrets[2], secrets[1] * pi / 180});
    std::vector<std::string> found;
    for (const std::string& line : student.seen()) {
        for (std::size_t at = 0; (at = line.find_first_of("0123456789", at)) != std::string::npos;) {
            const std::size_t end = std::min(line.find_first_not_of("0123456789.", at), line.size());
            if (is_secret(std::string_view(line).substr(at, end - at), secrets)) found.push_back(line);
            at = end;
        }
    }
    return found;
}

class Secrets : public testing::TestWithParam<bool> {};

TEST_P(Secrets, NoFieldActionOrExportShowsAHiddenValue) {
    const bool locked = GetParam();
    Scene scene = apparatus();
    make_at(scene.root, {"assignment", "locked"}) = {locked};
    NosyStudent student(scene, nosy_texts);
    student.export_everything();
    student.try_panel("lesson");
    perform(student.studio(), "edit");
    student.try_every_field();
    student.try_every_action();
    student.look_around();
    student.export_everything();
    EXPECT_THAT(lines_that_tell(student), IsEmpty());
    EXPECT_GT(student.fields_typed_in(), locked ? 15 : 90);
    for (const char* sign :
         {"\"m\" is hidden", "report.html: ", "sweep.csv: ", "readings.csv: ", "link: ", "clipboard: "})
        EXPECT_THAT(student.seen(), Contains(HasSubstr(sign)));
}

INSTANTIATE_TEST_SUITE_P(LockedAndNot, Secrets, testing::Bool());

TEST(Secret, IsFoundByTheSameSearchWhereNothingHidesIt) {
    Scene scene = apparatus();
    scene.root.erase("assignment");
    set_parameter(scene, "m", 2.7313);
    NosyStudent student(scene, nosy_texts);
    student.look_around();
    student.export_everything();
    for (const char* where : {"parameters/value m", "timeline", "caption", "report.html"})
        EXPECT_THAT(lines_that_tell(student), Contains(HasSubstr(where)));
}

// A free fall is the same for any mass, so whatever differs between two classes' pictures would follow from the mass.
TEST(Secret, SetsNoScaleOrFraming) {
    const auto seen_in = [](const std::string& seed) {
        Scene scene = read_scene(R"json({"freebody": 2,
            "parameters": {"m": {"value": "2 kg", "min": 1, "max": 30}, "v": {"value": 1, "min": 0, "max": "m/m*2"}},
            "world": {"duration": "sqrt(m)/5"}, "view": {"velocity_arrows": true},
            "bodies": [{"name": "ball", "shape": "sphere", "radius": 0.2, "mass": "m", "velocity": ["v", 0]}],
            "measures": {"y": {"min": "ball.y"}}, "graphs": [{"y": ["ball.y", "ball.ke"]}],
            "instruments": [{"type": "forces", "net": true}, {"type": "energy"}, {"type": "momentum"},
                            {"type": "angular_momentum"}, {"type": "strobe"}, {"type": "trail"}],
            "lesson": {"stage": {"from": [-1, "-m/5"], "to": [2, 1]}},
            "assignment": {"readings": ["ball.y", "ball.vy"], "hidden": [{"parameter": "m"}]}})json")
                          .scene;
        make_at(scene.root, {"assignment", "seed"}) = {seed};
        NosyStudent student(scene, nosy_texts);
        student.look_around();
        std::vector<std::string> seen(student.seen().begin(), student.seen().end());
        std::erase_if(seen, [](const std::string& line) { return line.starts_with("scene: "); });
        const Frame frame = student.studio().frame();
        std::string drawn = format_rounded(length(frame.camera.pose.position));
        for (const auto& mark : frame.overlay) {
            const auto* patch = std::get_if<Patch>(&mark);
            for (const Point& corner : patch != nullptr ? patch->outline : std::vector<Point>{})
                drawn += " " + format_number(std::round(corner.x)) + "," + format_number(std::round(corner.y));
        }
        seen.push_back(drawn + " " + std::to_string(frame.solids.size()) + " " + std::to_string(frame.strokes.size()));
        return seen;
    };
    EXPECT_THAT(seen_in("one"), testing::ContainerEq(seen_in("other")));
}

class Unwritable final : public MemoryStorage {
public:
    std::optional<std::string> write(const std::string& /*key*/, const std::string& /*text*/) override {
        return "it is full";
    }
};

class Teaching : public testing::Test {
protected:
    static Studio studio_on(const Scene& scene, std::shared_ptr<Storage> storage, const std::string& source = "") {
        Studio studio({scene, source}, {.keeping = {std::move(storage)}});
        studio.session().files.page = [] {
            return R"(<title data-own=""></title><script id="opening" type="application/json" data-own=""></script>)";
        };
        studio.finish_tasks();
        studio.take_requests();
        return studio;
    }

    Studio planning() const {
        Studio studio = studio_on(load_scene("labs/atwood").scene, computer, "labs/atwood");
        set_field(studio, "assignments", "hide m2", "true");
        return studio;
    }

    template <class Wanted>
    static Wanted next(Studio& studio) {
        return std::get<Wanted>(studio.take_requests().at(0).what);
    }

    static std::string saved(Studio& studio, const char* button) {
        EXPECT_TRUE(set_field(studio, "assignments", button, ""));
        return next<WriteFile>(studio).bytes;
    }

    static std::string shown(const Studio& studio, const char* panel, const char* id) {
        const Panel built = panel_of(studio.workspace(), panel);
        const Field* field = find_field(built, id);
        return field == nullptr ? "absent" : field->value + field->error + field->note;
    }

    std::shared_ptr<Storage> computer = std::make_shared<MemoryStorage>();
};

TEST_F(Teaching, OnlyTheTeachersComputerOrKeyMarks) {
    Studio teacher = planning();
    const std::string file = saved(teacher, "save");
    const Scene scene = read_scene(file).scene;
    EXPECT_EQ(read_scene(saved(teacher, "page")).scene, scene);
    set_field(teacher, "assignments", "show key", "");
    const std::string key = teacher_keys_in(next<Ask>(teacher).question).back();
    EXPECT_THAT(file, Not(HasSubstr(key.substr(0, 11))));

    // A student who makes the same assignment has a key and a seed of their own.
    const auto elsewhere = std::make_shared<MemoryStorage>();
    Studio student = studio_on(load_scene("labs/atwood").scene, elsewhere);
    set_field(student, "assignments", "hide m2", "true");
    EXPECT_NE(compile(read_scene(saved(student, "save")).scene).assignment->class_seed,
              compile(scene).assignment->class_seed);
    student.open(scene, "");
    const auto marking_button = Contains(testing::Field(&BarButton::action, "assignments"));
    EXPECT_THAT(toolbars_of(student.workspace()).after_title, Not(marking_button));
    EXPECT_EQ(shown(student, "assignments", "codes"), "absent");
    for (const std::string& attempt :
         {std::string(), *elsewhere->read(teacher_keys_name), compile(scene).assignment->marking_key})
        EXPECT_FALSE(set_field(student, "assignments", "password", attempt)) << attempt;

    const Studio next_week = studio_on(scene, computer);
    EXPECT_THAT(toolbars_of(next_week.workspace()).after_title, marking_button);
    EXPECT_EQ(shown(next_week, "assignments", "codes"), "");

    // Typed on another computer, the key stays there only on request.
    ASSERT_TRUE(set_field(student, "assignments", "password", fold(key)));
    EXPECT_EQ(shown(student, "assignments", "codes"), "");
    student.keep();
    EXPECT_EQ(shown(studio_on(scene, elsewhere), "assignments", "codes"), "absent");
    ASSERT_TRUE(set_field(student, "assignments", "keep key", ""));
    EXPECT_EQ(shown(studio_on(scene, elsewhere), "assignments", "codes"), "");
    EXPECT_EQ(teacher_keys_in(*elsewhere->read(teacher_keys_name)).size(), 2U);
}

TEST_F(Teaching, SavingSaysWhereTheKeyIsAndHowToCopyIt) {
    for (const char* button : {"save", "page"}) {
        Studio teacher = planning();
        teacher.session().files.downloads = true;
        set_field(teacher, "assignments", button, "");
        next<WriteFile>(teacher).then(teacher.workspace(), "set");
        EXPECT_THAT(teacher.workspace().message().text, AllOf(HasSubstr("this browser"), HasSubstr("Show my key")));
    }
}

TEST_F(Teaching, AKeyThatCannotBeKeptIsShownBeforeAnythingIsSaved) {
    computer = std::make_shared<Unwritable>();
    Studio teacher = planning();
    set_field(teacher, "assignments", "save", "");
    const Ask first = next<Ask>(teacher);
    first.then(teacher.workspace(), 1);
    EXPECT_THAT(teacher.take_requests(), IsEmpty());
    set_field(teacher, "assignments", "save", "");
    next<Ask>(teacher).then(teacher.workspace(), 0);
    const auto setup = compile(read_scene(next<WriteFile>(teacher).bytes).scene);
    EXPECT_TRUE(teacher_key_for(*setup.assignment, first.detail));
    EXPECT_THAT(first.detail, HasSubstr("it is full"));
}

TEST_F(Teaching, APlanAndPastedCodesOutliveARestartButAPasswordDoesNot) {
    Studio teacher = planning();
    set_field(teacher, "assignments", "instructions", "Weigh it.");
    set_field(teacher, "assignments", "show velocity", "false");
    set_field(teacher, "assignments", "noise", "2");
    const std::string file = saved(teacher, "save");
    set_field(teacher, "assignments", "password", "otter");
    teacher.open(read_scene(file).scene, "");
    set_field(teacher, "assignments", "codes", "hello");
    teacher.keep();
    for (const std::string& key : computer->keys()) EXPECT_THAT(*computer->read(key), Not(HasSubstr("otter")));

    Studio again = studio_on(load_scene("labs/atwood").scene, computer, "labs/atwood");
    EXPECT_EQ(saved(again, "save"), file);
    again.open(read_scene(file).scene, "");
    again.finish_tasks();
    EXPECT_THAT(shown(again, "assignments", "summary"), HasSubstr("Not marked: 1"));
}

TEST_F(Teaching, AStudentMeasuresSweepsAnswersAndReports) {
    Studio teacher = planning();
    set_field(teacher, "assignments", "instructions", "Weigh <b>red</b>.");
    Studio student = studio_on(read_scene(saved(teacher, "save")).scene, std::make_shared<MemoryStorage>());
    ASSERT_TRUE(set_field(student, "lesson", "student", "Ada"));
    for (const char* hidden : {"max red.F.weight", "t when red.ke > 1", "m2 at 0", "blue.y at m2/10"}) {
        EXPECT_FALSE(set_field(student, "sweep", "measure", hidden));
        EXPECT_THAT(shown(student, "sweep", "measure"), HasSubstr("is hidden in this assignment"));
    }
    ASSERT_TRUE(set_field(student, "sweep", "measure", "v = blue.vy at 0.1 s"));
    ASSERT_TRUE(set_field(student, "sweep", "run", ""));
    student.finish_tasks();
    const SweepState& sweep = student.workspace().part<Analysis>().sweep;
    const auto table = sweep.sheet.data;
    ASSERT_TRUE(table);
    const double m1 = table->columns.at(0).values.at(0);
    const double a = table->columns.at(1).values.at(0) / 0.1;
    const double m2 = m1 * (9.8 + a) / (9.8 - a);
    EXPECT_NEAR(m2, student.workspace().setup().model->bodies[3].mass, 1e-6);

    ASSERT_TRUE(set_field(student, "lesson", "answer m2", "1.25"));
    EXPECT_EQ(sweep.sheet.data, table);
    EXPECT_FALSE(sweep.stale);
    ASSERT_TRUE(set_field(student, "report", "save", ""));
    student.finish_tasks();
    next<Photograph>(student).then(student.workspace(), "");
    const std::string code = shown(student, "lesson", "code").substr(0, std::string("Ada: 12345-12345").size());
    EXPECT_THAT(next<WriteFile>(student).bytes, AllOf(HasSubstr("Weigh &lt;b&gt;red"), HasSubstr("<td>1.25 kg</td>"),
                                                      HasSubstr(code), HasSubstr("Sweep of m1")));
    ASSERT_TRUE(set_field(student, "lesson", "student", "Bo"));
    EXPECT_FALSE(student.workspace().part<Analysis>().sweep.sheet.data);  // it was of Ada's numbers
}

TEST_F(Teaching, ASavedPageOpensAndIsNeverSavedOver) {
    Studio teacher = planning();
    const std::string page = saved(teacher, "page");
    perform(teacher, "open");
    const auto chooser = next<ReadFile>(teacher);
    EXPECT_THAT(chooser.types.at(0).endings, Contains("html"));
    chooser.then(teacher.workspace(), "/class/week 3.html", page);
    teacher.settle();
    EXPECT_EQ(shown(teacher, "assignments", "codes"), "");
    perform(teacher, "save");
    EXPECT_EQ(next<WriteFile>(teacher).path, "");
}

TEST_F(Teaching, ShareWarnsOfALevelThatItsSolutionDoesNotWin) {
    const auto warning_for = [](const std::function<void(Scene&)>& change) {
        Scene scene = load_scene("puzzles/01-first-shot").scene;
        change(scene);
        Studio studio = settled_studio(scene);
        perform(studio, "share");
        studio.finish_tasks();
        return shown(studio, "share", "warning");
    };
    EXPECT_EQ(warning_for([](Scene& /*unused*/) {}), "absent");
    EXPECT_THAT(warning_for([](Scene& scene) { set_parameter(scene, "D", 13); }), HasSubstr("it loses"));
    EXPECT_THAT(warning_for([](Scene& scene) {
                    erase_at(scene.root, {"puzzle", "solution"});
                }),
                HasSubstr("Nobody has won"));
}

TEST_F(Teaching, ShareSavesWhatItNamesWhateverIsShown) {
    Studio studio = planning();
    studio.workspace().show_instead(load_scene("labs/pendulum").scene);
    EXPECT_THAT(shown(studio, "share", "page"), HasSubstr("Atwood machine"));
    set_field(studio, "share", "page", "");
    const auto file = next<WriteFile>(studio);
    EXPECT_EQ(file.suggested, "Atwood machine.html");
    EXPECT_EQ(compile(read_scene(file.bytes).scene).title, "Atwood machine");
}

}  // namespace
}  // namespace freebody::test
