// A closed figure of lines and arcs in the x-y plane, which may be concave and have holes.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "physics/track.hpp"

namespace freebody {

/// A point of a closed path, and how the path arrives there from the point before.
struct PathPoint {
    Vec3 to;
    double arc = 0;  ///< rad that it turns to the left on the way; less than a full turn
    bool operator==(const PathPoint&) const = default;
};

using ClosedPath = std::vector<PathPoint>;

/// Pieces end to end, with the solid on their left.
using Contour = std::vector<TrackPiece>;

/// It runs as the path does. A point that repeats the one before is left out.
Contour contour_of(const ClosedPath& path);
ClosedPath reversed(const ClosedPath& path);
ClosedPath circle_path(const Vec3& centre, double radius);

enum class CornerKind : std::uint8_t { smooth, convex, reflex };

/// Where one piece ends and the next begins.
CornerKind corner_between(const TrackPiece& before, const TrackPiece& after);

/// Integrals over what contours enclose. A clockwise one counts as negative.
struct AreaMoments {
    double area = 0;
    Vec3 first;   ///< of x and y
    Vec3 second;  ///< of x², y² and x y
};

AreaMoments moments_of(const Contour& contour);

/// The points p with normal · p ≤ offset.
struct HalfSpace {
    Vec3 normal;  ///< a unit vector
    double offset = 0;
};

/// Of the part of a contour's inside that is behind all the cuts, in the plane z = 0.
AreaMoments moments_behind(const Contour& contour, std::span<const HalfSpace> cuts);

/// Where two pieces cross or touch. Pieces of one line or circle have no such points.
std::vector<Vec3> crossings_of(const TrackPiece& one, const TrackPiece& other);

struct NearestBorder {
    double distance = std::numeric_limits<double>::infinity();  ///< m; negative inside
    Vec3 outwards;
    const TrackPiece* piece = nullptr;
};

/// The point's z is ignored.
NearestBorder nearest_border(std::span<const Contour> contours, const Vec3& point);

/// Its centroid is at the origin.
struct Figure {
    std::vector<Contour> contours;  ///< the outer one, then the holes
    Vec3 origin;                    ///< of the coordinates in which it was drawn
    AreaMoments moments;
    double perimeter = 0;
    bool operator==(const Figure& other) const { return contours == other.contours; }
};

/// The first path is the outside and the rest are holes; each may run either way. They must have no fault.
Figure figure_of(std::span<const ClosedPath> paths);

/// m: that of a strip with its area and perimeter.
inline double thickness_of(const Figure& figure) { return 2 * figure.moments.area / figure.perimeter; }

struct FigureFault {
    enum class Kind : std::uint8_t { no_area, crosses_itself, meets_another, misplaced };
    Kind kind = Kind::no_area;
    std::size_t path = 0;
    Vec3 at;
};

/// A hole is misplaced if it is outside the figure or in another hole.
std::optional<FigureFault> fault_in(std::span<const ClosedPath> paths);

}  // namespace freebody
