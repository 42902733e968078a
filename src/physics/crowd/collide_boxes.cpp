// Two boxes: the separating axis test (Gottschalk, Lin and Manocha, "OBBTree", 1996), and then one's face clipped to
// the other's.

#include "physics/crowd/manifold.hpp"

namespace freebody::crowd {
namespace {

using Triple = std::array<double, 3>;

constexpr std::array<int, 3> next_axis{1, 2, 0};
constexpr std::array<int, 3> previous_axis{2, 0, 1};

Triple triple_of(const Vec3& v) { return {v.x, v.y, v.z}; }
double sign_of(double value) { return value < 0 ? -1 : 1; }

/// A box with its parts in arrays, for choosing among without branches.
struct Solid {
    std::array<Vec3, 3> axes;
    Triple half;
    Vec3 centre;  ///< from the first box's
};

struct Axis {
    double distance = -infinity;
    int own = 0;    ///< which axis of the box whose face it is, or of the first box if it lies between edges
    int other = 0;  ///< of the second box, between edges
};

/// The second box in the first's axes.
struct Relation {
    std::array<Triple, 3> cosines;  ///< of the first's axis and the second's
    std::array<Triple, 3> sizes;    ///< of those
    Triple offset;
};

Relation relation_of(const Solid& a, const Solid& b) {
    Relation relation;
    for (int i = 0; i < 3; ++i) {
        relation.offset[i] = dot(a.axes[i], b.centre);
        for (int j = 0; j < 3; ++j) relation.sizes[i][j] = std::abs(relation.cosines[i][j] = dot(a.axes[i], b.axes[j]));
    }
    return relation;
}

Axis widest_of(const Triple& distances) {
    const int pair = distances[1] > distances[0] ? 1 : 0;
    const int best = distances[2] > distances[pair] ? 2 : pair;
    return {distances[best], best};
}

Axis widest_between_edges(const Solid& a, const Solid& b, const Relation& relation) {
    const auto& [cosines, sizes, offset] = relation;
    // Each distance is compared as its signed square, which needs no root.
    double widest = -infinity;
    int best = 0;
    for (int i = 0; i < 3; ++i) {
        for (int j = 0; j < 3; ++j) {
            const double sine_squared = 1 - square(cosines[i][j]);
            const double room =
                std::abs(offset[previous_axis[i]] * cosines[next_axis[i]][j] -
                         offset[next_axis[i]] * cosines[previous_axis[i]][j]) -
                (a.half[next_axis[i]] * sizes[previous_axis[i]][j] +
                 a.half[previous_axis[i]] * sizes[next_axis[i]][j]) -
                (b.half[next_axis[j]] * sizes[i][previous_axis[j]] + b.half[previous_axis[j]] * sizes[i][next_axis[j]]);
            const double score = sine_squared > 1e-4 ? room * std::abs(room) / sine_squared : -infinity;
            best = score > widest ? 3 * i + j : best;
            widest = std::max(widest, score);
        }
    }
    return {sign_of(widest) * std::sqrt(std::abs(widest)), best / 3, best % 3};
}

/// Corners as two coordinates on a face and a height above it.
struct FacePolygon {
    std::array<Triple, 10> corners;
    int count = 0;
};

/// Keeps the part in which `sign` times a coordinate is at most `limit`.
void clip(const FacePolygon& whole, int axis, double sign, double limit, FacePolygon& part) {
    int count = 0;
    const Triple* from = &whole.corners[std::max(whole.count - 1, 0)];
    for (int i = 0; i < whole.count && count < 8; ++i) {
        const Triple& to = whole.corners[i];
        const double was = sign * (*from)[axis] - limit;
        const double is = sign * to[axis] - limit;
        // Both are written whether or not they are kept, which is quicker than a branch that cannot be foreseen.
        const double share = was / (was - is);
        for (int k = 0; k < 3; ++k) part.corners[count][k] = (*from)[k] + share * (to[k] - (*from)[k]);
        count += static_cast<int>((was > 0) != (is > 0));
        part.corners[count] = to;
        count += static_cast<int>(is <= 0);
        from = &to;
    }
    part.count = count;
}

/// Adds the corners of the part of `guest`'s nearest face that is over a face of `host`, which looks along `up`.
void add_face_points(const Solid& host, int face, const Vec3& up, const Solid& guest, bool host_is_first, double reach,
                     Manifold& manifold) {
    const Vec3& u = host.axes[next_axis[face]];
    const Vec3& v = host.axes[previous_axis[face]];
    const Vec3 origin = host.centre + host.half[face] * up;
    const auto on_face = [&](const Vec3& vector) { return Vec3{dot(vector, u), dot(vector, v), dot(vector, up)}; };
    const Triple leans{dot(guest.axes[0], up), dot(guest.axes[1], up), dot(guest.axes[2], up)};
    const int own = widest_of({std::abs(leans[0]), std::abs(leans[1]), std::abs(leans[2])}).own;
    const Vec3 middle = on_face(guest.centre - sign_of(leans[own]) * guest.half[own] * guest.axes[own] - origin);
    const Vec3 p = on_face(guest.half[next_axis[own]] * guest.axes[next_axis[own]]);
    const Vec3 q = on_face(guest.half[previous_axis[own]] * guest.axes[previous_axis[own]]);

    std::array<FacePolygon, 2> polygons;
    FacePolygon* polygon = polygons.data();
    FacePolygon* spare = polygon + 1;
    polygon->corners[0] = triple_of(middle + p + q);
    polygon->corners[1] = triple_of(middle - p + q);
    polygon->corners[2] = triple_of(middle - p - q);
    polygon->corners[3] = triple_of(middle + p - q);
    polygon->count = 4;
    for (int axis = 0; axis < 2; ++axis) {
        // A little wide, so that faces that are in line are not cut by rounding.
        const double limit = 1.0001 * host.half[axis == 0 ? next_axis[face] : previous_axis[face]];
        for (const double sign : {1.0, -1.0}) {
            if (sign * middle[axis] + std::abs(p[axis]) + std::abs(q[axis]) <= limit) continue;
            clip(*polygon, axis, sign, limit, *spare);
            std::swap(polygon, spare);
        }
    }
    const double slant = std::abs(dot(up, manifold.normal));
    for (int i = 0; i < polygon->count; ++i) {
        const auto [x, y, height] = polygon->corners[i];
        manifold.points[manifold.count] = {origin + x * u + y * v + (host_is_first ? 0 : height) * up, slant * height};
        manifold.count += static_cast<int>(slant * height <= reach);
    }
}

void add_edge_point(const Solid& a, const Solid& b, const Axis& axis, Manifold& manifold) {
    const auto middle_of_edge = [](const Solid& box, int along, const Vec3& towards) {
        Vec3 middle = box.centre;
        for (const int i : {next_axis[along], previous_axis[along]})
            middle += sign_of(dot(box.axes[i], towards)) * box.half[i] * box.axes[i];
        return middle;
    };
    const Vec3 on_a = middle_of_edge(a, axis.own, manifold.normal);
    const Vec3 between = middle_of_edge(b, axis.other, -manifold.normal) - on_a;
    const Vec3& u = a.axes[axis.own];
    const Vec3& v = b.axes[axis.other];
    const double cosine = dot(u, v);
    const double along = (dot(between, u) - cosine * dot(between, v)) / (1 - square(cosine));
    manifold.points[manifold.count++] = {on_a + std::clamp(along, -a.half[axis.own], a.half[axis.own]) * u,
                                         axis.distance};
}

}  // namespace

void collide_boxes(const PlacedBox& first, const PlacedBox& second, const Reach& reach, Manifold& manifold) {
    const Solid a{{first.frame.axes.x, first.frame.axes.y, first.frame.axes.z}, triple_of(first.half), {}};
    const Solid b{{second.frame.axes.x, second.frame.axes.y, second.frame.axes.z},
                  triple_of(second.half),
                  second.frame.position - first.frame.position};
    const Relation relation = relation_of(a, b);
    const auto& sizes = relation.sizes;
    Triple off_a;
    Triple off_b;
    for (int i = 0; i < 3; ++i) {
        off_a[i] = std::abs(relation.offset[i]) - a.half[i] -
                   (b.half[0] * sizes[i][0] + b.half[1] * sizes[i][1] + b.half[2] * sizes[i][2]);
        off_b[i] = std::abs(dot(b.centre, b.axes[i])) - b.half[i] -
                   (a.half[0] * sizes[0][i] + a.half[1] * sizes[1][i] + a.half[2] * sizes[2][i]);
    }
    // A rival must win clearly, or a pair at rest would change its mind with every rounding.
    const double clearly = 1e-3 * std::min({a.half[0], a.half[1], a.half[2]});
    const Axis face_a = widest_of(off_a);
    const Axis face_b = widest_of(off_b);
    const bool a_hosts = face_a.distance > face_b.distance + clearly;
    const Axis& face = a_hosts ? face_a : face_b;
    const Solid& host = a_hosts ? a : b;
    const auto towards_b = [&](const Vec3& direction) { return sign_of(dot(direction, b.centre)) * direction; };
    const Vec3 face_normal = manifold.normal = towards_b(host.axes[face.own]);
    manifold.distance = face.distance;
    if (face.distance > reach.along(face_normal)) return;
    // Boxes that are flush along another axis slide past each other, as at the seam of a floor.
    const Triple& off_host = a_hosts ? off_a : off_b;
    if (std::max(off_host[next_axis[face.own]], off_host[previous_axis[face.own]]) > -clearly) return;

    const Axis edges = widest_between_edges(a, b, relation);
    const bool crossing = edges.distance > face.distance + clearly;
    if (crossing) {
        manifold.normal = towards_b(unit(cross(a.axes[edges.own], b.axes[edges.other])));
        manifold.distance = edges.distance;
    }
    const double farthest = reach.along(manifold.normal);
    if (manifold.distance > farthest) return;
    // Edges that cross while their faces are nearly flat on each other would rock on a single point.
    if (dot(manifold.normal, face_normal) > 0.95)
        add_face_points(host, face.own, a_hosts ? face_normal : -face_normal, a_hosts ? b : a, a_hosts, farthest,
                        manifold);
    if (crossing && manifold.count == 0) add_edge_point(a, b, edges, manifold);
}

}  // namespace freebody::crowd
