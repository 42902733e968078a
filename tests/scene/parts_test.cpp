// Tracks, motors, spools, prescribed motion, tanks and pipes, as they are read and refused.
#include <gtest/gtest.h>

#include <algorithm>

#include "scene/support.hpp"

namespace freebody {
namespace {

std::string track_with(const std::string& keys, const std::string& others = "") {
    return "`bodies`: [{`name`: `slide`, `shape`: `track`, " + keys + "}" + others + "]";
}

Track track_of(const std::string& keys) { return std::get<Track>(setup_of(track_with(keys)).model->bodies[0].shape); }

TEST(Tracks, ArcsAndLinesGoOnFromEachOther) {
    const Track track = track_of(
        "`start`: [1, 2], `angle`: -90, `path`: [{`line`: 1}, {`arc`: 90, `radius`: `50 cm`}, {`line`: 0}, {`line`: "
        "2}]");
    EXPECT_TRUE(near(track.pieces->back().middle.point, {3.5, 0.5, 0}));
    EXPECT_NEAR(length_of(track), 3 + pi / 4, 1e-14);
    EXPECT_TRUE(near(farthest_point(track_of("`path`: [{`arc`: 200, `radius`: 2}]"), {1, 0, 0}), {2, 2, 0}));
}

TEST(Tracks, ACurvePassesThroughItsPointsWithoutAKink) {
    const Track track =
        track_of("`path`: [{`curve`: [1, -1]}, {`curve`: [3, -1.5], `angle`: 10}, {`curve`: [4, 1]}, {`line`: 1}]");
    const std::vector<TrackPiece>& pieces = *track.pieces;
    for (std::size_t i = 1; i < pieces.size(); ++i) {
        EXPECT_TRUE(near(pieces[i - 1].ends[1].point, pieces[i].ends[0].point));
        EXPECT_TRUE(near(pieces[i - 1].ends[1].along, pieces[i].ends[0].along));
    }
    for (const Vec3& point : {Vec3{1, -1, 0}, Vec3{3, -1.5, 0}, Vec3{4, 1, 0}}) {
        const auto there = std::ranges::find_if(
            pieces, [&](const TrackPiece& piece) { return length(piece.ends[1].point - point) < 1e-13; });
        ASSERT_NE(there, pieces.end());
        if (point.x == 3) {
            EXPECT_NEAR(there->ends[1].along.y, 0.17364817766693, 1e-13);  // sin 10°
        }
    }
}

TEST(Tracks, ABodyIsSeatedByTheDistanceAlongThePath) {
    const std::string ball = ", {`name`: `ball`, `shape`: `sphere`, `radius`: 0.1, `on`: {`body`: `slide`, `at`: ";
    const std::string path = "`position`: [0, 0, 5], `path`: [{`line`: 1}, {`arc`: 180, `radius`: 1}]";
    EXPECT_TRUE(
        near(setup_of(track_with(path, ball + "[`1+pi/2`, 0.2]}}")).model->bodies[1].pose.position, {1.9, 1, 5.2}));
    EXPECT_TRUE(warned(track_with(path, ball + "[0, 3]}}"), {"beyond the edge", "0.5 m wide"}));
}

TEST(Tracks, AFaultyPathIsRefusedWithItsCause) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> cases{
        {"`path`: []", {"no length"}},
        {"`path`: [{`line`: 0}]", {"no length"}},
        {"`path`: [{`line`: 1}, {}]", {"segment 2", "one of"}},
        {"`path`: [{`line`: 1, `arc`: 30}]", {"one of"}},
        {"`path`: [{`arc`: 30}]", {"radius"}},
        {"`path`: [{`line`: 1, `radius`: 1}]", {"radius", "arc"}},
        {"`path`: [{`line`: 1, `angle`: 30}]", {"angle", "turn with"}},
        {"`path`: [{`line`: -1}]", {"line"}},
        {"`path`: [{`arc`: 1e9, `radius`: 1}]", {"ten full turns"}},
        {"`path`: [{`line`: 1e300}]", {"too large"}},
        {"`path`: [{`curve`: [1, 1, 1]}]", {"x-y plane"}},
        {"`path`: [{`line`: 1}, {`curve`: [1, 0]}]", {"segment 2", "there already"}},
        {"`path`: [{`line`: 1}, {`curve`: [0, 0]}]", {"segment 2", "double back"}},
        {"`path`: [{`line`: 1}], `active`: true", {"always passive"}},
        {"`path`: [{`line`: 1}], `density`: 5", {"no volume"}}};
    for (const auto& [keys, words] : cases) EXPECT_TRUE(refused(track_with(keys), words)) << keys;
}

TEST(Parts, FaultsAreRefusedWithTheirCause) {
    const auto link = [](const std::string& keys) { return ball_with("`mass`: 1") + ", `links`: [{" + keys + "}]"; };
    const std::string hinge = "`type`: `hinge`, `bodies`: [`ball`], ";
    const std::string tank = "`effectors`: [{`type`: `tank`, `size`: [1, 1, 1], ";
    const std::vector<std::pair<std::string, std::vector<std::string>>> cases{
        {ball_with("`motion`: {`spin`: 2}"), {"motion", "active"}},
        {ball_with("`active`: false, `motion`: {`velocity`: [1, 0], `displacement`: [`t`, 0]}"), {"not both"}},
        {ball_with("`active`: false, `motion`: {`velocity`: [`1/t`, 0]}"), {"t = 0"}},
        {link(hinge + "`motor`: {`speed`: 1, `torque`: 1}"), {"max_torque"}},
        {link(hinge + "`until`: `bal.x > 1`"), {"`bal`", "`ball`"}},
        {link(hinge + "`until`: `ball.distance > 1`"), {"summed over the run"}},
        {tank + "`level`: 2}]", {"level", "above the top"}},
        {tank + "`hole_radius`: 0.6}]", {"too large"}},
        {"`effectors`: [{`type`: `pipe`, `sections`: []}]", {"from 1 to"}},
        {"`effectors`: [{`name`: `main`, `type`: `pipe`, `sections`: [{`radius`: 1}]}], `measures`: {`v`: {`max`: "
         "`main.speed2`}}",
         {"speed2", "from 1 to 1"}}};
    for (const auto& [members, words] : cases) EXPECT_TRUE(refused(members, words)) << members;
}

TEST(Points, TakeNoLinkThatNeedsAnAngleOrAMass) {
    const auto with_link = [](const std::string& link) {
        return "`bodies`: [{`name`: `p`, `shape`: `point`}, {`name`: `q`, `shape`: `point`, `position`: [1, 0, 0]}, "
               "{`name`: `k`, `shape`: `point`, `mass`: 0, `position`: [0, 1, 0]}], `links`: [{" +
               link + "}]";
    };
    EXPECT_TRUE(refused(with_link("`type`: `hinge`, `bodies`: [`p`]"), {"is a point", "rod"}));
    EXPECT_TRUE(refused(with_link("`type`: `weld`, `bodies`: [`p`, `q`]"), {"two points", "rod"}));
    EXPECT_TRUE(refused(with_link("`type`: `spring`, `ends`: [`p`, `k`], `stiffness`: 1, `damping`: 1"),
                        {"damping", "has no mass"}));
}

TEST(Vessels, ThatCannotBeAreRefused) {
    EXPECT_TRUE(
        refused("`bodies`: [{`name`: `boat`, `shape`: `box`, `wall`: 0.6}]", {"wall", "nothing is left inside"}));
    EXPECT_TRUE(
        refused("`bodies`: [{`name`: `bowl`, `shape`: `lathe`, `start`: [1, 0], `angle`: 180, `path`: [{`line`: 3}]}]",
                {"crosses the axis", "-2 m"}));
    // 3 m of oil lifts 2.4 m of water, of which half comes from its own arm.
    EXPECT_TRUE(refused(
        "`effectors`: [{`type`: `u_tube`, `level`: 0.1, `arms`: [{`radius`: 0.01, `poured`: 3}, {`radius`: 0.01}]}]",
        {"round the bend", "1.2 m"}));
}

TEST(Ropes, SayThatAPostsOwnFrictionIsNotTheirs) {
    const auto over_post = [](const std::string& keys) {
        return "`bodies`: [{`name`: `post`, `shape`: `cylinder`, `radius`: 0.5, `length`: 1, `active`: false, "
               "`friction`: 0.3}, {`name`: `p`, `shape`: `point`, `position`: [-0.5, -2, 0]}], `links`: [{`type`: "
               "`rope`, `ends`: [`p`, [0.5, -2, 0]], `over`: [`post`]" +
               keys + "}]";
    };
    EXPECT_TRUE(warned(over_post(""), {"slides freely", "post"}));
    EXPECT_TRUE(setup_of(over_post(", `friction`: 0")).warnings.empty());
}

}  // namespace
}  // namespace freebody
