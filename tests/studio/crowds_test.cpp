// Filling a region, scrubbing through a crowd, and the showpieces.
#include <gmock/gmock.h>

#include <cmath>
#include <map>

#include "lab/run.hpp"
#include "physics/start.hpp"
#include "studio/gallery.hpp"
#include "studio/scenes.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"
#include "workspace/snapshot_cache.hpp"
#include "workspace/task.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

Studio filling(const std::map<std::string, std::string>& fields) {
    Studio studio = studio_of(R"("parameters": {"m": "2 kg"}, "bodies": [
        {"name": "crate1", "shape": "box", "size": [0.4, 0.2, 0.3], "mass": "m", "friction": 0.5, "on": "floor"},
        {"name": "crate3", "shape": "sphere", "radius": 1, "active": false, "position": [0, 2, 0]},
        {"name": "floor", "shape": "ground"}])");
    studio.workspace().select({{EntityType::body, 0}});
    perform(studio, "fill");
    for (const auto& [field, text] : fields) EXPECT_TRUE(set_field(studio, "fill", field, text)) << field;
    return studio;
}

TEST(Fill, PutsCopiesInTheRegionClearOfEverythingAsOneStep) {
    for (const char* jumbled : {"true", "false"}) {
        Studio studio = filling({{"count", "200"},
                                 {"jumbled", jumbled},
                                 {"base.y", "-50 cm"},
                                 {"size.x", "4"},
                                 {"size.y", "6"},
                                 {"size.z", "3"}});
        EXPECT_EQ(studio.workspace().shown_in(Dock::right), "fill");
        ASSERT_TRUE(set_field(studio, "fill", "fill", ""));
        const Model& model = *studio.workspace().setup().model;
        ASSERT_EQ(model.bodies.size(), 203);
        EXPECT_TRUE(starting_overlaps(model).empty());
        for (std::size_t i = 3; i < 203; ++i) {
            const Vec3& place = model.bodies[i].pose.position;
            EXPECT_TRUE(std::abs(place.x) <= 1.8 && place.y <= 5.4 && std::abs(place.z) <= 1.35) << i;
            EXPECT_EQ(model.bodies[i].pose.rotation == Quat{}, jumbled[0] == 'f');
        }
        EXPECT_EQ(*studio.workspace().scene().root.find("bodies")->list()->back().find("mass")->text(), "m");
        EXPECT_EQ(studio.workspace().setup().names.bodies[4], "crate4");
        EXPECT_EQ(name_of(studio.workspace().setup(), studio.workspace().selection().at(0)), "copies of crate1");
        EXPECT_EQ(studio.workspace().shown_in(Dock::right), "properties");
        studio.workspace().undo();
        EXPECT_EQ(studio.workspace().setup().model->bodies.size(), 3);
    }
}

TEST(Fill, SaysWhyItCannot) {
    const auto refusal = [](Studio studio, const std::string& field, const std::string& text = "") {
        EXPECT_FALSE(set_field(studio, "fill", field, text));
        EXPECT_EQ(studio.workspace().setup().model->bodies.size(), 3);
        return studio.workspace().drafts().at("fill/" + field).cause;
    };
    for (const char* count : {"0", "2.5", "1e9"}) EXPECT_THAT(refusal(filling({}), "count", count), HasSubstr("whole"));
    EXPECT_THAT(refusal(filling({}), "size.x", "-1"), HasSubstr("more than 0"));
    EXPECT_THAT(refusal(filling({}), "size.x", "3 kg"), HasSubstr("mass"));
    EXPECT_THAT(refusal(filling({{"size.z", "0.1"}}), "fill"), HasSubstr("too small along z"));
    EXPECT_THAT(refusal(filling({{"size.z", "1e30"}}), "fill"), HasSubstr("too large"));
    EXPECT_THAT(refusal(filling({{"base.y", "-100"}}), "fill"), HasSubstr("only 0 of the 100"));
    EXPECT_THAT(refusal(filling({{"count", "100000"}}), "fill"), HasSubstr("limit"));
    // Two by four by three cells, each 4% larger than the crate.
    EXPECT_THAT(
        refusal(filling({{"base.x", "9"}, {"jumbled", "false"}, {"size.x", "1"}, {"size.y", "1"}, {"size.z", "1"}}),
                "fill"),
        HasSubstr("only 24 of"));
}

TEST(Scrubbing, ACrowdShowsAStillAtOnceAndThenTheVeryInstant) {
    Studio studio = filling({{"count", "150"}, {"base.x", "9"}});
    ASSERT_TRUE(set_field(studio, "fill", "fill", ""));
    scrub(studio.workspace(), 1);
    studio.finish_tasks();
    scrub(studio.workspace(), 0.51);
    const std::shared_ptr<Task> task = studio.tasks().at(playback_task);
    studio.slice_ended(task, task->advance([] { return false; }));
    EXPECT_NEAR(studio.workspace().playback().now().time, 0.49, 0.021);
    EXPECT_FALSE(studio.frame().solids.empty());
    studio.finish_tasks();
    freebody::Run run(studio.workspace().setup().model);
    ASSERT_TRUE(run.play_to(0.51));
    EXPECT_EQ(studio.workspace().playback().now().bodies, run.snapshot().bodies);
}

