// Where two elements meet. Holding the pair of elements fixed makes the gap a smooth function of the poses.
#pragma once

#include <array>

#include "physics/collision/hull.hpp"

namespace freebody {

/// An element of each of two bodies.
struct Feature {
    Element first;
    Element second;
    double side = 1;  ///< for crossing curves: the sign that makes the product of their tangents the normal
    Vec3 seed;        ///< for a circle: roughly the direction, in world axes, from its centre to the contact
    /// A line or circle lies flat on a circle, and cuts a chord from it. `side` says which end of the chord this
    /// is; or is 0, for a cylinder's side that is just past the rim. A search would lose these in rounding as the chord
    /// shrinks.
    bool chord = false;
};

struct ContactPoint {
    DualVec point;   ///< midway between the two surfaces
    DualVec normal;  ///< from the first body towards the second
    double gap = 0;  ///< m; negative when they overlap
    Vec3 seed;       ///< the feature's seed, brought up to date
    /// For crossing curves, the sine of the angle between them; else 1. The normal is poorly defined where it is small.
    double crossing = 1;
    /// m inside each bound of the two elements. The feature holds while none is negative.
    std::array<double, 6> room{};
    int bounds = 0;
};

inline void add_room(double room, ContactPoint& contact) { contact.room[contact.bounds++] = room; }

/// The piece of a track that it is on; or else of an outline's arc; or null.
inline const TrackPiece* piece_of(const Feature& feature) {
    const TrackPiece* first = feature.first.piece;
    return first != nullptr && !(first->solid && feature.second.piece != nullptr) ? first : feature.second.piece;
}

ContactPoint contact_at(const Feature& feature, const BodyFrame& first, const BodyFrame& second);

/// Whether a line or circle lies in a circle's plane, to within `tolerance` over the chord that it cuts, if any.
bool lies_flat(const Element& circle, const BodyFrame& frame, const Element& curve, const BodyFrame& curve_frame,
               double tolerance);

/// The least of a point's `room`.
double min_room(const ContactPoint& contact);

/// Directions from a circle's centre, among which is a seed for each place where it comes nearest to a line or circle.
struct Seeds {
    std::array<Vec3, 9> directions;
    int count = 0;
};

Seeds seeds_between(const Element& circle, const BodyFrame& frame, const Element& other, const BodyFrame& other_frame);

}  // namespace freebody
