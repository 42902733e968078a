// Runs that cannot go on stop with status 1, name the time and the bodies, and keep the rows so far.

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

/// `rest` continues a scene's list of bodies, which begins with `bob` at the origin.
void expect_stop(const std::string& rest, const std::string& time, std::size_t rows) {
    const Sandbox sandbox;
    sandbox.write("scene.json",
                  R"({"freebody": 2, "bodies": [{"name": "bob", "shape": "sphere", "radius": 0.1})" + rest + "}");
    const Finished done = sandbox.freebody({"run", "scene.json", "--rate", "4"});
    EXPECT_EQ(done.status, 1);
    EXPECT_THAT(done.err, testing::AllOf(HasSubstr("t = " + time), HasSubstr("\"bob\"")));
    EXPECT_EQ(rows_of(done.out).size(), rows);
    EXPECT_THAT(done.out, testing::Not(testing::AnyOf(HasSubstr("nan"), HasSubstr("inf"))));
}

TEST(DeadEnds, APushLosesItsValue) {
    expect_stop(R"x(], "effectors": [{"type": "push", "body": "bob", "force": ["sqrt(1.2 - t)", 0, 0]}])x", "1.2 s", 5);
}

TEST(DeadEnds, PointMassesMeet) {
    // From rest at r, they meet after (π/2)·√(r³/2GM) = π/4.
    expect_stop(R"(, {"name": "ghost", "shape": "sphere", "radius": 0.1, "position": [1, 0, 0], "collides": false}],
                   "world": {"gravitation": 1})",
                "0.785398 s", 4);
}

TEST(DeadEnds, ALateRodDoesNotFit) {
    expect_stop(R"(], "links": [{"type": "rod", "ends": [[0, 1, 0], "bob"]},
                                {"type": "rod", "ends": [[2, 0, 0], "bob"], "length": 1, "from": 1.1}])",
                "1.1 s", 5);
}

TEST(DeadEnds, LevelRodsCannotCarryAWeight) {
    Sandbox sandbox;
    sandbox.write("scene.json", R"({"freebody": 2, "bodies": [{"name": "bob", "shape": "sphere", "radius": 0.1}],
        "links": [{"name": "left", "type": "rod", "ends": [[-1, 0], "bob"]}, {"type": "rod", "ends": [[1, 0], "bob"]}]})");
    const Finished done = sandbox.freebody({"run", "scene.json"});
    EXPECT_EQ(done.status, 1);
    EXPECT_THAT(done.err, testing::AllOf(HasSubstr("sag"), HasSubstr("\"bob\""), HasSubstr("\"left\"")));
}

/// Planks a meter apart, which links of one `type` hold in a dead level line.
std::string level_chain(const std::string& type, int count) {
    const auto name = [](int i) { return "\"b" + std::to_string(i) + "\""; };
    const auto place = [](double x) { return "[" + std::to_string(x) + ", 0]"; };
    const auto end = [&](int i) { return i < 0 || i == count ? place(i) : name(i); };
    std::string bodies;
    std::string links;
    for (int i = 0; i < count; ++i)
        bodies +=
            R"({"shape": "box", "size": [0.9, 0.05, 0.5], "name": )" + name(i) + R"(, "position": )" + place(i) + "},";
    for (int i = 0; i <= count; ++i) {
        const std::string joined = i == 0 ? name(0) : i == count ? name(i - 1) : name(i - 1) + ", " + name(i);
        links += R"({"type": ")" + type + "\", ";
        links += type == "hinge" ? R"("bodies": [)" + joined + R"(], "at": )" + place(i - 0.5) + "},"
                                 : R"("ends": [)" + end(i - 1) + ", " + end(i) + "]},";
    }
    bodies.back() = links.back() = ']';
    return R"({"freebody": 2, "bodies": [)" + bodies + R"(, "links": [)" + links + "}";
}

TEST(DeadEnds, NorCanAShortLevelChain) {
    for (const std::string type : {"rod", "rope", "hinge"}) {
        for (const int count : {2, 3, 4, 5}) {
            const Sandbox sandbox;
            sandbox.write("scene.json", level_chain(type, count));
            const Finished done = sandbox.freebody({"run", "scene.json"});
            EXPECT_EQ(done.status, 1) << count << " on " << type;
            EXPECT_THAT(done.err, HasSubstr("sag")) << count << " on " << type;
        }
    }
}

TEST(DeadEnds, ButALongOneGivesALittleAndGainsNoEnergy) {
    for (const std::string type : {"rod", "rope", "hinge"}) {
        for (const int count : {6, 12, 30}) {
            const Sandbox sandbox;
            sandbox.write("scene.json", level_chain(type, count));
            const std::string height = "b" + std::to_string(count / 2) + ".y";
            const std::string energy = "energy.kinetic+energy.potential";
            const std::string columns = std::string(height).append(",").append(energy);
            const Finished done = sandbox.freebody({"run", "scene.json", "--duration", "4", "--columns", columns});
            ASSERT_EQ(done.status, 0) << count << " on " << type;
            for (const Row& row : rows_of(done.out)) {
                ASSERT_GT(std::stod(row.at(height)), -0.02 * count) << count << " on " << type << " at " << row.at("t");
                ASSERT_LT(std::stod(row.at(energy)), 1e-3) << count << " on " << type << " at " << row.at("t");
            }
        }
    }
}

TEST(DeadEnds, LinksHoldABodyInTheFloor) {
    expect_stop(R"(, {"name": "floor", "shape": "ground", "position": [0, -0.05, 0]}],
                   "links": [{"type": "hinge", "bodies": ["bob"]}])",
                "0 s", 0);
}

TEST(DeadEnds, ThousandsOfBodiesStartInOnePlace) {
    std::string rest;
    for (int i = 0; i < 2000; ++i)
        rest += R"(, {"shape": "sphere", "radius": 0.1, "name": "b)" + std::to_string(i) + "\"}";
    expect_stop(rest + "]", "0 s", 0);
}

TEST(DeadEnds, ALateRopeIsTooShort) {
    expect_stop(R"(], "links": [{"type": "rope", "ends": [[0, 1, 0], "bob"], "length": 2, "from": 0.6}])", "0.6 s", 3);
}

}  // namespace
}  // namespace freebody::test
