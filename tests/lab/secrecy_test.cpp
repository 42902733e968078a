// What an assignment compiles to, and how it may be edited, tells nobody a hidden value.
#include <gmock/gmock.h>

#include "lab/assigning.hpp"
#include "lab/run.hpp"
#include "lab/sweep.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/excerpt.hpp"
#include "scene/edit/guard.hpp"
#include "scene/edit/parameters.hpp"
#include "scene/edit/restructure.hpp"
#include "scene/graphs.hpp"
#include "scene/instruments.hpp"
#include "scene/lesson.hpp"
#include "support/sliders.hpp"

namespace freebody::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// `m` and `theta` are drawn, and `field`, `g` and `twice` are made from them.
Scene mystery_for(const std::string& student) {
    Scene scene = read_scene(R"json({"freebody": 2,
        "parameters": {"m": {"value": "2 kg", "min": 1, "max": 3}, "theta": {"value": "20 deg", "min": 10, "max": 30},
                       "twice": "2*m", "field": "m*4", "k": {"value": 0.5, "min": 0, "max": "10*m"}},
        "world": {"gravity": "field", "duration": "sqrt(m)"},
        "view": {"distance": "5*m"},
        "bodies": [{"name": "ramp", "shape": "ramp", "angle": "theta", "length": 4},
                   {"name": "cart", "shape": "box", "size": [0.2, 0.2, 0.2], "mass": "m", "on": "ramp"},
                   {"name": "ball", "shape": "sphere", "radius": 0.5, "position": [9, 0], "mass": "m - k"}],
        "instruments": [{"type": "strobe", "interval": "m/10"}, {"type": "ruler", "ends": [[0, 0], ["2*m", 0]]}],
        "graphs": [{"y": "cart.x", "to": "m/2"}],
        "lesson": {"picture": "m/2", "stage": {"from": ["-m*1", 0], "to": [1, "twice*1"]}},
        "assignment": {"seed": "TEST1", "locked": false, "readings": ["cart.x"],
                       "hidden": [{"parameter": "m"}, {"parameter": "theta"}]}})json")
                      .scene;
    set_student(scene, student);
    return scene;
}

std::string refusal_of(const std::function<void()>& work) {
    try {
        work();
        return "";
    } catch (const BadInput& bad) {
        return describe("", bad.problems());
    }
}

TEST(Secrecy, OnlyThePhysicsDiffersFromOneStudentToTheNext) {
    const auto ada = compile(mystery_for("Ada Lovelace"));
    const auto bo = compile(mystery_for("Bo"));
    EXPECT_EQ(ada.model->bodies[1].mass, 2.7313);
    EXPECT_NE(bo.model->bodies[1].mass, 2.7313);
    EXPECT_EQ(ada.view, bo.view);
    EXPECT_EQ(ada.parameters, bo.parameters);
    EXPECT_EQ(*ada.instruments, *bo.instruments);
    EXPECT_EQ(*ada.graphs, *bo.graphs);
    EXPECT_EQ(ada.lesson->picture, bo.lesson->picture);
    // Long enough, and wide enough, for the heaviest.
    EXPECT_EQ(ada.duration, std::sqrt(3.0));
    EXPECT_EQ(ada.lesson->stage->from, (Vec3{-3, 0, 0}));
    EXPECT_EQ(ada.lesson->stage->to, (Vec3{1, 6, 0}));
}

TEST(Secrecy, NoTypedTextCanNameAHiddenValue) {
    Scene scene = mystery_for("Ada Lovelace");
    const auto setup = compile(scene);
    for (const char* text :
         {"m", "100*m", "'m'/10", "ｍ*2", "twice", "g", "0*field + 0.1", "sin(theta)", "min(m, 1)"}) {
        EXPECT_THAT(refusal_of([&] { set_parameter(scene, "k", text); }), HasSubstr("is hidden")) << text;
        EXPECT_THAT(refusal_of([&] { Sweep(scene).vary("k", "0", text, "1"); }), HasSubstr("is hidden")) << text;
        EXPECT_THAT(refusal_of([&] { parse_column(setup, text); }), HasSubstr("is hidden")) << text;
        EXPECT_THAT(refusal_of([&] { evaluate_value(setup, text, dimensions::time); }), HasSubstr("is hidden")) << text;
        for (const Path& path : {Path{"world", "duration"}, Path{"bodies", 2, "position", 0}, Path{"parameters", "q"},
                                 Path{"parameters", "k", "min"}, Path{"bodies", 2, "radius"}}) {
            Scene edited = scene;
            make_at(edited.root, path) = {std::string(text)};
            EXPECT_THAT(refusal_of([&] { compile_edit(scene, setup, edited); }), HasSubstr("is hidden")) << text;
        }
    }
    EXPECT_THAT(refusal_of([&] { set_parameter(scene, "twice", "1"); }), HasSubstr("is hidden"));
    EXPECT_EQ(evaluate_value(setup, "2 m", dimensions::length), 2);  // the unit
}

