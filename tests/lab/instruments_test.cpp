// What the instruments work out: free bodies, accounts, gates, recordings and curves.

#include <gmock/gmock.h>

#include <cmath>

#include "lab/curve_recorder.hpp"
#include "lab/curves.hpp"
#include "lab/figures.hpp"
#include "lab/free_body.hpp"
#include "lab/recording.hpp"
#include "lab/run.hpp"

namespace freebody {
namespace {

using Part = Holding::Part;
using testing::ElementsAre;

class Rig {
public:
    explicit Rig(const std::string& keys) : Rig(read_scene(R"({"freebody": 2, )" + keys + "}").scene) {}
    explicit Rig(const Scene& scene)
        : setup(std::make_shared<const freebody::Setup>(compile(scene))),
          run_(Script{.model = setup->model, .totals = true}) {}

    Snapshot at(double time) {
        EXPECT_TRUE(run_.play_to(time));
        return run_.snapshot(Detail::totals);
    }

    std::vector<Holding> account(const Bars& bars, double time) {
        const Snapshot start = at(0);
        return account_of(bars, *setup->model, start, at(time));
    }

    template <class Watcher>
    void show_to(Watcher& watcher) {
        run_.reset();
        while (run_.step() && watcher.watch(run_.simulation())) {
        }
    }

    Recording recording() {
        Recorder recorder(*setup->model, *setup->instruments, setup->duration);
        show_to(recorder);
        return recorder.so_far();
    }

    Curves curves(const std::string& x, const std::string& y) {
        CurveRecorder recorder(setup, {parse_column(*setup, x), parse_column(*setup, y)}, setup->duration);
        show_to(recorder);
        return recorder.curves();
    }

    std::shared_ptr<const freebody::Setup> setup;

private:
    freebody::Run run_;
};

double sum_of(const std::vector<Holding>& lines, Part part, int axis = no_axis) {
    double sum = 0;
    for (const Holding& line : lines) sum += line.part == part && line.axis == axis ? line.value : 0;
    return sum;
}

/// A block of 2 kg, 0.2 m high, slides down a slope of 30°.
const std::string sliding_block = R"("world": {"duration": 1}, "bodies": [
    {"name": "ramp", "shape": "ramp", "angle": 30, "length": 10, "active": false},
    {"name": "block", "shape": "box", "size": [0.6, 0.2, 0.3], "mass": 2, "on": "ramp", "friction": 0.25}])";

TEST(EnergyBars, OfAHeapShowTheHeatThatItsReadingDoes) {
    std::string bodies = R"("bodies": [{"name": "floor", "shape": "ground", "friction": 0.5})";
    for (int i = 0; i < 70; ++i) {
        bodies += R"(, {"name": "b)" + std::to_string(i) +
                  R"(", "shape": "box", "size": [0.2, 0.2, 0.2], "rotation": [10, 20, 30], "position": [)" +
                  std::to_string(0.4 * (i % 5) + 0.002 * i) + ", " + std::to_string(0.3 + 0.08 * i) + "]}";
    }
    Rig heap(bodies + "]");
    const double heat = sum_of(heap.account({}, 2), Part::thermal);
    const Snapshot now = heap.at(2);
    ASSERT_FALSE(now.exact);
    EXPECT_NEAR(heat, now.energy.thermal, 1e-3 * now.energy.thermal);
}

/// A cart of 1 kg at 3 m/s meets one of 2 kg at t = 0.5 s.
const std::string carts = R"("world": {"duration": 1}, "bodies": [{"name": "floor", "shape": "ground"},
    {"name": "a", "shape": "box", "size": [0.5, 0.2, 0.2], "position": [-2, 0.1], "velocity": [3, 0], "restitution": 0},
    {"name": "b", "shape": "box", "size": [0.5, 0.2, 0.2], "position": [0, 0.1], "mass": 2}])";

/// It falls 4.9 m in 1 s, and leaves the floor at 4.9 m/s.
const std::string ball_over_floor = R"("world": {"duration": 1.8}, "bodies": [{"name": "floor", "shape": "ground"},
    {"name": "ball", "shape": "sphere", "radius": 0.1, "position": [0, 5], "velocity": [2, 0], "restitution": 0.5}])";

