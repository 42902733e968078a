#include "physics/exact/contacts.hpp"

#include <algorithm>

#include "physics/collision/manifold.hpp"
#include "physics/collision/thin.hpp"
#include "physics/exact/patches.hpp"
#include "physics/exact/tolerances.hpp"

namespace freebody::exact {
namespace {

/// Normals nearer to each other than this cosine are one direction.
constexpr double same_direction = 0.99;

class PairNarrowPhase {
public:
    PairNarrowPhase(const Rig& rig, const State& state, const Instant& now, const BodyPair& pair, const Contact* before,
                    const Hints& hints)
        : pair_(pair),
          a_(placed(rig, state, pair, 0, now.frames)),
          b_(placed(rig, state, pair, 1, now.frames)),
          scale_(scale_of(a_, b_)),
          resting_speed_(tolerance::at_rest * std::max(now.scales[pair[0]].speed, now.scales[pair[1]].speed)),
          before_(before),
          may_brace_(hints.braced.contains(pair) || (before != nullptr && before->braced)) {
        if (const auto hint = hints.rings.find(pair); hint != hints.rings.end()) ring_hint_ = hint->second;
    }

    /// The points by which the pair presses or may press, if any. Other outcomes go in `result`.
    std::vector<FeaturePoint> run(NarrowPhase& result) {
        const Separation nearest = separation(a_, b_, scale_.touch);
        if (nearest.distance > scale_.touch) return {};
        result.too_deep = result.too_deep || nearest.distance < -100 * scale_.touch;
        std::vector<FeaturePoint> points = manifold(nearest);
        if (has_rival_axes(a_, b_)) {
            const std::vector<Separation> rivals = distinct_axes();
            if (has_thin(a_, b_) && rivals.size() == 1) points = manifold(rivals[0]);
            if (rivals.size() > 1) {
                std::vector<FeaturePoint> brace = brace_points(rivals[0], rivals[1]);
                braced_ = may_brace_ && !brace.empty();
                if (braced_) return brace;
                if (!choose_among(rivals, points)) {
                    const Mat3& axes = a_.frame.axes;
                    result.modes.standoffs.push_back(
                        {pair_, {transposed_times(axes, rivals[0].normal), transposed_times(axes, rivals[1].normal)}});
                    if (!brace.empty())
                        result.modes.standoffs.back().point =
                            (brace.front().contact.point.value + brace.back().contact.point.value) / 2;
                    return {};
                }
            }
        }
        const double passing = before_ == nullptr ? time_to_pass(points) : 0;
        if (passing > 0) result.alarm = std::min(result.alarm, passing);
        if (passing == 0 && !points.empty()) return points;
        result.modes.grazing.push_back(pair_);
        return {};
    }

    const PairScale& scale() const { return scale_; }
    bool is_braced() const { return braced_; }

private:
    std::vector<FeaturePoint> manifold(const Separation& axis) const {
        std::vector<FeaturePoint> points;
        for (const double spread : {1e-3, 0.1}) {
            if (points.empty()) find_manifold(a_, b_, {axis, scale_.touch, spread, ring_hint_, resting_speed_}, points);
        }
        return points;
    }

    Vec3 relative_velocity(const Vec3& point) const {
        return velocity_at(b_.frame, point) - velocity_at(a_.frame, point);
    }

    /// The best of each family of directions on which the pair is no more than touching, best first.
    std::vector<Separation> distinct_axes() const {
        std::vector<Separation> all = separations_within(a_, b_, scale_.touch);
        std::stable_sort(all.begin(), all.end(),
                         [](const Separation& p, const Separation& q) { return p.distance > q.distance; });
        std::vector<Separation> distinct;
        for (const Separation& axis : all) {
            const auto same = [&](const Separation& kept) { return dot(kept.normal, axis.normal) > same_direction; };
            if (std::none_of(distinct.begin(), distinct.end(), same)) distinct.push_back(axis);
        }
        if (has_thin(a_, b_) && distinct.size() > 1) drop_underside(distinct);
        return distinct;
    }

