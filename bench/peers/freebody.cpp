// Freebody, through the same Run that the window and the command line use, with no setting touched.

#include "lab/run.hpp"
#include "peers/race.hpp"
#include "physics/cores.hpp"

namespace peers {
namespace {

namespace fb = freebody;

fb::Vec3 to(Vec v) { return {v.x, v.y, v.z}; }
Vec from(const fb::Vec3& v) { return {v.x, v.y, v.z}; }

fb::Shape shape_of(const Body& body) {
    if (is_can(body)) return fb::Cylinder{body.radius, 2 * body.half.z};
    return body.radius > 0 ? fb::Shape(fb::Sphere{body.radius}) : fb::Box{to(2 * body.half)};
}

std::shared_ptr<const fb::Model> model_of(const Scene& scene) {
    fb::Model model{.world = {.gravity = {0, -scene.gravity, 0}, .sleep = false}};
    for (const Body& body : scene.bodies) {
        const fb::Shape shape = shape_of(body);
        if (scene.mount == Mount::rail && body.mass > 0)
            model.links.push_back({fb::Rail{static_cast<int>(model.bodies.size())}});
        model.bodies.push_back({.shape = shape,
                                .pose = {to(body.start.pos), {body.start.rot.w, to(body.start.rot.v)}},
                                .velocity = to(body.start.vel),
                                .spin = to(body.start.spin),
                                .mass = body.mass,
                                .inertia = inertia_of(shape, body.mass, false),
                                .active = body.mass > 0,
                                .friction = fb::Friction{scene.friction, scene.friction},
                                .restitution = scene.restitution});
    }
    if (scene.mount == Mount::hinge) model.links.push_back({fb::Hinge{}});
    for (const auto& [a, b] : scene.rods) model.links.push_back({fb::Rod{{fb::Anchor{a}, fb::Anchor{b}}}});
    return std::make_shared<const fb::Model>(std::move(model));
}

/// As a scene file, for bench/browser.
void print(const Crowd& crowd) {
    std::printf(R"({"freebody": 2, "world": {"duration": %g, "sleep": false}, "bodies": [)", crowd.steps * frame_step);
    for (int i = 0; const Body& body : crowd.scene.bodies) {
        std::printf(R"(%s{"name": "b%d", "friction": %g, )", i > 0 ? ", " : "", i, crowd.scene.friction);
        ++i;
        const Vec size = 2 * body.half;
        if (is_can(body))
            std::printf(R"("shape": "cylinder", "radius": %g, "length": %g, )", body.radius, size.z);
        else if (body.radius > 0)
            std::printf(R"("shape": "sphere", "radius": %g, )", body.radius);
        else
            std::printf(R"("shape": "box", "size": [%g, %g, %g], )", size.x, size.y, size.z);
        if (body.mass > 0)
            std::printf(R"("mass": %g, )", body.mass);
        else
            std::printf(R"("active": false, )");
        const auto& [at, turn, velocity, spin] = body.start;
        const Vec x = rotate(turn, {1, 0, 0}), y = rotate(turn, {0, 1, 0}), z = rotate(turn, {0, 0, 1});
        const Vec angles = (1 / degree) * Vec{std::atan2(y.z, z.z), std::asin(-x.z), std::atan2(x.y, x.x)};
        std::printf(R"("position": [%g, %g, %g], "rotation": [%g, %g, %g]})", at.x, at.y, at.z, angles.x, angles.y,
                    angles.z);
    }
    std::printf(R"(], "links": [)");
    for (int i = 0; const auto& [a, b] : crowd.scene.rods)
        std::printf(R"(%s{"type": "rod", "ends": ["b%d", "b%d"]})", i++ > 0 ? ", " : "", a, b);
    std::puts("]}");
}

/// The solver chooses its own steps. The benchmark's only say when it is read.
class FreebodyWorld : public World {
public:
    FreebodyWorld(const Scene& scene, const Settings& settings) : dt_(settings.dt), run_(model_of(scene)) {
        fb::set_solver_threads(settings.threads);
    }

    void step() override { ++steps_; }

    State state(int body) const override {
        const fb::BodyState& state = now().bodies[body];
        const fb::Quat& rotation = state.pose.rotation;
        return {from(state.pose.position), {rotation.w, from(rotation.v)}, from(state.velocity), from(state.spin)};
    }

    std::optional<double> impacts() const override { return now().collisions; }

private:
    const fb::Snapshot& now() const {
        if (run_.play_to(dt_ * steps_)) return run_.snapshot(fb::Detail::motion);
        std::fputs("freebody: the run failed\n", stderr);
        std::exit(1);
    }

    double dt_;
    int steps_ = 0;
    mutable fb::Run run_;
};

}  // namespace
}  // namespace peers

int main(int argc, char** argv) {
    if (argc == 4 && std::string(argv[1]) == "print") {
        const auto crowd = peers::crowd_called(argv[2], peers::parse_count(argv[3], 12000));
        if (crowd) peers::print(*crowd);
        return crowd ? 0 : 2;
    }
    if (const char* lanes = std::getenv("FREEBODY_LANES")) freebody::set_solver_lanes(peers::parse_count(lanes, 8));
    const std::string version = "freebody-" + std::to_string(freebody::solver_lanes()) + "-lanes";
    return peers::run_main({version, peers::frame_step, true, {}, peers::make<peers::FreebodyWorld>, true}, argc, argv);
}
