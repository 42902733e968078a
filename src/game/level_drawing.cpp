#include "game/level_drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "game/aiming.hpp"
#include "game/game.hpp"
#include "math/scramble.hpp"
#include "render/font.hpp"
#include "scene/level.hpp"
#include "viewport/draw_exit.hpp"
#include "viewport/sight.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

using Phase = Sitting::Phase;

constexpr Rgba gold = rgb(0xffc21a);

/// Centred on a point, on a card.
Rectangle add_label(Sketch& sketch, const Point& middle, const std::string& text, double points, const Rgba& ink) {
    const double size = points * sketch.frame.scale;
    const double width = lay_out(text, size).width + size;
    const Rectangle box{middle - Point{width / 2, 0.8 * size}, width, 1.6 * size};
    sketch.frame.overlay.emplace_back(rounded_patch(box, 0.45 * size, sketch.theme.card));
    sketch.frame.overlay.emplace_back(Caption{text, box.corner + Point{size / 2, 1.14 * size}, size, ink});
    return box;
}

void draw_dimension(Sketch& sketch, const Level::Given& given, std::vector<Rectangle>& taken) {
    const double scale = sketch.frame.scale;
    const auto from = project(sketch.frame.camera, (*given.line)[0]);
    const auto to = project(sketch.frame.camera, (*given.line)[1]);
    if (!from || !to || length(*to - *from) < 1) return;
    const Point along = 1 / length(*to - *from) * (*to - *from);
    const Point tick = 4 * scale * Point{-along.y, along.x};
    for (const auto& line :
         {std::array{*from, *to}, std::array{*from - tick, *from + tick}, std::array{*to - tick, *to + tick}}) {
        add_path(sketch.frame.overlay, line, 1.3 * scale, with_opacity(sketch.theme.ink, 0.75F));
    }
    taken.push_back(add_label(sketch, 0.5 * (*from + *to), given_text(sketch.setup, given), 13, sketch.theme.ink));
}

/// Those that have no place in the scene are listed in the corner.
void draw_givens(Sketch& sketch, std::vector<Rectangle>& taken) {
    const double scale = sketch.frame.scale;
    double y = 24 * scale;
    for (const Level::Given& given : sketch.setup.level->givens) {
        if (given.line) {
            draw_dimension(sketch, given, taken);
            continue;
        }
        const std::string text = given_text(sketch.setup, given);
        taken.push_back(
            add_label(sketch, {18.5 * scale + lay_out(text, 13 * scale).width / 2, y}, text, 13, sketch.theme.ink));
        y += 24 * scale;
    }
}

std::vector<Point> seen_path(const Sketch& sketch, const Shot& shot, double until) {
    std::vector<Point> points;
    for (const BallState& point : shot.path) {
        const auto at = project(sketch.frame.camera, point.place);
        if (point.time <= until && at && length(*at) < 1e5) points.push_back(*at);
    }
    return points;
}

/// Its settings stand on its trail, at the first clear place from its middle on.
void draw_ghost(Sketch& sketch, const Attempt& ghost, float opacity, std::vector<Rectangle>& taken) {
    const Frame& frame = sketch.frame;
    const std::vector<Point> points = seen_path(sketch, ghost.shot, forever);
    std::vector<Point> dots;
    for (const Point& point : points) {
        if (dots.empty() || length(point - dots.back()) > 6 * frame.scale) dots.push_back(point);
    }
    for (const Point& dot : dots)
        sketch.frame.overlay.emplace_back(disc_patch(dot, 2 * frame.scale, with_opacity(sketch.theme.ink, opacity)));
    const std::string text = in_words(sketch.setup, ghost.controls);
    const Point half{lay_out(text, 11.5 * frame.scale).width / 2 + 8 * frame.scale, 11 * frame.scale};
    for (std::size_t i = 0; i < dots.size(); ++i) {
        const Point at = dots[(i + dots.size() / 2) % dots.size()] - Point{0, 14 * frame.scale};
        const auto covers = [&](const Rectangle& box) {
            return at.x + half.x > box.corner.x && at.x - half.x < box.corner.x + box.width &&
                   at.y + half.y > box.corner.y && at.y - half.y < box.corner.y + box.height;
        };
        const bool inside =
            at.x > half.x && at.y > half.y && at.x < frame.camera.width - half.x && at.y < frame.camera.height - half.y;
        if (inside && std::none_of(taken.begin(), taken.end(), covers))
            return taken.push_back(add_label(sketch, at, text, 11.5, sketch.theme.soft_ink));
    }
}

