#include "viewport/status.hpp"

#include <algorithm>
#include <cmath>

#include "lab/figures.hpp"
#include "lab/words.hpp"
#include "render/font.hpp"
#include "scene/number.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_warnings = 2;

std::string length_text(double metres) {
    if (metres >= 1e3 && metres < 1e9) return format_rounded(metres / 1e3) + " km";
    if (metres >= 0.9 || metres < 0.9e-6) return format_rounded(metres) + " m";
    if (metres >= 0.009) return format_rounded(metres * 100) + " cm";
    return metres >= 0.0009 ? format_rounded(metres * 1e3) + " mm" : format_rounded(metres * 1e6) + " µm";
}

/// A few lines led by a coloured dot, standing on `foot`, its bottom left corner.
Rectangle add_card(Frame& frame, const Theme& theme, const Point& foot, double widest, const std::string& text,
                   const Rgba& dot, const Rgba& ink) {
    const double size = 12.5 * frame.scale;
    const double indent = 1.8 * size;
    const std::vector<std::string> lines =
        wrapped(typeset_numbers(text), size, std::min(widest - indent - size, 50 * size), 4);
    const double height = (0.6 + 1.3 * static_cast<double>(lines.size())) * size;
    Rectangle box{foot - Point{0, height}, 0, height};
    for (const std::string& line : lines) {
        box.width = std::max(box.width, indent + lay_out(line, size).width + 0.7 * size);
    }
    frame.overlay.emplace_back(rounded_patch(box, 0.5 * size, theme.card));
    frame.overlay.emplace_back(disc_patch(box.corner + Point{0.95 * size, 0.95 * size}, 0.32 * size, dot));
    Point start = box.corner + Point{indent, 0};
    for (const std::string& line : lines) {
        start.y += 1.3 * size;
        frame.overlay.emplace_back(Caption{line, start, size, ink});
    }
    return box;
}

Rectangle add_clock(Frame& frame, const Theme& theme, const Point& top_right, const std::string& text, bool small) {
    const double size = (small ? 14 : 18) * frame.scale;
    const double width = lay_out(text, size).width + 1.1 * size;
    const Rectangle box{top_right - Point{width, 0}, width, 1.7 * size};
    frame.overlay.emplace_back(rounded_patch(box, 6 * frame.scale, theme.card));
    frame.overlay.emplace_back(Caption{text, box.corner + Point{0.55 * size, 1.2 * size}, size, theme.ink});
    return box;
}

/// As long as one of the grid's squares, at the depth that the camera looks at.
Rectangle add_scale_bar(Frame& frame, const Theme& theme, const Point& bottom_right, double widest) {
    const Camera& camera = frame.camera;
    double metres = grid_spacing(camera);
    if (metres / pixel_size(camera, camera.focus) > widest) metres /= 10;
    const double bar = metres / pixel_size(camera, camera.focus);
    const std::string text = typeset_numbers(length_text(metres));
    const double size = 12.5 * frame.scale;
    const double width = bar + lay_out(text, size).width + 2 * size;
    const Rectangle box{bottom_right - Point{width, 1.9 * size}, width, 1.9 * size};
    frame.overlay.emplace_back(rounded_patch(box, 0.5 * size, theme.card));
    frame.overlay.emplace_back(Caption{text, box.corner + Point{bar + 1.3 * size, 1.3 * size}, size, theme.soft_ink});
    const Point left = box.corner + Point{0.7 * size, 0.95 * size};
    const double line = 1.4 * frame.scale;
    for (const Rectangle& part : {Rectangle{left - Point{0, line / 2}, bar, line},
                                  Rectangle{left - Point{line / 2, 0.35 * size}, line, 0.7 * size},
                                  Rectangle{left + Point{bar - line / 2, -0.35 * size}, line, 0.7 * size}}) {
        frame.overlay.emplace_back(rounded_patch(part, 0, theme.soft_ink));
    }
    return box;
}

/// From the point that is held to the pointer, which it trails if something holds it back.
void add_grasp(Frame& frame, const Theme& theme, const Grasp& grasp, const Snapshot& now) {
    const auto held = project(frame.camera, to_world(now.bodies[grasp.body].pose, grasp.at));
    const auto pointer = project(frame.camera, grasp.target);
    if (!held || !pointer) return;
    add_dashes(frame.overlay, *held, *pointer, 2 * frame.scale, theme.accent);
    frame.overlay.emplace_back(disc_patch(*held, 4 * frame.scale, theme.accent));
    add_ring(frame.overlay, *pointer, 8 * frame.scale, 2 * frame.scale, theme.accent);
}

