#include "viewport/draw_exit.hpp"
#include "viewport/sight.hpp"

#include <algorithm>

namespace freebody {

namespace {

/// Edge on, it would not show, so it always faces the camera.
void draw_ring(Sketch& sketch, const Puzzle::Ring& ring, std::size_t number, bool passed) {
    const auto at = project(sketch.frame.camera, ring.position);
    if (!at) return;
    const double scale = sketch.frame.scale;
    const double radius = std::min(pixels_across(sketch, ring.position, ring.radius), 4000.0);
    const Rgba color = passed ? exit_glow : rgb(0xffc21a);
    Overlay& overlay = sketch.frame.overlay;
    overlay.emplace_back(disc_patch(*at, radius, with_opacity(color, passed ? 0.25F : 0.1F)));
    add_ring(overlay, *at, radius, 6 * scale, mix(color, rgb(0x101828), 0.45F));
    add_ring(overlay, *at, radius, 3.5 * scale, color);
    add_line_points(sketch.arrow_points, *at - Point{radius, 0}, *at + Point{radius, 0}, 4 * scale);
    if (!passed && sketch.setup.puzzle->rings.size() > 1)
        sketch.labels.push_back({.at = *at,
                                 .away = {0, -1},
                                 .value = std::to_string(number),
                                 .color = sketch.theme.ink,
                                 .one_line = true,
                                 .clearance = {radius, radius}});
}

/// In perspective, only a line to the ground tells how far off it is.
void draw_plumb_line(Sketch& sketch, const Vec3& place) {
    for (const Body& body : sketch.setup.model->bodies) {
        if (is_flat(sketch.frame.camera) || !std::holds_alternative<Ground>(body.shape)) continue;
        const auto top = project(sketch.frame.camera, place);
        const auto foot = project(sketch.frame.camera, {place.x, body.pose.position.y, place.z});
        if (!top || !foot) return;
        add_dashes(sketch.frame.overlay, *top, *foot, 1.4 * sketch.frame.scale, sketch.theme.soft_ink);
        sketch.frame.overlay.emplace_back(disc_patch(*foot, 3 * sketch.frame.scale, sketch.theme.soft_ink));
    }
}

void draw_padlock(Sketch& sketch, const Point& at, double size) {
    add_ring(sketch.frame.overlay, at - Point{0, 0.4 * size}, 0.55 * size, 0.28 * size, rgb(0x1d2433));
    sketch.frame.overlay.emplace_back(
        rounded_patch({at - size * Point{0.9, 0.3}, 1.8 * size, 1.4 * size}, 0.25 * size, rgb(0xffc21a)));
}

}  // namespace

void draw_exit(Sketch& sketch, const std::vector<bool>& passed) {
    const Puzzle& puzzle = *sketch.setup.puzzle;
    for (std::size_t i = 0; i < puzzle.rings.size(); ++i) {
        draw_plumb_line(sketch, puzzle.rings[i].position);
        draw_ring(sketch, puzzle.rings[i], i + 1, i < passed.size() && passed[i]);
    }
    if (!puzzle.rings.empty()) draw_plumb_line(sketch, puzzle.exit);
    const auto at = project(sketch.frame.camera, puzzle.exit);
    if (!at) return;
    const double scale = sketch.frame.scale;
    const double radius = std::min(pixels_across(sketch, puzzle.exit, puzzle.exit_radius), 4000.0);
    for (int halo = 6; halo >= 0; --halo)
        sketch.frame.overlay.emplace_back(disc_patch(*at, radius + 2.6 * halo * scale, with_opacity(exit_glow, 0.09F)));
    add_ring(sketch.frame.overlay, *at, radius, 4 * scale, exit_glow);
    add_ring(sketch.frame.overlay, *at, radius, 1.5 * scale, rgb(0xffffff));
    if (std::count(passed.begin(), passed.end(), true) < std::ssize(puzzle.rings))
        draw_padlock(sketch, *at, std::min(9 * scale, radius / 2));
    for (const Point& out :
         {Point{radius, 0}, Point{0, radius}, 0.7 * Point{radius, radius}, 0.7 * Point{radius, -radius}})
        add_line_points(sketch.arrow_points, *at - out, *at + out, 4 * scale);
}

}  // namespace freebody
