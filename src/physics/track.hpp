// A track: a thin sheet, bent along a path of lines and arcs in its own x-y plane, with no kink where they join.
// A lathe is a track whose path is turned about its y axis, and not drawn out along z.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "math/rotation.hpp"
#include "physics/friction.hpp"

namespace freebody {

/// A place on a path, and the way that the path runs there.
struct Waypoint {
    Vec3 point;
    Vec3 along{1, 0, 0};
    bool operator==(const Waypoint&) const = default;
};

constexpr Vec3 left_of(const Vec3& along) { return {-along.y, along.x, 0}; }

/// rad to the left, in the x-y plane.
double turn_between(const Vec3& from, const Vec3& to);

/// A line, or an arc of up to 45°; or a tip, which is a half turn of no radius round an end of the path.
struct TrackPiece {
    std::array<Waypoint, 2> ends;
    Waypoint middle;
    double length = 0;     ///< m; zero for a tip
    double curvature = 0;  ///< 1/m, positive if it bends to the left
    double heading = 0;    ///< rad from +x at its middle, counting whole turns
    std::optional<Friction> friction;
    bool turned = false;  ///< of a lathe: x is the distance from its axis
    bool solid = false;   ///< of an outline, which is solid to the left of it
    bool operator==(const TrackPiece&) const = default;
};

constexpr bool is_tip(const TrackPiece& piece) { return piece.length == 0; }

/// At a distance from its middle.
Waypoint waypoint_on(const TrackPiece& piece, double distance);

struct Track {
    /// In order, between two tips unless the path closes. Contacts point into it, so copies share it.
    std::shared_ptr<const std::vector<TrackPiece>> pieces;
    double width = 1;  ///< m, along z; zero if it is turned
    bool turned = false;
    bool operator==(const Track& other) const { return width == other.width && *pieces == *other.pieces; }
};

/// The same path as a lathe. None of it may be at a negative x.
Track turned(const Track& track);

double length_of(const Track& track);

/// The point of a path that lies farthest along a direction.
Vec3 farthest_on(std::span<const TrackPiece> pieces, const Vec3& direction);

/// The point of the path, or of a lathe, that lies farthest along a direction.
Vec3 farthest_on(const Track& track, const Vec3& way);

/// Lays a path from one end to the other. Angles are in radians, anticlockwise from +x.
class TrackLayer {
public:
    /// With no heading it sets off along +x, or as a first curve would have it.
    TrackLayer(const Vec3& start, std::optional<double> heading);

    /// Turns evenly on the way.
    void add(double length, double turn, const std::optional<Friction>& friction);

    struct Knot {
        Vec3 point;
        std::optional<double> heading;
        std::optional<Friction> friction;  ///< on the way to it
    };

    /// A cubic spline through the knots, as arcs. Gives the index of the first that it cannot reach without a cusp.
    std::optional<std::size_t> add_curve(std::span<const Knot> knots);

    bool is_empty() const { return pieces_.empty(); }

    /// It must not be empty.
    Track finish(double width) const;

private:
    bool add_biarc(const Waypoint& to, const std::optional<Friction>& friction);

    Vec3 point_;
    std::optional<double> heading_;
    std::vector<TrackPiece> pieces_;
};

}  // namespace freebody
