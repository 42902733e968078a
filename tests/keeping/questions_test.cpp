// What the studio asks when a unit is in doubt, and that the answer is kept.
#include "keeping/user.hpp"

namespace freebody::test {
namespace {

using Questions = User;

TEST_F(Questions, ABareAngleIsOfferedBothWays) {
    start_on("labs/projectile");
    EXPECT_FALSE(set_field(*studio, "lesson", "value v0", "20*sin(30)"));
    answer("Degrees");
    EXPECT_NEAR(find_parameter(shown().setup(), "v0")->si, 10, 1e-9);
    EXPECT_FALSE(set_field(*studio, "lesson", "value h", "cos(0.5)"));
    answer("Radians");
    EXPECT_NEAR(find_parameter(shown().setup(), "h")->si, std::cos(0.5), 1e-4);
    type("report", "conclusion", "sin(30)");
    EXPECT_FALSE(asked<Ask>());
}

TEST_F(Questions, SoIsOneInAFinding) {
    start_on("demo");
    import_table("t (s),x (m)\n1,2\n2,4\n");
    type("data", "fit", "proportional");
    type("data", "find", "v = slope/sin(30)");
    answer("Degrees");
    EXPECT_THAT(text_in("data", "result"), testing::StartsWith("v = 4"));
}

TEST_F(Questions, AColumnsUnitIsAskedForAndKept) {
    start_on("demo");
    import_table("t (s),x (px)\n1,100\n2,200\n");
    type("data", "fit", "proportional");
    EXPECT_EQ(text_in("data", "unit/x"), "(no such field)");
    type("data", "find", "v = slope");
    EXPECT_THAT(text_in("data", "result"), testing::StartsWith("slope = "));
    type("data", "unit/x", "2 cm");
    reload();
    EXPECT_EQ(text_in("data", "unit/x"), "2 cm");
    EXPECT_THAT(text_in("data", "result"), testing::ContainsRegex("^v = 2(\\.0*)? m/s"));
}

}  // namespace
}  // namespace freebody::test
