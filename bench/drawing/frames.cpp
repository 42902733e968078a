// What a frame of the moving picture costs, in yardsticks: stepping the scene, building the frame, and its pixels.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>
#include <exception>
#include <vector>

#include "drawing/yardstick.hpp"
#include "headless/offscreen_context.hpp"
#include "island/visit.hpp"
#include "studio/key_presses.hpp"
#include "studio/studio.hpp"
#include "timing.hpp"
#include "viewport/framing.hpp"
#include "weather/weather_state.hpp"
#include "workspace/actions.hpp"
#include "workspace/playback.hpp"
#include "workspace/shown_weather.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody {
namespace {

constexpr int width = 1280;
constexpr int height = 720;
constexpr int warming_frames = 5;
constexpr int timed_frames = 41;

struct State {
    const char* scene;
    const char* keys;
};

constexpr std::array states{State{"demo", ""},      State{"island", "2"},   State{"island", "2,r"},
                            State{"island", "3,r"}, State{"island", "2,v"}, State{"island", "4,n,x,q,r"}};

double median_of(std::vector<double> times) {
    std::sort(times.begin() + warming_frames, times.end());
    return times[warming_frames + timed_frames / 2];
}

/// Frames and yardsticks take turns, so whatever else the machine does falls on both alike.
void time_state(const State& state, OffscreenContext& offscreen, const Yardstick& yardstick) {
    Studio studio(load_scene(state.scene).scene, SolverChoice::automatic, state.scene);
    resize_view(studio.workspace(), width, height);
    press_keys(studio, parse_keys(state.keys));
    studio.finish_tasks();
    std::vector<double> frames;
    std::vector<double> yardsticks;
    for (int frame = 0; frame < warming_frames + timed_frames; ++frame) {
        frames.push_back(milliseconds_for([&] {
            studio.workspace().playback().seek(1 + frame / frames_a_second);
            offscreen.draw_and_discard(studio.frame());
        }));
        yardsticks.push_back(milliseconds_for([&] { yardstick.draw(); }));
    }
    const WeatherState* weather_state = weather_state_of(studio.workspace());
    const std::size_t falling = weather_state != nullptr ? weather_state->falling.size() : 0;
    std::printf("%-8s %-10s %8zu %11.1f %15.1f %11.2f\n", state.scene, state.keys, falling, median_of(frames),
                median_of(yardsticks), median_of(frames) / median_of(yardsticks));
}

void time_states() {
    OffscreenContext offscreen;
    const Yardstick yardstick(width, height);
    yardstick.draw();
    std::printf("%s, %d x %d; the yardstick covers %.0f%% of its picture\n\n", glGetString(GL_RENDERER), width, height,
                100 * yardstick.share_covered());
    std::printf("%-8s %-10s %8s %11s %15s %11s\n", "scene", "keys", "falling", "frame (ms)", "yardstick (ms)",
                "yardsticks");
    for (const State& state : states) time_state(state, offscreen, yardstick);
}

}  // namespace
}  // namespace freebody

int main() try { freebody::time_states(); } catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
