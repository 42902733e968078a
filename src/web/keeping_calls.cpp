// What the page opens on, and what it keeps in the browser's storage.
#include <array>
#include <ctime>

#include "scene/text.hpp"
#include "studio/key_presses.hpp"
#include "web/bridge.hpp"
#include "web/browser_storage.hpp"

namespace freebody::web {

/// The user's settings, and what their device is like.
struct Preferences {
    bool dark = false;
    bool muted = false;
    bool touch = false;
    bool calm = false;  ///< they ask for less motion
    bool framed = false;
};

FREEBODY_STRUCT(Preferences, dark, muted, touch, calm, framed);

namespace {

/// A built-in one may do without its text.
Scene scene_from(const std::string& source, const std::string& text) {
    if (!text.empty()) return read_scene(text).scene;
    if (!is_built_in(source)) throw BadInput("there is no built-in scene " + in_quotes(source));
    return load_scene(source).scene;
}

std::string local_time() {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", std::localtime(&now))};
}

/// The first call. `opening` is as in `Keeping`. Gives whether a reload has left it somewhere already.
bool start(Studio& studio, const std::string& source, const std::string& scene, const std::string& opening,
           std::string_view solver, std::uint64_t seed, Preferences preferences) {
    Surroundings page{
        .keeping = {std::make_shared<BrowserStorage>(false), std::make_shared<BrowserStorage>(true), opening},
        .seed = seed,
        .local_time = local_time,
        .downloads = true,
        .reduced_motion = preferences.calm};
    for (std::size_t i = 0; i < solver_choice_names.size(); ++i) {
        if (solver == solver_choice_names[i]) page.solver = static_cast<SolverChoice>(i);
    }
    studio = Studio({scene_from(source, scene), source}, page);
    studio.session().dark = preferences.dark;
    studio.session().muted = preferences.muted;
    studio.session().by_finger = preferences.touch;
    studio.session().files.framed = preferences.framed;
    return studio.resumed();
}

void follow_link(Studio& studio, const std::string& source, const std::string& scene, const std::string& opening) {
    studio.open(scene_from(source, scene), source);
    studio.reopen_as(opening);
}

/// Gives why some work could not be kept, if so, and whether there is a new message to show.
auto keep_work(Studio& studio) {
    const int serial = studio.workspace().message().serial;
    studio.keep();
    return Record<"Kept">()
        .with<"trouble">(studio.keeping_trouble())
        .with<"said">(studio.workspace().message().serial != serial);
}

}  // namespace

Calls keeping_calls() {
    return {
        call("start", start, "source", "scene", "opening", "solver", "seed", "preferences"),
        call("followLink", follow_link, "source", "scene", "opening"),
        call("performAtStart", press_keys, "actions"),
        call("keep", keep_work),
    };
}

}  // namespace freebody::web
