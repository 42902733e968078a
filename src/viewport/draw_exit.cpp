#include "viewport/draw_exit.hpp"

#include <algorithm>

namespace freebody {

void draw_exit(Sketch& sketch) {
    const Puzzle& puzzle = *sketch.setup.puzzle;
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
