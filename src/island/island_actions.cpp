#include "island/throwing.hpp"
#include "island/visit.hpp"
#include "weather/sky.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"
#include "workspace/shown_weather.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

using SkyTest = bool (*)(const Sky&);

/// They end with the night, which here comes back in the same instant.
void end_holidays(Workspace& workspace) {
    press_sky_key(workspace, SkyKey::night);
    press_sky_key(workspace, SkyKey::night);
}

/// It glows while `is_on`, and is greyed unless `is_useful`; either may be null.
ActionInfo sky_key(const char* id, const char* label, const char* help, const char* menu, const char* key, SkyKey which,
                   SkyTest is_on, SkyTest is_useful = nullptr) {
    const auto state = [=](const Workspace& workspace) {
        const Sky sky = present_sky(workspace);
        return ActionState{is_useful == nullptr || is_useful(sky), is_on != nullptr && is_on(sky)};
    };
    ActionInfo info{id,
                    label,
                    std::string("On the island: ") + help,
                    menu,
                    {key},
                    [=](Workspace& workspace) { press_sky_key(workspace, which); },
                    state,
                    is_on != nullptr,
                    which == SkyKey::add_cloud};
    info.radio = which <= SkyKey::winter;
    if (which == SkyKey::turn)
        info.turn_off = [](Workspace& workspace) { press_sky_key(workspace, SkyKey::turn_back); };
    if (which == SkyKey::holiday) info.turn_off = end_holidays;
    return info;
}

template <Season season>
bool is_in(const Sky& sky) {
    return sky.season == season;
}

ActionState fountain_view_state(const Workspace& workspace) {
    return {!workspace.setup().weather->fountains.empty(), workspace.viewpoint().before_fountain.has_value()};
}

}  // namespace

Actions island_actions() {
    // clang-format off
    return {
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
        sky_key("holiday", "Holidays", "colored lights and a carol, on a winter night", "Island/Sky", "X", SkyKey::holiday,
                [](const Sky& sky) { return sky.holiday; }),
        sky_key("stop_music", "Stop the music", "stop the carol", "Island/Sky", "Enter", SkyKey::stop_music, nullptr,
                [](const Sky& sky) { return sky.music; }),
        sky_key("turn_island", "Turn", "set it turning", "Island/Look", "R", SkyKey::turn, [](const Sky& sky) { return sky.turning; }),
        sky_key("turn_back", "Turn back", "stop it turning, and return it to where it began", "Island/Look", "Shift+R",
                SkyKey::turn_back, nullptr, [](const Sky& sky) { return sky.turning; }),
        {"fountain_view", "Fountain", "On the island: look straight down on the fountain, and back", "Island/Look", {"V"},
         toggle_fountain_view, fountain_view_state, true},
        {"throw_ball", "Throw the ball", "On the island: throw the ball into the fountain", "Island/Look", {"Shift+B"},
         throw_ball, [](const Workspace& s) { return ActionState{has_ball(s)}; }},
    };
    // clang-format on
}

}  // namespace freebody
