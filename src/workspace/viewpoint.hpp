// The camera, the picture's size, and what is switched on in it.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "workspace/orbit.hpp"
#include "workspace/pointer.hpp"

namespace freebody {

struct Overlays {
    bool velocity_arrows = false;
    bool names = true;
    bool wireframe = false;
    bool colliders = false;  ///< of the fish
    bool outliner = true;
    bool awaits_answer = false;  ///< a question is open, which the size of a force could answer
};

struct Viewpoint {
    int width = 1280;  ///< in the screen's own pixels, as all points here are
    int height = 720;
    double density = 1;  ///< 2 on a screen scaled to 200%
    double covered = 0;  ///< pixels at the left edge, over which a panel floats
    Orbit home;
    std::optional<Orbit> moved;   ///< by the user; or held where it was, since the scene was edited
    std::optional<Orbit> chosen;  ///< the studio's own last choice of `moved`
    bool locked_to_side = false;
    std::optional<int> followed;           ///< a body
    Vec3 pan;                              ///< m by which a level's camera has gone after the ball
    std::optional<Orbit> before_fountain;  ///< while it looks down on a fountain: the view to go back to

    /// For a view from a moving frame: the rigid motion, since the start, that carries the camera. It wins over
    /// `followed`.
    std::function<std::optional<Pose>(const Workspace&)> ride;

    // The overview's, but held steady through edits.
    std::optional<Pose> grid;
    double arrow_time = 1;
};

/// Before its carriage moves it.
const Orbit& orbit_of(const Workspace& workspace);

/// The rigid motion that following, riding or a turning island gives the camera.
Pose carriage_of(const Workspace& workspace);

Camera camera_of(const Workspace& workspace);

/// Pixels in the width of a fine line. It grows with a large picture, so that it can be read on a projector.
double scale_of(const Viewpoint& viewpoint);

/// Left turns, middle or Shift and left pans, right zooms. Locked to the side, left pans too.
void drag_view(Workspace& workspace, PointerButton button, bool shift, const Point& from, const Point& to);

inline constexpr double zoom_a_notch = 0.85;  ///< of the distance

/// Zooms in on the body or the place under the pointer; out if `notches` is negative.
void scroll_view(Workspace& workspace, double notches, const Point& at);

void turn_view(Workspace& workspace, double yaw, double pitch);  ///< rad
void zoom_view(Workspace& workspace, double factor);             ///< of the distance

/// A flat view from these angles, in radians. Any but the side view ends the lock.
void look_straight(Workspace& workspace, double yaw, double pitch);
void lock_to_side(Workspace& workspace, bool locked);

/// Keeps a body in the middle; with none, the camera stays where it has got to.
void follow_body(Workspace& workspace, std::optional<int> body);

}  // namespace freebody