void draw_aim(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken) {
    const Sitting& sitting = workspace.part<Sitting>();
    const Body& body = sketch.setup.model->bodies[sitting.launcher.body];
    const double scale = sketch.frame.scale;
    const auto centre = project(sketch.frame.camera, body.pose.position);
    const auto tip = project(sketch.frame.camera, body.pose.position + aiming_time(workspace) * body.velocity);
    if (!centre || !tip) return;
    const bool aiming = sitting.phase == Phase::aiming;
    if (aiming && length(*tip - *centre) > scale) {
        add_arrow(sketch.frame.overlay, *centre, *tip, {sketch.theme.accent, sketch.theme.card, 4 * scale});
    }
    const double radius = pixels_across(sketch, body.pose.position, bounding_radius(body.shape)) + 9 * scale;
    if (aiming && !sitting.controls.empty()) {
        const Point above{tip->x + 20 * scale, std::min(tip->y, centre->y - radius) - 18 * scale};
        taken.push_back(add_label(sketch, above, in_words(sketch.setup, sitting.controls), 13, sketch.theme.accent));
    }
    if (!can_aim(workspace)) return;
    add_ring(sketch.frame.overlay, *centre, radius, (sketch.hot_knob == "aim" ? 3.5 : 2) * scale,
             with_opacity(sketch.theme.accent, aiming ? 0.9F : 0.45F));
    std::vector<Point> path{aiming ? *tip : *centre, *centre};
    for (int i = 0; i <= 48; ++i)
        path.push_back(*centre + radius * std::min(1.0, i / 36.0) * Point{std::cos(pi * i / 6), std::sin(pi * i / 6)});
    sketch.knobs.push_back({"aim", path, "Drag to aim, and let go to fire",
                            [](Workspace& own, const Pointer& pressed) { return start_aiming_shot(own, pressed); }});
}

void draw_confetti(Sketch& sketch, const Point& from, double time) {
    constexpr std::array colors{gold, exit_glow, rgb(0xff5d73), rgb(0x4aa3ff), rgb(0xb57bff)};
    const double scale = sketch.frame.scale;
    for (std::uint64_t i = 0; i < 70; ++i) {
        const double angle = pi * (0.05 + 0.9 * fraction_of(scrambled(i)));
        const double speed = 120 + 300 * fraction_of(scrambled(i + 100));
        const Point at =
            from + scale * Point{speed * std::cos(angle) * time, (190 * time - speed * std::sin(angle)) * time};
        const Point arm = 4.5 * scale * Point{std::cos(9 * time + angle * 40), std::sin(9 * time + angle * 40)};
        const Point side = 0.55 * Point{-arm.y, arm.x};
        const auto opacity = static_cast<float>(std::min(1.0, 2 * (cheering_time - time)));
        sketch.frame.overlay.emplace_back(Patch{{at + arm + side, at + arm - side, at - arm - side, at - arm + side},
                                                with_opacity(colors[i % colors.size()], opacity)});
    }
}

void draw_outcome(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken) {
    const Sitting& sitting = workspace.part<Sitting>();
    const Camera& camera = sketch.frame.camera;
    const double scale = sketch.frame.scale;
    const auto exit = project(camera, sketch.setup.puzzle->exit);
    const auto nearest = project(camera, sitting.attempt->shot.nearest.place);
    if (exit && nearest && !sitting.attempt->shot.won_at)
        add_dashes(sketch.frame.overlay, *nearest, *exit, 2 * scale, sketch.theme.bad);
    if (exit && sitting.cheering > 0) draw_confetti(sketch, *exit, cheering_time - sitting.cheering);
    // On a phone it shrinks to fit, and stands below the clock.
    constexpr double usual_points = 17;
    constexpr double clock_room = 130;
    const double width = lay_out(sitting.verdict, usual_points * scale).width + 2 * usual_points * scale;
    const double points = usual_points * std::min(1.0, camera.width / width);
    const Point middle{camera.width / 2.0, (width + 2 * clock_room * scale < camera.width ? 30 : 66) * scale};
    taken.push_back(
        add_label(sketch, middle, sitting.verdict, points, sitting.succeeded ? sketch.theme.good : sketch.theme.ink));
    if (sitting.succeeded && !stars_won(workspace).empty())
        add_stars(sketch.frame.overlay, middle + Point{0, 48 * scale}, 22 * scale, stars_won(workspace));
}

void add_star(Overlay& overlay, const Point& centre, double radius, const Rgba& color) {
    const auto corner = [&](int i) {
        return centre + (i % 2 == 0 ? radius : 0.46 * radius) * Point{std::sin(pi * i / 5), -std::cos(pi * i / 5)};
    };
    for (int i = 0; i < 10; i += 2)
        overlay.emplace_back(
            Patch{{corner(i), corner(i + 1), centre - 0.2 * (corner(i) - centre), corner(i + 9)}, color});
}

}  // namespace

void add_stars(Overlay& overlay, const Point& middle, double radius, const std::set<Star>& won) {
    for (const Star star : {Star::reached, Star::predicted, Star::understood}) {
        const Point at = middle + Point{2.4 * radius * (static_cast<int>(star) - 1), 0};
        add_star(overlay, at, 1.2 * radius, won.contains(star) ? rgb(0xa86a00) : rgb(0x7d8798));
        add_star(overlay, at, radius, won.contains(star) ? gold : rgb(0xeef1f5));
    }
}

void draw_level(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken) {
    const Sitting& sitting = workspace.part<Sitting>();
    if (sitting.attempt)
        add_path(sketch.frame.overlay, seen_path(sketch, sitting.attempt->shot, sketch.now.time),
                 2.4 * sketch.frame.scale, sketch.theme.accent);
    draw_givens(sketch, taken);
    draw_aim(workspace, sketch, taken);
    float opacity = 0.6F;
    for (auto ghost = sitting.ghosts.rbegin(); ghost != sitting.ghosts.rend(); ++ghost, opacity -= 0.17F)
        draw_ghost(sketch, *ghost, opacity, taken);
    if (sitting.phase == Phase::over) draw_outcome(workspace, sketch, taken);
}

}  // namespace freebody
