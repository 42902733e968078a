#include "physics/patch/pressure.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

#include "physics/patch/polar_moments.hpp"

namespace freebody::patch {
namespace {

/// Of the way from the origin to an edge. A thin strip and a line share a load differently, so over this last stretch
/// the one fades into the other. A jump would make a turning box chatter as it tips.
constexpr double handover = 1e-3;

/// The inverse of ∫ (x, y, 1) (x, y, 1)ᵀ dA. It is found along the longest edge, or a sliver's would be all rounding.
Mat3 inverse_moments(const Region& figure) {
    const Edge& longest = *std::max_element(figure.begin(), figure.end(), [](const Edge& a, const Edge& b) {
        return length(a.to - a.from) < length(b.to - b.from);
    });
    const Vec3 way = unit(longest.to - longest.from);
    const Mat3 axes{way, {-way.y, way.x, 0}, {0, 0, 1}};
    thread_local std::vector<Node> nodes;
    find_nodes(figure, true, nodes);
    Mat3 moments;
    for (const Node& node : nodes) {
        const Vec3 at = transposed_times(axes, load_at(node.point));
        moments = moments + outer(node.weight * at, at);
    }
    return axes * inverse(moments) * transpose(axes);
}

/// The least value over a figure of line.x x + line.y y + line.z.
double lowest_on(const Region& figure, const Vec3& line) {
    const Vec3 downhill = -unit({line.x, line.y, 0});
    double lowest = line.z;
    for (const Edge& edge : figure) {
        lowest = std::min(lowest, dot(line, load_at(edge.from)));
        if (edge.radius > 0 && cross(edge.from - edge.centre, downhill).z > 0 &&
            cross(downhill, edge.to - edge.centre).z > 0)
            lowest = std::min(lowest, dot(line, load_at(edge.centre + edge.radius * downhill)));
    }
    return lowest;
}

/// The no-tension footing: fit a linear pressure, lift the part where it is negative, and fit again. That is Newton's
/// method on a convex energy.
Bearing bearing_on_figure(const Region& figure, const Vec3& centre) {
    const Region whole = seen_from(centre, figure);
    Bearing bearing{centre, whole};
    for (int round = 0;; ++round) {
        bearing.density = inverse_moments(bearing.region);
        const Vec3& line = bearing.density.z;
        if (lowest_on(bearing.region, line) >= -1e-7 * line.z || round == 60) break;  // the error is its square
        bearing.region = clipped(whole, line);
    }
    return bearing;
}

/// Outside the middle third, the pressure is a triangle.
Bearing bearing_on_segment(const Edge& segment, const Vec3& centre) {
    const double whole = length(segment.to - segment.from);
    const Vec3 way = (segment.to - segment.from) / whole;
    const double along = std::clamp(dot(centre - segment.from, way), 0.0, whole);
    const Vec3 at = segment.from + along * way;
    if (std::min(along, whole - along) < finest * whole) return {at};
    const double back = -std::min(along, 2 * (whole - along));
    const double ahead = std::min(whole - along, 2 * along);
    const double size = ahead - back;
    const double middle = (ahead + back) / 2;
    const Vec3 slope{way.x, way.y, -middle};
    return {
        at, {{back * way, ahead * way}}, diagonal({0, 0, 1 / size}) + outer(12 / (size * size * size) * slope, slope)};
}

/// As (a, b, 0), where a x + b y = 1 on its chord.
Vec3 dual_of(const Edge& edge) { return cross(edge.to - edge.from, {0, 0, 1}) / cross(edge.from, edge.to).z; }

/// Takes a slip to the one that is seen from `centre`. Its transpose takes a wrench back.
Mat3 shift_to(const Vec3& centre) { return {{1, 0, 0}, {0, 1, 0}, {-centre.y, centre.x, 1}}; }

/// Takes a load to the one that is seen from `centre`.
Mat3 recentred_on(const Vec3& centre) { return {{1, 0, 0}, {0, 1, 0}, load_at(-centre)}; }

/// From ∫ p (x, y, 1) / speed and ∫ p r² / speed.
Mat3 secant_of(const Vec3& first, double second) {
    return {{first.z, 0, -first.y}, {0, first.z, first.x}, {-first.y, first.x, second}};
}

Traction traction_at_point(const Vec3& slip) {
    const double speed = length({slip.x, slip.y, 0});
    if (speed == 0) return {};
    const Vec3 way = Vec3{slip.x, slip.y, 0} / speed;
    const Mat3 secant = diagonal({1 / speed, 1 / speed, 0});
    return {way, {{0, 0, way.y}, {0, 0, -way.x}, way}, secant + outer(-way / speed, way), secant};
}

Traction traction_about_near_centre(const Bearing& bearing, double extent, const Vec3& slip) {
    const Vec3 still = Vec3{-slip.y, slip.x, 0} / slip.z;
    const Vec3 slope{bearing.density.z.x, bearing.density.z.y, 0};
    const double level = dot(bearing.density.z, load_at(still));
    const PolarMoments m = polar_moments(seen_from(still, bearing.region), extent, {slope.x, slope.y, level});
    const double distance = m.spread.x.x + m.spread.y.y;
    const auto wrench = [](const Vec3& outwards, double torque) { return Vec3{-outwards.y, outwards.x, torque}; };
    const Mat3 by_density{wrench(m.spread.x, m.reach.x), wrench(m.spread.y, m.reach.y), wrench(m.direction, distance)};
    Vec3 viscous = level * m.direction + m.spread * slope;
    viscous.z = level * m.nearness + dot(slope, m.direction);
    const Mat3 shift = shift_to(still);
    const Mat3 back = transpose(shift);
    const Mat3 by_load =
        std::copysign(1.0, slip.z) * (back * by_density * transpose(recentred_on(-still))) * bearing.density;
    const double slowness = 1 / std::abs(slip.z);
    return {by_load.z, by_load, slowness * (back * m.stiffness * shift),
            slowness * (back * secant_of(viscous, level * distance + dot(slope, m.reach)) * shift)};
}

Traction traction_about_far_centre(const Bearing& bearing, const Vec3& slip) {
    thread_local std::vector<Node> nodes;
    find_nodes(bearing.region, slip.z == 0, nodes);
    Mat3 by_density;
    Mat3 radial;
    Vec3 viscous;
    double viscous_inertia = 0;
    for (const auto& [point, weight] : nodes) {
        const Vec3 velocity = slip_at(slip, point);
        const double slowness = 1 / length(velocity);
        const Vec3 wrench = wrench_of(slowness * velocity, point);
        const double viscosity = weight * dot(bearing.density.z, load_at(point)) * slowness;
        by_density = by_density + outer(wrench, weight * load_at(point));
        radial = radial + outer(wrench, viscosity * wrench);
        viscous += viscosity * load_at(point);
        viscous_inertia += viscosity * dot(point, point);
    }
    const Mat3 by_load = by_density * bearing.density;
    const Mat3 secant = secant_of(viscous, viscous_inertia);
    return {by_load.z, by_load, secant + -1 * radial, secant};
}

/// Seen from its centre. Closed forms would cancel for a distant centre, but then the slip's direction is smooth.
Traction traction_on(const Bearing& bearing, const Vec3& slip) {
    if (bearing.region.empty() || slip == Vec3{}) return traction_at_point(slip);
    const double extent = extent_of(bearing.region);
    return length({slip.x, slip.y, 0}) < 6 * extent * std::abs(slip.z)
               ? traction_about_near_centre(bearing, extent, slip)
               : traction_about_far_centre(bearing, slip);
}

}  // namespace

Pressure pressure_on(const Region& region, const Vec3& centre) {
    if (region.empty()) return {{}};
    if (region.size() == 1) return {bearing_on_segment(region[0], centre)};
    const Edge& nearest = *std::max_element(region.begin(), region.end(), [&](const Edge& a, const Edge& b) {
        return dot(dual_of(a), centre) < dot(dual_of(b), centre);
    });
    assert(cross(nearest.from, nearest.to).z > 0);
    const Vec3 dual = dual_of(nearest);
    const double way_out = dot(dual, centre);
    if (way_out <= 1 - handover) return {bearing_on_figure(region, centre)};

    const Vec3 on_edge = centre / way_out;
    Bearing edge = bearing_on_segment({nearest.from, nearest.to}, on_edge);
    edge.share = std::min(1.0, 1 + (way_out - 1) / handover);
    edge.part = edge.share / way_out * (diagonal({1, 1, 0}) + outer(-on_edge, dual));
    if (way_out > 1 - finest * handover) {
        edge.part = edge.part + outer(load_at(on_edge), {0, 0, 1});
        edge.share = 1;
        return {edge};
    }
    edge.part = edge.part + outer(load_at(on_edge), Vec3{dual.x, dual.y, handover - 1} / handover);
    Bearing face = bearing_on_figure(region, (1 - handover) * on_edge);
    face.share = 1 - edge.share;
    face.part = face.part + -1 * edge.part;
    return {edge, face};
}

double inset_of(const Region& region, const Vec3& point) {
    if (region.empty()) return 0;
    if (region.size() == 1) {
        const Vec3 way = unit(region[0].to - region[0].from);
        return std::min(dot(point - region[0].from, way), dot(region[0].to - point, way));
    }
    double inset = std::numeric_limits<double>::infinity();
    for (const Edge& edge : region) inset = std::min(inset, cross(unit(edge.to - edge.from), point - edge.from).z);
    return inset;
}

Traction traction_of(const Pressure& pressure, const Vec3& slip) {
    Traction sum;
    for (const Bearing& bearing : pressure) {
        const Mat3 shift = shift_to(bearing.centre);
        const Mat3 back = transpose(shift);
        const Traction own = traction_on(bearing, shift * slip);
        sum.wrench += bearing.share * (back * own.wrench);
        sum.by_load = sum.by_load + back * own.by_load * recentred_on(bearing.centre) * bearing.part;
        sum.by_slip = sum.by_slip + bearing.share * (back * own.by_slip * shift);
        sum.secant = sum.secant + bearing.share * (back * own.secant * shift);
    }
    return sum;
}

}  // namespace freebody::patch
