#include "physics/collision/separation.hpp"

#include <algorithm>

#include "physics/collision/outline_contact.hpp"
#include "physics/collision/riding.hpp"
#include "physics/collision/thin.hpp"

namespace freebody {
namespace {

const Element& nearest_on_cylinder(const Hull& hull, const Vec3& centre, double overhang) {
    const Element& side = hull.lines[0];
    const double beyond_end = std::abs(centre.z) - side.half_length;
    const double beyond_side = length({centre.x, centre.y, 0}) - side.radius;
    const int end = centre.z < 0 ? 0 : 1;
    if (beyond_end > overhang && beyond_side > overhang) return hull.circles[end];
    return beyond_side > beyond_end ? side : hull.planes[end];
}

/// The element of `solid` that is nearest to a sphere's centre.
const Element& nearest_element(const Placed& sphere, const Placed& solid, double overhang) {
    const Hull& hull = solid.hull;
    if (is_sphere(solid)) return hull.points[0];
    const Vec3 centre = transposed_times(solid.frame.axes, sphere.frame.position - solid.frame.position);
    if (has_rims(hull)) return nearest_on_cylinder(hull, centre, overhang);

    const auto height = [&](const Element& plane) { return dot(centre - plane.origin, plane.direction); };
    const Element* nearest = hull.planes.data();
    for (const Element& plane : hull.planes) {
        if (height(plane) > height(*nearest)) nearest = &plane;
    }
    if (!hull.thin && (height(*nearest) <= 0 ||
                       min_room(contact_at({sphere.hull.points[0], *nearest}, sphere.frame, solid.frame)) >= -overhang))
        return *nearest;

    double min = infinity;
    for (const Element& line : hull.lines) {
        const double distance = length(across(centre - line.origin, line.direction));
        if (distance >= min || std::abs(dot(centre - line.origin, line.direction)) > line.half_length + overhang)
            continue;
        min = distance;
        nearest = &line;
    }
    min -= overhang;
    for (const Element& point : hull.points) {
        if (length(centre - point.origin) >= min) continue;
        min = length(centre - point.origin);
        nearest = &point;
    }
    return *nearest;
}

/// Tries each direction that can be the normal of a contact, keeping the best.
class AxisSearch {
public:
    AxisSearch(const Placed& a, const Placed& b, double enough) : a_(a), b_(b), enough_(enough) {}

    void keep_all_above(double distance, std::vector<Separation>& kept) {
        floor_ = distance;
        kept_ = &kept;
    }

    Separation run() {
        if (is_sphere(a_) || is_sphere(b_)) {
            const ContactPoint contact = contact_at(sphere_feature(a_, b_, 0), a_.frame, b_.frame);
            consider({contact.normal.value, contact.gap});
            return best_;
        }
        const bool a_endless = std::holds_alternative<Ground>(a_.hull.shape);
        const bool b_endless = std::holds_alternative<Ground>(b_.hull.shape);
        if (!b_endless) try_faces(a_, b_, 1);
        if (!a_endless) try_faces(b_, a_, -1);
        if (a_endless || b_endless || satisfied()) return best_;
        for (const Vec3& u : a_.hull.line_directions) {
            for (const Vec3& v : b_.hull.line_directions) try_either_way(cross(a_.frame.axes * u, b_.frame.axes * v));
        }
        if (has_rims(a_.hull) || has_rims(b_.hull)) try_curved();
        return best_;
    }

private:
    bool satisfied() const { return squarely_ || best_.distance > enough_; }

    void consider(const Separation& found) {
        if (found.distance > best_.distance) best_ = found;
        if (kept_ != nullptr && found.distance >= floor_) kept_->push_back(found);
    }

    /// A shape holds its centre, so its reach is not negative, and an axis can be ruled out before that is known.
    void try_normal(const Vec3& normal) {
        const double min = std::min(best_.distance, floor_);
        double distance = dot(normal, b_.frame.position - a_.frame.position);
        if (distance < min) return;
        distance -= reach(a_, normal);
        if (distance < min) return;
        consider({normal, distance - reach(b_, -normal) - (has_thin(a_, b_) ? thin_margin(a_, b_, normal) : 0)});
    }

    void try_either_way(const Vec3& direction) {
        const double size = length(direction);
        if (size < 1e-9) return;
        try_normal(direction / size);
        try_normal(direction / -size);
    }

    void try_faces(const Placed& body, const Placed& other, double sign) {
        for (const Element& plane : body.hull.planes) {
            const Vec3 normal = body.frame.axes * plane.direction;
            const double before = best_.distance;
            try_normal(sign * normal);
            const double size = std::min(body.hull.size, other.hull.size);
            if (best_.distance == before || satisfied() || best_.distance < -1e-4 * size) continue;
            const Element foremost{.origin =
                                       farthest_point(other.hull.shape, transposed_times(other.frame.axes, -normal))};
            squarely_ = min_room(contact_at({plane, foremost}, body.frame, other.frame)) > 1e-3 * size;
        }
    }

