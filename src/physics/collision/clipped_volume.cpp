#include "physics/collision/clipped_volume.hpp"

#include <algorithm>
#include <vector>

#include "math/portable.hpp"

namespace freebody {
namespace {

struct Moments {
    double amount = 0;  ///< an area or a volume
    Vec3 first;         ///< the amount times its centre
};

ClippedVolume finished(const Moments& sum) {
    return sum.amount > 0 ? ClippedVolume{sum.amount, sum.first / sum.amount} : ClippedVolume{};
}

/// A convex polygon. Four corners cut by twelve planes have sixteen at most.
struct Polygon {
    std::array<Vec3, 16> corners;
    int count = 0;
};

Polygon rectangle(const Vec3& centre, const Vec3& u, const Vec3& v) {
    return {{centre - u - v, centre + u - v, centre + u + v, centre - u + v}, 4};
}

Polygon clipped(const Polygon& polygon, const HalfSpace& cut) {
    Polygon kept;
    const auto keep = [&](const Vec3& corner) {
        if (kept.count < std::ssize(kept.corners)) kept.corners[kept.count++] = corner;
    };
    for (int i = 0; i < polygon.count; ++i) {
        const Vec3& from = polygon.corners[i];
        const Vec3& to = polygon.corners[(i + 1) % polygon.count];
        const double here = dot(cut.normal, from) - cut.offset;
        const double there = dot(cut.normal, to) - cut.offset;
        if (here <= 0) keep(from);
        if ((here <= 0) != (there <= 0)) keep(from + here / (here - there) * (to - from));
    }
    return kept;
}

/// Sums the pyramids from the origin to each face of the cut solid.
ClippedVolume clipped_polyhedron(const Hull& hull, std::span<const HalfSpace> cuts) {
    std::array<HalfSpace, 12> planes;
    std::size_t count = 0;
    for (const Element& face : hull.planes) planes[count++] = {face.direction, dot(face.direction, face.origin)};
    for (const HalfSpace& cut : cuts) {
        // A cut that lies in a face would count that face twice.
        const auto same = [&](const HalfSpace& face) {
            return length(face.normal - cut.normal) < 1e-9 && std::abs(face.offset - cut.offset) < 1e-9 * hull.size;
        };
        if (std::none_of(planes.begin(), planes.begin() + count, same)) planes[count++] = cut;
    }
    Moments sum;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3& normal = planes[i].normal;
        const Vec3 u = 2 * hull.radius * perpendicular(normal);
        Polygon face = rectangle(planes[i].offset * normal, u, cross(normal, u));
        for (std::size_t j = 0; j < count; ++j) {
            if (j != i) face = clipped(face, planes[j]);
        }
        const std::array<Vec3, 16>& p = face.corners;
        for (int k = 2; k < face.count; ++k) {
            const double piece = dot(p[0], cross(p[k - 1], p[k])) / 6;
            sum.amount += piece;
            sum.first += piece / 4 * (p[0] + p[k - 1] + p[k]);
        }
    }
    return finished(sum);
}

ClippedVolume spherical_cap(double radius, const HalfSpace& cut) {
    const double height = std::clamp(radius + cut.offset, 0.0, 2 * radius);
    const double depth = 3 * square(2 * radius - height) / (4 * (3 * radius - height));
    return {pi * square(height) * (3 * radius - height) / 3, -depth * cut.normal};
}

/// The two roots of a t² + 2 b t + c, for a > 0.
std::optional<std::array<double, 2>> roots(double a, double b, double c) {
    const double discriminant = b * b - a * c;
    if (a <= 0 || discriminant < 0) return std::nullopt;
    return std::array{(-b - std::sqrt(discriminant)) / a, (-b + std::sqrt(discriminant)) / a};
}

/// Adds the part of a disc that is inside the triangle from its centre to an edge.
void add_wedge(const Vec3& from, const Vec3& to, double radius, Moments& sum) {
    const auto add_sector = [&](const Vec3& a, const Vec3& b) {
        if (a == b) return;
        sum.amount += square(radius) * portable::atan2(cross(a, b).z, dot(a, b)) / 2;
        sum.first += radius * square(radius) / 3 * cross(unit(b) - unit(a), Vec3{0, 0, 1});
    };
    const Vec3 edge = to - from;
    const auto crossings = roots(dot(edge, edge), dot(from, edge), dot(from, from) - square(radius));
    if (!crossings || (*crossings)[0] >= 1 || (*crossings)[1] <= 0) {
        add_sector(from, to);
        return;
    }
    const Vec3 enters = (*crossings)[0] > 0 ? from + (*crossings)[0] * edge : from;
    const Vec3 leaves = (*crossings)[1] < 1 ? from + (*crossings)[1] * edge : to;
    add_sector(from, enters);
    const double area = cross(enters, leaves).z / 2;
    sum.amount += area;
    sum.first += area / 3 * (enters + leaves);
    add_sector(leaves, to);
}

/// A sphere or a cylinder, as a stack of discs along z.
struct Round {
    double radius = 0;
    double half_length = 0;
    bool sphere = false;
};

Moments slice(const Round& round, std::span<const HalfSpace> cuts, double z) {
    const double radius = round.sphere ? std::sqrt(std::max(0.0, square(round.radius) - z * z)) : round.radius;
    Polygon region = rectangle({}, {2 * round.radius, 0, 0}, {0, 2 * round.radius, 0});
    for (const HalfSpace& cut : cuts) region = clipped(region, {cut.normal, cut.offset - cut.normal.z * z});
    Moments sum;
    for (int i = 0; i < region.count; ++i)
        add_wedge(region.corners[i], region.corners[(i + 1) % region.count], radius, sum);
    sum.first.z = z * sum.amount;
    return sum;
}

/// Adds the heights at which the line shared by two cuts pierces the surface or meets a third cut.
void add_edge_heights(const Round& round, const HalfSpace& a, const HalfSpace& b, std::span<const HalfSpace> cuts,
                      std::vector<double>& heights) {
    const Vec3 along = cross(a.normal, b.normal);
    if (dot(along, along) < 1e-12) return;
    const Vec3 point = cross(a.offset * b.normal - b.offset * a.normal, along) / dot(along, along);
    const auto radial = [&](const Vec3& v) { return Vec3{v.x, v.y, round.sphere ? v.z : 0}; };
    const Vec3 p = radial(point);
    const Vec3 d = radial(along);
    if (const auto pierces = roots(dot(d, d), dot(p, d), dot(p, p) - square(round.radius))) {
        for (const double t : *pierces) heights.push_back(point.z + t * along.z);
    }
    for (const HalfSpace& third : cuts) {
        const double slant = dot(third.normal, along);
        if (std::abs(slant) > 1e-6)
            heights.push_back(point.z + (third.offset - dot(third.normal, point)) / slant * along.z);
    }
}

/// The heights between which a slice's area is a smooth function of z, ascending.
std::vector<double> break_heights(const Round& round, std::span<const HalfSpace> cuts) {
    std::vector<double> heights{-round.half_length, round.half_length};
    for (std::size_t i = 0; i < cuts.size(); ++i) {
        const auto& [normal, offset] = cuts[i];
        const double lean = length({normal.x, normal.y, 0});
        for (const double side : {-1.0, 1.0}) {
            if (round.sphere) {
                heights.push_back(offset * normal.z +
                                  side * lean * std::sqrt(std::max(0.0, square(round.radius) - square(offset))));
            } else if (normal.z != 0) {
                heights.push_back((offset + side * lean * round.radius) / normal.z);
            }
        }
        for (std::size_t j = 0; j < i; ++j) add_edge_heights(round, cuts[i], cuts[j], cuts, heights);
    }
    for (double& z : heights) z = std::clamp(z, -round.half_length, round.half_length);
    std::sort(heights.begin(), heights.end());
    return heights;
}

/// Sixteen-point Gauss-Legendre: the positive nodes, with their weights.
constexpr std::array<std::array<double, 2>, 8> gauss{{{0.0950125098376374, 0.1894506104550685},
                                                      {0.2816035507792589, 0.1826034150449236},
                                                      {0.4580167776572274, 0.1691565193950025},
                                                      {0.6178762444026438, 0.1495959888165767},
                                                      {0.7554044083550030, 0.1246289712555339},
                                                      {0.8656312023878318, 0.0951585116824928},
                                                      {0.9445750230732326, 0.0622535239386479},
                                                      {0.9894009349916499, 0.0271524594117541}}};

template <class SliceAt>
ClippedVolume sum_of_slices(const std::vector<double>& heights, SliceAt slice_at) {
    Moments sum;
    for (std::size_t i = 1; i < heights.size(); ++i) {
        const double half = (heights[i] - heights[i - 1]) / 2;
        if (half == 0) continue;
        for (const auto& [node, weight] : gauss) {
            // z = (3u − u³)/2 slows down at the ends, which smooths the area's square roots there.
            const double offset = half * node * (3 - node * node) / 2;
            const double thickness = half * weight * 1.5 * (1 - node * node);
            for (const double side : {-1.0, 1.0}) {
                const Moments disc = slice_at(heights[i] - half + side * offset);
                sum.amount += thickness * disc.amount;
                sum.first += thickness * disc.first;
            }
        }
    }
    return finished(sum);
}

ClippedVolume clipped_round(const Round& round, std::span<const HalfSpace> cuts) {
    return sum_of_slices(break_heights(round, cuts), [&](double z) { return slice(round, cuts, z); });
}

Moments slice(const Figure& figure, std::span<const HalfSpace> cuts, double z) {
    std::vector<HalfSpace> lines;
    for (const auto& [normal, offset] : cuts) lines.push_back({{normal.x, normal.y, 0}, offset - normal.z * z});
    Moments sum;
    for (const Contour& contour : figure.contours) {
        const AreaMoments own = moments_behind(contour, lines);
        sum.amount += own.area;
        sum.first += own.first;
    }
    sum.first.z = z * sum.amount;
    return sum;
}

/// A slice's area breaks where a cut passes a corner or leaves an arc.
ClippedVolume clipped_outline(const Outline& outline, std::span<const HalfSpace> cuts) {
    const double half = outline.width / 2;
    const auto is_upright = [](const HalfSpace& cut) { return std::abs(cut.normal.z) < 1e-12; };
    if (std::all_of(cuts.begin(), cuts.end(), is_upright)) {
        const Moments middle = slice(*outline.figure, cuts, 0);
        return finished({outline.width * middle.amount, outline.width * middle.first});
    }
    std::vector<double> heights{-half, half};
    for (const HalfSpace& cut : cuts) {
        const auto add = [&](const Vec3& point) {
            heights.push_back(std::clamp((cut.offset - dot(cut.normal, point)) / cut.normal.z, -half, half));
        };
        for (const Contour& contour : outline.figure->contours) {
            for (std::size_t i = 0; i < contour.size() && !is_upright(cut); ++i) {
                add(contour[i].ends[0].point);
                for (const double side : {-1.0, 1.0}) add(farthest_on({&contour[i], 1}, side * cut.normal));
            }
        }
    }
    std::sort(heights.begin(), heights.end());
    return sum_of_slices(heights, [&](double z) { return slice(*outline.figure, cuts, z); });
}

ClippedVolume clipped_cylinder(const Cylinder& cylinder, std::span<const HalfSpace> cuts) {
    const ClippedVolume whole = clipped_round({cylinder.radius, cylinder.length / 2}, cuts);
    if (cylinder.inner_radius == 0) return whole;
    const ClippedVolume bore = clipped_round({cylinder.inner_radius, cylinder.length / 2}, cuts);
    return finished({whole.volume - bore.volume, whole.volume * whole.centre - bore.volume * bore.centre});
}

}  // namespace

ClippedVolume clipped_volume(const Hull& hull, std::span<const HalfSpace> cuts) {
    if (cuts.empty()) return {volume(hull.shape), {}};
    if (const auto* sphere = std::get_if<Sphere>(&hull.shape)) {
        if (cuts.size() == 1) return spherical_cap(sphere->radius, cuts[0]);
        return clipped_round({sphere->radius, sphere->radius, true}, cuts);
    }
    if (const auto* cylinder = std::get_if<Cylinder>(&hull.shape)) return clipped_cylinder(*cylinder, cuts);
    if (const auto* outline = std::get_if<Outline>(&hull.shape)) return clipped_outline(*outline, cuts);
    return clipped_polyhedron(hull, cuts);
}

}  // namespace freebody
