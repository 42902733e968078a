// A shape's surface as points, lines, circles and planes, in its own axes. Any two shapes touch by pairs of these.
// A track's hull has none: its pieces are made into sheets as they are met.
#pragma once

#include <cstdint>
#include <vector>

#include "physics/frame.hpp"
#include "physics/shape.hpp"

namespace freebody {

enum class ElementKind : std::uint8_t { point, line, circle, plane, sheet };
enum class Border : std::uint8_t { endless, rectangle, triangle, disc, figure };

/// A sphere is a point with a radius, and a cylinder's side a line with one.
struct Element {
    ElementKind kind = ElementKind::point;
    Border border = Border::endless;  ///< of a plane
    std::array<bool, 2> bulges{};  ///< whether the surface that leaves a corner or an edge along `u`, or `v`, is convex
    Vec3 origin;                   ///< its centre
    Vec3 direction;                ///< along a line; outwards from a circle or a plane
    double radius = 0;
    double half_length = 0;  ///< of a line; of a point, how far it may overhang what it touches
    /// A plane's two edges, at right angles, each with its full length. Of a corner or an edge, the ways in which the
    /// surface leaves it. Of an outline's bent side, `v` has the m that it runs on past each end.
    Vec3 u;
    Vec3 v;
    /// A sheet has this and its `half_length`, along z; and a `direction`, out of one side, if it stands for that edge.
    /// Near a lathe's axis, a sheet has a `radius` within which it is faceted, and a facet has its azimuth as `u`.
    const TrackPiece* piece = nullptr;
    const Figure* figure = nullptr;  ///< of an outline's flat end
};

struct Hull {
    Shape shape;
    std::vector<Element> points;
    std::vector<Element> lines;
    std::vector<Element> circles;
    std::vector<Element> planes;
    std::vector<Element> hollows;       ///< the concave sides of an outline, as sheets
    std::vector<Vec3> line_directions;  ///< each once
    double radius = 0;                  ///< bounding_radius(shape)
    double size = 0;                    ///< longest_dimension(shape)
    bool thin = false;                  ///< is_thin(shape)
    double bore = 0;                    ///< m, the inner radius of a tube or a hoop; it is set by the rig
};

Hull hull_of(const Shape& shape);

/// A ground, whose size is given as zero.
inline bool is_endless(const Hull& hull) { return hull.size == 0; }

inline bool has_rims(const Hull& hull) { return std::holds_alternative<Cylinder>(hull.shape); }

/// What is remembered of a body that has been near a track.
struct Riding {
    std::optional<double> heading;  ///< rad: of the track, where it last touched that
    double side = 0;                ///< that a thin body is on: +1 for the left, and 0 if it is not yet known
};

/// A hull where it is now.
struct Placed {
    const Hull& hull;
    const BodyFrame& frame;
    Riding riding;        ///< of its pair
    bool coarse = false;  ///< a stepped solver has moved it, and may have sunk it a little
};

inline bool is_track(const Placed& body) { return std::holds_alternative<Track>(body.hull.shape); }

inline bool is_outline(const Placed& body) { return std::holds_alternative<Outline>(body.hull.shape); }

inline bool are_convex(const Placed& a, const Placed& b) { return is_convex(a.hull.shape) && is_convex(b.hull.shape); }

/// Whether a plane parts them whenever they are apart.
inline bool has_parting_plane(const Placed& a, const Placed& b) {
    const auto is_ground = [](const Placed& body) { return std::holds_alternative<Ground>(body.hull.shape); };
    return are_convex(a, b) || (is_ground(a) && is_outline(b)) || (is_ground(b) && is_outline(a));
}

/// How far the shape extends from its centre along a unit vector in world axes. For a ground, ask only along its
/// normal.
double reach(const Placed& body, const Vec3& direction);

/// m by which a pair that has a thin body is kept farther apart along an axis than its shapes would be. See thin.hpp.
double thin_margin(const Placed& a, const Placed& b, const Vec3& normal);

/// The room between two shapes along a unit vector from the first towards the second; negative if they overlap on it.
inline double separation_along(const Placed& a, const Placed& b, const Vec3& normal) {
    const double room = dot(normal, b.frame.position - a.frame.position) - reach(a, normal) - reach(b, -normal);
    return a.hull.thin || b.hull.thin ? room - thin_margin(a, b, normal) : room;
}

/// The lengths, in metres, against which a pair's gaps are judged.
struct PairScale {
    double size = 0;      ///< the smaller body's longest dimension; a particle takes the other's
    double rounding = 0;  ///< the noise in a gap, from the size of the coordinates
    double fine = 0;      ///< a billionth of the size: too little to show in any reading
    double touch = 0;     ///< a millionth of the size: bodies this near are touching
};

PairScale scale_of(double size, double farthest_coordinate);
PairScale scale_of(const Placed& a, const Placed& b);

}  // namespace freebody
