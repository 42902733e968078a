#include "physics/depenetration.hpp"

#include <algorithm>

#include "physics/collision/broad_phase.hpp"
#include "physics/collision/manifold.hpp"
#include "physics/forces/loads.hpp"
#include "physics/links/links.hpp"

namespace freebody {
namespace {

std::vector<BodyPair> nearby_pairs(const Rig& rig, const State& state, Frames frames) {
    std::vector<Bounds> bounds;
    bounds.reserve(frames.size());
    for (int i = 0; i < std::ssize(frames); ++i) bounds.push_back(bounds_of(placed(rig, frames, i), 0));
    std::vector<BodyPair> pairs = overlapping_bounds(*rig.model, bounds, 2 * max_overlaps(*rig.model));
    std::erase_if(pairs, [&](const BodyPair& pair) { return !can_collide(rig, state, pair); });
    return pairs;
}

/// One row at a time, each closed by the least movement that the masses allow.
class Depenetration {
public:
    Depenetration(const Rig& rig, State& state)
        : rig_(rig), state_(state), frames_(frames_of(state.bodies)), linked_(frames_.size()) {
        find_link_rows(rig_, state_, frames_, rows_);
        for (const Term& term : rows_.terms) linked_[term.body] = true;
    }

    std::size_t run(std::size_t max_work) {
        std::size_t work = 0;
        while (work < max_work) {
            const std::vector<BodyPair> pairs = nearby_pairs(rig_, state_, frames_);
            bool moved = false;
            for (const BodyPair& pair : pairs) moved = part(pair) || moved;
            if (!restore_links() && !moved) break;
            work += 16 + pairs.size() + frames_.size() + rows_.rows.size();
        }
        return work;
    }

private:
    bool part(const BodyPair& pair) {
        const Placed a = placed(rig_, state_, pair, 0, frames_);
        const Placed b = placed(rig_, state_, pair, 1, frames_);
        const Separation axis = separation(a, b, 0);
        if (axis.distance >= -scale_of(a, b).fine) return false;
        // A free body is moved without turning. A linked one may have no other way to go.
        Vec3 point = frames_[pair[a.hull.size == scale_of(a, b).size ? 0 : 1]].position;
        if (linked_[pair[0]] || linked_[pair[1]]) {
            find_manifold(a, b, {axis, 0, 0.5}, points_);
            const auto deepest = std::min_element(
                points_.begin(), points_.end(),
                [](const FeaturePoint& p, const FeaturePoint& q) { return p.contact.gap < q.contact.gap; });
            if (deepest != points_.end()) point = deepest->contact.point.value;
        }
        std::array<Term, 2> terms{Term{pair[0], -axis.normal}, Term{pair[1], axis.normal}};
        for (Term& term : terms) {
            if (linked_[term.body]) term.angular = cross(point - frames_[term.body].position, term.linear);
        }
        open(terms, -axis.distance);
        return true;
    }

    /// Returns whether any was out.
    bool restore_links() {
        bool out = false;
        find_link_rows(rig_, state_, frames_, rows_);
        const std::vector<BodyState> before = state_.bodies;
        for (int i = 0; i < row_count(rows_); ++i) {
            double gap = rows_.rows[i].gap;
            for (const Term& term : terms_of(rows_, i)) {
                const Pose& was = before[term.body].pose;
                const Pose& is = state_.bodies[term.body].pose;
                gap += dot(term.linear, is.position - was.position) +
                       dot(term.angular, turn_of(is.rotation * inverse(was.rotation)));
            }
            if (gap >= 0 && rows_.rows[i].one_way) continue;
            open(terms_of(rows_, i), -gap);
            out = out || std::abs(gap) > 1e-9 * rows_.rows[i].size;
        }
        return out;
    }

    void open(std::span<const Term> terms, double distance) {
        const auto turn = [&](const Term& term) {
            return inverse_inertia(rig_, term.body, frames_[term.body].axes) * term.angular;
        };
        double give = 0;
        for (const Term& term : terms) {
            give += rig_.bodies[term.body].inverse_mass * dot(term.linear, term.linear) + dot(term.angular, turn(term));
        }
        if (give == 0) return;
        for (const Term& term : terms) {
            if (!rig_.model->bodies[term.body].active) continue;
            Pose& pose = state_.bodies[term.body].pose;
            pose.position += distance / give * rig_.bodies[term.body].inverse_mass * term.linear;
            pose.rotation = normalized(rotation_by(distance / give * turn(term)) * pose.rotation);
            frames_[term.body] = frame_of(state_.bodies[term.body]);
        }
    }

    const Rig& rig_;
    State& state_;
    std::vector<BodyFrame> frames_;
    std::vector<bool> linked_;
    LinkRows rows_;
    std::vector<FeaturePoint> points_;
};

}  // namespace

std::vector<Overlap> find_overlaps(const Rig& rig, const State& state) {
    const std::vector<BodyFrame> frames = frames_of(state.bodies);
    std::vector<Overlap> overlaps;
    for (const BodyPair& pair : nearby_pairs(rig, state, frames)) {
        const Placed a = placed(rig, state, pair, 0, frames);
        const Placed b = placed(rig, state, pair, 1, frames);
        const double touch = scale_of(a, b).touch;
        const double depth = -separation(a, b, -touch).distance;
        if (depth > touch) overlaps.push_back({pair[0], pair[1], depth});
    }
    return overlaps;
}

std::size_t depenetrate(const Rig& rig, State& state, std::size_t max_work) {
    const std::size_t count = find_overlaps(rig, state).size();
    return count + (count > 0 && count <= max_overlaps(*rig.model) ? Depenetration(rig, state).run(max_work) : 0);
}

Start start_of(const Rig& rig) {
    State state = state_as_written(rig);
    std::vector<Overlap> left = depenetrate(rig, state) > 0 ? find_overlaps(rig, state) : std::vector<Overlap>();
    state.ledger.initial = mechanical_energy(rig, state, frames_of(state.bodies));
    return {std::move(state), std::move(left)};
}

}  // namespace freebody