TEST(FreeBody, HasOneForceForEachCauseAtItsPointOfAction) {
    Rig rig(sliding_block);
    const Snapshot now = rig.at(0.5);
    const std::vector<Force> forces = free_body(*rig.setup->model, now, 1);
    std::vector<std::string> words;
    words.reserve(forces.size());
    for (const Force& force : forces) words.push_back(force_in_words(force, *rig.setup, now));
    ASSERT_THAT(words, ElementsAre("weight, from Earth", "normal, from ramp", "friction, from ramp"));
    const double normal = 19.6 * std::cos(pi / 6);
    EXPECT_NEAR(length(forces[1].force), normal, 1e-8);
    EXPECT_NEAR(length(forces[2].force), 0.25 * normal, 1e-8);
    // Friction's torque about the centre, μN·h/2, is met by the normal force acting μ·h/2 downhill.
    const Vec3 point = to_local(now.bodies[1].pose, forces[1].point);
    EXPECT_NEAR(length(point - Vec3{0.025, -0.1, 0}), 0, 1e-8);
    const Partner partner = partner_of(forces[2], *rig.setup, now);
    EXPECT_EQ(partner.on, "ramp");
    EXPECT_EQ(partner.force, -forces[2].force);
    EXPECT_EQ(partner_of(forces[0], *rig.setup, now).on, "Earth");
}

TEST(FreeBody, TorquesBalanceOnABeam) {
    Rig rig(R"("bodies": [{"name": "beam", "shape": "box", "size": [4, 0.1, 0.1], "mass": 5, "position": [2, 0]}],
        "links": [{"name": "pin", "type": "hinge", "bodies": ["beam"], "at": [0, 0, 0]},
                  {"name": "cable", "type": "rope", "ends": [[0, 3], {"body": "beam", "at": [2, 0]}]}])");
    const Snapshot now = rig.at(1);
    const std::vector<Force> forces = free_body(*rig.setup->model, now, 0);
    ASSERT_EQ(forces.size(), 3);
    EXPECT_NEAR(torque_about(forces[0], now, {}).z, -98, 1e-7);
    EXPECT_NEAR(torque_about(forces[1], now, {}).z, 0, 1e-7);
    EXPECT_NEAR(torque_about(forces[2], now, {}).z, 98, 1e-7);
    EXPECT_NEAR(length(forces[2].force), 98 / (4 * 0.6), 1e-7);
}

TEST(Accounts, PutWorkInsideOrOutsideAsTheSystemIsChosen) {
    Rig rig(sliding_block);
    const double distance = 9.8 * (0.5 - 0.25 * std::cos(pi / 6)) / 2;
    const double released = 19.6 * 0.5 * distance;
    const double rubbed = 0.25 * 19.6 * std::cos(pi / 6) * distance;
    const std::vector<Holding> all = rig.account({}, 1);
    EXPECT_NEAR(sum_of(all, Part::kinetic), released - rubbed, 1e-7);
    EXPECT_NEAR(sum_of(all, Part::thermal), rubbed, 1e-7);
    EXPECT_NEAR(sum_of(all, Part::crossed), 0, 1e-7);

    std::vector<Holding> alone = rig.account({.bodies = {1}, .with_earth = false}, 1);
    EXPECT_NEAR(sum_of(alone, Part::total), released - rubbed, 1e-7);
    EXPECT_NEAR(line_in(alone, {Part::crossed, no_axis, Cause::weight}).value, released, 1e-7);
    EXPECT_NEAR(line_in(alone, {Part::crossed, no_axis, Cause::friction, 0}).value, -rubbed, 1e-7);
}

