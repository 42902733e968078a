// Holds every picture to the rules of its lettering, on a small laptop, in the editor and on a phone.
#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <regex>
#include <set>

#include "game/game.hpp"
#include "instruments/instrument_edits.hpp"
#include "instruments/instruments.hpp"
#include "render/font.hpp"
#include "scene/file/built_in.hpp"
#include "studio/scenes.hpp"
#include "viewport/drawing.hpp"
#include "viewport/framing.hpp"
#include "viewport/sight.hpp"

namespace freebody::test {
namespace {

struct PictureSize {
    int width = 0;  ///< CSS pixels
    int height = 0;
    int density = 1;
};

constexpr std::array<PictureSize, 6> picture_sizes{
    {{1000, 400}, {1000, 540}, {800, 280}, {390, 330, 2}, {320, 300, 2}, {1920, 1080}}};

void resize_to(Studio& studio, const PictureSize& size) {
    resize_view(studio.workspace(), size.width * size.density, size.height * size.density, size.density);
}

std::vector<Caption> all_captions(const Frame& frame) {
    std::vector<Caption> captions;
    for (const auto& item : frame.overlay) {
        if (const auto* caption = std::get_if<Caption>(&item); caption != nullptr && !caption->text.empty())
            captions.push_back(*caption);
    }
    return captions;
}

std::vector<std::string> caption_texts(const Frame& frame) {
    std::vector<std::string> texts;
    for (const Caption& caption : all_captions(frame)) texts.push_back(caption.text);
    return texts;
}

/// From the baseline to the capitals' height. A subscript tucks a little under its letter.
Rectangle ink_of(const Caption& caption) {
    return {caption.start - Point{-0.06 * caption.size, 0.71 * caption.size},
            lay_out(caption.text, caption.size).width - 0.12 * caption.size, 0.75 * caption.size};
}

/// By lines of sight through it, which the layout of labels does not use.
bool hides_a_moving_body(const Rectangle& box, const Drawing& drawing, const Model& model) {
    const int columns = 2 + static_cast<int>(box.width / box.height);
    for (const Drawn& drawn : drawing.drawn) {
        if (drawn.entity.type != EntityType::body || !model.bodies[drawn.entity.index].active) continue;
        for (std::size_t solid = drawn.solids.first; solid < drawn.solids.end; ++solid) {
            for (int i = 0; i <= columns; ++i) {
                const Point pixel = box.corner + Point{box.width * i / columns, box.height * (i % 2)};
                if (meet_solid(ray_through(drawing.frame.camera, pixel), drawing.frame.solids[solid], 0)) return true;
            }
        }
    }
    return false;
}

std::vector<std::string> faults_in(const Studio& studio, bool bodies_must_show) {
    static const std::regex exponent("[0-9]e[-+]?[0-9]");
    static const std::regex cut_number("[0-9] ?…");
    const Drawing drawing = drawing_of(studio.workspace());
    const Camera& camera = drawing.frame.camera;
    const std::vector<Caption> captions = all_captions(drawing.frame);
    std::vector<std::string> faults;
    for (std::size_t i = 0; i < captions.size(); ++i) {
        const std::string& text = captions[i].text;
        const Rectangle box = ink_of(captions[i]);
        const Point end = box.corner + Point{box.width, box.height};
        if (captions[i].size < 12 * studio.workspace().viewpoint().density) faults.push_back("small: " + text);
        if (box.corner.x < 0 || box.corner.y < 0 || end.x > camera.width || end.y > camera.height)
            faults.push_back("off the edge: " + text);
        if (std::regex_search(text, exponent) || std::regex_search(text, cut_number))
            faults.push_back("number: " + text);
        for (const PlacedGlyph& placed : lay_out(text, 1).glyphs) {
            if (placed.glyph == 0) faults.push_back("not in the typeface: " + text);
        }
        if (bodies_must_show && hides_a_moving_body(box, drawing, *studio.workspace().setup().model))
            faults.push_back("over a body: " + text);
        for (std::size_t k = 0; k < i; ++k) {
            if (overlap(box, ink_of(captions[k]))) faults.push_back(text + " over " + captions[k].text);
        }
    }
    return faults;
}

void expect_legible(Studio& studio, const std::string& what, bool bodies_must_show) {
    for (const PictureSize& size : picture_sizes) {
        resize_to(studio, size);
        EXPECT_THAT(faults_in(studio, bodies_must_show), testing::IsEmpty())
            << what << " at " << studio.workspace().playback().now().time << " s, " << size.width << "x" << size.height;
    }
}

void expect_legible_throughout(Studio& studio, const std::string& what, bool bodies_must_show) {
    studio.finish_tasks();
    for (const double share : {0.0, 0.2, 0.55, 0.9}) {
        scrub_to(studio, share * studio.workspace().setup().duration);
        expect_legible(studio, what, bodies_must_show);
    }
}

TEST(Legibility, EveryLabKeepsItsTextLargeWholeAndOffItsBodies) {
    for (const BuiltIn& lab : built_in_scenes()) {
        if (!lab.id.starts_with("labs/")) continue;
        Studio studio = settled_studio(load_scene(lab.id).scene);
        expect_legible_throughout(studio, std::string(lab.id), true);
        for (const char* type : {"forces", "energy", "momentum"}) {
            if (!first_of_type(studio.workspace().setup(), type) && can_add_instrument(studio.workspace(), type))
                add_instrument(studio.workspace(), type);
        }
        expect_legible_throughout(studio, std::string(lab.id) + " with more cards", false);
    }
}

TEST(Legibility, EveryLevelDoesWhileAimingAndAfterTwoShots) {
    for (const BuiltIn& level : built_in_scenes()) {
        if (!level.id.starts_with("puzzles/")) continue;
        const std::string id(level.id);
        Studio studio = settled_studio(load_scene(id).scene);
        Workspace& workspace = studio.workspace();
        expect_legible(studio, id, true);
        for (const PictureSize& size : picture_sizes) {
            resize_to(studio, size);
            for (const Level::Given& given : workspace.setup().level->givens)
                EXPECT_THAT(caption_texts(studio.frame()), testing::Contains(given_text(workspace.setup(), given)))
                    << id;
        }
        for (int shot = 0; shot < 2; ++shot) {
            if (shot > 0) retry(workspace);
            fire(workspace);
            for (int tick = 0; tick < 1000 && workspace.part<Sitting>().phase != Sitting::Phase::over; ++tick) {
                studio.finish_tasks();
                studio.tick(0.1);
            }
            ASSERT_EQ(workspace.part<Sitting>().phase, Sitting::Phase::over) << id;
        }
        expect_legible(studio, id, false);
    }
}

TEST(Legibility, NoLabLosesAForceOnAPhone) {
    for (const BuiltIn& lab : built_in_scenes()) {
        if (!lab.id.starts_with("labs/")) continue;
        if (lab.id == "labs/inverse-square") continue;  // its one force is a field's key, which depends on the grid
        Studio studio = settled_studio(load_scene(lab.id).scene);
        scrub_to(studio, 0.55 * studio.workspace().setup().duration);
        const auto forces_at = [&](const PictureSize& size) {
            resize_to(studio, size);
            std::vector<std::string> texts = caption_texts(studio.frame());
            std::erase_if(texts, [](const std::string& text) { return !text.ends_with(" N"); });
            return std::set(texts.begin(), texts.end());
        };
        EXPECT_THAT(forces_at({390, 330, 2}), testing::IsSupersetOf(forces_at({1920, 1080}))) << lab.id;
    }
}

/// A feather's push beside a weight of 9.8 N.
const std::string nudged = R"("bodies": [{"name": "floor", "shape": "ground"},
    {"name": "box", "shape": "box", "size": [1, 1, 1], "position": [0, 0.5], "mass": 1, "friction": 0}],
    "effectors": [{"name": "feather", "type": "push", "body": "box", "force": [6.14e-6, 0, 0]}],
    "instruments": [{"type": "forces", "diagram": false}])";