TEST(Scrubbing, AFilmThinsItselfOutAndForgets) {
    freebody::Run run(studio_of(drifting).workspace().setup().model, SolverChoice::stepped);
    SnapshotCache film(20 * (sizeof(BodyState) + sizeof(Vec3)));
    while (run.time() < 10 && run.step()) film.offer(run.simulation());
    std::map<double, double> places;
    for (int frame = 0; frame < 600; ++frame) {
        const Snapshot& still = *film.latest_by(frame / 60.0);
        EXPECT_NEAR(frame / 60.0 - still.time, 0.55, 0.551);
        places[still.time] = still.bodies[0].pose.position.x;
    }
    EXPECT_LE(places.size(), 20);
    for (const auto& [time, x] : places) EXPECT_NEAR(x, 2 * time, 1e-9);
    film.forget_from(4);
    EXPECT_LT(film.latest_by(10)->time, 4);
}

struct Showpiece {
    explicit Showpiece(const std::string& name)
        : setup(compile(load_scene("showpieces/" + name).scene)), run(setup.model) {}

    const Snapshot& at(double time) {
        EXPECT_TRUE(run.play_to(time));
        return run.snapshot(Detail::links);
    }

    /// Of the bodies that move, at the end.
    std::vector<Vec3> last_places() {
        std::vector<Vec3> places;
        const Snapshot& now = at(setup.duration);
        for (std::size_t i = 0; i < now.bodies.size(); ++i) {
            if (setup.model->bodies[i].active) places.push_back(now.bodies[i].pose.position);
        }
        return places;
    }

    Setup setup;
    Run run;
};

TEST(Showpieces, AreInTheGallery) {
    Studio studio = studio_of(drifting);
    for (const char* name : {"wrecking-ball", "dominoes", "galton-board", "gas"})
        EXPECT_NE(find_field(gallery_panel(studio.workspace()), "showpieces/" + std::string(name)), nullptr) << name;
    ASSERT_TRUE(set_field(studio, "gallery", "showpieces/gas", ""));
    EXPECT_EQ(studio.workspace().setup().title, "A gas of elastic balls");
}

TEST(Showpieces, TheWallStandsUntilTheBallComesAndThenFalls) {
    Showpiece wall("wrecking-ball");
    const auto moved = [&](double time, double metres) {
        const Snapshot& now = wall.at(time);
        int count = 0;
        for (std::size_t i = 2; i < now.bodies.size(); ++i)
            count += length(now.bodies[i].pose.position - wall.setup.model->bodies[i].pose.position) > metres ? 1 : 0;
        return count;
    };
    EXPECT_EQ(moved(1, 0.005), 0);
    EXPECT_GT(moved(5, 0.5), 150);
}

TEST(Showpieces, EveryDominoFalls) {
    const std::vector<Vec3> places = Showpiece("dominoes").last_places();
    ASSERT_EQ(places.size(), 1000);
    for (const Vec3& place : places) EXPECT_NEAR(place.y, 0.015, 0.01);
}

// A normal distribution has 68% within one standard deviation, and a kurtosis of 3. A flat one has 58% and 1.8.
TEST(Showpieces, TheGaltonBoardsHeapsFormABell) {
    const std::vector<Vec3> places = Showpiece("galton-board").last_places();
    ASSERT_EQ(places.size(), 400);
    std::array<double, 5> moments{};
    for (const Vec3& place : places) {
        EXPECT_LT(place.y, 1);
        for (int power = 1; power <= 4; ++power) moments[power] += std::pow(place.x, power) / 400;
    }
    const double deviation = std::sqrt(moments[2]);
    // Each within three standard errors of 400 draws: the mean, the skewness and the kurtosis.
    EXPECT_NEAR(moments[1] / deviation, 0, 3 * std::sqrt(1.0 / 400));
    EXPECT_NEAR(moments[3] / std::pow(deviation, 3), 0, 3 * std::sqrt(15.0 / 400));
    EXPECT_NEAR(moments[4] / std::pow(deviation, 4), 3, 3 * std::sqrt(24.0 / 400));
    const auto within =
        std::count_if(places.begin(), places.end(), [&](const Vec3& at) { return std::abs(at.x) < deviation; });
    EXPECT_NEAR(static_cast<double>(within) / 400, 0.683, 0.07);
}

TEST(Showpieces, TheGasKeepsItsEnergyForAMinuteAndSharesItOut) {
    Showpiece gas("gas");
    const double given = 250 * 0.1 / 2;
    for (int i = 0; i < 60 * 70; ++i) ASSERT_NEAR(gas.at(i / 70.0).energy.kinetic, given, 1e-4 * given) << i;
    const Snapshot& now = gas.at(60);
    double blue = 0;
    for (std::size_t i = 256; i < 506; ++i) blue += 0.1 * dot(now.bodies[i].velocity, now.bodies[i].velocity) / 2;
    EXPECT_NEAR(blue / given, 0.5, 0.06);
    for (const Vec3& place : gas.last_places())
        EXPECT_TRUE(std::abs(place.x) < 1.5 && std::abs(place.y - 1) < 1 && std::abs(place.z) < 0.5);
}

}  // namespace
}  // namespace freebody::test
