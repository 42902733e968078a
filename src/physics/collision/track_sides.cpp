#include "physics/collision/track_sides.hpp"

#include <algorithm>

#include "physics/collision/manifold.hpp"
#include "physics/collision/sheet.hpp"

namespace freebody {
namespace {

double half_width(const Placed& track) { return std::get<Track>(track.hull.shape).width / 2; }

/// A corner at a tip; a line; or a circle, of which the piece's ends bound an arc.
Element side_edge(const TrackPiece& piece, const Vec3& offset) {
    const Waypoint& middle = piece.middle;
    Element edge{.origin = middle.point + offset, .piece = &piece};
    if (is_tip(piece)) return edge;
    if (is_bent(piece)) {
        edge.kind = ElementKind::circle;
        edge.origin += left_of(middle.along) / piece.curvature;
        edge.direction = unit(offset);
        edge.radius = 1 / std::abs(piece.curvature);
    } else {
        edge.kind = ElementKind::line;
        edge.direction = middle.along;
        edge.half_length = piece.length / 2;
    }
    return edge;
}

class SideFeatures {
public:
    SideFeatures(const Placed& body, const Placed& track, const Element& edge)
        : body_(body), track_(track), edge_(edge), fine_(scale_of(body, track).fine) {}

    std::vector<Feature> run() {
        const Hull& hull = body_.hull;
        if (edge_.kind == ElementKind::point) {
            for (const auto* elements : {&hull.planes, &hull.lines, &hull.circles}) {
                for (const Element& own : *elements) features_.push_back({own, edge_});
            }
            return features_;
        }
        for (const Element& line : hull.lines) {
            edge_.kind == ElementKind::line ? add_crossing({line, edge_}) : add_curves(line, false);
        }
        for (const Element& rim : hull.circles) add_curves(rim, true);
        for (const Element& plane : hull.planes) {
            if (edge_.kind != ElementKind::circle) break;
            const Vec3 towards = across(-(body_.frame.axes * plane.direction), track_.frame.axes * edge_.direction);
            if (edge_.piece->turned && length(towards) * edge_.radius < 1000 * fine_) {
                add_ring(plane);
                continue;
            }
            if (is_on_arc(unit(towards))) features_.push_back({plane, edge_, 1, unit(towards)});
        }
        return features_;
    }

private:
    /// Whether a direction from the edge's centre is near enough to the piece, which spans 45° at most, to lead to it.
    bool is_on_arc(const Vec3& radial) const {
        if (edge_.piece->turned) return true;
        return dot(radial, track_.frame.axes * unit(across(edge_.piece->middle.point - edge_.origin, {0, 0, 1}))) > 0.8;
    }

    /// A face that lies flat on a lathe's rim touches it all round.
    void add_ring(const Element& plane) {
        Vec3 radial{1, 0, 0};
        for (int i = 0; i < ring_points; ++i) {
            features_.push_back({plane, {.origin = edge_.origin + edge_.radius * radial, .piece = edge_.piece}});
            radial = unit(radial + cross(edge_.direction, radial));
        }
    }

    /// With the sign that makes the normal point out of the body, or out of a cylinder's side towards the edge.
    void add_crossing(Feature feature) {
        const ContactPoint contact = contact_at(feature, body_.frame, track_.frame);
        const Element& own = feature.first;
        const bool padded = own.kind == ElementKind::line && own.radius > 0;
        const Vec3 on_body = contact.point.value - contact.gap / 2 * contact.normal.value;
        const double lead =
            padded ? contact.gap + own.radius : dot(contact.normal.value, on_body - body_.frame.position);
        feature.side = lead < 0 ? -1 : 1;
        feature.seed = contact.seed;
        features_.push_back(feature);
    }