TEST(Secrecy, WhatIsRefusedOrWarnedOfIsTheSameForEveryStudent) {
    // The ball has no mass once k reaches m, and meets the post once k reaches 1.5 - m / 2. Both limits depend on m.
    const auto outcome = [](const std::string& student, double k) {
        Scene scene = mystery_for(student);
        scene.root.find("bodies")->list()->push_back(read_scene(R"({"freebody": 2, "bodies": [{"name": "post",
            "shape": "sphere", "radius": 0.5, "position": ["11.5 - k - m/2", 0], "active": false}]})")
                                                         .scene.root.elements_at("bodies")[0]);
        Scene changed = scene;
        set_parameter(changed, "k", k);
        std::string warnings;
        const std::string refusal =
            refusal_of([&] { warnings = describe("", compile_edit(scene, compile(scene), changed).warnings); });
        EXPECT_EQ(refusal.empty(), k < 1) << k << ": " << refusal;
        return refusal + warnings;
    };
    for (const double k : {0.0, 0.2, 0.4, 0.6, 0.9, 1.0, 1.5, 2.0, 2.5, 2.9, 4.0}) {
        for (const char* student : {"Bo", "Cy", "Di", "Ed"}) EXPECT_EQ(outcome(student, k), outcome("Ada Lovelace", k));
    }
    EXPECT_THAT(outcome("Bo", 1.5), HasSubstr("with some students' numbers"));
    EXPECT_THAT(outcome("Bo", 0.9), HasSubstr("overlap"));
}

TEST(Secrecy, AMessageKeepsOnlyTheFiguresThatEveryStudentGets) {
    const auto with_k = [](double k) {
        Scene scene = mystery_for("Ada Lovelace");
        set_parameter(scene, "k", k);
        return refusal_of([&] { compile(scene); });
    };
    EXPECT_THAT(with_k(3),
                AllOf(HasSubstr(R"(positive, not "m - k", which is …)"), Not(HasSubstr("2687"))));  // 2.7313 − 3
    EXPECT_THAT(with_k(-1), HasSubstr("-1 is too small"));

    Scene scene = mystery_for("Ada Lovelace");
    make_at(scene.root, {"bodies", 2, "position"}) = list_of({0, 0.1, 0});
    const auto setup = compile(scene);
    ASSERT_FALSE(setup.warnings.empty());
    EXPECT_THAT(setup.warnings[0].cause, HasSubstr("overlap by … m"));
}

TEST(Secrecy, AnEditCannotWriteOutWhatIsHidden) {
    const Scene scene = mystery_for("Ada Lovelace");
    const auto setup = compile(scene);
    const auto edited = [&](const std::function<void(Scene&)>& edit) {
        return refusal_of([&] {
            Scene next = scene;
            edit(next);
            compile_edit(scene, setup, next);
        });
    };
    const EntityId ramp{EntityType::body, 0};
    const EntityId cart{EntityType::body, 1};
    const EntityId ball{EntityType::body, 2};
    EXPECT_THAT(edited([&](Scene& s) {
                    make_at(s.root, {"world", "gravity"}) = list_of(setup.model->world.gravity);
                }),
                HasSubstr("hidden"));
    EXPECT_THAT(edited([&](Scene& s) { unseat(s, setup, cart.index); }), HasSubstr("hidden"));
    EXPECT_THAT(edited([&](Scene& s) { remove_entities(s, setup, {ramp}); }), HasSubstr("hidden"));
    EXPECT_THAT(edited([&](Scene& s) { set_parent(s, setup, ball, cart); }), HasSubstr("hidden"));
    EXPECT_THAT(refusal_of([&] { excerpt_of(scene, setup, {cart}, true); }), HasSubstr("hidden"));
    EXPECT_THAT(edited([](Scene& s) {
                    s.root.set("links", read_scene(R"({"freebody": 2, "links": [
                        {"type": "rope", "ends": ["cart", "ball"], "until": "cart.F.weight > 20"}]})")
                                            .scene.root.object()
                                            ->back()
                                            .value);
                }),
                HasSubstr("hidden"));

    EXPECT_EQ(edited([&](Scene& s) { remove_entities(s, setup, {ball}); }), "");
    EXPECT_EQ(edited([&](Scene& s) { rename_entity(s, setup, cart, "sled"); }), "");
    EXPECT_EQ(edited([&](Scene& s) { insert_excerpt(s, excerpt_of(scene, setup, {ball}, false), true); }), "");
    EXPECT_EQ(edited([](Scene& s) { make_at(s.root, {"bodies", 2, "radius"}) = {std::string("k")}; }), "");
}

std::string refusal_to_hide(const std::string& lab, const std::string& name, std::vector<std::string> readings = {}) {
    const Scene scene = load_scene(lab).scene;
    if (readings.empty()) readings = usual_readings(compile(scene));
    return refusal_of([&] { make_assignment(scene, {{{name}}, readings}); });
}

