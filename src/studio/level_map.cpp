// The levels by world, with their stars.
#include <array>

#include "game/game.hpp"
#include "game/level_drawing.hpp"
#include "game/levels.hpp"
#include "puzzle/proof.hpp"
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
                            "The harbour: everything together"};

Frame picture_of(const std::string& id, const std::set<Star>& stars, int width, int height) {
    Studio studio(load_scene(id).scene);
    Workspace& workspace = studio.workspace();
    studio.finish_tasks();
    resize_view(workspace, width, height);
    Frame frame = plain_frame(workspace);
    frame.overlay.clear();
    frame.scale = height / 220.0;
    Sketch sketch{workspace.setup(), workspace.overview(), workspace.playback().now(), frame};
    draw_exit(sketch);
    add_stars(frame.overlay, {width - 0.29 * height, 0.12 * height}, 0.065 * height, stars);
    return frame;
}

Field card_for(const Workspace& workspace, const LevelEntry& level, std::size_t number) {
    const std::set<Star> stars = stars_for_built_in(workspace.session().part<Stars>(), level.id);
    const std::string count = std::to_string(stars.size());
    // A picture lasts as long as its id, so that holds the stars.
    Field card = button_field(level.id + " " + count, std::to_string(number) + ". " + level.title,
                              level.notes + " Stars won: " + count + " of 3.",
                              [&level](Workspace& own) { open_built_in(own, level.id); });
    card.control = Control::card;
    card.note = level.notes;
    card.on = workspace.own_document().source() == level.id;
    card.picture = [&level, stars](int width, int height) {
        return std::make_shared<const Frame>(picture_of(level.id, stars, width, height));
    };
    return card;
}

}  // namespace

Panel level_map_panel(const Workspace& workspace) {
    Panel panel;
    for (const char* world : worlds) panel.sections.push_back({world, {Row{}}});
    std::size_t number = 0;
    for (const LevelEntry& level : all_levels()) {
        panel.sections[static_cast<std::size_t>(level.backdrop)].rows[0].fields.push_back(
            card_for(workspace, level, ++number));
    }
    return panel;
}

}  // namespace freebody
