#include "viewport/draw_exit.hpp"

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
    if (!passed && radius > 12 * scale)
        overlay.emplace_back(Caption{std::to_string(number), *at + scale * Point{-4, 5}, 14 * scale,
                                     with_opacity(sketch.theme.ink, 0.7F)});
}

}  // namespace

void draw_exit(Sketch& sketch, const std::vector<bool>& passed) {
    const Puzzle& puzzle = *sketch.setup.puzzle;
    for (std::size_t i = 0; i < puzzle.rings.size(); ++i)
        draw_ring(sketch, puzzle.rings[i], i + 1, i < passed.size() && passed[i]);
    const auto at = project(sketch.frame.camera, puzzle.exit);
    if (!at) return;
    const double scale = sketch.frame.scale;
    const double radius = std::min(pixels_across(sketch, puzzle.exit, puzzle.exit_radius), 4000.0);
    for (int halo = 6; halo >= 0; --halo)
        sketch.frame.overlay.emplace_back(disc_patch(*at, radius + 2.6 * halo * scale, with_opacity(exit_glow, 0.09F)));
    add_ring(sketch.frame.overlay, *at, radius, 4 * scale, exit_glow);
    add_ring(sketch.frame.overlay, *at, radius, 1.5 * scale, rgb(0xffffff));
    for (const Point& out :
         {Point{radius, 0}, Point{0, radius}, 0.7 * Point{radius, radius}, 0.7 * Point{radius, -radius}})
        add_line_points(sketch.arrow_points, *at - out, *at + out, 4 * scale);
}

}  // namespace freebody
