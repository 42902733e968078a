// Codes as forms, mail and course sites pass them on.
#include <gmock/gmock.h>

#include "lab/answer_code.hpp"
#include "quiz/hand_in.hpp"
#include "quiz/worksheet.hpp"

namespace freebody {
namespace {

const AssignmentRules& mystery() {
    static const AssignmentRules rules{.class_seed = "x", .unknowns = {{"m", "kg", 1, 2}}};
    return rules;
}

/// With that student's code in it: `@` is its first group, and `%` its second.
std::string with_code(std::string text, const std::string& student) {
    const std::string code = answer_code(mystery(), student, {1.25}).substr(student.size() + 2);
    text.replace(text.find('@'), 1, code.substr(0, 5));
    return text.replace(text.find('%'), 1, code.substr(6));
}

TEST(Codes, AreFoundWithTheirStudentInAnyLayout) {
    for (const char* layout :
         {"2026-10-05,Zoë O'Neil,3,Room 12,@-%", "@-%\tZoë O'Neil", "O'Neil,Zoë,3,@-%", "\"Zoë\",\"O'Neil\",\"@-%\"",
          "<p>Zoë O'Neil: @-%</p>", "<tr><td>Zo&#235; O&#39;Neil</td><td>3</td><td><b>@</b>-<wbr>%</td></tr>",
          "<tr>\n<td>Zoë O'Neil</td>\n<td>@-%</td>\n</tr>", "Name:Zoë O'Neil Code:@-%", "**Zoë O'Neil**: `@-%`",
          "> Zoë O'Neil:\n> @-\n> %", "Zoë\nO'Neil: @-%", "Zoë O'Neil: @%", "Zoë O'Neil: @ %"}) {
        const std::vector<HandIn> found = hand_ins_in(mystery(), with_code(layout, "Zoë O'Neil"));
        ASSERT_EQ(found.size(), 1) << layout;
        EXPECT_EQ(student_key(found[0].student), "zoëoneil") << layout;
        EXPECT_THAT(found[0].answers, testing::ElementsAre(testing::Pair("m", "1.25"))) << layout;
    }
}

TEST(Codes, ThatAreBorrowedAreNotGivenToANeighbor) {
    const std::vector<HandIn> found =
        hand_ins_in(mystery(), with_code("Name,Period,Code\nAda,3,@-%\n", "Ada") + with_code("Bo,3,@-%\n", "Ada") +
                                   with_code("Cy,3,@-%\n", "Cy"));
    ASSERT_EQ(found.size(), 4);
    EXPECT_EQ(found[1].student, "Ada");
    EXPECT_THAT(found[2].refusal, testing::HasSubstr("mistyped"));
    EXPECT_EQ(found[3].student, "Cy");
    EXPECT_EQ(found[3].line, 4);
}

TEST(Codes, OfAWorksheetSurviveMarkupAndALostDash) {
    AssignmentRules rules = *compile(make_worksheet({{load_scene("problems/ball-off-a-cliff").scene}})).assignment;
    rules.student = "Ada";
    rules.answers["1.1"] = "3 m";
    std::string code = worksheet_code(rules);
    code.insert(60, "<br>&gt; ").insert(30, "<wbr>").erase(code.find('-'), 1);
    const std::vector<HandIn> found = hand_ins_in(rules, "<html>\n<p>" + code + "</p>\n</html>");
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0].answers, rules.answers);
}

}  // namespace
}  // namespace freebody