TEST(Accounts, OfAStickyCollision) {
    Rig rig(carts);
    EXPECT_NEAR(sum_of(rig.account({}, 1), Part::kinetic), 1.5, 1e-9);
    EXPECT_NEAR(sum_of(rig.account({}, 1), Part::thermal), 3, 1e-9);
    const std::vector<Holding> both = rig.account({Conserved::momentum}, 1);
    EXPECT_NEAR(sum_of(both, Part::total, 0), 3, 1e-9);
    EXPECT_NEAR(sum_of(both, Part::crossed, 0), 0, 1e-9);
    std::vector<Holding> one = rig.account({Conserved::momentum, {1}}, 1);
    EXPECT_NEAR(line_in(one, {Part::crossed, 0, Cause::normal, 2}).value, -2, 1e-9);
    EXPECT_NEAR(centre_of(*rig.setup->model, rig.at(1), members_of(*rig.setup->model, {})).position.x, -2.0 / 3 + 1,
                1e-9);
}

TEST(Accounts, BalanceInEveryLabForEverySystem) {
    for (const BuiltIn& lab : built_in_scenes()) {
        if (lab.id.starts_with("showpieces/")) continue;  // too many bodies to go through
        Rig rig(load_scene(lab.id).scene);
        const Model& model = *rig.setup->model;
        const Snapshot start = rig.at(0);
        const Snapshot now = rig.at(0.83 * rig.setup->duration);
        if (!now.exact) continue;
        std::vector<Bars> systems{{}, {.with_earth = false, .with_springs = false}};
        for (int body = 0; body < std::ssize(model.bodies); ++body) systems.push_back({.bodies = {body}});
        for (Bars bars : systems) {
            for (const Conserved of : {Conserved::energy, Conserved::momentum, Conserved::angular_momentum}) {
                bars.of = of;
                bars.about = {1, 2, 0};
                const std::vector<Holding> lines = account_of(bars, model, start, now);
                double scale = 1e-3;
                for (const Holding& line : lines) scale = std::max(scale, std::abs(line.value));
                for (const int axis : {no_axis, 0, 1, 2}) {
                    EXPECT_NEAR(sum_of(lines, Part::total, axis),
                                sum_of(lines, Part::start, axis) + sum_of(lines, Part::crossed, axis) +
                                    sum_of(lines, Part::held, axis),
                                1e-6 * scale)
                        << lab.id << ", account " << static_cast<int>(of) << " of "
                        << testing::PrintToString(bars.bodies);
                }
            }
        }
    }
}

TEST(Photogate, TimesAFallingBallsDiameter) {
    Rig rig(R"("world": {"duration": 2}, "bodies": [{"name": "ball", "shape": "sphere", "radius": 0.01}],
        "instruments": [{"type": "photogate", "position": [0, -10]}, {"type": "photogate", "position": [0.011, -10]}])");
    const Recording recording = rig.recording();
    ASSERT_EQ(recording.records[0].passages.size(), 1);
    const Passage& passage = recording.records[0].passages[0];
    const double enters = std::sqrt(9.99 / 4.9);
    const double leaves = std::sqrt(10.01 / 4.9);
    EXPECT_NEAR(passage.enters, enters, 1e-10);
    EXPECT_NEAR(passage.leaves.value_or(0), leaves, 1e-10);
    EXPECT_NEAR(passage.speed, 0.02 / (leaves - enters), 1e-6);
    EXPECT_TRUE(recording.records[1].passages.empty());
}

TEST(Photogate, SeesATurnedBoxByItsCorners) {
    const Pose diamond{{}, rotation_about({0, 0, 1}, pi / 4)};
    EXPECT_TRUE(blocks({{0.7, 0, 5}}, Box{}, diamond));
    EXPECT_FALSE(blocks({{0.71, 0, 5}}, Box{}, diamond));
    EXPECT_FALSE(blocks({{0.4, 0.4, 0}}, Box{}, diamond));
}

TEST(Recording, FlashesAtEvenTimesInTheChosenFrame) {
    Rig rig(
        carts +
        R"(, "instruments": [{"type": "strobe", "bodies": ["b"], "interval": 0.25}, {"type": "frame", "body": "a"}])");
    const Recording recording = rig.recording();
    std::vector<double> places;
    for (const Exposure& flash : recording.records[0].exposures) places.push_back(flash.poses[0].position.x);
    EXPECT_THAT(places, testing::Pointwise(testing::DoubleNear(1e-9), {2.0, 1.25, 0.5, 0.5, 0.5}));
}

