// The levels by world, with their stars.
#include <array>
#include <utility>

#include "game/game.hpp"
#include "game/level_drawing.hpp"
#include "game/levels.hpp"
#include "game/props.hpp"
#include "puzzle/proof.hpp"
#include "render/font.hpp"
#include "studio/gallery.hpp"
#include "studio/studio.hpp"
#include "viewport/draw_exit.hpp"
#include "viewport/drawing.hpp"
#include "viewport/framing.hpp"
#include "workspace/document.hpp"
#include "workspace/files.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr std::array worlds{"The meadow: gravity and angle",
                            "The canyon: bounces, ramps and friction",
                            "The seaside: fans",
                            "The workshop: springs",
                            "Space: magnets and orbits",
                            "The harbor: everything together"};

constexpr std::array kind_names{"Shot", "Course", "Workshop", "Pilot"};

/// A level's place on the way through all of them.
struct Milestone {
    std::size_t number = 0;
    std::set<Star> stars;
    bool is_next = false;  ///< the first that is still to be won
};

/// A road runs along the foot of all the cards, and is gold where it has been travelled.
void draw_road(const Milestone& stage, PlayKind kind, Frame& frame) {
    const double width = frame.camera.width;
    const double unit = frame.camera.height / 20.0;
    const Point middle{4 * unit, 17.2 * unit};
    const Rgba ink = rgb(0x1d2433);
    const Rgba road = stage.stars.empty() ? rgb(0xdfe4ec) : rgb(0xffc21a);
    Overlay& overlay = frame.overlay;
    add_path(overlay, std::array{Point{0, middle.y}, Point{width, middle.y}}, 1.3 * unit, ink);
    add_path(overlay, std::array{Point{0, middle.y}, Point{width, middle.y}}, 0.8 * unit, road);
    overlay.emplace_back(disc_patch(middle, 2.5 * unit, ink));
    overlay.emplace_back(disc_patch(middle, 2.2 * unit, stage.is_next ? rgb(0xe5383b) : road));
    const std::string number = std::to_string(stage.number);
    overlay.emplace_back(Caption{number, middle + Point{-lay_out(number, 2.4 * unit).width / 2, 0.85 * unit},
                                 2.4 * unit, stage.is_next ? rgb(0xffffff) : ink});
    const std::string name = kind_names.at(static_cast<std::size_t>(kind));
    const double span = lay_out(name, 2 * unit).width + 2 * unit;
    overlay.emplace_back(
        rounded_patch({{width - span - unit, middle.y - 1.6 * unit}, span, 3.2 * unit}, 1.6 * unit, ink));
    overlay.emplace_back(Caption{name, {width - span, middle.y + 0.7 * unit}, 2 * unit, rgb(0xffffff)});
}

Frame picture_of(const std::string& id, const Milestone& stage, int width, int height) {
    Studio studio(load_scene(id).scene);
    Workspace& workspace = studio.workspace();
    studio.finish_tasks();
    resize_view(workspace, width, height);
    Frame frame = plain_frame(workspace);
    frame.overlay.clear();
    frame.scale = height / 220.0;
    Sketch sketch{workspace.setup(), workspace.overview(), workspace.playback().now(), frame};
    draw_surfaces(sketch);
    draw_exit(sketch);
    draw_road(stage, kind_of(*workspace.setup().level), frame);
    add_stars(frame.overlay, {width - 0.29 * height, 0.12 * height}, 0.065 * height, stage.stars);
    return frame;
}

Field card_for(const Workspace& workspace, const LevelEntry& level, const Milestone& stage) {
    const std::string count = std::to_string(stage.stars.size());
    // A picture lasts as long as its id, so that holds the stars, and whether its turn has come.
    Field card =
        button_field(level.id + " " + count + (stage.is_next && stage.number > 1 ? " next" : ""),
                     std::to_string(stage.number) + ". " + level.title, level.notes + " Stars won: " + count + " of 3.",
                     [&level](Workspace& own) { open_built_in(own, level.id); });
    card.control = Control::card;
    card.note = level.notes;
    card.on = workspace.own_document().source() == level.id;
    card.picture = [&level, stage](int width, int height) {
        return std::make_shared<const Frame>(picture_of(level.id, stage, width, height));
    };
    return card;
}

}  // namespace

Panel level_map_panel(const Workspace& workspace) {
    Panel panel;
    panel.sections.resize(worlds.size(), {"", {Row{}}});
    std::array<std::size_t, worlds.size()> won{};
    bool found_next = false;
    std::size_t number = 0;
    for (const LevelEntry& level : all_levels()) {
        Milestone stage{++number, stars_for_built_in(workspace.session().part<Stars>(), level.id)};
        stage.is_next = stage.stars.empty() && !std::exchange(found_next, true);
        const auto world = static_cast<std::size_t>(level.backdrop);
        std::vector<Field>& cards = panel.sections[world].rows[0].fields;
        cards.push_back(card_for(workspace, level, stage));
        won.at(world) += stage.stars.size();
        panel.sections[world].title = std::string(worlds.at(world)) + "  ·  " + std::to_string(won.at(world)) + " of " +
                                      std::to_string(3 * cards.size()) + " stars";
    }
    return panel;
}

}  // namespace freebody
