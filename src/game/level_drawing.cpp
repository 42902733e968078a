#include "game/level_drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "game/aiming.hpp"
#include "game/game.hpp"
#include "game/piloting.hpp"
#include "game/props.hpp"
#include "game/replaying.hpp"
#include "game/verdict.hpp"
#include "game/workshop.hpp"
#include "math/scramble.hpp"
#include "render/font.hpp"
#include "scene/level.hpp"
#include "scene/number.hpp"
#include "viewport/draw_exit.hpp"
#include "viewport/sight.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

using Phase = Sitting::Phase;

constexpr Rgba gold = rgb(0xffc21a);

constexpr double given_size = 13;  // fine lines

/// Lines of text on a card.
struct Banner {
    std::vector<std::string> lines;
    double size = 0;
    Rectangle box;
};

/// At the picture's corner, and broken into lines no wider than the scene's area.
Banner banner_of(const Sketch& sketch, const std::string& text, double points) {
    const double size = points * sketch.frame.scale;
    Banner banner{wrapped(typeset_numbers(text), size, sketch.area.width - size - 12 * sketch.frame.scale, 4), size};
    for (const std::string& line : banner.lines)
        banner.box.width = std::max(banner.box.width, lay_out(line, size).width + size);
    banner.box.height = (0.35 + 1.25 * static_cast<double>(banner.lines.size())) * size;
    return banner;
}

void add_banner(Sketch& sketch, const Banner& banner, const Rgba& ink, std::vector<Rectangle>& taken) {
    sketch.frame.overlay.emplace_back(rounded_patch(banner.box, 0.45 * banner.size, sketch.theme.card));
    Point start = banner.box.corner + Point{0, 1.14 * banner.size};
    for (const std::string& line : banner.lines) {
        const Point indent{(banner.box.width - lay_out(line, banner.size).width) / 2, 0};
        sketch.frame.overlay.emplace_back(Caption{line, start + indent, banner.size, ink});
        start.y += 1.25 * banner.size;
    }
    taken.push_back(grown(banner.box, 1.5 * sketch.frame.scale));
}

Rectangle below_what_is_taken(Rectangle box, const std::vector<Rectangle>& taken, double gap) {
    while (overlaps_any(grown(box, gap / 2), taken)) box.corner.y += gap;
    return box;
}

void add_level_label(Sketch& sketch, const Point& at, const Point& away, const std::string& text, const Rgba& ink) {
    sketch.labels.push_back({.at = at, .away = away, .value = typeset_numbers(text), .color = ink, .one_line = true});
}

void draw_dimension(Sketch& sketch, const Level::Given& given) {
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
    add_line_points(sketch.arrow_points, *from, *to, 14 * scale);
    // Under a level line, and at the left of any other.
    const Point away = (std::abs(along.y) < 0.3 ? tick.y > 0 : tick.x < 0) ? tick : -1 * tick;
    add_level_label(sketch, 0.5 * (*from + *to), away, given_text(sketch.setup, given), sketch.theme.ink);
}