    void add_curves(const Element& own, bool own_is_circle) {
        const Element& circle = own_is_circle ? own : edge_;
        const Element& curve = own_is_circle ? edge_ : own;
        const BodyFrame& circle_frame = own_is_circle ? body_.frame : track_.frame;
        const BodyFrame& curve_frame = own_is_circle ? track_.frame : body_.frame;
        if (lies_flat(circle, circle_frame, curve, curve_frame, fine_)) {
            for (const double end : {-1.0, 1.0}) features_.push_back({own, edge_, end, {}, true});
            if (!own_is_circle && own.radius > 0) features_.push_back({own, edge_, 0, {}, true});
            return;
        }
        const Seeds seeds = seeds_between(circle, circle_frame, curve, curve_frame);
        for (int i = 0; i < seeds.count; ++i) {
            if (own_is_circle || is_on_arc(seeds.directions[i])) add_crossing({own, edge_, 1, seeds.directions[i]});
        }
    }

    const Placed& body_;
    const Placed& track_;
    Element edge_;
    double fine_;
    std::vector<Feature> features_;
};

}  // namespace

std::vector<Feature> side_features(const Placed& body, const Placed& track, const TrackPiece& piece, double side) {
    const Vec3 offset{0, 0, side * half_width(track)};
    std::vector<Feature> features = SideFeatures(body, track, side_edge(piece, offset)).run();
    const Element sheet{
        .kind = ElementKind::sheet, .direction = {0, 0, side}, .half_length = half_width(track), .piece = &piece};
    for (const Element& point : body.hull.points) features.push_back({point, sheet});
    return features;
}

std::vector<Feature> rim_features(const Placed& body, const Placed& lathe, const TrackPiece& tip) {
    const Vec3& at = tip.middle.point;
    const bool is_apex = at.x < scale_of(body, lathe).touch;
    const Element rim{.kind = is_apex ? ElementKind::point : ElementKind::circle,
                      .origin = {0, at.y},
                      .direction = {0, 1, 0},
                      .radius = is_apex ? 0 : at.x,
                      .piece = &tip};
    return SideFeatures(body, lathe, rim).run();
}

SideClearance side_clearance(const Placed& body, const Placed& track, const TrackPiece& piece, const Vec3& point) {
    const Vec3& z = track.frame.axes.z;
    const double across_track = dot(point - track.frame.position, z);
    const Vec3 outwards = across_track < 0 ? -z : z;
    const OverSheet over = over_sheet(piece, track.frame, {point});
    const Vec3 normal = is_tip(piece) ? track.frame.axes * piece.middle.along : over.normal.value;
    const Vec3 on_edge =
        point - over.height.value * over.normal.value + (half_width(track) - std::abs(across_track)) * outwards;
    const auto along = [&](const Vec3& axis, const Vec3& from) {
        return dot(axis, body.frame.position - from) - reach(body, -axis);
    };
    SideClearance clearance{normal, std::max(along(normal, on_edge), along(-normal, on_edge))};
    clearance.best = std::max(clearance.over_sheet, along(outwards, on_edge));

    const Vec3 tangent = cross(normal, z);
    const auto try_axis = [&](const Vec3& direction) {
        if (length(direction) < 1e-6) return;
        const Vec3 axis = unit(dot(direction, outwards) < 0 ? -direction : direction);
        clearance.best = std::max(clearance.best, along(axis, on_edge));
    };
    for (const Vec3& direction : body.hull.line_directions) try_axis(cross(tangent, body.frame.axes * direction));
    if (has_rims(body.hull)) try_axis(across(body.frame.axes.z, tangent));

    // The half-plane ends too, if the track does so here.
    const std::vector<TrackPiece>& pieces = *std::get<Track>(track.hull.shape).pieces;
    for (const TrackPiece* tip : {&pieces.front(), &pieces.back()}) {
        if (!is_tip(*tip) || std::abs(tip - &piece) > 1) continue;
        clearance.best = std::max(clearance.best, along(track.frame.axes * tip->ends[0].along,
                                                        carried_point(track.frame, tip->middle.point).value));
    }
    return clearance;
}

}  // namespace freebody