TEST(Legibility, ATinyForceHasAHollowArrowAndIsWrittenWithAPowerOfTen) {
    const Frame frame = studio_of(nudged).frame();
    EXPECT_THAT(caption_texts(frame), testing::Contains("6.14×10⁻⁶ N"));
    Extent drawn;
    for (const auto& item : frame.overlay) {
        const auto* patch = std::get_if<Patch>(&item);
        if (patch == nullptr || patch->color != rgb(0x9c6a00)) continue;
        EXPECT_NE(patch->outline.size(), 3) << "a filled head would claim to be to scale";
        for (const Point& point : patch->outline) drawn.add({point.x, point.y, 0});
    }
    EXPECT_NEAR(drawn.high.x - drawn.low.x, shortest_force_arrow, 2);
}

TEST(Legibility, OnlyNumbersAreTypeset) {
    EXPECT_EQ(typeset_numbers("2e-06 m short, at -1.5e+12 m/s"), "2×10⁻⁶ m short, at −1.5×10¹² m/s");
    for (const char* text : {"ball2e5", "1e", "e5", "3 eggs", "2e-", "the 5th"}) EXPECT_EQ(typeset_numbers(text), text);
}

std::string ball_on_a_floor(const std::string& motion, const std::string& more = "") {
    return R"("world": {"duration": 1}, "bodies": [{"name": "floor", "shape": "ground"},
        {"name": "ball", "shape": "sphere", "radius": 0.1, )" +
           motion + "}" + more + "]";
}

