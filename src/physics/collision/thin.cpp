#include "physics/collision/thin.hpp"

#include <algorithm>

namespace freebody {
namespace {

double half_length_of(const Placed& body) { return body.hull.lines.empty() ? 0 : body.hull.lines[0].half_length; }

/// From the nearest point of the first to that of the second (Ericson, Real-Time Collision Detection, 5.1.9).
Vec3 nearest_offset(const Placed& a, const Placed& b) {
    const Vec3& u = a.frame.axes.x;
    const Vec3& v = b.frame.axes.x;
    const Vec3 offset = b.frame.position - a.frame.position;
    const auto within = [](const Placed& body, double along) {
        return std::clamp(along, -half_length_of(body), half_length_of(body));
    };
    const Vec3 aside = across(u, v);
    const double first = dot(aside, aside) > 1e-14 ? within(a, dot(offset, aside) / dot(aside, aside)) : 0;
    const Vec3 to_b = offset + within(b, dot(first * u - offset, v)) * v;
    return to_b - within(a, dot(to_b, u)) * u;
}

/// A small plane through the part of `body` that is nearest to a point, and facing that.
Element facet_towards(const Placed& body, const Vec3& point, const Vec3& otherwise, double hair) {
    const Vec3 local = transposed_times(body.frame.axes, point - body.frame.position);
    const double half = half_length_of(body);
    const Vec3 sideways{0, local.y, local.z};
    if (half > 0 && std::abs(local.x) - half < std::min(hair, length(sideways))) {
        const Vec3 normal = unit(sideways, {0, 1, 0});
        return {ElementKind::plane,
                Border::rectangle,
                {},
                {},
                normal,
                0,
                0,
                {2 * (half + 2 * hair)},
                4 * hair * cross(normal, {1, 0, 0})};
    }
    const Vec3 end{std::copysign(half, local.x)};
    return {ElementKind::plane,
            Border::disc,
            {},
            end,
            unit(local - end, transposed_times(body.frame.axes, otherwise)),
            2 * hair};
}

/// Particles that meet do so along the line on which they come, however they are placed across it.
std::optional<Vec3> line_of_approach(const Placed& a, const Placed& b, const ManifoldQuery& query) {
    const Vec3 closing = a.frame.velocity - b.frame.velocity;
    if (a.coarse || half_length_of(a) + half_length_of(b) > 0 || length(closing) <= 100 * query.resting_speed ||
        dot(unit(closing), query.axis.normal) < 0.1)
        return std::nullopt;
    return transposed_times(a.frame.axes, unit(closing));
}

}  // namespace

double hair_of(const Placed& a, const Placed& b) {
    const PairScale scale = scale_of(a, b);
    if (!a.coarse) return are_thin(a, b) ? thin_gap * scale.size : 64 * scale.fine;
    const auto thickness = [](const Placed& body) { return body.hull.thin ? min_dimension(body.hull.shape) : 0; };
    return std::max(2e-3 * std::max(thickness(a), thickness(b)), 8 * scale.touch);
}

double underside_share(const Placed& a, const Placed& b, const Vec3& normal) {
    const Placed& solid = a.hull.thin ? b : a;
    // There is room under a ball or a wheel, and none to be had under a ground.
    const bool is_flat =
        has_rims(solid.hull) ? std::abs(dot(normal, solid.frame.axes.z)) > 0.99 : solid.hull.planes.size() > 1;
    return is_flat ? std::max(0.0, a.hull.thin ? normal.y : -normal.y) : 0;
}

double thin_margin(const Placed& a, const Placed& b, const Vec3& normal) {
    const double share = are_thin(a, b) ? 1 : underside_share(a, b, normal);
    return share > 0 ? share * hair_of(a, b) : 0;
}

Separation thin_separation(const Placed& a, const Placed& b) {
    const Vec3 offset = nearest_offset(a, b);
    const Vec3 otherwise = unit(cross(a.frame.axes.x, b.frame.axes.x), a.frame.axes.y);
    return {unit(offset, otherwise), length(offset) - hair_of(a, b)};
}

void find_thin_points(const Placed& a, const Placed& b, const ManifoldQuery& query, std::vector<FeaturePoint>& points) {
    const double hair = hair_of(a, b);
    const auto offer = [&](const Feature& feature) {
        const ContactPoint contact = contact_at(feature, a.frame, b.frame);
        const auto same = [&](const FeaturePoint& kept) {
            return length(kept.contact.point.value - contact.point.value) < 8 * hair;
        };
        if (contact.gap <= query.margin && contact.gap > -hair && contact.crossing > 1e-3 && min_room(contact) >= 0 &&
            dot(contact.normal.value, query.axis.normal) > 0 && std::none_of(points.begin(), points.end(), same))
            points.push_back({feature, contact});
    };
    const bool sticks = half_length_of(a) > 0 && half_length_of(b) > 0;
    for (Element end : b.hull.points) {
        if (half_length_of(b) > 0 && !sticks) break;
        end.radius = hair;
        Element facet = facet_towards(a, carried_point(b.frame, end.origin).value, query.axis.normal, hair);
        facet.direction = line_of_approach(a, b, query).value_or(facet.direction);
        offer({facet, end});
    }
    for (Element end : a.hull.points) {
        if (half_length_of(b) == 0) break;
        end.radius = hair;
        offer({end, facet_towards(b, carried_point(a.frame, end.origin).value, -query.axis.normal, hair)});
    }
    if (!sticks) return;
    Element padded = a.hull.lines[0];
    padded.radius = hair;
    for (const double side : {-1.0, 1.0}) offer({padded, b.hull.lines[0], side});
}

}  // namespace freebody
