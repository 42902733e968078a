#include "island/replay.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "instruments/instrumented_mode.hpp"
#include "island/visit.hpp"
#include "scene/edit/amend.hpp"
#include "scene/number.hpp"
#include "viewport/pointing.hpp"
#include "weather/forecaster.hpp"
#include "workspace/playback.hpp"
#include "workspace/shown_weather.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

using Object = Value::Object;
using List = Value::List;

struct Naming {
    std::string body;
    std::string noun;
    std::string color;
};

Naming naming_of(Falling kind) {
    const std::array<Naming, 5> all{{{"drop", "a raindrop", "#5b9be0"},
                                     {"flake", "a snowflake", "#b9d3ee"},
                                     {"leaf", "a leaf", "#cf4f2a"},
                                     {"petal", "a petal", "#f2a0c0"},
                                     {"drop", "a drop of spray", "#5b9be0"}}};
    return all.at(static_cast<std::size_t>(kind));
}

Value text(std::string words) { return {std::move(words)}; }

Value body_for(const Birth& birth, const Naming& naming) {
    const Specimen& own = birth.specimen;
    const bool flat = birth.kind == Falling::leaf || birth.kind == Falling::petal;
    Value body{Object{{"name", text(naming.body)},
                      {"shape", text(flat ? "cylinder" : "sphere")},
                      {"radius", {own.size / 2}},
                      {"position", list_of(birth.position)},
                      {"velocity", list_of(birth.velocity)},
                      {"mass", {own.mass}},
                      {"rotates", {false}},
                      {"drag", {own.drag}},
                      {"area", {own.area}},
                      {"color", text(naming.color)}}};
    if (flat) {
        body.set("length", {own.size / 50});
        body.set("rotation", list_of({-60, 20, 0}));
    }
    return body;
}

Value lift_for(const Specimen& own, const std::string& body, double weight) {
    const double step = 2 * pi / steps_in_a_flutter;
    const std::string phase = "(" + format_number(own.flutter * step * ticks_a_second) + "*t + " +
                              format_number(own.first_phase * step) + ")";
    const auto wave = [&](double share, const char* name) {
        return "(" + format_number(weight * share) + ")*" + name + phase;
    };
    List force;
    for (int axis = 0; axis < 3; ++axis)
        force.push_back(text(wave(own.sway[axis], "cos") + " + " + wave(own.swerve[axis], "sin")));
    return {Object{{"name", text("lift")}, {"type", text("push")}, {"body", text(body)}, {"force", {force}}}};
}

Scene scene_for(const Birth& birth, const World& world, const std::string& title, double duration) {
    const Naming naming = naming_of(birth.kind);
    const Object air{{"density", {world.air.density}}, {"wind", list_of(world.air.wind)}, {"resistance", {true}}};
    Scene scene{{Object{{"freebody", {format_version}},
                        {"title", text(title)},
                        {"world",
                         {Object{{"gravity", list_of(world.gravity)},
                                 {"duration", {duration}},
                                 {"force_scale", {world.force_scale}},
                                 {"air", {air}}}}},
                        {"bodies", {List{body_for(birth, naming)}}},
                        {"instruments", {List{Value{Object{{"type", text("forces")}}}}}},
                        {"graphs", {List{Value{Object{{"y", {List{text(naming.body + ".speed")}}}}}}}}}}};
    if (birth.specimen.flutter != 0 && world.air.density > 0)
        scene.root.set("effectors",
                       {List{lift_for(birth.specimen, naming.body, -world.gravity.y * birth.specimen.mass)}});
    return scene;
}

std::string account_of(const Specimen& own, const World& world) {
    std::string words = "Its mass is " + format_rounded(own.mass * 1e6, 3) + " mg, and its drag coefficient " +
                        format_rounded(own.drag, 3) + ".";
    const double braking = braking_of(own, world.air);
    if (!(braking > 0)) return words;
    const double terminal = std::sqrt(length(world.force_scale * world.gravity) / braking);
    words += " Drag grows as the square of its speed through the air, and balances its weight at " +
             format_rounded(terminal, 3) + " m/s.";
    return own.flutter == 0 ? words : words + " A sideways lift that swings to and fro makes it flutter.";
}

class ReplayMode final : public InstrumentedMode {
public:
    ModeKind kind() const override { return ModeKind::replay; }

    const Layout& layout() const override {
        static const Layout layout{{"replay", "instruments", "graphs", "data", "readings"}};
        return layout;
    }

    void back_out(Workspace& workspace) const override { workspace.go({GoBack{}}); }
    std::string hint(const Workspace& /*unused*/) const override { return "Space plays it on  ·  Esc goes back"; }
};

}  // namespace

std::string in_words(const Particle& particle) {
    return naming_of(particle.kind).noun + " of " +
           (particle.size < 0.01 ? format_rounded(particle.size * 1e3, 2) + " mm"
                                 : format_rounded(particle.size * 100, 2) + " cm");
}

void begin_replay(Workspace& workspace, const Particle& particle) {
    const std::optional<Birth> birth = forecaster_of(workspace).birth_of(particle.id);
    if (!birth) return;
    World world = workspace.setup().model->world;
    world.air.wind = weather_state_of(workspace)->wind;
    const double age = std::min(workspace.playback().now().time, birth->landed) - birth->time;
    std::string title = in_words(particle);
    title[0] = 'A';
    Scene scene = scene_for(*birth, world, title, std::max(std::ceil(age + 1), 4.0));
    scene.root.set("notes", text(account_of(birth->specimen, world)));
    workspace.playback().pause();
    workspace.part<Visit>().pointed.reset();
    const auto look_closely = [age, size = birth->specimen.size](Workspace& opened) {
        opened.viewpoint().moved = Orbit{{}, 24 * size};
        follow_body(opened, 0);
        scrub(opened, age);
    };
    workspace.go({OpenScene{std::move(scene), "", ModeKind::replay, look_closely}});
}

const Mode& replay_mode() {
    static const ReplayMode mode;
    return mode;
}

Panel replay_panel(const Workspace& workspace) {
    Field back = action_field(workspace, "back");
    back.label = "Go back (Esc)";
    back.primary = true;
    const Setup& setup = workspace.setup();
    return {{{"", {note_row("title", setup.title, true), note_row("words", setup.notes), {"", {back}}}}}};
}

}  // namespace freebody