TEST(Solvability, ValuesOfWhichOnlyARatioShowsAreNamed) {
    const auto doubt = [](const std::string& lab, const std::string& first, const std::string& second,
                          const std::string& extra = "") {
        const Scene scene = load_scene(lab).scene;
        std::vector<std::string> readings = usual_readings(compile(scene));
        if (!extra.empty()) readings.push_back(extra);
        return doubt_about(scene, make_assignment(scene, {{{first}, {second}}, readings}));
    };
    EXPECT_THAT(doubt("labs/atwood", "m1", "m2"), HasSubstr(R"("m1" or "m2")"));
    EXPECT_EQ(doubt("labs/atwood", "m1", "m2", "string.tension"), "");
    EXPECT_THAT(doubt("labs/mass-on-a-spring", "m", "k"), HasSubstr(R"("m" or "k")"));
    EXPECT_EQ(doubt("labs/mass-on-a-spring", "k", "A"), "");
    // At one setting only the acceleration shows, but the hanging mass has a slider.
    EXPECT_EQ(doubt("labs/cart-and-hanging-mass", "M", "mu"), "");
}

TEST(Solvability, AMassThatMotionDoesNotDependOnIsRefusedWithReadingsThatWouldDo) {
    // In these every force on the body is in proportion to its mass, or its motion is prescribed.
    const std::set<std::string> cancelling{"labs/conical-pendulum m",
                                           "labs/free-fall M",
                                           "labs/inclined-plane m",
                                           "labs/inverse-square m",
                                           "labs/kinetic-energy m",
                                           "labs/lift m",
                                           "labs/loop m",
                                           "labs/orbits m",
                                           "labs/pendulum m",
                                           "labs/physical-pendulum m",
                                           "labs/rolling-race m",
                                           "labs/rough-floor m",
                                           "labs/skate-track m",
                                           "labs/slip-angle m",
                                           "labs/turntable m",
                                           "labs/winch m"};
    int sliders = 0;
    for (const BuiltIn& lab : built_in_scenes()) {
        if (!lab.id.starts_with("labs/")) continue;
        const auto setup = compile(load_scene(lab.id).scene);
        for (const Parameter& parameter : setup.parameters) {
            if (!moves_the_lab(lab.id, parameter)) continue;
            SCOPED_TRACE(lab.id + " " + parameter.name);
            const std::string cause = refusal_to_hide(lab.id, parameter.name);
            if (parameter.unit != "kg" && parameter.unit != "g") {
                EXPECT_EQ(cause, "");
                continue;
            }
            ++sliders;
            EXPECT_EQ(!cause.empty(), cancelling.contains(lab.id + " " + parameter.name)) << cause;
            if (cause.empty()) continue;
            const std::size_t first = cause.find('(') + 1;
            const std::string offered = cause.substr(first, cause.find_first_of(",)", first) - first);
            EXPECT_EQ(refusal_to_hide(lab.id, parameter.name, {offered}), "") << cause;
        }
    }
    EXPECT_GE(sliders, 37);
}

TEST(Solvability, CountsWhatASliderOrAProbeCanShow) {
    EXPECT_THAT(refusal_to_hide("labs/atwood", "m2", {"blue.x", "string.length"}),
                HasSubstr("Position (blue.y, red.y)"));
    EXPECT_EQ(refusal_to_hide("labs/pressure-with-depth", "rho"), "");
    const Scene scene = read_scene(R"({"freebody": 2,
        "parameters": {"m": {"value": 2, "min": 1, "max": 3}, "F": {"value": 0, "min": 0, "max": 5}},
        "bodies": [{"name": "cart", "shape": "box", "mass": "m"}],
        "effectors": [{"type": "push", "body": "cart", "force": ["F", 0]}]})")
                            .scene;
    EXPECT_EQ(refusal_of([&] { make_assignment(scene, {{{"m"}}, {"cart.x"}}); }), "");
    EXPECT_THAT(refusal_of([&] { make_assignment(scene, {{{"m"}}, {"cart.y"}}); }), HasSubstr("could not find"));
}

TEST(Solvability, EveryLabRunsForTheLongestDurationAtBothEndsOfEverySlider) {
    for (const BuiltIn& lab : built_in_scenes()) {
        if (!lab.id.starts_with("labs/")) continue;
        const Scene scene = load_scene(lab.id).scene;
        for (const Parameter& parameter : compile(scene).parameters) {
            if (!moves_the_lab(lab.id, parameter)) continue;
            Scene assignment = scene;
            make_at(assignment.root, {"assignment", "hidden", 0, "parameter"}) = {parameter.name};
            const double duration = compile(assignment).duration;
            for (const double end : {*parameter.min, *parameter.max}) {
                Scene own = scene;
                set_parameter(own, parameter.name, end);
                const auto setup = compile(own);
                EXPECT_GE(duration, setup.duration) << lab.id << " " << parameter.name;
                freebody::Run run(setup.model);
                EXPECT_TRUE(run.play_to(duration, 100'000)) << lab.id << " " << parameter.name << " = " << end;
            }
        }
    }
}

}  // namespace
}  // namespace freebody::test
