// A visitor's buttons, each with its key.
#include <cmath>

#include "island/visit.hpp"
#include "scene/number.hpp"
#include "weather/sky.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"
#include "workspace/shown_weather.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr double strongest_wind = 15;  ///< m/s

Row buttons(const Workspace& workspace, std::initializer_list<const char*> actions) {
    Row row{.even = true};
    for (const char* action : actions) {
        Field button = action_field(workspace, action);
        if (const std::vector<std::string>& keys = info_of(workspace, action).keys; !keys.empty())
            button.prefix = keys.front();
        row.fields.push_back(button);
    }
    return row;
}

Row wind_row(const Sky& sky, int axis, const std::string& label, const std::string& help) {
    const Setter set = [axis](Workspace& workspace, const std::string& text) {
        constexpr double fastest = 100;  // m/s
        Vec3 wind = present_sky(workspace).wind;
        wind[axis] = evaluate_value(workspace.setup(), text, dimensions::speed);
        if (std::abs(wind[axis]) > fastest)
            throw BadInput("a visitor's wind is at most " + format_number(fastest) + " m/s either way");
        set_wind(workspace, wind);
    };
    const std::string id = axis == 0 ? "wind.x" : "wind.z";
    Field entry = entry_field(id, "Wind " + label, help, format_rounded(sky.wind[axis]), set);
    entry.unit = "m/s";
    Field slider{Control::slider, id + ".slider", entry.label, help, format_number(sky.wind[axis]), set};
    slider.min = -strongest_wind;
    slider.max = strongest_wind;
    return {label, {slider, entry}};
}

std::string sky_in_words(const Sky& sky) {
    if (sky.clouds == 0) return "No clouds.";
    const std::string count = std::to_string(sky.clouds) + (sky.clouds == 1 ? " cloud" : " clouds");
    if (sky.night) return count + ".";
    return count + (sky.clouds == 1 ? " leaves " : " leave ") + format_rounded(100 * sunlight_under(sky.clouds), 2) +
           "% of the sunlight.";
}

}  // namespace

Panel island_panel(const Workspace& workspace) {
    const Sky sky = present_sky(workspace);
    Section heavens{"Sky",
                    {buttons(workspace, {"spring_season", "summer", "fall", "winter"}),
                     buttons(workspace, {"night", "rain", "snow"}), buttons(workspace, {"cloud", "clear_sky"}),
                     note_row("clouds", sky_in_words(sky))}};
    heavens.rows.push_back(buttons(workspace, {"holiday"}));
    if (sky.music) heavens.rows.push_back(buttons(workspace, {"stop_music", "mute"}));
    Section look{"Look", {buttons(workspace, {"turn_island"})}};
    if (!workspace.setup().weather->fountains.empty())
        look.rows = {buttons(workspace, {"turn_island", "fountain_view", "colliders"})};
    if (workspace.setup().weather->ball) look.rows.push_back(buttons(workspace, {"throw_ball"}));
    look.rows.push_back(note_row("try", "Pause, and click a drop, a flake or a leaf to see its forces."));
    Panel panel{{heavens,
                 {"Wind",
                  {wind_row(sky, 0, "Along x", "To the right, as the scene first stands"),
                   wind_row(sky, 2, "Along z", "Toward you, as the scene first stands")}},
                 look}};
    for (Section& section : panel.sections) section.folds = false;
    return panel;
}

}  // namespace freebody
