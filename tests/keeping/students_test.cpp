// Several students at one computer, and telling their work apart.
#include "analysis/analysis.hpp"
#include "keeping/user.hpp"
#include "lab/assigning.hpp"

namespace freebody::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::UnorderedElementsAre;

class Students : public User {
protected:
    void work_as(const std::string& name, const std::string& mass) {
        type("lesson", "student", name);
        type("lesson", "answer m2", mass);
        type("report", "conclusion", "By " + name);
    }

    /// Under Your work: each heading, with its words.
    std::map<std::string, std::string> headings() {
        studio->keep();
        read_library(studio->session());
        std::map<std::string, std::string> found;
        for (const Section& section : panel_of(shown(), "your_work").sections) {
            if (!section.title.empty()) found[section.title] = section.rows.at(0).fields.at(0).value;
        }
        return found;
    }

    const Scene lab = load_scene("labs/atwood").scene;
    const Scene mystery = make_assignment(lab, {{{"m2", "1.2", "2"}}, {"blue.vy"}});
};

TEST_F(Students, EachNameHasItsOwnWorkAndGetsItAllBack) {
    for (const bool browser : {true, false}) {
        in_browser = browser;
        storage = std::make_shared<TightStorage>();
        const std::string source = browser ? "set.freebody" : "/home/set.freebody";
        start_on(mystery, source);
        work_as("Ada", "1.5");
        import_table("t,x\n1,2\n2,3\n");
        const std::string code = text_in("lesson", "code");

        type("lesson", "student", "Adam");
        EXPECT_THAT(shown().message().text, AllOf(HasSubstr("\"Ada\" again"), Not(HasSubstr("Undo"))));
        EXPECT_EQ(text_in("lesson", "answer m2") + text_in("report", "conclusion"), "");
        EXPECT_FALSE(shown().part<Analysis>().data.sheet.data);
        EXPECT_FALSE(state_of(shown(), info_of(shown(), "back")).enabled);
        work_as("Adam", "1.75");
        type("lesson", "student", "");
        EXPECT_EQ(text_in("lesson", "answer m2") + text_in("report", "conclusion"), "");
        reload();

        type("lesson", "student", "Ada");
        EXPECT_EQ(text_in("lesson", "code"), code);
        EXPECT_EQ(text_in("report", "conclusion"), "By Ada");
        EXPECT_TRUE(shown().part<Analysis>().data.sheet.data);
        studio->keep();

        start_on(mystery, source);
        EXPECT_EQ(text_in("lesson", "student"), "Ada");
        type("lesson", "student", "ADAM");
        EXPECT_EQ(text_in("lesson", "answer m2"), "1.75");
    }
}

TEST_F(Students, ANameWithNoWorkIsSimplyCorrectedAndEarlierNotesGoToTheFirst) {
    start_on(mystery, "set.freebody");
    type("lesson", "student", "Adda");
    type("lesson", "student", "Ada");
    EXPECT_THAT(headings(), UnorderedElementsAre(testing::Key("Atwood machine: assignment of Ada")));

    storage = std::make_shared<TightStorage>();
    start_on(mystery, "set.freebody");
    type("report", "conclusion", "Early");
    type("lesson", "student", "Bo");
    EXPECT_EQ(text_in("report", "conclusion"), "Early");
}

TEST_F(Students, TheNextOneDoesNotSaveOverTheFileThatWasHandedIn) {
    in_browser = false;
    start_on(mystery, "");
    work_as("Ada", "1.5");
    save("/home/ada.freebody");
    work_as("Bo", "1.75");
    EXPECT_EQ(save("/home/bo.freebody"), "/home/bo.freebody");
    open("/home/ada.freebody");
    EXPECT_EQ(text_in("report", "conclusion"), "By Ada");
}

TEST_F(Students, YourWorkTellsEveryEntryFromTheOthers) {
    start_on(mystery, "");
    work_as("Ada", "1.5");
    work_as("Bo", "1.75");
    go_to("labs/atwood");
    type("lesson", "prediction", "Between the weights");
    for (const char* shape : {"add_box", "add_sphere"}) {
        press("new");
        clock = shape == std::string("add_box") ? "2031-05-18 09:00" : "2031-05-19 10:30";
        press(shape);
        studio->keep();
    }
    start_on("demo");
    const auto all = headings();
    EXPECT_THAT(all.at("Atwood machine: assignment of Ada"), HasSubstr("By Ada"));
    EXPECT_THAT(all.at("Atwood machine: assignment of Bo"), HasSubstr("2031-05-17 14:05"));
    EXPECT_THAT(all.at("Atwood machine"), HasSubstr("Between the weights"));
    EXPECT_THAT(all.at("Untitled"), AllOf(HasSubstr("holds ball"), HasSubstr("2031-05-19 10:30")));
    EXPECT_THAT(all.at("Untitled (2)"), AllOf(HasSubstr("holds box"), HasSubstr("2031-05-18 09:00")));
}

}  // namespace
}  // namespace freebody::test
