// What every part of the window shares.
#pragma once

#include <functional>

class QImage;

namespace freebody {

class Studio;
class Workers;
struct Frame;

struct Shell {
    Studio& studio;
    Workers& workers;

    /// To be called after anything that may have changed the studio. The window catches up soon after.
    std::function<void()> changed;

    /// Gives the keyboard back to the scene. A field that is being typed in hands over its text first.
    std::function<void()> leave_field;

    /// Draws a frame at its camera's size. Null if it cannot be drawn.
    std::function<QImage(const Frame&)> photograph;
};

}  // namespace freebody
