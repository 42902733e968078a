#include "physics/collision/riding.hpp"

#include <algorithm>

#include "physics/collision/sheet.hpp"
#include "physics/collision/thin.hpp"
#include "physics/collision/track_sides.hpp"

namespace freebody {
namespace {

/// rad. Two 45° pieces that are three quarters of a turn apart count as farther than this, and no nearer ones do.
constexpr double loop_turn = 260 * pi / 180;

/// Of a thin body's least dimension: the depth that a sheet is given behind its face.
constexpr double sheet_depth = 0.02;

/// A stick that falls flat has only the sheet's depth by which to keep its side, so it must come in short steps.
bool rides_stick(const Placed& a, const Placed& b) {
    return std::holds_alternative<Stick>((is_track(a) ? b : a).hull.shape);
}

/// m. An outline moves mostly in its own plane, however thin a plate it is.
double thickness_across(const Shape& shape) {
    const auto* outline = std::get_if<Outline>(&shape);
    return outline != nullptr ? thickness_of(*outline->figure) : min_dimension(shape);
}

/// A corner that meets an edge or another corner gives their distance, but no normal. Its own edges have one.
bool has_no_normal(const Feature& feature) {
    const auto is_corner = [](const Element& each) { return each.kind == ElementKind::point && each.radius == 0; };
    const auto is_sharp = [](const Element& each) {
        if (each.kind == ElementKind::sheet) return is_tip(*each.piece) || each.direction != Vec3{};
        return each.kind == ElementKind::circle || (each.kind == ElementKind::line && each.radius == 0);
    };
    return (is_corner(feature.first) && is_sharp(feature.second)) ||
           (is_corner(feature.second) && is_sharp(feature.first));
}

/// Finds the places where a body comes nearest to the pieces of a track.
class Ride {
public:
    Ride(const Placed& a, const Placed& b)
        : track_first_(is_track(a)),
          track_(track_first_ ? a : b),
          body_(track_first_ ? b : a),
          scale_(scale_of(a, b)),
          thickness_(min_dimension(body_.hull.shape)),
          half_width_(std::get<Track>(track_.hull.shape).width / 2),
          centre_(transposed_times(track_.frame.axes, body_.frame.position - track_.frame.position)) {
        if (body_.hull.thin && !body_.hull.lines.empty()) {
            padded_ = body_.hull;
            padded_->lines[0].radius = hair_of(a, b);
        }
        if (std::get<Track>(track_.hull.shape).turned) {
            half_width_ = infinity;
            centre_ = {length({centre_.x, 0, centre_.z}), centre_.y};
        }
        for (const int i : {0, 1}) {
            const double side = i == 0 ? -1 : 1;
            const double ahead = is_sphere(body_) ? 0 : reach(body_, side * track_.frame.axes.z);
            overhangs_[i] = side * centre_.z + ahead > half_width_ + scale_.fine / 4;
        }
    }

    const PairScale& scale() const { return scale_; }
    double thickness() const { return thickness_; }

    /// Calls `visit(piece, distance)` with a bound on the body's distance. Where a loop crosses its own way in or out,
    /// the part that the body is not riding is left out.
    template <class Visit>
    void each_piece(Visit visit) const {
        const std::vector<TrackPiece>& pieces = *std::get<Track>(track_.hull.shape).pieces;
        for (const TrackPiece& piece : pieces) {
            const std::optional<double>& heading = track_.riding.heading;
            if (heading && is_tip(pieces.front()) && std::abs(piece.heading - *heading) > loop_turn) continue;
            const double aside = std::max(0.0, std::abs(centre_.z) - half_width_);
            visit(piece, length({distance_to(piece), aside, 0}) - body_.hull.radius);
        }
    }

    /// Replaces the last piece's points.
    const std::vector<FeaturePoint>& points_on(const TrackPiece& piece) {
        points_.clear();
        piece.turned ? on_lathe(piece) : on_face(piece);
        for (const int i : {0, 1}) {
            if (overhangs_[i]) on_side(piece, i == 0 ? -1 : 1);
        }
        return points_;
    }

    /// Whether a point on the seam at a piece's start is moving onto it.
    bool is_entering(const TrackPiece& piece, const ContactPoint& contact) const {
        const Vec3 moving = contact.point.rate - velocity_at(track_.frame, contact.point.value);
        return dot(moving, beside(piece, track_.frame, contact.point.value, piece.ends[0].along)) > 0;
    }

