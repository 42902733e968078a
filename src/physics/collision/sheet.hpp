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
    double bend = 0;  ///< 1/m: the height's second derivative along the path
    Vec3 across;      ///< the level direction that is square to the path
    double hoop = 0;  ///< 1/m: likewise that way, round a lathe
    Vec3 place;       ///< the point, in the plane of the path
};

/// On a lathe, an `azimuth` in its axes takes the place of the point's own.
OverSheet over_sheet(const TrackPiece& piece, const BodyFrame& frame, const DualVec& point, const Vec3& azimuth = {});

/// A direction in the plane of a piece's path, in world axes, where it passes a point.
Vec3 beside(const TrackPiece& piece, const BodyFrame& frame, const Vec3& point, const Vec3& direction);

/// The normal is from the element towards the sheet. The feature's `side` is +1 for the left of it and −1 for the
/// right. A line can meet only the outside of a bend, and its `seed` is near the outward normal there; on a
/// lathe, the seed's x is how far along the line to start looking. A plane can meet only a lathe's dome.
ContactPoint against_sheet(const Element& element, const BodyFrame& frame, const Element& sheet_element,
                           const BodyFrame& sheet_frame, const Feature& feature);

}  // namespace freebody