    /// What a thin body lies on keeps it from going under the other.
    void drop_underside(std::vector<Separation>& axes) const {
        const auto share = [&](const Separation& axis) { return underside_share(a_, b_, axis.normal); };
        const auto lowest = std::max_element(
            axes.begin(), axes.end(), [&](const Separation& p, const Separation& q) { return share(p) < share(q); });
        if (share(*lowest) > 0.1) axes.erase(lowest);
    }

    /// Two straight edges that coincide may push along any normal between their faces'. They are given the one midway,
    /// on a strip no wider than touching. Where a corner meets an edge, the strip is the edge's, for the corner to
    /// slide on.
    std::vector<FeaturePoint> brace_points(const Separation& one, const Separation& other) const {
        const Vec3 along = cross(one.normal, other.normal);
        if (has_rims(a_.hull) || has_rims(b_.hull) || length(along) < 0.1) return {};
        std::vector<FeaturePoint> points = manifold(one);
        if (points.empty()) points = manifold(other);
        for (FeaturePoint& touch : points) {
            const auto within = [&](const Placed& body) {
                return transposed_times(body.frame.axes, touch.contact.point.value - body.frame.position);
            };
            const auto has_corner = [&](const Placed& body) {
                return std::any_of(body.hull.points.begin(), body.hull.points.end(), [&](const Element& corner) {
                    return length(corner.origin - within(body)) < 4 * scale_.touch;
                });
            };
            const auto strip_on = [&](const Placed& body, double outwards) {
                const Vec3 normal = transposed_times(body.frame.axes, outwards * unit(one.normal + other.normal));
                const Vec3 edge = transposed_times(body.frame.axes, unit(along));
                return Element{ElementKind::plane,
                               Border::rectangle,
                               {},
                               within(body),
                               normal,
                               0,
                               0,
                               4 * scale_.touch * cross(edge, normal),
                               1e-3 * scale_.size * edge};
            };
            touch.feature = has_corner(a_) && !has_corner(b_) ? Feature{{.origin = within(a_)}, strip_on(b_, -1)}
                                                              : Feature{strip_on(a_, 1), {.origin = within(b_)}};
            touch.contact = contact_at(touch.feature, a_.frame, b_.frame);
        }
        return points;
    }

    /// Edge to edge, staying apart on any one axis is enough. A pair keeps the axis that it was resting on, or else
    /// takes the one on which it closes slowest. Returns false if there is one on which it does not close at all.
    bool choose_among(const std::vector<Separation>& axes, std::vector<FeaturePoint>& points) const {
        std::vector<std::vector<FeaturePoint>> manifolds;
        manifolds.reserve(axes.size());
        for (const Separation& axis : axes) manifolds.push_back(manifold(axis));
        double slowest = infinity;
        for (std::size_t i = 0; i < axes.size(); ++i) {
            if (before_ != nullptr && dot(axes[i].normal, before_->normal) > same_direction && !manifolds[i].empty()) {
                points = manifolds[i];
                return true;
            }
            double closing = -infinity;
            for (const std::vector<FeaturePoint>& any : manifolds) {
                for (const FeaturePoint& p : any)
                    closing = std::max(closing, -dot(axes[i].normal, relative_velocity(p.contact.point.value)));
            }
            if (closing >= slowest || (manifolds[i].empty() && closing > resting_speed_)) continue;
            slowest = closing;
            points = manifolds[i];
        }
        return slowest > resting_speed_;
    }

