// Where an element of a body meets one piece of a track, on its face or, for a point, at a side.
#pragma once

#include "physics/collision/feature.hpp"

namespace freebody {

/// Whether it strays from its tangent by enough to matter.
inline bool is_bent(const TrackPiece& piece) { return std::abs(piece.curvature) * piece.length > 1e-6; }

/// How a point lies to a piece, or to the rest of its line or circle.
struct OverSheet {
    Dual height;      ///< m to the left of it; from a tip, the distance
    DualVec normal;   ///< the way that the height grows
    double bend = 0;  ///< 1/m: the height's second derivative, parallel to the sheet
};

OverSheet over_sheet(const TrackPiece& piece, const BodyFrame& frame, const DualVec& point);

/// The normal is from the element towards the sheet. The feature's `side` is +1 for the left of it and −1 for the
/// right. A line can meet only the outside of a bend, and its `seed` is near the outward normal there.
ContactPoint against_sheet(const Element& element, const BodyFrame& frame, const Element& sheet_element,
                           const BodyFrame& sheet_frame, const Feature& feature);

}  // namespace freebody
