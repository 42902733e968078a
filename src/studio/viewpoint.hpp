// The camera, and the picture's size.
#pragma once

#include <cstdint>
#include <optional>

#include "studio/orbit.hpp"

namespace freebody {

class Studio;
struct SceneChange;

enum class PointerButton : std::uint8_t { left, middle, right };

struct Overlays {
    bool velocity_arrows = false;
    bool names = true;
};

struct Viewpoint {
    int width = 1280;  ///< in the screen's own pixels, as all points here are
    int height = 720;
    double density = 1;  ///< 2 on a screen scaled to 200%
    Orbit home;
    std::optional<Orbit> moved;
};

void update_viewpoint(Studio& studio, const SceneChange& change);

/// A preview has ended; the `first` is that of a scene just opened.
void overview_changed(Studio& studio, bool first);

const Orbit& orbit_of(const Studio& studio);
Camera camera_of(const Studio& studio);

/// Pixels in the width of a fine line. It grows with a large picture, so that it can be read on a projector.
double scale_of(const Viewpoint& viewpoint);

void resize_view(Studio& studio, int width, int height, double density = 1);

/// Left turns, middle or Shift and left pans, right zooms.
void drag_view(Studio& studio, PointerButton button, bool shift, const Point& from, const Point& to);

/// Zooms in on the body or the place under the pointer; out if `notches` is negative.
void scroll_view(Studio& studio, double notches, const Point& at);

void turn_view(Studio& studio, double yaw, double pitch);  ///< rad
void zoom_view(Studio& studio, double factor);             ///< of the distance

}  // namespace freebody
