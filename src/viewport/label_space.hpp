// Finds places for labels, one after another: each near its point, where it covers least.
#pragma once

#include <optional>
#include <vector>

#include "viewport/occupancy.hpp"

namespace freebody {

/// What a label is to stand beside.
struct LabelAnchor {
    Point at;
    Point away;       ///< the side that it likes best
    Point clearance;  ///< half the width and height of what it names
};

struct LabelPlace {
    Rectangle box;
    double distance = 0;  ///< in fine lines, beyond the clearance
    double cost = 0;      ///< of its distance, its side and what it covers, in the units of `Weight`
};

struct LabelSpace {
    Occupancy occupancy;
    std::vector<Rectangle> taken;  ///< never covered
    double scale = 1;              ///< pixels in a fine line
};

/// At most `reach` fine lines away; none if every such place is taken, or on a body.
std::optional<LabelPlace> best_place(const LabelSpace& space, const LabelAnchor& anchor, const Point& size,
                                     double reach);

}  // namespace freebody
