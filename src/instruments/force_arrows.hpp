// The arrows and signs of a free-body diagram, in the scene and on a card alike.
#pragma once

#include <vector>

#include "render/overlay.hpp"
#include "viewport/theme.hpp"

namespace freebody {

struct FlatArrow {
    Point from;
    Point to;
};

/// Shifted sideways by steps of `gap`, until it lies along none of those `drawn`, which it then joins.
FlatArrow set_apart(FlatArrow arrow, double gap, std::vector<FlatArrow>& drawn);

/// A force along the line of sight, as a textbook draws it: a ringed dot towards the eye, a ringed cross away from it.
void add_end_on_arrow(Overlay& overlay, const Point& at, bool towards, double radius, const ArrowStyle& style);

/// A dashed shaft and a small head: a component, or a partner.
void add_light_arrow(Overlay& overlay, const FlatArrow& arrow, double width, const Rgba& color);

/// A broad pale arrow, as if drawn with a marker.
void add_guess(Overlay& overlay, const FlatArrow& arrow, double width, const Theme& theme);

void add_pivot(Overlay& overlay, const Point& at, double scale, const Theme& theme);

}  // namespace freebody