const std::string lobbed = R"("position": [10, 0.1], "velocity": [3, 5])";

TEST(FlatView, NumbersStandWhereTheirPositionsAre) {
    Studio studio = studio_of(ball_on_a_floor(lobbed));
    for (const PictureSize& size : picture_sizes) {
        resize_to(studio, size);
        const Frame frame = studio.frame();
        EXPECT_THAT(caption_texts(frame), testing::IsSupersetOf({"x (m)", "y (m)"}));
        std::array<int, 2> counts{};
        for (const Caption& caption : all_captions(frame)) {
            if (caption.text.find_first_not_of("0123456789.") != std::string::npos) continue;
            const double value = std::stod(caption.text);
            const Rectangle ink = ink_of(caption);
            const Point middle = ink.corner + 0.5 * Point{ink.width, ink.height};
            const Point truth = project(frame.camera, {value, value, 0}).value_or(Point{});
            const bool at_bottom = middle.y > frame.camera.height - 20 * frame.scale;
            EXPECT_NEAR(at_bottom ? middle.x : middle.y, at_bottom ? truth.x : truth.y, frame.scale) << caption.text;
            ++counts.at(at_bottom ? 0 : 1);
        }
        EXPECT_THAT(counts, testing::Each(testing::Ge(2))) << size.width;
    }
}

TEST(FlatView, FacesThePlaneOfTheMotionIfThereIsOne) {
    const auto view_of = [](const std::string& members) {
        const Studio studio = studio_of(members);
        const Orbit& orbit = orbit_of(studio.workspace());
        return !orbit.flat ? "perspective" : orbit.pitch == 0 ? "side" : "top";
    };
    EXPECT_STREQ(view_of(ball_on_a_floor(lobbed)), "side");
    EXPECT_STREQ(view_of(ball_on_a_floor(R"("position": [0, 0.1], "velocity": [3, 0, 2])")), "top");
    EXPECT_STREQ(view_of(ball_on_a_floor(R"("position": [0, 0.1], "velocity": [3, 5, 2])")), "perspective");
    EXPECT_STREQ(view_of(ball_on_a_floor(R"("position": [0, 0.1], "velocity": [3, 0])", R"(, {"name": "cushion",
        "shape": "box", "size": [8, 0.4, 0.1], "position": [0, 0.2, 1], "active": false})")),
                 "top");
    EXPECT_STREQ(
        view_of(ball_on_a_floor(lobbed) + R"(, "view": {"camera": {"position": [9, 2, 9], "target": [9, 0, 0]}})"),
        "perspective");
}

TEST(FlatView, CastsNoShadowUntilItIsTurned) {
    Studio studio = studio_of(ball_on_a_floor(lobbed));
    EXPECT_THAT(studio.frame().solids, testing::Each(testing::Field(&Solid::casting, Casting::none)));
    turn_view(studio.workspace(), 0.2, 0.2);
    EXPECT_THAT(studio.frame().solids, testing::Contains(testing::Field(&Solid::casting, Casting::moving)));
    EXPECT_THAT(caption_texts(studio.frame()), testing::Not(testing::Contains("x (m)")));
}

}  // namespace
}  // namespace freebody::test
