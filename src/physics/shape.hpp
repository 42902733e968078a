// The shapes of bodies, each with its centre of mass at the origin of its own axes. All but a track and an outline are
// convex.
#pragma once

#include <variant>

#include "math/vec.hpp"
#include "physics/figure.hpp"
#include "physics/track.hpp"

namespace freebody {

struct Box {
    Vec3 size{1, 1, 1};  ///< m, full edge lengths
    bool operator==(const Box&) const = default;
};

struct Sphere {
    double radius = 0.5;  ///< m
    bool operator==(const Sphere&) const = default;
};

/// Its axis is z.
struct Cylinder {
    double radius = 0.5;      ///< m
    double length = 1;        ///< m
    double inner_radius = 0;  ///< m. A tube's bore has no mass and displaces nothing, but no body goes into it.
    bool operator==(const Cylinder&) const = default;
};

/// A right-angled wedge with its upright face at x = −run/3 and its base at y = −rise/3, sloping down towards +x.
struct Ramp {
    double run = 1;    ///< m, along x
    double rise = 1;   ///< m, along y
    double width = 1;  ///< m, along z
    bool operator==(const Ramp&) const = default;
};

/// The endless plane y = 0, solid below.
struct Ground {
    bool operator==(const Ground&) const = default;
};

/// The textbook's particle.
struct PointMass {
    double scale = 0.1;  ///< m: it stands in for a size, wherever errors and steps are judged by one
    bool operator==(const PointMass&) const = default;
};

/// A rod of no thickness, along x.
struct Stick {
    double length = 1;  ///< m
    bool operator==(const Stick&) const = default;
};

/// A figure in the x-y plane, drawn out along z.
struct Outline {
    std::shared_ptr<const Figure> figure;  ///< contacts point into it, so copies share it
    double width = 1;                      ///< m
    bool operator==(const Outline& other) const { return width == other.width && *figure == *other.figure; }
};

using Shape = std::variant<Box, Sphere, Cylinder, Ramp, Ground, Track, PointMass, Stick, Outline>;

inline bool is_convex(const Shape& shape) {
    return !std::holds_alternative<Track>(shape) && !std::holds_alternative<Outline>(shape);
}

/// In a shape's axes: the point that its `position` places.
inline Vec3 origin_of(const Shape& shape) {
    const auto* outline = std::get_if<Outline>(&shape);
    return outline != nullptr ? outline->figure->origin : Vec3{};
}

inline bool is_particle(const Shape& shape) { return std::holds_alternative<PointMass>(shape); }
inline bool is_thin(const Shape& shape) { return is_particle(shape) || std::holds_alternative<Stick>(shape); }

/// A ground or a track, which is always passive.
inline bool is_terrain(const Shape& shape) {
    return std::holds_alternative<Ground>(shape) || std::holds_alternative<Track>(shape);
}

/// Of a pair's size: how near two thin bodies come. With none, they would pass through each other unseen.
inline constexpr double thin_gap = 2.5e-7;

// A ground has zero for each of these, and a track has no volume. Nor has a thin body, whose other sizes are nominal.
double volume(const Shape& shape);             ///< m³
double surface_area(const Shape& shape);       ///< m²
double usual_drag(const Shape& shape);         ///< the drag coefficient of a body that states none
double bounding_radius(const Shape& shape);    ///< m, from the centre of mass to the farthest point
double longest_dimension(const Shape& shape);  ///< m
double min_dimension(const Shape& shape);      ///< m

/// kg·m² about the centre of mass, in the shape's axes. `hollow` makes a sphere a shell and a cylinder a hoop.
Mat3 inertia_of(const Shape& shape, double mass, bool hollow);

/// m⁵ for each of its axes: ∫ r³ dA over the outline that turning about it drives broadside through a fluid.
Vec3 turning_areas(const Shape& shape);

/// The point of a shape that lies farthest along a unit vector, both in its own axes. Where a whole edge or face does,
/// the point of it nearest the centre.
Vec3 farthest_point(const Shape& shape, const Vec3& direction);

/// Metres from a turned shape's centre to its farthest extent along a unit vector in world axes.
double reach_of(const Shape& shape, const Quat& rotation, const Vec3& direction);

}  // namespace freebody