    /// The side of the nearest piece that a thin body is on. Within the sheet's depth, it keeps the one that it had.
    double side_now() const {
        const TrackPiece* nearest = nullptr;
        double min = infinity;
        each_piece([&](const TrackPiece& piece, double distance) {
            if (is_tip(piece) || distance >= min) return;
            min = distance;
            nearest = &piece;
        });
        return nearest == nullptr || over({}, *nearest).height.value >= -side_bias() / 2 ? 1 : -1;
    }

private:
    /// The body as it meets the sheet's edges. To those, which are as thin as itself, a stick is a hair thick.
    Placed at_edges() const { return {padded_ ? *padded_ : body_.hull, body_.frame}; }

    void on_face(const TrackPiece& piece) {
        const Element sheet{.kind = ElementKind::sheet, .half_length = half_width_, .piece = &piece};
        for (const Element& point : body_.hull.points) offer(point, sheet, side_for(point, piece));
        if (is_tip(piece) || is_bent(piece)) {
            for (const Element& line : (is_tip(piece) ? at_edges() : body_).hull.lines) offer_line(line, sheet);
        }
        // A cylinder's side that meets a hump does so at one point, and its rims would only contend with that.
        if (has_rims(body_.hull) && !points_.empty() && points_.back().contact.gap < scale_.touch) return;
        for (const Element& rim : body_.hull.circles) is_tip(piece) ? rim_on_tip(rim, piece) : rim_on_sheet(rim, sheet);
    }

    void on_lathe(const TrackPiece& piece) {
        const Waypoint& end = piece.ends[0];
        // A path that leaves the axis level has no edge there.
        if (is_tip(piece) && end.point.x < scale_.touch && std::abs(end.along.y) < 1e-6) return;
        const Element sheet{.kind = ElementKind::sheet, .piece = &piece};
        for (const Element& point : body_.hull.points) point_on_lathe(point, sheet);
        if (is_tip(piece)) {
            const std::size_t first = points_.size();
            for (const Feature& each :
                 is_sphere(body_) ? std::vector<Feature>() : rim_features(at_edges(), track_, piece))
                offer(each.first, each.second, each.side, each.seed, each.chord);
            return drop_leaning_back(piece, first);
        }
        for (const Element& line : body_.hull.lines) offer(line, sheet, side_for(line, piece));
        for (const Element& face : body_.hull.planes) {
            const double side = piece.curvature > 0 ? -1 : 1;
            if (is_bent(piece) && side == side_for({}, piece)) offer(face, sheet, side);
        }
        for (const Element& rim : body_.hull.circles) {
            rim_on_sheet(rim, sheet);
            // In a hollow it may touch in two places.
            const Mat3& axes = body_.frame.axes;
            for (const Vec3& seed : {axes.x, axes.y, -axes.x, -axes.y}) offer(rim, sheet, side_for(rim, piece), seed);
        }
    }

    /// At the bottom of a funnel it touches all round, and there four facets stand in for the cone.
    void point_on_lathe(const Element& point, Element sheet) {
        const double side = side_for(point, *sheet.piece);
        const double height = over(point, *sheet.piece).place.y;
        const bool is_funnel =
            side * over_sheet(*sheet.piece, world_frame, {{0, height}}, {1, 0, 0}).normal.value.x < -1e-6;
        sheet.radius = !is_funnel ? 0 : body_.coarse ? thickness_ / 50 : scale_.touch / 2;
        if (over(point, *sheet.piece).place.x >= sheet.radius) return offer(point, sheet, side);
        for (const Vec3& azimuth : {Vec3{1, 0, 0}, Vec3{0, 0, 1}, Vec3{-1, 0, 0}, Vec3{0, 0, -1}}) {
            sheet.u = azimuth;
            offer(point, sheet, side);
        }
    }

    /// m. A thin body has no depth by which to tell its side, so the sheet is given some, on the side that the body
    /// was not on. One that starts in the sheet is on its left.
    double side_bias() const {
        if (!body_.hull.thin) return 0;
        const double side = track_.riding.side;
        return side == 0 ? 2 * scale_.touch : side * std::max(sheet_depth * thickness_, 4 * scale_.touch);
    }

    void on_side(const TrackPiece& piece, double side) {
        const std::size_t first = points_.size();
        for (const Feature& each : side_features(at_edges(), track_, piece, side))
            offer(each.first, each.second, each.side, each.seed, each.chord);
        if (is_tip(piece) && (has_rims(body_.hull) || padded_)) drop_leaning_back(piece, first);
    }

