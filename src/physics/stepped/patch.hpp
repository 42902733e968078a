// The points by which one pair touches, or soon may. They are kept, and followed, while the pair barely moves.
#pragma once

#include "physics/collision/manifold.hpp"
#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

/// Replaces `found` with the points out to a gap of `reach`. Returns whether none is as near as the shapes are.
bool find_manifold(const Placed& a, const Placed& b, const Separation& axis, double reach, double slop,
                   std::vector<FeaturePoint>& found);

/// For shapes deep in each other, or corner to corner: one's foremost point, against a plane that bounds the other.
FeaturePoint makeshift_point(const Placed& a, const Placed& b, const Separation& axis);

/// Finds a pair's points out to `pair.reach`, given the axis on which it is farthest apart. The old points' forces pass
/// to the nearest new ones. `step` is in seconds.
void find_points(const Rig& rig, const Stage& stage, Separation axis, double step, Pair& pair);

/// Brings the points up to date with the bodies' frames.
void follow_points(const Stage& stage, Pair& pair);

/// m: the least of its points' gaps, or `infinity`.
double min_gap(const Pair& pair);

/// s until a point that bears load is just past the end of its piece of track, if that is within `duration`. A step
/// that went on would follow the wrong bend.
double time_to_seam(const Stage& stage, const Pair& pair, double duration);

/// A box that slides from one tile to the next is closing on that tile's side, but will clear its top. So an axis on
/// which a pair does not close, and overlaps by less than `depth`, takes the place of the widest.
Separation axis_that_lasts(const Placed& a, const Placed& b, const Separation& widest, double depth);

}  // namespace freebody::stepped
