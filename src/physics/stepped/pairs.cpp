#include "physics/stepped/pairs.hpp"

#include <algorithm>
#include <cassert>

#include "physics/collision/broad_phase.hpp"
#include "physics/stepped/patch.hpp"
#include "physics/stepped/sleep.hpp"

namespace freebody::stepped {
namespace {

// Shares of a length scale.
constexpr double min_reach = 0.02;
constexpr double min_aabb_margin = 0.1;
constexpr double longest_stride = 0.25;  // of one body past another in a step, at a fineness of 1

/// m that a body's outline can move in a step.
double travel(const Stage& stage, int index, double step) {
    const SteppedBody& body = stage.bodies[index];
    if (!body.awake && !body.driven) return 0;
    const BodyFrame& frame = stage.frames[index];
    return (length(frame.velocity) + length(frame.spin) * body.sweep + body.pull * step) * step;
}

Pair new_pair(const Rig& rig, const Stage& stage, const BodyPair& bodies) {
    const double length_scale = std::min(stage.bodies[bodies[0]].length_scale, stage.bodies[bodies[1]].length_scale);
    const double noise = scale_of(placed(rig, stage.frames, bodies[0]), placed(rig, stage.frames, bodies[1])).touch;
    return {bodies, material_of(rig, bodies), length_scale, {std::max(stage.tuning.slop * length_scale, noise)}};
}

void list_pairs(const Rig& rig, double duration, Stage& stage, Step& step) {
    constexpr double steps_ahead = 4;
    std::vector<Bounds> bounds;
    bounds.reserve(stage.bodies.size());
    for (int i = 0; i < std::ssize(stage.bodies); ++i) {
        SteppedBody& body = stage.bodies[i];
        const bool active = rig.model->bodies[i].active || (body.driven && body.length_scale < infinity);
        body.aabb_margin = active ? min_aabb_margin * body.length_scale + steps_ahead * travel(stage, i, duration) : 0;
        bounds.push_back(
            bounds_of(placed(rig, stage.frames, i), body.aabb_margin + (active ? min_reach * body.length_scale : 0)));
    }
    std::vector<BodyPair> bonded;
    bonded.reserve(stage.state.bonds.size());
    for (const Bond& bond : stage.state.bonds) bonded.push_back(bond.joint.bodies);
    std::sort(bonded.begin(), bonded.end());

    std::vector<Pair> pairs;
    pairs.reserve(stage.pairs.size());
    auto old = stage.pairs.begin();
    const auto drop_before = [&](const BodyPair& bodies) {
        for (; old != stage.pairs.end() && old->bodies < bodies; ++old) {
            if (old->touching) step.touches.push_back({old->bodies[0], old->bodies[1], false});
        }
    };
    for (const BodyPair& bodies : overlapping_bounds(*rig.model, bounds)) {
        drop_before(bodies);
        const bool known = old != stage.pairs.end() && old->bodies == bodies;
        const bool joined = is_passing(stage.state, bodies) ||
                            (rig.joining_links.contains(bodies) && !can_collide(rig, stage.state, bodies));
        if (!joined && !std::binary_search(bonded.begin(), bonded.end(), bodies)) {
            pairs.push_back(known ? std::move(*old) : new_pair(rig, stage, bodies));
        }
        if (known) ++old;
    }
    drop_before({static_cast<int>(stage.bodies.size()), 0});
    assert(
        std::is_sorted(pairs.begin(), pairs.end(), [](const Pair& a, const Pair& b) { return a.bodies < b.bodies; }));
    stage.pairs = std::move(pairs);
    stage.pairs_stale = false;
}

/// m that one body's outline can move towards the other for a turn. A ground's reaches as far as the other body is.
double swept(const Stage& stage, const Pair& pair, int body, const Vec3& turn) {
    if (stage.bodies[body].length_scale < infinity || !stage.bodies[body].driven)
        return length(turn) * stage.bodies[body].sweep;
    const int other = pair.bodies[0] + pair.bodies[1] - body;
    const double arm = length(stage.frames[other].position - stage.frames[body].position) + stage.bodies[other].sweep;
    return length(cross(turn, stage.frames[body].axes.y)) * arm;
}

/// m/s, at most, at which a pair's outlines move past each other.
double passing_speed(const Rig& rig, const Stage& stage, const Pair& pair) {
    Vec3 velocity = stage.frames[pair.bodies[1]].velocity - stage.frames[pair.bodies[0]].velocity;
    double turning = 0;
    for (const int body : pair.bodies) {
        turning += swept(stage, pair, body, stage.frames[body].spin);
        // A ground is the same all along.
        if (hull_at(rig, body).size == 0) velocity = {dot(velocity, stage.frames[body].axes.y), 0, 0};
    }
    return length(velocity) + turning;
}

/// Returns whether the pair gained points.
bool update_pair(const Rig& rig, const Stage& stage, Pair& pair, StepLimit& step_limit) {
    const int first = pair.bodies[0];
    const int second = pair.bodies[1];
    const double pull = std::max(stage.bodies[first].pull, stage.bodies[second].pull);
    const double speed = passing_speed(rig, stage, pair);
    const double base = min_reach * pair.length_scale;
    const auto ahead = [&] { return (speed + pull * step_limit.step) * step_limit.step; };
    pair.margins.gentle = gentle_speed(stage.tuning, pair.length_scale, pull);
    if (pair.points.empty() && pair.distance - pair.moved > 2 * ahead() + base) return false;

    const Placed a = placed(rig, stage.state, pair.bodies, 0, stage.frames);
    const Placed b = placed(rig, stage.state, pair.bodies, 1, stage.frames);
    const auto slow_down = [&](double distance) {
        const double stride = std::max(distance / 2, longest_stride * stage.tuning.fineness * pair.length_scale);
        double step = stride / (speed + std::sqrt(pull * stride));
        if (distance <= 2 * stride) {
            step = std::min(step, stage.tuning.fineness * fall_time(pair.length_scale, pull) / steps_per_fall);
        }
        limit(std::max(step, 10 * shortest_step), stage.bodies[first].awake ? first : second, step_limit);
    };
    const double allowed = pair.stale ? 0 : pair.makeshift ? pair.margins.slop / 2 : base / 2;
    if (pair.distance <= pair.reach && pair.moved + (pair.makeshift ? speed * step_limit.step : 0) < allowed) {
        slow_down(pair.distance - pair.moved);
        if (pair.moved + ahead() < pair.reach) return false;
    }

    const Separation axis = separation(a, b, 2 * ahead() + base);
    slow_down(axis.distance);
    const std::size_t before = pair.points.size();
    pair.distance = axis.distance;
    pair.reach = base + 2 * ahead();
    pair.moved = 0;
    pair.stale = pair.makeshift = false;
    if (axis.distance > pair.reach) {
        pair.points.clear();
    } else {
        find_points(rig, stage, axis, step_limit.step, pair);
    }
    return pair.points.size() > before;
}

}  // namespace

bool narrow_phase(const Rig& rig, Stage& stage, StepLimit& step_limit, Step& step) {
    const auto outruns = [&](int body) {
        return stage.bodies[body].length_scale < infinity &&
               travel(stage, body, step_limit.step) > stage.bodies[body].aabb_margin;
    };
    if (stage.pairs_stale || std::any_of(rig.mobile.begin(), rig.mobile.end(), outruns)) {
        list_pairs(rig, step_limit.step, stage, step);
    }
    bool gained = false;
    std::vector<int> disturbed;
    for (Pair& pair : stage.pairs) {
        if (!is_awake(stage, pair)) continue;
        gained = update_pair(rig, stage, pair, step_limit) || gained;
        if (pair.points.empty()) continue;
        for (const int body : pair.bodies) {
            if (stage.bodies[body].group != no_group) disturbed.push_back(stage.bodies[body].group);
        }
    }
    if (disturbed.empty()) return gained;
    wake_groups(std::move(disturbed), stage);
    narrow_phase(rig, stage, step_limit, step);
    return true;
}

void note_movement(Stage& stage) {
    const auto turned = [](const SteppedBody& body) { return length(body.moved.spin) * body.sweep; };
    for (SteppedBody& body : stage.bodies) {
        if (body.awake || body.driven) body.aabb_margin -= length(body.moved.velocity) + turned(body);
    }
    for (Pair& pair : stage.pairs) {
        if (!is_awake(stage, pair)) continue;
        const SteppedBody& a = stage.bodies[pair.bodies[0]];
        const SteppedBody& b = stage.bodies[pair.bodies[1]];
        pair.moved += length(b.moved.velocity - a.moved.velocity) + swept(stage, pair, pair.bodies[0], a.moved.spin) +
                      swept(stage, pair, pair.bodies[1], b.moved.spin);
    }
}

void follow_all_points(Stage& stage) {
    for (Pair& pair : stage.pairs) {
        if (is_awake(stage, pair)) follow_points(stage, pair);
    }
}

}  // namespace freebody::stepped
