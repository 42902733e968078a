#include "island/visit.hpp"

#include <algorithm>
#include <utility>

#include "weather/sky.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"
#include "workspace/playback.hpp"
#include "workspace/shown_weather.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

void change_weather(Workspace& workspace, const decltype(SkyChange::what)& what) {
    workspace.playback().act(SkyChange{what, !workspace.playback().playing()});
    keep_up(workspace);
}

std::string holiday_refusal(const Sky& sky) {
    const bool winter = sky.season == Season::winter;
    return std::string("The holidays come only on a winter night. Press ") +
           (winter      ? "N for night"
            : sky.night ? "4 for winter"
                        : "4 for winter and N for night") +
           " first.";
}

}  // namespace

bool can_visit(const Setup& setup) { return setup.weather && !setup.puzzle && !setup.assignment; }

void press_sky_key(Workspace& workspace, SkyKey key) {
    const Sky sky = present_sky(workspace);
    if (key == SkyKey::holiday && !allows_holiday(sky)) return workspace.say(holiday_refusal(sky));
    if (key == SkyKey::add_cloud && sky.clouds == max_clouds)
        return workspace.say("The sky holds no more than " + std::to_string(max_clouds) + " clouds.");
    change_weather(workspace, key);
}

void set_wind(Workspace& workspace, const Vec3& wind) { change_weather(workspace, wind); }

void toggle_fountain_view(Workspace& workspace) {
    Viewpoint& view = workspace.viewpoint();
    view.followed.reset();
    if (view.before_fountain) {
        view.moved = std::exchange(view.before_fountain, std::nullopt);
        if (view.moved == view.home) view.moved.reset();
        return;
    }
    constexpr double margin = 1.3;
    const Basin& basin = weather_state_of(workspace)->fountains.front();
    const double narrowness = std::min(1.0, static_cast<double>(view.width) / view.height);
    view.before_fountain = orbit_of(workspace);
    view.locked_to_side = false;
    view.moved = Orbit{basin.centre, margin * basin.radius / (narrowness * Camera{}.slope), 0, pi / 2};
}

}  // namespace freebody
