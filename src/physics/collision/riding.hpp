// A convex body against a whole track. One of each pair here is the track; `separation` and `find_manifold` come here.
#pragma once

#include <span>

#include "physics/collision/manifold.hpp"

namespace freebody {

/// Never more than the true distance. It may settle for any that is more than `enough`.
Separation track_separation(const Placed& a, const Placed& b, double enough);

/// Adds each place where the body is nearest to the track, and within `margin`.
void find_track_points(const Placed& a, const Placed& b, double margin, std::vector<FeaturePoint>& points);

/// Brings what the pair remembers up to date.
Riding riding_now(const Placed& a, const Placed& b);

/// m that the body can move between two looks at its separation, and not get through a piece unseen.
/// It serves for an outline too.
double safe_travel(const Placed& a, const Placed& b);

/// m from the body, at least, to any piece but those that it is known to touch.
double room_to_ride(const Placed& a, const Placed& b, std::span<const TrackPiece* const> touched);

/// Where a shape rests on the left of a track, a distance along its path, in the track's axes and lined up with it.
Pose resting_pose(const Track& track, const Shape& shape, double distance);

}  // namespace freebody
