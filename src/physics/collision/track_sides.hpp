// Where a convex body meets the side edges of one piece of a track, and the corners at which they end.
#pragma once

#include <vector>

#include "physics/collision/feature.hpp"

namespace freebody {

/// Pairs of the body's element, first, and the track's, that may be where they come nearest at one side of a piece.
/// `side` is +1 or −1, along the track's z. Each is yet to be checked against its bounds.
std::vector<Feature> side_features(const Placed& body, const Placed& track, const TrackPiece& piece, double side);

/// Likewise at an end of a lathe's path, for all but the body's corners.
std::vector<Feature> rim_features(const Placed& body, const Placed& lathe, const TrackPiece& tip);

/// How a body lies to the flat half-plane that best matches a track at a point of a piece, in metres.
struct SideClearance {
    Vec3 sheet_normal;
    double over_sheet = 0;  ///< to one face or the other; negative if the body straddles the plane
    double best = 0;        ///< the greatest separation along any axis
};

SideClearance side_clearance(const Placed& body, const Placed& track, const TrackPiece& piece, const Vec3& point);

}  // namespace freebody