    /// A rim of one body, and an edge, a side or a rim of the other.
    struct RimPair {
        double nearness = 0;  ///< m: no more than their distance
        const Placed* round = nullptr;
        const Element* circle = nullptr;
        const Element* curve = nullptr;
    };

    /// Two points of the surfaces that are as far apart as the best axis parts the bodies prove that axis.
    void prove_by(const ContactPoint& contact) {
        const double size = std::min(a_.hull.size, b_.hull.size);
        squarely_ = kept_ == nullptr && best_.distance > -1e-4 * size && min_room(contact) > 1e-3 * size &&
                    contact.crossing > 1e-3 && std::abs(dot(contact.normal.value, best_.normal)) > 1 - 1e-15 &&
                    std::abs(std::abs(contact.gap) - std::abs(best_.distance)) < 1e-13 * size;
    }

    void try_rim(const RimPair& pair) {
        const BodyFrame& own = pair.round->frame;
        const BodyFrame& other = (pair.round == &a_ ? b_ : a_).frame;
        const Seeds seeds = seeds_between(*pair.circle, own, *pair.curve, other);
        for (int i = 0; i < seeds.count && !satisfied(); ++i) {
            const ContactPoint contact = contact_at({*pair.circle, *pair.curve, 1, seeds.directions[i]}, own, other);
            try_either_way(contact.normal.value);
            prove_by(contact);
        }
    }

    void add_rim_pairs(const Placed& round, const Placed& other, std::vector<RimPair>& pairs) {
        if (!has_rims(round.hull)) return;
        for (const Element& point : other.hull.points) {
            const Vec3 offset = carried_point(other.frame, point.origin).value - round.frame.position;
            try_either_way(unit(across(offset, round.frame.axes.z)));
        }
        for (const Element& circle : round.hull.circles) {
            const Vec3 centre = transposed_times(
                other.frame.axes, carried_point(round.frame, circle.origin).value - other.frame.position);
            for (const Element& line : other.hull.lines) {
                const double along =
                    std::clamp(dot(centre - line.origin, line.direction), -line.half_length, line.half_length);
                pairs.push_back({length(centre - line.origin - along * line.direction) - line.radius - circle.radius,
                                 &round, &circle, &line});
            }
            for (const Element& rim : other.hull.circles)
                pairs.push_back({length(centre - rim.origin) - rim.radius - circle.radius, &round, &circle, &rim});
        }
    }

    /// Each search round a rim is costly, so the likeliest go first.
    void try_curved() {
        if (satisfied()) return;
        if (has_rims(a_.hull) && has_rims(b_.hull)) {
            const double side = dot(cross(a_.frame.axes.z, b_.frame.axes.z), best_.normal) < 0 ? -1 : 1;
            prove_by(contact_at({a_.hull.lines[0], b_.hull.lines[0], side}, a_.frame, b_.frame));
        }
        thread_local std::vector<RimPair> pairs;
        pairs.clear();
        add_rim_pairs(a_, b_, pairs);
        add_rim_pairs(b_, a_, pairs);
        std::stable_sort(pairs.begin(), pairs.end(),
                         [](const RimPair& p, const RimPair& q) { return p.nearness < q.nearness; });
        for (std::size_t i = 0; i < pairs.size() && !satisfied(); ++i) try_rim(pairs[i]);
    }

    const Placed& a_;
    const Placed& b_;
    double enough_;
    Separation best_;
    bool squarely_ = false;  ///< no other axis can do better, as when one's foremost point is over the other's face
    double floor_ = infinity;
    std::vector<Separation>* kept_ = nullptr;
};

}  // namespace

Separation separation(const Placed& a, const Placed& b, double enough) {
    if (are_thin(a, b)) return thin_separation(a, b);
    if (is_track(a) || is_track(b)) return track_separation(a, b, enough);
    return has_parting_plane(a, b) ? AxisSearch(a, b, enough).run() : outline_separation(a, b, enough);
}

std::vector<Separation> separations_within(const Placed& a, const Placed& b, double depth) {
    std::vector<Separation> kept;
    AxisSearch search(a, b, infinity);
    search.keep_all_above(-depth, kept);
    search.run();
    return kept;
}

Feature sphere_feature(const Placed& a, const Placed& b, double overhang) {
    if (is_sphere(a)) return {a.hull.points[0], nearest_element(a, b, overhang)};
    return {nearest_element(b, a, overhang), b.hull.points[0]};
}

}  // namespace freebody
