#include "studio/clip.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "analysis/exports.hpp"
#include "studio/graph_strip.hpp"
#include "viewport/drawing.hpp"
#include "viewport/framing.hpp"
#include "workspace/playback.hpp"
#include "workspace/request.hpp"

namespace freebody {
namespace {

struct Filming {
    std::vector<ClipInstant> instants;  ///< none unless a clip is being made
    std::size_t next = 0;
    Scene scene;
    double cursor = 0;  ///< s, to go back to
};

/// The view is borrowed, so that the clip has a slide's shape whatever the screen's is.
std::vector<std::shared_ptr<const Frame>> clip_parts(Workspace& workspace) {
    const int strip = graph_strip_height(workspace, clip_width, clip_height);
    const Viewpoint screen = workspace.viewpoint();
    cover_view(workspace, 0);
    resize_view(workspace, clip_width, clip_height - strip);
    std::vector parts{std::make_shared<const Frame>(plain_frame(workspace))};
    workspace.viewpoint() = screen;
    if (strip > 0) parts.push_back(std::make_shared<const Frame>(graph_strip(workspace, clip_width, strip)));
    return parts;
}

void end_filming(Workspace& workspace) {
    scrub(workspace, workspace.part<Filming>().cursor);
    workspace.part<Filming>() = {};
}

// NOLINTNEXTLINE(misc-no-recursion): the shell calls it again, once for each picture
void film_next(Workspace& workspace) {
    Filming& filming = workspace.part<Filming>();
    const ClipInstant instant = filming.instants[filming.next];
    workspace.playback().seek(instant.time);
    workspace.mode().advance(workspace, instant.delay / 100.0);
    const bool first = filming.next++ == 0;
    const bool last = filming.next == filming.instants.size() || workspace.playback().failure();
    workspace.say("Making the clip: " + std::to_string(100 * filming.next / filming.instants.size()) +
                  "%. Play stops it.");
    const auto then = [last, asker = &workspace, count = filming.next](Workspace& own, const std::string& gif) {
        const Filming& now = own.part<Filming>();
        if (&own != asker || now.next != count) return;
        if (own.playback().playing() || own.scene() != now.scene) {
            own.part<Filming>() = {};
            return own.say("The clip was stopped.");
        }
        if (!last) return film_next(own);
        end_filming(own);
        save_export(own, "clip", {"GIF clips", {"gif"}}, gif);
    };
    workspace.request({ClipPicture{clip_parts(workspace), instant.delay, first, last, then}});
}

void start_filming(Workspace& workspace) {
    workspace.playback().pause();
    workspace.part<Filming>() = {clip_instants(workspace, workspace.playback().range().begin), 0, workspace.scene(),
                                 workspace.playback().cursor()};
    film_next(workspace);
}

}  // namespace

std::vector<ClipInstant> clip_instants(const Workspace& workspace, double begin) {
    constexpr int delay = 5;
    constexpr int pause = 100;  // on the last, before it loops
    constexpr double longest = 1500;
    const Playback& playback = workspace.playback();
    // Weather never ends, so its clip is of what has been watched.
    const double end = workspace.is_in(ModeKind::island) ? std::max(playback.cursor(), begin + 5)
                                                         : std::max(playback.range().end, begin);
    const auto steps =
        static_cast<int>(std::clamp(std::round(100 * (end - begin) / playback.speed() / delay), 1.0, longest / delay));
    std::vector<ClipInstant> instants;
    for (int i = 0; i <= steps; ++i)
        instants.push_back({std::lerp(begin, end, 1.0 * i / steps), i < steps ? delay : pause});
    return instants;
}

Actions clip_actions() {
    return {{.id = "clip",
             .label = "Save a clip…",
             .help = "Save the run as an animated GIF, with its instruments and graphs: a video for a slide",
             .menu = "File",
             .perform = start_filming,
             .state = [](const Workspace& workspace) {
                 return ActionState{workspace.mode().allows(workspace, "timeline")};
             }}};
}

}  // namespace freebody