    /// A ball rolling over a seam touches the next edge a moment before it is level with it. If every point is closing
    /// so gently that the surfaces curve apart first, returns the seconds until they have; else zero.
    double time_to_pass(const std::vector<FeaturePoint>& points) const {
        double longest = 0;
        for (const FeaturePoint& point : points) {
            const ContactPoint& p = point.contact;
            const Vec3 velocity = relative_velocity(p.point.value);
            const double closing = -dot(p.normal.value, velocity);
            const double curving = dot(p.normal.rate, velocity) +
                                   dot(p.normal.value, drift_at(b_.frame, p.point) - drift_at(a_.frame, p.point));
            if (closing <= resting_speed_ || curving <= 0 || p.gap - square(closing) / (2 * curving) < -scale_.fine)
                return 0;
            longest = std::max(longest, 2 * closing / curving);
        }
        return longest;
    }

    BodyPair pair_;
    Placed a_;
    Placed b_;
    PairScale scale_;
    double resting_speed_;
    const Contact* before_;
    bool may_brace_;
    bool braced_ = false;
    std::optional<Vec3> ring_hint_;
};

/// Adds the latest contact's unilaterals, with those of each patch together.
void add_unilaterals(const Rig& rig, const Instant& now, std::vector<FeaturePoint> points, Modes& modes) {
    const int contact = static_cast<int>(modes.contacts.size()) - 1;
    const BodyPair pair = modes.contacts.back().bodies;
    for (auto first = points.begin(); first != points.end();) {
        const Vec3 normal = first->contact.normal.value;
        const auto material_at = [&](const FeaturePoint& at) { return material_of(rig, pair, piece_of(at.feature)); };
        const PairMaterial material = material_at(*first);
        const auto last = std::stable_partition(first, points.end(), [&](const FeaturePoint& at) {
            return length(at.contact.normal.value - normal) < tolerance::one_plane &&
                   material_at(at).friction == material.friction;
        });
        Patch patch{.contact = contact,
                    .first_unilateral = static_cast<int>(modes.unilaterals.size()),
                    .unilateral_count = static_cast<int>(last - first),
                    .friction = material.friction,
                    .tangent = perpendicular(normal)};
        for (; first != last; ++first) {
            modes.unilaterals.push_back({.contact = contact,
                                         .feature = first->feature,
                                         .crossing = first->contact.crossing,
                                         .first_room = first->contact.room});
        }
        if (material.friction.static_coefficient > 0) modes.patches.push_back(patch);
        if (material.rolling == 0) continue;
        patch.friction = {material.rolling, material.rolling};
        patch.roller = patch::roller_of({placed(rig, now.frames, pair[0]), placed(rig, now.frames, pair[1])}, normal);
        if (patch.roller) modes.patches.push_back(patch);
    }
}

}  // namespace

NarrowPhase find_contacts(const Rig& rig, const State& state, const Modes& before, const Hints& hints, Instant& now) {
    NarrowPhase result;
    Modes& modes = result.modes;
    find_link_rows(rig, state, now.frames, now.rows);
    for (int row = 0; row < row_count(now.rows); ++row) {
        if (now.rows.rows[row].one_way) modes.unilaterals.push_back({.row = row});
    }
    each_nearby_pair(rig, state, now.frames, {}, [&](const BodyPair& pair) {
        const auto old = std::find_if(before.contacts.begin(), before.contacts.end(),
                                      [&](const Contact& c) { return c.bodies == pair; });
        PairNarrowPhase narrow_phase(rig, state, now, pair, old == before.contacts.end() ? nullptr : &*old, hints);
        const std::vector<FeaturePoint> points = narrow_phase.run(result);
        if (points.empty()) return;
        const Contact contact{pair,
                              material_of(rig, pair),
                              narrow_phase.scale(),
                              points[0].contact.normal.value,
                              static_cast<int>(modes.unilaterals.size()),
                              static_cast<int>(points.size()),
                              narrow_phase.is_braced()};
        modes.contacts.push_back(contact);
        add_unilaterals(rig, now, points, modes);
    });
    number_rows(row_count(now.rows), modes);
    return result;
}

}  // namespace freebody::exact