TEST(Curves, JumpAtAnImpactAndGiveItsSlopeAndArea) {
    const Curves curves = Rig(ball_over_floor).curves("t", "ball.vy");
    const Curve curve(curves, 0, 1);
    const std::vector<ChartPoint> points = curve.points(0, 1.8);
    const auto jump =
        std::adjacent_find(points.begin(), points.end(), [](const auto& a, const auto& b) { return a.x == b.x; });
    ASSERT_NE(jump, points.end());
    EXPECT_NEAR(jump[0].x, 1, 1e-9);
    EXPECT_NEAR(jump[0].y, -9.8, 1e-8);
    EXPECT_NEAR(jump[1].y, 4.9, 1e-8);
    for (const double time : {0.0, 0.9999, jump->x, 1.0001, 1.8})
        EXPECT_NEAR(curve.slope_at(time).value_or(0), -9.8, 1e-6) << time;
    // The area under a velocity is the displacement: from 5 − 4.9/4 to 0.1 + 4.9/4.
    EXPECT_NEAR(curve.area(0.5, 1.5), -2.45, 1e-8);
}

TEST(Curves, ResolveABriefPulseInALongRun) {
    // The cart meets a stiff pad for π√(m/k) = 3 ms in 20 s. The impulse is 2mv, and the work going in is mv²/2.
    Rig rig(
        R"("world": {"gravity": 0, "duration": 20}, "effectors": [{"name": "pad", "type": "pad", "size": [1, 1], "stiffness": 1e6}],
        "bodies": [{"name": "cart", "shape": "sphere", "radius": 0.1, "position": [0, 7.1], "velocity": [0, -1]}])");
    const Curves against_time = rig.curves("t", "cart.F.pad.y");
    EXPECT_NEAR(Curve(against_time, 0, 1).area(0, 20), 2, 1e-5);
    const Curves against_place = rig.curves("cart.y", "cart.F.pad.y");
    const Curve curve(against_place, 0, 1);
    EXPECT_NEAR(curve.area(0, 7 + pi / 2000), -0.5, 1e-5);
    EXPECT_NEAR(curve.slope_at(7.001).value_or(0), -1e6, 1);
}

TEST(Curves, StayFewAndInOrderHoweverManyTheEvents) {
    const Curves curves = Rig(R"("world": {"duration": 40}, "bodies": [{"name": "floor", "shape": "ground"},
        {"name": "ball", "shape": "sphere", "radius": 0.1, "position": [0, 0.1002], "restitution": 1}])")
                              .curves("t", "ball.vy");
    EXPECT_LT(curves.times.size(), 3500);
    EXPECT_TRUE(std::is_sorted(curves.times.begin(), curves.times.end()));
    EXPECT_EQ(curves.times.back(), 40);
}

TEST(Curves, HaveNoSlopeWhereXStandsStillAndHideRounding) {
    const Curves still = Rig(ball_over_floor).curves("ball.z", "ball.y");
    EXPECT_FALSE(Curve(still, 0, 1).slope_at(0.5));
    EXPECT_THAT(Rig(sliding_block).curves("t", "block.wz").values[1], testing::Each(0));
}

TEST(Figures, KeepTheirZerosAndStayShort) {
    EXPECT_EQ(reading_text(-9.8, "m/s²", 3), "−9.80 m/s²");
    EXPECT_EQ(reading_text(29.996, "°", 4), "30.00°");
    EXPECT_EQ(figures_text(0.05, 2), "0.050");
    EXPECT_EQ(figures_text(12345, 3), "12300");
    EXPECT_EQ(figures_text(-1.4e10, 3), "−1.40×10¹⁰");
    EXPECT_EQ(figures_text(2e-12, 3), "2.00×10⁻¹²");
    EXPECT_EQ(reading_text(6.14e-6, "N", 3), "6.14×10⁻⁶ N");
    EXPECT_EQ(figures_text(8e9, 1), "8×10⁹");
}

}  // namespace
}  // namespace freebody
