// `export` and `publish`, on the page's bare template. The browser's tests open what they make of the real one.
#include <gmock/gmock.h>

#include "support/program.hpp"

namespace freebody::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Pages : public testing::Test, protected Sandbox {
protected:
    Finished from_page(const std::string& page, const std::string& words) const {
        return shell("FREEBODY_PAGE=" + page + " \"$FREEBODY\" " + words);
    }
    Finished from_template(const std::string& words) const { return from_page(FREEBODY_PAGE_TEMPLATE, words); }
};

TEST_F(Pages, AScenesWordsStayTextAndItsFolderIsNotTold) {
    write("odd.freebody", R"({"freebody": 2, "title": "</script><b>&", "parameters": {"h": "2 m"}})");
    ASSERT_EQ(from_template("export \"$PWD/odd.freebody\" --set h=3 --keys w -o odd.html").status, 0);
    EXPECT_THAT(read("odd.html"),
                AllOf(HasSubstr("&lt;/script&gt;&lt;b&gt;&amp; – Freebody</title>"), Not(HasSubstr("<b>")),
                      HasSubstr("3 m"), HasSubstr("\"wire\""), HasSubstr("\"odd.freebody\"")));
}

TEST_F(Pages, AnExportedPageServesToExportFrom) {
    ASSERT_EQ(from_template("export labs/atwood -o first.html").status, 0);
    ASSERT_EQ(from_page("first.html", "export demo -o second.html").status, 0);
    EXPECT_EQ(read("second.html"), from_template("export demo -o -").out);
}

TEST_F(Pages, AnExportedPageIsASceneToEveryCommand) {
    write("odd.freebody", R"({"freebody": 2, "title": "</script> é", "parameters": {"h": "2 m"}})");
    ASSERT_EQ(from_template("export odd.freebody -o odd.html").status, 0);
    EXPECT_EQ(freebody({"print", "odd.html"}).out, freebody({"print", "odd.freebody"}).out);
    const std::string page = read("odd.html");
    EXPECT_EQ(freebody({"print", "odd.html", "-o", "odd.html"}).status, 2);
    EXPECT_EQ(read("odd.html"), page);

    write("cut.html", page.substr(0, page.find("parameters")));
    write("other.html", "<!doctype html><p>Hello");
    EXPECT_THAT(freebody({"print", "cut.html"}).err, HasSubstr("cut short"));
    EXPECT_THAT(freebody({"print", "other.html"}).err, HasSubstr("neither a scene nor a web page that Freebody saved"));
    EXPECT_THAT(freebody({"print", FREEBODY_PAGE_TEMPLATE}).err, HasSubstr("no scene saved in it"));
}

TEST_F(Pages, WithNoPageItSaysHowToGetOneAndNoFileIsHarmed) {
    write("old.html", "old");
    const Finished none = from_page("nowhere.html", "export demo -o old.html");
    EXPECT_EQ(none.status, 1);
    EXPECT_THAT(none.err, AllOf(HasSubstr("nowhere.html"), HasSubstr("./run export")));
    EXPECT_THAT(from_page("old.html", "export demo -o old.html").err, HasSubstr("not Freebody's"));
    EXPECT_EQ(read("old.html"), "old");

    write("mine.freebody", R"({"freebody": 2})");
    EXPECT_THAT(from_template("export mine.freebody -o ./mine.freebody").err, HasSubstr("the scene itself"));
    EXPECT_THAT(from_template("export mine.freebody").err, HasSubstr("-o FILE.html"));
}

TEST_F(Pages, AFolderIsPublishedWholeOrNotAtAll) {
    write("atwood.freebody", R"({"freebody": 2})");
    const Finished clash = from_template("publish labs/atwood atwood.freebody -o site");
    EXPECT_EQ(clash.status, 2);
    EXPECT_THAT(clash.err, AllOf(HasSubstr("atwood.freebody"), HasSubstr("atwood.html")));
    EXPECT_THAT(files(), ElementsAre("atwood.freebody"));
    EXPECT_EQ(from_template("publish labs/atwood -o site").out, "site/atwood.html\nsite/index.html\n");
    EXPECT_THAT(read("site/atwood.html"), HasSubstr("Atwood machine – Freebody"));
}

}  // namespace
}  // namespace freebody::test