/// For a small picture: only what is unusual.
std::string brief_solver_text(const Playback& playback, bool exact) {
    std::string text = exact ? "" : "Approximate";
    const auto add = [&](const std::string& part) { text += (text.empty() ? "" : "  ·  ") + part; };
    if (playback.speed() != 1) add(format_rounded(playback.speed(), 4) + "× speed");
    if (playback.lagging()) add("running slow");
    return text;
}

}  // namespace

std::vector<Notice> notices_of(const Workspace& workspace) {
    std::vector<Notice> notices;
    if (const auto& failure = workspace.playback().failure()) {
        notices.push_back({capitalised(describe(*failure, workspace.setup().names)), true});
    }
    const std::vector<Problem>& warnings = workspace.setup().warnings;
    for (std::size_t i = 0; i < std::min(warnings.size(), max_warnings); ++i) {
        notices.push_back({capitalised(place_and_cause(warnings[i]))});
    }
    if (warnings.size() > max_warnings) {
        notices.push_back({"And " + std::to_string(warnings.size() - max_warnings) + " more"});
    }
    return notices;
}

std::string clock_text(double time, double duration) {
    if (time >= 1e12 || duration < 1e-7) return typeset_number(format_rounded(time, 4)) + " s";
    const int decimals = duration >= 1000 ? 0 : std::max(2, 2 - static_cast<int>(std::floor(std::log10(duration))));
    const double ticks = std::round(time * std::pow(10.0, decimals));
    if (ticks > 1e15) return typeset_number(format_rounded(time, 4)) + " s";
    std::string digits = std::to_string(static_cast<long long>(ticks));
    const auto places = static_cast<std::size_t>(decimals);
    if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
    if (places > 0) digits.insert(digits.size() - places, ".");
    return digits + " s";
}

std::string solver_text(const Workspace& workspace) {
    const Playback& playback = workspace.playback();
    std::string text = approximate_bodies(playback.now(), *workspace.setup().model, workspace.setup().names);
    text = capitalised(text.empty() ? describe(playback.solver()) : text);
    if (playback.speed() != 1) text += "  ·  " + format_rounded(playback.speed(), 4) + "× speed";
    if (playback.lagging()) text += "  ·  as fast as this computer can";
    return text;
}

void draw_status(const Workspace& workspace, Sketch& sketch, bool with_scale, std::vector<Rectangle>& taken) {
    Frame& frame = sketch.frame;
    const Theme& theme = sketch.theme;
    const double scale = frame.scale;
    if (is_thumbnail(frame.camera.width, frame.camera.height, scale)) return;
    const Playback& playback = workspace.playback();
    if (playback.grip()) add_grasp(frame, theme, *playback.grip(), playback.now());
    const Rectangle area = grown(sketch.area, -6 * scale);
    const bool small = area.width < 400 * scale || area.height < 240 * scale;
    const Point corner = area.corner + Point{area.width, area.height};
    const Rectangle clock = add_clock(frame, theme, {corner.x, area.corner.y},
                                      "t = " + clock_text(playback.now().time, playback.duration()), small);
    taken.push_back(clock);
    Point foot{area.corner.x, corner.y};
    double widest = area.width;
    if (with_scale) {
        taken.push_back(add_scale_bar(frame, theme, corner, 0.3 * area.width));
        if (small) foot.y -= taken.back().height + 4 * scale;
        if (!small) widest -= taken.back().width + 6 * scale;
    }
    // Those that come last are left out if they would reach the clock.
    const auto add_line_of_status = [&](const std::string& text, const Rgba& dot, const Rgba& ink) {
        const std::size_t before = frame.overlay.size();
        const Rectangle box = add_card(frame, theme, foot, widest, text, dot, ink);
        if (box.corner.y < clock.corner.y + clock.height) return frame.overlay.resize(before);
        taken.push_back(box);
        foot.y = box.corner.y - 4 * scale;
        widest = area.width;
    };
    const bool exact = playback.solver() == Solver::exact && playback.now().exact;
    if (const std::string text = small ? brief_solver_text(playback, exact) : solver_text(workspace); !text.empty())
        add_line_of_status(text, exact ? theme.good : theme.caution, theme.soft_ink);
    for (const Notice& notice : notices_of(workspace))
        add_line_of_status(notice.text, notice.fatal ? theme.bad : theme.caution, notice.fatal ? theme.bad : theme.ink);
}

}  // namespace freebody
