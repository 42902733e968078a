// What the window's thread spends on each thing that a user does with 5,000 cubes. It prints a Markdown table.

#include <GLES3/gl3.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <stdexcept>

#include "headless/offscreen_context.hpp"
#include "studio/outliner.hpp"
#include "studio/studio.hpp"
#include "timing.hpp"
#include "viewport/framing.hpp"
#include "viewport/picking.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"
#include "workspace/playback.hpp"
#include "workspace/task.hpp"
#include "workspace/viewpoint.hpp"

namespace {
int draw_calls = 0;
}

// The linker sends the renderer's calls here.
// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses)
#define COUNTED(name, parameters, arguments)   \
    extern "C" void __real_##name parameters;  \
    extern "C" void __wrap_##name parameters { \
        ++draw_calls;                          \
        __real_##name arguments;               \
    }
COUNTED(glDrawArrays, (GLenum a, GLint b, GLsizei c), (a, b, c))
COUNTED(glDrawArraysInstanced, (GLenum a, GLint b, GLsizei c, GLsizei d), (a, b, c, d))
COUNTED(glDrawElements, (GLenum a, GLsizei b, GLenum c, const void* d), (a, b, c, d))
COUNTED(glDrawElementsInstanced, (GLenum a, GLsizei b, GLenum c, const void* d, GLsizei e), (a, b, c, d, e))
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses)

namespace freebody {
namespace {

constexpr const char* one_cube = R"({"freebody": 2, "world": {"duration": 3}, "bodies": [
    {"name": "cube", "shape": "box", "size": [0.5, 0.5, 0.5], "friction": 0.5, "on": "floor"},
    {"name": "floor", "shape": "ground"}]})";

template <class Work>
void report(const char* what, int repeats, const Work& work) {
    double min = infinity;
    for (int i = 0; i < repeats; ++i) min = std::min(min, milliseconds_for(work));
    std::printf("| %s | %.0f ms |\n", what, min);
}

/// As a shell would, in the shortest slices, until the picture is within a tenth of a second of the time.
void scrub_to(Studio& studio, double time) {
    scrub(studio.workspace(), time);
    while (std::abs(studio.workspace().playback().now().time - time) > 0.1) {
        const std::shared_ptr<Task> task = studio.tasks().at(playback_task);
        studio.slice_ended(task, task->advance([] { return false; }));
    }
}

void run() {
    Studio studio(read_scene(one_cube).scene);
    resize_view(studio.workspace(), 1280, 720);
    studio.workspace().select({{EntityType::body, 0}});
    perform(studio, "fill");
    set_field(studio, "fill", "count", "4999");
    std::puts("| with 5,000 cubes | takes |\n|---|---|");
    report("filling the region", 1, [&] { set_field(studio, "fill", "fill", ""); });
    if (studio.workspace().setup().model->bodies.size() != 5001) throw std::runtime_error("the region was not filled");
    studio.workspace().select({});
    scrub(studio.workspace(), 3);
    studio.finish_tasks();
    perform(studio, "frame");
    report("putting a picture together", 5, [&] { studio.frame(); });
    OffscreenContext offscreen;
    offscreen.draw_and_discard(studio.frame());
    draw_calls = 0;
    offscreen.draw_and_discard(studio.frame());
    std::printf("| drawing it | %d draw calls |\n", draw_calls);
    report("picking", 5, [&] { pick(studio.workspace(), {640, 360}); });
    report("listing the outliner's rows", 3, [&] { outline_of(studio.workspace()); });
    report("scrubbing back, to the first picture", 1, [&] { scrub_to(studio, 1.9); });
    report("and on to the exact one, in the background", 1, [&] { studio.finish_tasks(); });
    const auto show = [&] {
        studio.frame();
        panel_of(studio.workspace(), "properties");
    };
    report("selecting one, with its picture and panel", 3, [&] {
        studio.workspace().select({{EntityType::body, 2500}});
        show();
    });
    report("changing its mass", 1, [&] { set_field(studio, "properties", "mass", "2"); });
    report("selecting all, likewise", 1, [&] {
        perform(studio, "select_all");
        show();
    });
    report("deleting all", 1, [&] { perform(studio, "delete"); });
}

}  // namespace
}  // namespace freebody

int main() try { freebody::run(); } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
