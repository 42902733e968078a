// The levels by world, with their stars.
#include <array>

#include "puzzle/proof.hpp"
#include "studio/document.hpp"
#include "studio/drawing/picture.hpp"
#include "studio/files.hpp"
#include "studio/game/game.hpp"
#include "studio/game/level_drawing.hpp"
#include "studio/game/levels.hpp"
#include "studio/playing/playback.hpp"
#include "studio/studio.hpp"
#include "studio/view/viewpoint.hpp"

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
    studio.finish_tasks();
    resize_view(studio, width, height);
    Frame frame = plain_frame(studio);
    frame.overlay.clear();
    frame.scale = height / 220.0;
    Sketch sketch{studio.setup(), studio.overview(), studio.playback().now(), frame};
    draw_exit(sketch);
    add_stars(frame.overlay, {width - 0.29 * height, 0.12 * height}, 0.065 * height, stars);
    return frame;
}

Field card_for(const Studio& studio, const LevelEntry& level, std::size_t number) {
    const std::set<Star> stars = stars_on(studio.game().progress, level.id);
    const std::string count = std::to_string(stars.size());
    // A picture lasts as long as its id, so that holds the stars.
    Field card = button_field(level.id + " " + count, std::to_string(number) + ". " + level.title,
                              level.notes + " Stars won: " + count + " of 3.", [&level](Studio& own) {
                                  open_built_in(own, level.id, [](Studio& opened) { opened.hide(Dock::page); });
                              });
    card.control = Control::card;
    card.note = level.notes;
    card.on = studio.own_document().source() == level.id;
    card.picture = [&level, stars](int width, int height) {
        return std::make_shared<const Frame>(picture_of(level.id, stars, width, height));
    };
    return card;
}

}  // namespace

const std::vector<LevelEntry>& all_levels() {
    static const std::vector<LevelEntry> levels = [] {
        std::vector<LevelEntry> all;
        for (const std::string_view id : built_in_levels()) {
            const Setup setup = compile(load_scene(std::string(id)).scene);
            all.push_back({std::string(id), setup.title, setup.notes, setup.level->backdrop});
        }
        return all;
    }();
    return levels;
}

Panel level_map_panel(const Studio& studio) {
    Panel panel;
    for (const char* world : worlds) panel.sections.push_back({world, {Row{}}});
    std::size_t number = 0;
    for (const LevelEntry& level : all_levels()) {
        panel.sections[static_cast<std::size_t>(level.backdrop)].rows[0].fields.push_back(
            card_for(studio, level, ++number));
    }
    return panel;
}

}  // namespace freebody