    /// Two elements can pass on the wrong sides of each other at a depth that is not the bodies'; and a body that is
    /// flush with the sheet slides onto it, and does not meet its edge.
    bool is_false_near_side(const TrackPiece& piece, const ContactPoint& contact) const {
        const double deep = is_tip(piece) ? 100 * scale_.touch : thickness_ / 8;
        if (piece.turned && !is_sphere(body_) && !body_.hull.thin && contact.gap < -deep) {
            // A part of a lathe that is truly so deep is inside the body.
            static const Hull speck = hull_of(Sphere{0});
            const BodyFrame foot{contact.point.value +
                                 (track_first_ ? -contact.gap : contact.gap) / 2 * contact.normal.value};
            return separation({speck, foot}, body_).distance > contact.gap / 4;
        }
        if (is_sphere(body_) || !(overhangs_[0] || overhangs_[1])) return false;
        const SideClearance clearance = side_clearance(body_, track_, piece, contact.point.value);
        const bool sideways = std::abs(dot(contact.normal.value, clearance.sheet_normal)) < 0.1;
        if (sideways && std::abs(clearance.over_sheet) < 50 * scale_.touch) return true;
        return contact.gap < std::min(clearance.best, 0.0) - scale_.touch;
    }

    /// A corner that is beyond a lathe has gone through it only if the way from there to the body's centre does.
    bool is_hooked_round_rim(const Element& corner, const TrackPiece& piece, double side) const {
        const OverSheet at = over(corner, piece);
        const double depth = -side * at.height.value;
        const double rise = -side * dot(at.normal.value, body_.frame.axes * corner.origin);
        if (depth <= 100 * scale_.touch || rise <= depth) return false;
        const Vec3 crossing = over({.origin = (1 - depth / rise) * corner.origin}, piece).place;
        const std::vector<TrackPiece>& pieces = *std::get<Track>(track_.hull.shape).pieces;
        const auto is_past = [&](const TrackPiece& tip) {
            return is_tip(tip) && std::abs(&tip - &piece) == 1 &&
                   dot(crossing - tip.middle.point, tip.ends[0].along) > 0;
        };
        return is_past(pieces.front()) || is_past(pieces.back());
    }

    double distance_to(const TrackPiece& piece) const {
        const auto& [first, last] = piece.ends;
        const Vec3 centre{centre_.x, centre_.y, 0};
        if (dot(centre - first.point, first.along) > 0 && dot(last.point - centre, last.along) > 0)
            return std::abs(over_sheet(piece, world_frame, {centre}).height.value);
        return std::min(length(centre - first.point), length(centre - last.point));
    }

    OverSheet over(const Element& element, const TrackPiece& piece) const {
        return over_sheet(piece, track_.frame, {carried_point(body_.frame, element.origin).value});
    }

    /// The side that the body's centre is on, as seen from the sheet beneath one of its elements.
    double side_for(const Element& element, const TrackPiece& piece) const {
        const OverSheet at = over(element, piece);
        const bool left =
            is_tip(piece) || at.height.value + side_bias() >= dot(at.normal.value, body_.frame.axes * element.origin);
        // The middle of a stick that lies on a hump is below the tangent under its end.
        if (padded_ && !is_tip(piece) && left != (over({}, piece).height.value + side_bias() >= 0))
            return side_bias() < 0 ? -1 : 1;
        return left ? 1 : -1;
    }

    void offer(const Element& own, const Element& sheet, double side, const Vec3& seed = {}, bool chord = false) {
        Feature feature{track_first_ ? sheet : own, track_first_ ? own : sheet, side, seed, chord};
        const ContactPoint contact = track_first_ ? contact_at(feature, track_.frame, body_.frame)
                                                  : contact_at(feature, body_.frame, track_.frame);
        feature.seed = contact.seed;
        if (!(min_room(contact) >= -scale_.fine / 2) || contact.crossing < 1e-3) return;
        // Only a foremost part of the body can be in the sheet. Any other is merely beyond its line.
        const Vec3 towards = track_first_ ? -contact.normal.value : contact.normal.value;
        const double shortfall =
            reach(body_, towards) - dot(contact.point.value - body_.frame.position, towards) + contact.gap / 2;
        if (contact.gap < scale_.touch &&
            (shortfall > thickness_ / 8 - contact.gap || contact.gap < -0.51 * thickness_))
            return;
        const bool is_corner = own.kind == ElementKind::point && sheet.kind == ElementKind::sheet &&
                               sheet.piece->turned && !is_tip(*sheet.piece) && !is_sphere(body_);
        const bool is_false = is_corner ? is_hooked_round_rim(own, *sheet.piece, side)
                                        : !has_no_normal(feature) && is_false_near_side(*sheet.piece, contact);
        if (!is_false) points_.push_back({feature, contact});
    }

