#include "studio/island/visit.hpp"

#include <algorithm>
#include <utility>

#include "studio/actions.hpp"
#include "studio/files.hpp"
#include "studio/game/game.hpp"
#include "studio/island/carol.hpp"
#include "studio/island/replay.hpp"
#include "studio/island/shown_weather.hpp"
#include "studio/panel.hpp"
#include "studio/playing/playback.hpp"
#include "studio/request.hpp"
#include "studio/studio.hpp"
#include "studio/view/viewpoint.hpp"
#include "weather/sky.hpp"

namespace freebody {
namespace {

void change_weather(Studio& studio, const decltype(SkyChange::what)& what) {
    studio.playback().act(SkyChange{what, !studio.playback().playing()});
    keep_up(studio);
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

bool is_visiting(const Studio& studio) { return studio.visit().visiting && studio.is_showing_another(); }

bool is_on_island(const Studio& studio) {
    return is_visiting(studio) && !studio.visit().replay && studio.setup().weather;
}

bool can_visit(const Studio& studio) {
    const Setup& setup = studio.setup();
    return setup.weather && !setup.puzzle && !setup.assignment && !studio.is_showing_another();
}

void begin_visit(Studio& studio) {
    const std::optional<Orbit> moved = studio.viewpoint().moved;
    studio.select({});
    take_tool(studio, nullptr);
    studio.visit().visiting = true;
    studio.show_instead(studio.scene());
    studio.viewpoint().moved = moved;
    studio.show("island");
    studio.playback().set_endless(studio.setup(), true);
    studio.playback().play();
    keep_up(studio);
}

void end_visit(Studio& studio) {
    if (studio.visit().replay) end_replay(studio);
    if (studio.viewpoint().before_fountain) toggle_fountain_view(studio);
    studio.visit().visiting = false;
    studio.playback().reset();
    studio.playback().set_endless(studio.setup(), false);
    studio.restore();
    studio.show(studio.selection().empty() ? "scene" : "properties");
}

void go_to_island(Studio& studio) {
    studio.hide(Dock::page);
    if (studio.visit().replay) return end_replay(studio);
    const std::shared_ptr<const Weather>& weather = studio.setup().weather;
    if (!weather || !weather->opens_visiting) return open_built_in(studio, "island");
    can_visit(studio) ? begin_visit(studio) : studio.show("island");
}

void press_sky_key(Studio& studio, SkyKey key) {
    const Sky sky = present_sky(studio);
    if (key == SkyKey::holiday && !allows_holiday(sky)) return studio.say(holiday_refusal(sky));
    if (key == SkyKey::add_cloud && sky.clouds == most_clouds)
        return studio.say("The sky holds no more than " + std::to_string(most_clouds) + " clouds.");
    change_weather(studio, key);
}

void set_wind(Studio& studio, const Vec3& wind) { change_weather(studio, wind); }

void toggle_fountain_view(Studio& studio) {
    Viewpoint& view = studio.viewpoint();
    view.followed.reset();
    if (view.before_fountain) {
        view.moved = std::exchange(view.before_fountain, std::nullopt);
        if (view.moved == view.home) view.moved.reset();
        return;
    }
    constexpr double margin = 1.3;
    const Basin& basin = outlook_of(studio)->fountains.front();
    const double narrowness = std::min(1.0, static_cast<double>(view.width) / view.height);
    view.before_fountain = orbit_of(studio);
    view.locked_to_side = false;
    view.moved = Orbit{basin.centre, margin * basin.radius / (narrowness * Camera{}.slope), 0, pi / 2};
}

void press_keys(Studio& studio, const std::vector<std::string>& actions) {
    const auto is_visitors = [](const Action& action) { return info_of(action).menu.starts_with("Island/"); };
    if (can_visit(studio) && std::any_of(actions.begin(), actions.end(), is_visitors)) begin_visit(studio);
    for (const Action& action : actions) perform(studio, action);
}

void keep_music(Studio& studio) {
    const bool wanted = is_on_island(studio) && !studio.game().muted && present_sky(studio).music;
    if (std::exchange(studio.visit().music_playing, wanted) != wanted)
        studio.request({wanted ? PlayMusic{carol()} : PlayMusic{}});
}

void update_visit(Studio& studio, const SceneChange& change) {
    Visit& visit = studio.visit();
    if (!studio.setup().weather && !visit.replay) visit.cache.reset();
    if (!change.opened || studio.is_showing_another()) return;
    visit = {.music_playing = visit.music_playing};
    if (studio.shown_in(Dock::right) == "scene") studio.show("scene");
    if (can_visit(studio) && studio.setup().weather->opens_visiting) begin_visit(studio);
}

}  // namespace freebody
