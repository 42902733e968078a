#include "studio/actions.hpp"
#include "studio/island/shown_weather.hpp"
#include "studio/island/throwing.hpp"
#include "studio/island/visit.hpp"
#include "studio/panel.hpp"
#include "studio/studio.hpp"
#include "studio/view/viewpoint.hpp"
#include "weather/fish.hpp"
#include "weather/sky.hpp"

namespace freebody {
namespace {

using SkyTest = bool (*)(const Sky&);

/// It glows while `is_on`, and is greyed unless `is_useful`; either may be null.
ActionInfo sky_key(const char* id, const char* label, const char* help, const char* menu, const char* key, SkyKey which,
                   SkyTest is_on, SkyTest is_useful = nullptr) {
    const auto state = [=](const Studio& studio) {
        if (!is_on_island(studio)) return ActionState{false};
        const Sky sky = present_sky(studio);
        return ActionState{is_useful == nullptr || is_useful(sky), is_on != nullptr && is_on(sky)};
    };
    return {id,
            label,
            std::string("On the island: ") + help,
            menu,
            {key},
            [=](Studio& studio) { press_sky_key(studio, which); },
            state,
            is_on != nullptr,
            which == SkyKey::add_cloud};
}

template <Season season>
bool is_in(const Sky& sky) {
    return sky.season == season;
}

ActionState fountain_view_state(const Studio& studio) {
    return {is_on_island(studio) && !studio.setup().weather->fountains.empty(),
            studio.viewpoint().before_fountain.has_value()};
}

ActionState colliders_state(const Studio& studio) {
    const Weather* weather = studio.setup().weather.get();
    return {weather != nullptr && has_fish(*weather), studio.visit().shows_colliders};
}

}  // namespace

Actions island_actions() {
    // clang-format off
    return {
        {"island", "Island", "Visit Royce Quad, in all weathers", "Island", {"Ctrl+I"}, go_to_island,
         [](const Studio& s) { return ActionState{true, is_visiting(s) && s.shown_in(Dock::page).empty()}; }, true},
        {"visit", "Visit this scene", "Leave the editor, and play with this scene's weather", "Island", {}, begin_visit,
         [](const Studio& s) { return ActionState{can_visit(s)}; }},
        {"edit_island", "Edit this scene", "Leave the visit, and change anything in the editor", "Island", {}, end_visit,
         [](const Studio& s) { return ActionState{is_visiting(s)}; }},
        sky_key("spring_season", "Spring", "5 clouds, and blossom", "Island/Seasons", "1", SkyKey::spring, is_in<Season::spring>),
        sky_key("summer", "Summer", "a clear sky", "Island/Seasons", "2", SkyKey::summer, is_in<Season::summer>),
        sky_key("fall", "Fall", "15 clouds, heavy rain, and falling leaves", "Island/Seasons", "3", SkyKey::fall, is_in<Season::fall>),
        sky_key("winter", "Winter", "35 clouds, snow, and ice", "Island/Seasons", "4", SkyKey::winter, is_in<Season::winter>),
        sky_key("night", "Night", "day or night", "Island/Sky", "N", SkyKey::night, [](const Sky& sky) { return sky.night; }),
        sky_key("rain", "Rain", "start or stop the rain", "Island/Sky", "Q", SkyKey::rain, [](const Sky& sky) { return sky.rain; }),
        sky_key("snow", "Snow", "start or stop the snow", "Island/Sky", "E", SkyKey::snow, [](const Sky& sky) { return sky.snow; }),
        sky_key("cloud", "Add a cloud", "add a cloud, which dims the sunlight", "Island/Sky", "C", SkyKey::add_cloud, nullptr),
        sky_key("clear_sky", "Clear the sky", "take all the clouds away", "Island/Sky", "L", SkyKey::clear_clouds, nullptr,
                [](const Sky& sky) { return sky.clouds > 0; }),
        sky_key("holiday", "Holidays", "coloured lights and a carol, on a winter night", "Island/Sky", "X", SkyKey::holiday,
                [](const Sky& sky) { return sky.holiday; }),
        sky_key("stop_music", "Stop the music", "stop the carol", "Island/Sky", "Enter", SkyKey::stop_music, nullptr,
                [](const Sky& sky) { return sky.music; }),
        sky_key("turn_island", "Turn", "set it turning", "Island/Look", "R", SkyKey::turn, [](const Sky& sky) { return sky.turning; }),
        sky_key("turn_back", "Turn back", "stop it turning, and return it to where it began", "Island/Look", "Shift+R",
                SkyKey::turn_back, nullptr, [](const Sky& sky) { return sky.turning; }),
        {"fountain_view", "Fountain", "On the island: look straight down on the fountain, and back", "Island/Look", {"V"},
         toggle_fountain_view, fountain_view_state, true},
        {"colliders", "Colliders", "Show or hide the four colliders of each fish", "Island/Look", {"K"},
         [](Studio& s) { s.visit().shows_colliders = !s.visit().shows_colliders; }, colliders_state, true},
        {"throw_ball", "Throw the ball", "On the island: throw the ball into the fountain", "Island/Look", {"Shift+B"},
         throw_ball, [](const Studio& s) { return ActionState{has_ball(s)}; }},
    };
    // clang-format on
}

}  // namespace freebody
