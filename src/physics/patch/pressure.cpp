#include "physics/patch/pressure.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <utility>

#include "physics/patch/polar_moments.hpp"

namespace freebody::patch {
namespace {

/// Of the way from the origin to an edge. A thin strip and a line share a load differently, so over this last stretch
/// the one fades into the other. A jump would make a turning box chatter as it tips.
constexpr double handover = 1e-3;

/// The inverse of ∫ (x, y, 1) (x, y, 1)ᵀ dA. It is found along the longest edge, or a sliver's would be all rounding.
Mat3 inverse_moments(const Region& figure, const Region& hole) {
    Vec3 longest;
    for (const Edge& edge : figure) {
        const Vec3 chord = edge.to - edge.from;
        if (dot(chord, chord) > dot(longest, longest)) longest = chord;
    }
    const Vec3 way = unit(longest);
    const auto turned = [&](const Vec3& v) { return Vec3{v.x * way.x - v.y * way.y, v.x * way.y + v.y * way.x, v.z}; };
    const Mat3 whole = moments_of(figure, way);
    const Mat3 own = inverse(hole.empty() ? whole : whole + -1 * moments_of(hole, way));
    return {turned(way.x * own.x - way.y * own.y), turned(way.y * own.x + way.x * own.y), turned(own.z)};
}

/// The least value over a figure of line.x x + line.y y + line.z.
double lowest_on(const Region& figure, const Vec3& line) {
    double lowest = line.z;
    for (const Edge& edge : figure) {
        lowest = std::min(lowest, dot(line, load_at(edge.from)));
        if (edge.radius == 0) continue;
        const Vec3 downhill = -unit({line.x, line.y, 0});
        if (cross(edge.from - edge.centre, downhill).z > 0 && cross(downhill, edge.to - edge.centre).z > 0)
            lowest = std::min(lowest, dot(line, load_at(edge.centre + edge.radius * downhill)));
    }
    return lowest;
}

/// The solid under the pressure is convex, so it reaches at most three times as far from its centroid one way as the
/// other (Minkowski and Radon). Cuts a figure down to that, for a centre at the origin. Returns whether it cut any.
bool cut_to_reach(Region& figure, const Region& whole) {
    thread_local Region cut;
    bool any = false;
    for (const Edge& edge : whole) {
        const Vec3 outwards = cross(edge.to - edge.from, {0, 0, 1});
        const double room =
            edge.radius > 0 ? dot(outwards, edge.centre) + edge.radius * length(outwards) : dot(outwards, edge.from);
        const Vec3 line{outwards.x, outwards.y, 3 * room};
        if (!(room > 0 && lowest_on(figure, line) < -2 * room)) continue;  // a slight cut saves no round
        clip(figure, line, cut);
        figure = cut;
        any = true;
    }
    return any;
}

/// The no-tension footing: fit a linear pressure, lift the part where it is negative, and fit again. That is Newton's
/// method on a convex energy.
Bearing bearing_on_figure(const Area& area, const Vec3& centre) {
    const Wall wall = area.bore ? wall_of(area.region, *area.bore) : Wall{};
    const Region hole = seen_from(centre, wall.hole);
    thread_local Region whole;
    whole.clear();
    for (const Edge& edge : area.bore ? wall.outer : area.region) whole.push_back(seen_from(centre, edge));
    Bearing bearing{.centre = centre, .hole = hole};
    bearing.region.reserve(whole.size() + 2);
    bearing.region = whole;
    bool lifted = hole.empty() && cut_to_reach(bearing.region, whole);
    for (int round = 0;; ++round) {
        const Vec3 before = bearing.density.z;
        bearing.density = inverse_moments(bearing.region, bearing.hole);
        const Vec3& line = bearing.density.z;
        const double slack = -1e-7 * line.z;  // the error is its square
        const bool settled = lifted ? std::min(lowest_on(bearing.region, line - before),
                                               lowest_on(bearing.region, before - line)) >= slack
                                    : lowest_on(bearing.region, line) >= slack;
        if (settled || round == 60) break;
        clip(whole, line, bearing.region);
        if (!hole.empty()) clip(hole, line, bearing.hole);
        lifted = true;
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

/// A wrench about `centre`, as one about the origin.
Vec3 about_origin(const Vec3& centre, const Vec3& wrench) {
    return {wrench.x, wrench.y, wrench.z + (centre.x * wrench.y - centre.y * wrench.x)};
}

Mat3 about_origin(const Vec3& centre, const Mat3& wrenches) {
    return {about_origin(centre, wrenches.x), about_origin(centre, wrenches.y), about_origin(centre, wrenches.z)};
}

/// Likewise for the derivative of a wrench by a slip, when both are seen from `centre`.
Mat3 stiffness_about_origin(const Vec3& centre, const Mat3& m) {
    return about_origin(centre, Mat3{m.x, m.y, m.z + (centre.x * m.y - centre.y * m.x)});
}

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
    const PolarMoments m = polar_moments(bearing.region, bearing.hole, still, extent, {slope.x, slope.y, level});
    const double distance = m.spread.x.x + m.spread.y.y;
    const auto wrench = [](const Vec3& outwards, double torque) { return Vec3{-outwards.y, outwards.x, torque}; };
    const Mat3 by_density{wrench(m.spread.x, m.reach.x), wrench(m.spread.y, m.reach.y), wrench(m.direction, distance)};
    Vec3 viscous = level * m.direction + m.spread * slope;
    viscous.z = level * m.nearness + dot(slope, m.direction);
    const Mat3 by_own_density{by_density.x + still.x * by_density.z, by_density.y + still.y * by_density.z,
                              by_density.z};
    const Mat3 by_load = std::copysign(1.0, slip.z) * about_origin(still, by_own_density) * bearing.density;
    const double slowness = 1 / std::abs(slip.z);
    return {by_load.z, by_load, slowness * stiffness_about_origin(still, m.stiffness),
            slowness * stiffness_about_origin(still, secant_of(viscous, level * distance + dot(slope, m.reach)))};
}

Traction traction_about_far_centre(const Bearing& bearing, double clearance, const Vec3& slip) {
    thread_local std::vector<Node> nodes;
    nodes.clear();
    if (!bearing.hole.empty()) add_nodes(bearing.hole, clearance, nodes);
    for (Node& node : nodes) node.weight = -node.weight;
    add_nodes(bearing.region, clearance, nodes);
    const Vec3 pressure = bearing.density.z;
    Mat3 by_density;
    Vec3 radial_squares;
    Vec3 radial_products;  // yz, zx, xy
    Vec3 viscous;
    double viscous_inertia = 0;
    for (const auto& [point, weight] : nodes) {
        const Vec3 velocity = slip_at(slip, point);
        const double slowness = 1 / std::sqrt(square(velocity.x) + square(velocity.y));
        const Vec3 wrench = wrench_of(slowness * velocity, point);
        const double viscosity = weight * dot(pressure, load_at(point)) * slowness;
        const Vec3 drag = viscosity * wrench;
        by_density = by_density + outer(weight * wrench, load_at(point));
        radial_squares += {drag.x * wrench.x, drag.y * wrench.y, drag.z * wrench.z};
        radial_products += {drag.y * wrench.z, drag.z * wrench.x, drag.x * wrench.y};
        viscous += viscosity * load_at(point);
        viscous_inertia += viscosity * (square(point.x) + square(point.y));
    }
    const auto [yz, zx, xy] = radial_products;
    const Mat3 radial{{radial_squares.x, xy, zx}, {xy, radial_squares.y, yz}, {zx, yz, radial_squares.z}};
    const Mat3 by_load = by_density * bearing.density;
    const Mat3 secant = secant_of(viscous, viscous_inertia);
    return {by_load.z, by_load, secant + -1 * radial, secant};
}

/// Seen from its centre. Closed forms would cancel for a distant centre, but then the slip's direction is smooth.
Traction traction_on(const Bearing& bearing, const Vec3& slip) {
    if (bearing.region.empty() || slip == Vec3{}) return traction_at_point(slip);
    const double extent = extent_of(bearing.region);
    const double clearance = length({slip.x, slip.y, 0}) / (extent * std::abs(slip.z));
    return clearance < 6 ? traction_about_near_centre(bearing, extent, slip)
                         : traction_about_far_centre(bearing, clearance, slip);
}

/// A list in braces would copy them.
template <class... Bearings>
Pressure pressure_of(Bearings... bearings) {
    Pressure pressure;
    pressure.reserve(sizeof...(bearings));
    (pressure.push_back(std::move(bearings)), ...);
    return pressure;
}

}  // namespace

Pressure pressure_on(const Area& area, const Vec3& centre) {
    const Region& region = area.region;
    if (region.empty()) return {{}};
    if (region.size() == 1) return pressure_of(bearing_on_segment(region[0], centre));
    const Edge* foremost = region.data();
    Vec3 dual = dual_of(*foremost);
    for (const Edge& edge : region) {
        const Vec3 own = dual_of(edge);
        if (dot(own, centre) <= dot(dual, centre)) continue;
        foremost = &edge;
        dual = own;
    }
    const Edge& nearest = *foremost;
    assert(cross(nearest.from, nearest.to).z > 0);
    const double way_out = dot(dual, centre);
    if (way_out <= 1 - handover) return pressure_of(bearing_on_figure(area, centre));

    const Vec3 on_edge = centre / way_out;
    Bearing edge = bearing_on_segment({nearest.from, nearest.to}, on_edge);
    edge.share = std::min(1.0, 1 + (way_out - 1) / handover);
    edge.part = edge.share / way_out * (diagonal({1, 1, 0}) + outer(-on_edge, dual));
    if (way_out > 1 - finest * handover) {
        edge.part = edge.part + outer(load_at(on_edge), {0, 0, 1});
        edge.share = 1;
        return pressure_of(std::move(edge));
    }
    edge.part = edge.part + outer(load_at(on_edge), Vec3{dual.x, dual.y, handover - 1} / handover);
    Bearing face = bearing_on_figure(area, (1 - handover) * on_edge);
    face.share = 1 - edge.share;
    face.part = face.part + -1 * edge.part;
    return pressure_of(std::move(edge), std::move(face));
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
        const Vec3& centre = bearing.centre;
        const Traction own = traction_on(bearing, slip_at(slip, centre) + Vec3{0, 0, slip.z});
        const Mat3 by_load = about_origin(centre, own.by_load);
        sum.wrench += bearing.share * about_origin(centre, own.wrench);
        const Mat3 by_own_load{by_load.x, by_load.y, by_load * load_at(-centre)};
        sum.by_load = sum.by_load + by_own_load * bearing.part;
        sum.by_slip = sum.by_slip + bearing.share * stiffness_about_origin(centre, own.by_slip);
        sum.secant = sum.secant + bearing.share * stiffness_about_origin(centre, own.secant);
    }
    return sum;
}

}  // namespace freebody::patch