/// Those that have no place in the scene are listed in the corner.
void draw_givens(double covered, Sketch& sketch, std::vector<Rectangle>& taken) {
    const double scale = sketch.frame.scale;
    for (const Level::Given& given : sketch.setup.level->givens) {
        if (given.line) {
            draw_dimension(sketch, given);
            continue;
        }
        Banner banner = banner_of(sketch, given_text(sketch.setup, given), given_size);
        banner.box.corner = {covered + 6 * scale, 6 * scale};
        banner.box = below_what_is_taken(banner.box, taken, 2 * scale);
        if (banner.box.corner.y + banner.box.height < sketch.area.height)
            add_banner(sketch, banner, sketch.theme.ink, taken);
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

/// Its settings stand by the middle of as much of its trail as shows.
void draw_ghost(Sketch& sketch, const Attempt& ghost, float opacity, bool labelled) {
    const Frame& frame = sketch.frame;
    const std::vector<Point> points = seen_path(sketch, ghost.shot, infinity);
    std::vector<Point> dots;
    for (const Point& point : points) {
        if (dots.empty() || length(point - dots.back()) > 6 * frame.scale) dots.push_back(point);
    }
    for (const Point& dot : dots)
        sketch.frame.overlay.emplace_back(disc_patch(dot, 2 * frame.scale, with_opacity(sketch.theme.ink, opacity)));
    std::erase_if(dots, [&](const Point& dot) { return !overlap({dot}, sketch.area); });
    if (dots.empty() || ghost.controls.empty() || !labelled) return;
    add_level_label(sketch, dots[dots.size() / 2], {0, -1}, in_words(sketch.setup, ghost.controls),
                    sketch.theme.soft_ink);
    sketch.labels.back().minor = true;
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
        add_line_points(sketch.arrow_points, *centre, *tip, 5 * scale);
    }
    const double radius = pixels_across(sketch, body.pose.position, bounding_radius(body.shape)) + 9 * scale;
    if (aiming && !sitting.controls.empty()) {
        const Point away = length(*tip - *centre) > radius ? *tip - *centre : Point{0, -1};
        add_level_label(sketch, *tip, away, in_words(sketch.setup, sitting.controls), sketch.theme.accent);
    }
    if (!can_aim(workspace) || kind_of(*sketch.setup.level) >= PlayKind::workshop) return;
    taken.push_back(grown({*centre}, radius));
    add_ring(sketch.frame.overlay, *centre, radius, (sketch.hot_knob == "aim" ? 3.5 : 2) * scale,
             with_opacity(sketch.theme.accent, aiming ? 0.9F : 0.45F));
    std::vector<Point> path = path_over_disc(*centre, radius);
    path.insert(path.begin(), aiming ? *tip : *centre);
    sketch.knobs.push_back({"aim", path, "Drag to aim, and let go to fire",
                            [](Workspace& own, const Pointer& pressed) { return start_aiming_shot(own, pressed); }});
}

/// Beside the ball, where it decides the outcome.
void draw_speed(Sketch& sketch) {
    const Puzzle& puzzle = *sketch.setup.puzzle;
    const BodyState& ball = sketch.now.bodies[puzzle.ball];
    const std::optional<Point> at = project(sketch.frame.camera, ball.pose.position);
    const double speed = length(ball.velocity);
    if (at && puzzle.exit_speed < infinity && speed > 1e-6)
        add_level_label(sketch, *at, {1, -1}, format_rounded(speed, 2) + " m/s",
                        speed > puzzle.exit_speed ? sketch.theme.bad : sketch.theme.good);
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
    const Miss miss = miss_of(sitting.attempt->shot, *sketch.setup.puzzle);
    const auto exit = project(camera, miss.goal);
    const auto nearest = project(camera, miss.nearest.place);
    if (exit && nearest && !sitting.attempt->shot.won_at)
        add_dashes(sketch.frame.overlay, *nearest, *exit, 2 * scale, sketch.theme.bad);
    if (exit && sitting.cheering > 0) draw_confetti(sketch, *exit, cheering_time - sitting.cheering);
    const bool with_stars = sitting.succeeded && !stars_won(workspace).empty();
    const double star = std::min(22 * scale, sketch.area.height / 18);
    Banner banner = banner_of(sketch, sitting.verdict, sketch.area.width < 500 * scale ? 15 : 17);
    Rectangle whole{{std::min((workspace.viewpoint().covered + sketch.area.width - banner.box.width) / 2,
                              sketch.area.width - banner.box.width),
                     6 * scale},
                    banner.box.width,
                    banner.box.height + (with_stars ? 3 * star : 0)};
    whole = below_what_is_taken(whole, taken, 4 * scale);
    // If it would hide how the shot ended, or has been pushed too far down, it stands at the foot.
    const auto hides_the_end = [&](const Rectangle& box) {
        return (exit && overlap(box, grown({*exit}, 12 * scale))) ||
               (nearest && overlap(box, grown({*nearest}, 12 * scale)));
    };
    Rectangle low{{whole.corner.x, sketch.area.height - whole.height - 6 * scale}, whole.width, whole.height};
    while (low.corner.y > 0 && overlaps_any(low, taken)) low.corner.y -= 4 * scale;
    if (low.corner.y > 0 && (whole.corner.y > low.corner.y || (hides_the_end(whole) && !hides_the_end(low))))
        whole = low;
    banner.box.corner = whole.corner;
    add_banner(sketch, banner, sitting.succeeded ? sketch.theme.good : sketch.theme.ink, taken);
    taken.push_back(whole);
    if (with_stars)
        add_stars(sketch.frame.overlay, whole.corner + Point{whole.width / 2, whole.height - 1.3 * star}, star,
                  stars_won(workspace));
}

void draw_moment(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken) {
    const Sitting& sitting = workspace.part<Sitting>();
    draw_forces_on_ball(sketch);
    if (workspace.playback().playing()) return;
    Banner banner = banner_of(sketch, sitting.moments[*sitting.moment].words, 15);
    const double covered = workspace.viewpoint().covered;
    banner.box.corner = {std::max(0.0, (covered + sketch.area.width - banner.box.width) / 2), 6 * sketch.frame.scale};
    banner.box = below_what_is_taken(banner.box, taken, 4 * sketch.frame.scale);
    add_banner(sketch, banner, sketch.theme.ink, taken);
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
        add_star(overlay, at, radius, won.contains(star) ? gold : rgb(0xb4bcc9));
    }
}

void draw_level(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken) {
    const Sitting& sitting = workspace.part<Sitting>();
    draw_surfaces(sketch);
    draw_launcher(sitting.launcher, sketch);
    draw_switches(sketch);
    draw_exit(sketch, rings_passed(sitting, sketch.now.time));
    if (sitting.attempt)
        add_path(sketch.frame.overlay, seen_path(sketch, sitting.attempt->shot, sketch.now.time),
                 2.4 * sketch.frame.scale, sketch.theme.accent);
    draw_givens(workspace.viewpoint().covered, sketch, taken);
    draw_aim(workspace, sketch, taken);
    float opacity = 0.6F;
    for (auto ghost = sitting.ghosts.rbegin(); ghost != sitting.ghosts.rend(); ++ghost, opacity -= 0.17F)
        draw_ghost(sketch, *ghost, opacity,
                   sketch.area.width > 500 * sketch.frame.scale || sketch.setup.puzzle->rings.empty());
    if (sitting.attempt) draw_impacts(sitting.attempt->shot, sketch);
    if (sitting.phase == Phase::flying) draw_speed(sketch);
    if (kind_of(*sketch.setup.level) == PlayKind::workshop) draw_parts(workspace, sketch, taken);
    if (sketch.setup.level->pilot) draw_pilot(workspace, sketch, taken);
    if (sitting.moment) return draw_moment(workspace, sketch, taken);
    if (sitting.phase == Phase::over) draw_outcome(workspace, sketch, taken);
}

}  // namespace freebody