    void offer_line(const Element& line, const Element& sheet) {
        const TrackPiece& piece = *sheet.piece;
        const Vec3 normal = cross(track_.frame.axes.z, body_.frame.axes * line.direction);
        // One that lies all but across the track touches by its ends. Its true point would race from end to end.
        const double sag = square(length(normal) * line.half_length) * std::abs(piece.curvature) / 2;
        if (length(normal) < 1e-4 || (!is_tip(piece) && sag < scale_.touch / 2)) return;
        const double side = piece.curvature > 0 ? -1 : 1;
        if (body_.hull.thin && !is_tip(piece) && side != side_for(line, piece)) return;
        const Vec3 inwards = -(body_.frame.axes * line.origin);
        Vec3 seed = side * (track_.frame.axes * left_of(piece.middle.along));
        if (is_tip(piece)) {
            // A stick that is placed right on the tip is above it.
            const OverSheet from_tip = over(line, piece);
            const Vec3 lifted = from_tip.height.value * from_tip.normal.value + Vec3{0, padded_ ? line.radius / 2 : 0};
            seed = dot(normal, line.radius > 0 ? unit(lifted, from_tip.normal.value) : inwards) * normal;
        }
        if (dot(seed, normal) * dot(inwards, normal) >= 0 && dot(seed, normal) != 0) offer(line, sheet, side, seed);
    }

    void rim_on_sheet(const Element& rim, const Element& sheet) {
        const double side = side_for(rim, *sheet.piece);
        const Vec3 axis = body_.frame.axes * rim.direction;
        const Vec3 downhill = across(-side * over(rim, *sheet.piece).normal.value, axis);
        if (length(downhill) > 0.3) return offer(rim, sheet, side, downhill);
        if (rim.piece != nullptr)
            return offer({.origin = rim.piece->middle.point + Vec3{0, 0, rim.origin.z}}, sheet, side);
        // On its end, it may touch anywhere round its rim, and in two places on a bend.
        Vec3 radial{1, 0, 0};
        for (int i = 0; i < ring_points; ++i) {
            offer({.origin = rim.origin + rim.radius * radial}, sheet, side);
            radial = unit(radial + left_of(radial));
        }
        const Vec3 z = track_.frame.axes.z;
        for (const Vec3& seed : {z, -z, cross(z, axis), cross(axis, z)}) offer(rim, sheet, side, seed);
    }

    void rim_on_tip(const Element& rim, const TrackPiece& tip) {
        const Element edge{.kind = ElementKind::line,
                           .origin = tip.middle.point,
                           .direction = {0, 0, 1},
                           .half_length = half_width_,
                           .piece = &tip};
        const bool flat = lies_flat(rim, body_.frame, edge, track_.frame, scale_.fine);
        const Seeds seeds = seeds_between(rim, body_.frame, edge, track_.frame);
        const std::size_t first = points_.size();
        for (const double side : {-1.0, 1.0}) {
            if (flat) offer(rim, edge, side, {}, true);
            for (int i = 0; i < seeds.count && !flat; ++i) offer(rim, edge, side, seeds.directions[i]);
        }
        drop_leaning_back(tip, first);
    }

    /// Where the normal leans back over the track, the last piece is nearer.
    void drop_leaning_back(const TrackPiece& tip, std::size_t first) {
        const auto leans_back = [&](const FeaturePoint& point) {
            const Vec3 outwards =
                (track_first_ ? 1.0 : -1.0) * beside(tip, track_.frame, point.contact.point.value, tip.ends[0].along);
            const Element& own = track_first_ ? point.feature.second : point.feature.first;
            return own.kind != ElementKind::plane && dot(point.contact.normal.value, outwards) < -1e-9;
        };
        points_.erase(std::remove_if(points_.begin() + static_cast<std::ptrdiff_t>(first), points_.end(), leans_back),
                      points_.end());
    }

