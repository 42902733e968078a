#include "cli/render_command.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>

#include "codecs/gif_writer.hpp"
#include "headless/offscreen_context.hpp"
#include "headless/png_writer.hpp"
#include "lab/words.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "studio/clip.hpp"
#include "studio/graph_strip.hpp"
#include "studio/key_presses.hpp"
#include "studio/studio.hpp"
#include "viewport/framing.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody {
namespace {

constexpr int longest_side = 16384;
constexpr int longest_clip_side = 4096;
constexpr int max_frames = 1'000'000;

struct PictureSize {
    int width = 1280;
    int height = 720;
};

struct RenderRequest {
    double at = 0;  ///< s; it may lie beyond the duration
    PictureSize size;
    int frames = 0;  ///< of 1/60 s, to draw and time after `at`
    bool is_clip = false;
};

/// `1280x720`.
PictureSize parse_picture_size(std::string_view text) {
    const auto side = [&](std::string_view digits) {
        digits = trim(digits);
        if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
            throw BadInput(in_quotes(text) + " is not a size; give the width and height in pixels, as in 1280x720");
        }
        const double pixels = parse_number(digits).value_or(infinity);
        if (pixels < 1 || pixels > longest_side) {
            throw BadInput(in_quotes(text) + " is beyond the limit: a picture is from 1 to 16,384 pixels on a side");
        }
        return static_cast<int>(pixels);
    };
    for (const std::string_view times : {"x", "X", "×"}) {
        const std::size_t at = text.find(times);
        if (at != std::string_view::npos) return {side(text.substr(0, at)), side(text.substr(at + times.size()))};
    }
    return {side({}), 0};
}

RenderRequest request_of(const Setup& setup, const Arguments& arguments, const std::string& output) {
    if (output.empty()) throw BadInput("\"render\" needs a file to draw into: -o FILE.png");
    RenderRequest request;
    request.is_clip = fold(output).ends_with(".gif");
    if (request.is_clip) request.size = {clip_width, clip_height};
    if (const auto at = arguments.one(Option::moment)) request.at = parse_time(setup, Option::moment, *at);
    if (const auto size = arguments.one(Option::size)) {
        request.size = at_place("--size", [&] { return parse_picture_size(*size); });
    }
    if (const auto frames = arguments.one(Option::frames)) {
        request.frames = parse_count(Option::frames, *frames, max_frames);
    }
    if (request.is_clip && request.frames > 0)
        throw BadInput("--frames", "it times a picture, and does not go with a clip");
    if (request.is_clip && std::max(request.size.width, request.size.height) > longest_clip_side)
        throw BadInput("--size", "a clip is at most 4,096 pixels on a side");
    const bool streamed = output == "-";
    if (streamed && isatty(STDOUT_FILENO) != 0) {
        throw BadInput("-o", "a picture cannot be shown on a terminal; name a file, as in -o scene.png");
    }
    if (request.frames > 0 && streamed) {
        throw BadInput("-o", "--frames prints its timing on standard output, so the picture needs a file");
    }
    return request;
}

void seek(Studio& studio, double time) {
    studio.workspace().playback().seek(time);
    if (const auto& failure = studio.workspace().playback().failure()) {
        throw std::runtime_error(describe(*failure, studio.workspace().setup().names));
    }
}

/// Gives the median of the milliseconds that each frame took.
double play_frames(Studio& studio, OffscreenContext& offscreen, const RenderRequest& request) {
    using Clock = std::chrono::steady_clock;
    std::vector<double> times;
    for (int frame = 1; frame <= request.frames; ++frame) {
        const Clock::time_point start = Clock::now();
        seek(studio, request.at + frame / frames_a_second);
        offscreen.draw_and_discard(studio.frame());
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    std::sort(times.begin(), times.end());
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

std::vector<Frame> picture_parts(const Studio& studio, int width, int strip) {
    std::vector<Frame> parts{studio.frame()};
    if (strip > 0) parts.push_back(graph_strip(studio.workspace(), width, strip));
    return parts;
}

std::string clip_of(Studio& studio, OffscreenContext& offscreen, const RenderRequest& request, int strip) {
    GifWriter gif(request.size.width, request.size.height);
    for (const ClipInstant& instant :
         clip_instants(studio.workspace(), std::max(request.at, studio.workspace().playback().range().begin))) {
        seek(studio, instant.time);
        studio.workspace().mode().advance(studio.workspace(), instant.delay / 100.0);
        studio.finish_tasks();
        std::vector<std::uint8_t> pixels;
        for (const Frame& part : picture_parts(studio, request.size.width, strip))
            offscreen.render(
                part, [&](std::span<const std::uint8_t> row) { pixels.insert(pixels.end(), row.begin(), row.end()); });
        gif.add(pixels, instant.delay);
    }
    return gif.finish();
}

}  // namespace

Status render_command(const std::string& source, const Scene& scene, const Arguments& arguments,
                      const CommonOptions& common) {
    const RenderRequest request = request_of(compile_and_warn(source, scene), arguments, common.output);
    Output file(common.output);
    OffscreenContext offscreen;
    Studio studio(scene, common.solver, source);
    // A problem holds its scene still.
    if (studio.workspace().is_in(ModeKind::questions) && (request.at > 0 || request.frames > 0 || request.is_clip))
        perform(studio, "lesson");
    studio.finish_tasks();
    const auto [width, height] = request.size;
    const int strip = arguments.one(Option::no_graphs) ? 0 : graph_strip_height(studio.workspace(), width, height);
    resize_view(studio.workspace(), width, height - strip);
    press_keys(studio, common.keys);
    if (!studio.workspace().message().text.empty() && studio.workspace().setup().weather)
        warn(source, {"--keys", studio.workspace().message().text});
    studio.finish_tasks();
    seek(studio, request.at);
    studio.finish_tasks();
    const double frame_ms = request.frames > 0 ? play_frames(studio, offscreen, request) : 0;
    SolverNotes notes(source);
    for (const SolverChange& change : studio.workspace().playback().chronicle().solver_changes()) {
        if (change.time <= studio.workspace().playback().now().time) notes.note(change);
    }

    if (request.is_clip) {
        file.write(clip_of(studio, offscreen, request, strip));
    } else {
        write_png(offscreen, picture_parts(studio, width, strip), [&](std::string_view bytes) { file.write(bytes); });
    }
    file.commit();
    if (request.frames > 0) {
        write_output("", "{\"frames\": " + format_number(request.frames) +
                             ", \"frame_ms\": " + format_rounded(frame_ms, 4) + "}\n");
    }
    return Status::done;
}

}  // namespace freebody
