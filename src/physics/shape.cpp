#include "physics/shape.hpp"

#include <algorithm>
#include <array>

#include "math/overloaded.hpp"

namespace freebody {
namespace {

double slope_length(const Ramp& ramp) { return std::sqrt(square(ramp.run) + square(ramp.rise)); }

/// A face or an edge within this many radians of square to a direction counts as square to it.
constexpr double square_within = 1e-9;

double sign(double x) { return x > square_within ? 1 : x < -square_within ? -1 : 0; }

Vec3 extents_of(const Track& track) {
    const auto span = [&](const Vec3& axis) { return dot(axis, farthest_on(track, axis) - farthest_on(track, -axis)); };
    const double size = std::max(span({1, 0, 0}), span({0, 1, 0}));
    return {size, size, track.turned ? size : track.width};
}

Vec3 extents_of(const Outline& outline) {
    const Contour& border = outline.figure->contours[0];
    const auto span = [&](const Vec3& axis) {
        return dot(axis, farthest_on(border, axis) - farthest_on(border, -axis));
    };
    return {span({1, 0, 0}), span({0, 1, 0}), outline.width};
}

double radius_of(std::span<const TrackPiece> pieces, double width) {
    double radius = 0;
    for (const TrackPiece& piece : pieces) {
        const double bulge = std::abs(piece.curvature) * square(piece.length) / 8;
        radius = std::max({radius, length(piece.ends[0].point) + bulge, length(piece.ends[1].point) + bulge});
    }
    return length({radius, width / 2, 0});
}

Vec3 extents(const Shape& shape) {
    return std::visit(Overloaded{[](const Box& s) { return s.size; },
                                 [](const Sphere& s) {
                                     return 2 * Vec3{s.radius, s.radius, s.radius};
                                 },
                                 [](const Cylinder& s) {
                                     return Vec3{2 * s.radius, 2 * s.radius, s.length};
                                 },
                                 [](const Ramp& s) {
                                     return Vec3{s.run, s.rise, s.width};
                                 },
                                 [](const Ground&) { return Vec3{}; }, [](const Track& s) { return extents_of(s); },
                                 [](const Outline& s) { return extents_of(s); },
                                 [](const PointMass& s) {
                                     return s.scale * Vec3{1, 1, 1};
                                 },
                                 [](const Stick& s) {
                                     return s.length * Vec3{1, 0.1, 0.1};
                                 }},
                      shape);
}

Mat3 from_second_moments(const Vec3& m) { return diagonal({m.y + m.z, m.x + m.z, m.x + m.y}); }

Vec3 farthest_on_ramp(const Ramp& ramp, const Vec3& direction) {
    const std::array<Vec3, 3> corners{Vec3{-ramp.run / 3, -ramp.rise / 3, 0}, Vec3{2 * ramp.run / 3, -ramp.rise / 3, 0},
                                      Vec3{-ramp.run / 3, 2 * ramp.rise / 3, 0}};
    const double max = std::max({dot(corners[0], direction), dot(corners[1], direction), dot(corners[2], direction)});
    Vec3 farthest;
    int count = 0;
    for (const Vec3& corner : corners) {
        if (dot(corner, direction) < max - square_within * slope_length(ramp)) continue;
        farthest = corner;
        ++count;
    }
    if (count == 2) farthest = max * Vec3{direction.x, direction.y, 0} / (square(direction.x) + square(direction.y));
    if (count == 3) farthest = {};
    return farthest + Vec3{0, 0, sign(direction.z) * ramp.width / 2};
}

Vec3 farthest_on_outline(const Outline& outline, const Vec3& direction) {
    const Vec3 end{0, 0, sign(direction.z) * outline.width / 2};
    if (sign(length({direction.x, direction.y, 0})) == 0) return end;
    const Contour& border = outline.figure->contours[0];
    const Vec3 way = unit({direction.x, direction.y, 0});
    const Vec3 farthest = farthest_on(border, way);
    const double own = dot(farthest, left_of(way));
    double low = own;
    double high = own;
    for (const TrackPiece& piece : border) {
        const Vec3& corner = piece.ends[0].point;
        if (dot(farthest - corner, way) > square_within * outline.figure->perimeter) continue;
        low = std::min(low, dot(corner, left_of(way)));
        high = std::max(high, dot(corner, left_of(way)));
    }
    return farthest + (std::clamp(0.0, low, high) - own) * left_of(way) + end;
}

}  // namespace

double volume(const Shape& shape) {
    return std::visit(
        Overloaded{[](const Box& s) { return s.size.x * s.size.y * s.size.z; },
                   [](const Sphere& s) { return 4 * pi / 3 * s.radius * square(s.radius); },
                   [](const Cylinder& s) { return pi * (square(s.radius) - square(s.inner_radius)) * s.length; },
                   [](const Ramp& s) { return s.run * s.rise * s.width / 2; },
                   [](const Outline& s) { return s.figure->moments.area * s.width; }, [](const Ground&) { return 0.0; },
                   [](const Track&) { return 0.0; }, [](const PointMass&) { return 0.0; },
                   [](const Stick&) { return 0.0; }},
        shape);
}

double surface_area(const Shape& shape) {
    return std::visit(
        Overloaded{[](const Box& s) { return 2 * (s.size.x * s.size.y + s.size.y * s.size.z + s.size.z * s.size.x); },
                   [](const Sphere& s) { return 4 * pi * square(s.radius); },
                   [](const Cylinder& s) { return 2 * pi * s.radius * (s.radius + s.length); },
                   [](const Ramp& s) { return s.run * s.rise + (s.run + s.rise + slope_length(s)) * s.width; },
                   [](const Ground&) { return 0.0; }, [](const Track& s) { return 2 * length_of(s) * s.width; },
                   [](const Outline& s) { return 2 * s.figure->moments.area + s.figure->perimeter * s.width; },
                   [](const PointMass&) { return 0.0; }, [](const Stick&) { return 0.0; }},
        shape);
}

double usual_drag(const Shape& shape) {
    return std::visit(Overloaded{[](const Box&) { return 1.05; }, [](const Sphere&) { return 0.47; },
                                 [](const Cylinder&) { return 0.82; }, [](const Ramp&) { return 1.05; },
                                 [](const Outline&) { return 1.05; }, [](const Ground&) { return 0.0; },
                                 [](const Track&) { return 0.0; }, [](const PointMass&) { return 0.47; },
                                 [](const Stick&) { return 0.82; }},
                      shape);
}

double bounding_radius(const Shape& shape) {
    return std::visit(
        Overloaded{[](const Box& s) { return length(s.size) / 2; }, [](const Sphere& s) { return s.radius; },
                   [](const Cylinder& s) {
                       return length({s.radius, s.length / 2, 0});
                   },
                   [](const Ramp& s) {
                       return length({2 * std::max(s.run, s.rise) / 3, std::min(s.run, s.rise) / 3, s.width / 2});
                   },
                   [](const Ground&) { return 0.0; }, [](const Track& s) { return radius_of(*s.pieces, s.width); },
                   [](const Outline& s) { return radius_of(s.figure->contours[0], s.width); },
                   [](const PointMass& s) { return s.scale / 2; }, [](const Stick& s) { return s.length / 2; }},
        shape);
}

double longest_dimension(const Shape& shape) {
    const Vec3 size = extents(shape);
    return std::max({size.x, size.y, size.z});
}

double min_dimension(const Shape& shape) {
    if (const auto* outline = std::get_if<Outline>(&shape))
        return std::min(thickness_of(*outline->figure), outline->width);
    const Vec3 size = extents(shape);
    return std::min({size.x, size.y, size.z});
}

Mat3 inertia_of(const Shape& shape, double mass, bool hollow) {
    const auto per_kilogram = Overloaded{
        [](const Box& s) {
            return from_second_moments(Vec3{square(s.size.x), square(s.size.y), square(s.size.z)} / 12);
        },
        [&](const Sphere& s) {
            return (hollow ? 2.0 / 3 : 2.0 / 5) * square(s.radius) * diagonal({1, 1, 1});
        },
        [&](const Cylinder& s) {
            const double radial = hollow ? square(s.radius) / 2 : (square(s.radius) + square(s.inner_radius)) / 4;
            return from_second_moments({radial, radial, square(s.length) / 12});
        },
        [](const Ramp& s) {
            Mat3 inertia = from_second_moments({square(s.run) / 18, square(s.rise) / 18, square(s.width) / 12});
            inertia.x.y = inertia.y.x = s.run * s.rise / 36;  // −⟨xy⟩ over the triangle
            return inertia;
        },
        [](const Outline& s) {
            const Vec3 mean = s.figure->moments.second / s.figure->moments.area;
            Mat3 inertia = from_second_moments({mean.x, mean.y, square(s.width) / 12});
            inertia.x.y = inertia.y.x = -mean.z;
            return inertia;
        },
        [](const Ground&) { return Mat3{}; }, [](const Track&) { return Mat3{}; },
        [](const PointMass&) { return Mat3{}; },
        // Nothing but a joint can turn it about its own length, so any inertia will do for that.
        [](const Stick& s) {
            return square(s.length) / 12 * diagonal({1, 1, 1});
        }};
    return mass * std::visit(per_kilogram, shape);
}

Vec3 turning_areas(const Shape& shape) {
    const auto strip = [](double length, double width) { return width * square(square(length)) / 32; };
    const auto of_box = [&](const Vec3& s) {
        return Vec3{strip(s.y, s.x) + strip(s.z, s.x), strip(s.z, s.y) + strip(s.x, s.y),
                    strip(s.x, s.z) + strip(s.y, s.z)};
    };
    const auto of_cylinder = [&](const Cylinder& s) {
        const double tumbling = strip(s.length, 2 * s.radius) + 8 * s.radius * square(square(s.radius)) / 15;
        return Vec3{tumbling, tumbling, 0};
    };
    return std::visit(Overloaded{[&](const Box& s) { return of_box(s.size); },
                                 [&](const Ramp& s) {
                                     return of_box({s.run, s.rise, s.width});
                                 },
                                 [&](const Outline& s) { return of_box(extents_of(s)); }, of_cylinder,
                                 [](const Sphere&) { return Vec3{}; }, [](const Ground&) { return Vec3{}; },
                                 [](const Track&) { return Vec3{}; }, [](const PointMass&) { return Vec3{}; },
                                 [](const Stick&) { return Vec3{}; }},
                      shape);
}

Vec3 farthest_point(const Shape& shape, const Vec3& direction) {
    const Vec3& d = direction;
    return std::visit(
        Overloaded{[&](const Box& s) {
                       return Vec3{sign(d.x) * s.size.x, sign(d.y) * s.size.y, sign(d.z) * s.size.z} / 2;
                   },
                   [&](const Sphere& s) { return s.radius * unit(d); },
                   [&](const Cylinder& s) {
                       const Vec3 radial{d.x, d.y, 0};
                       return s.radius * sign(length(radial)) * unit(radial) + Vec3{0, 0, sign(d.z) * s.length / 2};
                   },
                   [&](const Ramp& s) { return farthest_on_ramp(s, d); },
                   [&](const Outline& s) { return farthest_on_outline(s, d); }, [](const Ground&) { return Vec3{}; },
                   [&](const Track& s) {
                       return farthest_on(s, d) + Vec3{0, 0, sign(d.z) * s.width / 2};
                   },
                   [](const PointMass&) { return Vec3{}; },
                   [&](const Stick& s) { return Vec3{sign(d.x) * s.length / 2}; }},
        shape);
}

double reach_of(const Shape& shape, const Quat& rotation, const Vec3& direction) {
    const Vec3 own = rotate(inverse(rotation), direction);
    return dot(farthest_point(shape, own), own);
}

}  // namespace freebody