    bool track_first_;
    const Placed& track_;
    const Placed& body_;
    PairScale scale_;
    double thickness_;                 ///< m: the body's least dimension
    double half_width_;                ///< m
    Vec3 centre_;                      ///< the body's, in the track's axes
    std::array<bool, 2> overhangs_{};  ///< whether it could touch the side at −z, and that at +z
    std::optional<Hull> padded_;       ///< a stick's
    std::vector<FeaturePoint> points_;
};

}  // namespace

Separation track_separation(const Placed& a, const Placed& b, double enough) {
    Ride ride(a, b);
    const Vec3 offset = b.frame.position - a.frame.position;
    Separation min{unit(offset, {0, 1, 0}), length(offset) + a.hull.radius + b.hull.radius};
    ride.each_piece([&](const TrackPiece& piece, double distance) {
        if (distance >= min.distance) return;
        if (distance > std::max(enough, 0.0) + ride.scale().size) {
            min.distance = distance;
            return;
        }
        for (const FeaturePoint& point : ride.points_on(piece)) {
            if (point.contact.gap < min.distance) min = {point.contact.normal.value, point.contact.gap};
        }
    });
    return min;
}

void find_track_points(const Placed& a, const Placed& b, double margin, std::vector<FeaturePoint>& points) {
    Ride ride(a, b);
    ride.each_piece([&](const TrackPiece& piece, double distance) {
        if (distance > margin) return;
        for (const FeaturePoint& point : ride.points_on(piece)) {
            const auto same = [&](const FeaturePoint& kept) {
                return length(kept.contact.point.value - point.contact.point.value) < 2 * ride.scale().touch &&
                       (!piece.turned || length(kept.contact.normal.value - point.contact.normal.value) < 1e-2);
            };
            if (point.contact.gap > margin || has_no_normal(point.feature)) continue;
            const auto twin = std::find_if(points.begin(), points.end(), same);
            if (twin == points.end()) {
                points.push_back(point);
            } else if (piece_of(twin->feature) != &piece && ride.is_entering(piece, point.contact)) {
                *twin = point;
            }
        }
    });
}

Riding riding_now(const Placed& a, const Placed& b) {
    Ride ride(a, b);
    std::optional<double> heading = a.riding.heading;
    double nearest = ride.thickness() / 20;
    ride.each_piece([&](const TrackPiece& piece, double distance) {
        if (distance > nearest) return;
        for (const FeaturePoint& point : ride.points_on(piece)) {
            if (std::abs(point.contact.gap) >= nearest) continue;
            nearest = std::abs(point.contact.gap) - ride.scale().touch;  // so that a tie goes to the earlier piece
            heading = piece.heading;
        }
    });
    return {heading, has_thin(a, b) ? ride.side_now() : 0};
}

double safe_travel(const Placed& a, const Placed& b) {
    if (!is_track(a) && !is_track(b))
        return std::min(thickness_across(a.hull.shape), thickness_across(b.hull.shape)) / 4;
    return min_dimension((is_track(a) ? b : a).hull.shape) * (rides_stick(a, b) ? sheet_depth / 2 : 0.25);
}

double room_to_ride(const Placed& a, const Placed& b, std::span<const TrackPiece* const> touched) {
    double min = infinity;
    Ride ride(a, b);
    ride.each_piece([&](const TrackPiece& piece, double distance) {
        if (std::find(touched.begin(), touched.end(), &piece) == touched.end()) {
            min = std::min(min, distance);
        } else if (rides_stick(a, b)) {
            for (const FeaturePoint& point : ride.points_on(piece)) {
                // Its free end falls twice as fast as its centre.
                if (point.contact.gap > ride.scale().touch) min = std::min(min, point.contact.gap / 2);
            }
        }
    });
    return min;
}

Pose resting_pose(const Track& track, const Shape& shape, double distance) {
    const TrackPiece* under = nullptr;
    for (const TrackPiece& piece : *track.pieces) {
        if (is_tip(piece) || (under != nullptr && distance <= under->length)) continue;
        if (under != nullptr) distance -= under->length;
        under = &piece;
    }
    if (under == nullptr) return {};
    distance -= under->length / 2;
    const Waypoint waypoint = waypoint_on(*under, distance);
    const Vec3 up = left_of(waypoint.along);
    Pose pose{waypoint.point - farthest_point(shape, {0, -1, 0}).y * up,
              rotation_about({0, 0, 1}, under->heading + under->curvature * distance)};
    // In a hollow, a flat bottom is lifted by its corners.
    const Hull sheet = hull_of(track);
    const Hull rider = hull_of(shape);
    for (int round = 0; round < 30 && !is_terrain(shape); ++round) {
        const BodyFrame frame = frame_of({pose});
        const double gap = track_separation({sheet, world_frame, {under->heading, 1}}, {rider, frame}, 0).distance;
        if (gap > -1e-12 * rider.size) break;
        pose.position -= gap * up;
    }
    return pose;
}

}  // namespace freebody
