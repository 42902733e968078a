// The part of a plane over which two bodies touch, and quadrature over it. Points are vectors whose z is zero.
#pragma once

#include <vector>

#include "math/vec.hpp"

namespace freebody::patch {

/// Straight, or an anticlockwise arc of at most a right angle.
struct Edge {
    Vec3 from;
    Vec3 to;
    Vec3 centre;
    double radius = 0;  ///< zero if it is straight
};

/// A convex figure by its edges, anticlockwise; a segment, if there is one edge; or a point, if there is none.
using Region = std::vector<Edge>;

/// How the plane's material slips: x and y are the velocity at the origin, and z is the spin. Likewise a wrench is a
/// force and its torque about the origin.
constexpr Vec3 slip_at(const Vec3& slip, const Vec3& point) {
    return {slip.x - slip.z * point.y, slip.y + slip.z * point.x, 0};
}

constexpr Vec3 wrench_of(const Vec3& force, const Vec3& point) { return {force.x, force.y, cross(point, force).z}; }

constexpr Edge seen_from(const Vec3& origin, const Edge& edge) {
    return {edge.from - origin, edge.to - origin, edge.centre - origin, edge.radius};
}

/// The same region, with `origin` for its origin.
Region seen_from(const Vec3& origin, Region region);

/// Replaces `kept` by the part of a figure where line.x x + line.y y + line.z is positive.
void clip(const Region& figure, const Vec3& line, Region& kept);

/// The greatest distance of its corners from the origin.
double extent_of(const Region& region);

/// A point of a quadrature rule on an edge.
struct EdgeNode {
    Vec3 point;
    Vec3 step;  ///< along the edge: its weight
};

/// Adds a rule for an arc, whose nodes crowd round the place where it is nearest to the origin.
void add_arc_nodes(const Edge& arc, std::vector<EdgeNode>& nodes);

struct Node {
    Vec3 point;
    double weight = 0;  ///< an area, or a segment's length
};

/// Adds a rule for a function that is smooth for `clearance` times the region's extent around the
/// origin, which must be at least 6. The origin must be in the region, which must not be a point.
void add_nodes(const Region& region, double clearance, std::vector<Node>& nodes);

/// ∫ (x, y, 1) (x, y, 1)ᵀ dA over a figure, with x along the unit vector `way`.
Mat3 moments_of(const Region& figure, const Vec3& way);

}  // namespace freebody::patch
