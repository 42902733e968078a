// A visitor's buttons, each with its key.
#include <cmath>

#include "scene/number.hpp"
#include "studio/actions.hpp"
#include "studio/game/game.hpp"
#include "studio/island/replay.hpp"
#include "studio/island/shown_weather.hpp"
#include "studio/island/visit.hpp"
#include "studio/panel.hpp"
#include "studio/studio.hpp"
#include "weather/sky.hpp"

namespace freebody {
namespace {

constexpr double strongest_wind = 15;  ///< m/s

Row buttons(const Studio& studio, std::initializer_list<const char*> actions) {
    Row row{.even = true};
    for (const char* action : actions) {
        Field button = action_field(studio, action);
        if (const std::vector<std::string>& keys = info_of(action).keys; !keys.empty())
            button.label += " (" + keys.front() + ")";
        row.fields.push_back(button);
    }
    return row;
}

Row wind_row(const Sky& sky, int axis, const std::string& label, const std::string& help) {
    const Setter set = [axis](Studio& studio, const std::string& text) {
        constexpr double fastest = 100;  // m/s
        Vec3 wind = present_sky(studio).wind;
        wind[axis] = evaluate_value(studio.setup(), text, kinds::speed);
        if (std::abs(wind[axis]) > fastest)
            throw BadInput("a visitor's wind is at most " + format_number(fastest) + " m/s either way");
        set_wind(studio, wind);
    };
    const std::string id = axis == 0 ? "wind.x" : "wind.z";
    Field entry = entry_field(id, "Wind " + label, help, format_rounded(sky.wind[axis]), set);
    entry.unit = "m/s";
    Field slider{Control::slider, id + ".slider", entry.label, help, format_number(sky.wind[axis]), set};
    slider.least = -strongest_wind;
    slider.most = strongest_wind;
    return {label, {slider, entry}};
}

std::string sky_in_words(const Sky& sky) {
    if (sky.clouds == 0) return "No clouds.";
    const std::string count = std::to_string(sky.clouds) + (sky.clouds == 1 ? " cloud" : " clouds");
    if (sky.night) return count + ".";
    return count + (sky.clouds == 1 ? " leaves " : " leave ") + format_rounded(100 * sunlight_under(sky.clouds), 2) +
           "% of the sunlight.";
}

Panel replay_panel(const Replay& replay) {
    Field back = button_field("back", "Go back (Esc)", "Go back to the visit, as you left it", end_replay);
    back.primary = true;
    return {{{"", {note_row("title", replay.title, true), note_row("words", replay.words), {"", {back}}}}}};
}

}  // namespace

Panel island_panel(const Studio& studio) {
    if (studio.visit().replay) return replay_panel(*studio.visit().replay);
    const Sky sky = present_sky(studio);
    Section heavens{"Sky",
                    {buttons(studio, {"night", "rain", "snow"}), buttons(studio, {"cloud", "clear_sky"}),
                     note_row("clouds", sky_in_words(sky)), buttons(studio, {"holiday", "stop_music"})}};
    if (sky.music && studio.game().muted) heavens.rows.push_back(buttons(studio, {"mute"}));
    Section look{"Look", {buttons(studio, {"turn_island", "turn_back"})}};
    if (!studio.setup().weather->fountains.empty())
        look.rows.push_back(buttons(studio, {"fountain_view", "colliders"}));
    Section experiments{"Try",
                        {note_row("try", "Pause, and click a drop, a flake or a leaf to see its forces."),
                         buttons(studio, {"edit_island"})}};
    if (studio.setup().weather->ball)
        experiments.rows.insert(experiments.rows.begin(), buttons(studio, {"throw_ball"}));
    return {{{"Season", {buttons(studio, {"spring_season", "summer"}), buttons(studio, {"fall", "winter"})}},
             heavens,
             {"Wind",
              {wind_row(sky, 0, "Along x", "To the right, as the scene first stands"),
               wind_row(sky, 2, "Along z", "Towards you, as the scene first stands")}},
             look,
             experiments}};
}

}  // namespace freebody
