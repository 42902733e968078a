#include "physics/crowd/narrow_phase.hpp"

#include "physics/crowd/broad_phase.hpp"
#include "physics/crowd/colouring.hpp"
#include "physics/crowd/manifold.hpp"
#include "physics/crowd/wedges.hpp"
#include "physics/patch/rolling.hpp"

namespace freebody::crowd {
namespace {

float dot(const Quad& a, const Quad& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
float length(const Quad& a) { return std::sqrt(dot(a, a)); }
Quad operator-(const Quad& a, const Quad& b) { return {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w}; }

float min_gap(const Patch& patch) {
    return std::min(std::min(patch.points[0].w, patch.points[1].w), std::min(patch.points[2].w, patch.points[3].w));
}

/// Gives a patch new points. Each old one's force passes to the nearest of them.
void take_points(const Manifold& manifold, Pair& pair) {
    Patch& patch = pair.patch;
    std::array<Quad, max_points> points;
    for (int i = 0; i < max_points; ++i) {
        const ManifoldPoint& point = manifold.points[i < manifold.count ? i : 0];
        points[i] = quad_of(point.arm, i < manifold.count ? point.gap : no_gap);
    }
    const std::array old{patch.pushes.x, patch.pushes.y, patch.pushes.z, patch.pushes.w};
    std::array<float, max_points> pushes{};
    const bool pressed = pair.points > 0 && old[0] + old[1] + old[2] + old[3] > 0;
    for (int i = 0; pressed && i < max_points; ++i) {
        int heir = 0;
        float nearest = endless;
        for (int j = 0; j < max_points; ++j) {
            const Quad apart = points[j] - patch.points[i];
            heir = dot(apart, apart) < nearest ? j : heir;
            nearest = std::min(nearest, dot(apart, apart));
        }
        pushes[heir] += old[i];
    }
    if (!pressed) patch.grip = {};
    if (!pressed && pair.rolls) patch.rolling = {.w = patch.rolling.w};
    pair.round = manifold.round;
    patch.pushes = {pushes[0], pushes[1], pushes[2], pushes[3]};
    std::copy(points.begin(), points.end(), patch.points);
}

class NarrowPhase {
public:
    NarrowPhase(const Rig& rig, double step, bool start, const Crowd& crowd, Partition& partition)
        : rig_(rig), step_(static_cast<float>(step)), start_(start), crowd_(crowd), partition_(partition) {}

    void run() {
        std::vector<Pair>& pairs = partition_.pairs;
        for (int i = 0; i < std::ssize(pairs);) {
            Pair& pair = pairs[i];
            const Member& a = crowd_.members[pair.first];
            const Member& b = crowd_.members[pair.second];
            if ((a.reboxed || b.reboxed) && !boxes_meet(crowd_, pair)) {
                // It may have rebounded this far within one step.
                if (pair.points > 0 && pair.patch.pressure.w > 0) set_touching(true, pair);
                set_touching(false, pair);
                release_colour(pair, partition_);
                pair = pairs.back();
                pairs.pop_back();
                continue;
            }
            update(a, b, i, pair);
            note_colour(crowd_, i, partition_);
            if (may_be_wedged(crowd_, pair)) wedged_.push_back(i);
            ++i;
        }
        if (wedged_.size() > 1) free_wedged_bodies(rig_, crowd_, wedged_, partition_);
    }

private:
    void set_touching(bool touching, Pair& pair) {
        if (pair.touching == touching) return;
        pair.touching = touching;
        const BodyPair bodies = pair_of(pair.first, pair.second);
        if (pair.part == 0) partition_.touches.push_back({bodies[0], bodies[1], touching});
    }

    void update(const Member& a, const Member& b, int index, Pair& pair) {
        const bool pressed = pair.points > 0 && pair.patch.pressure.w > 0;
        if (pressed) set_touching(true, pair);
        if (pair.barred) {
            pair.points = 0;
            return;
        }
        follow(a, b, pair);
        if (pair.points == 0) {
            set_touching(false, pair);
            return;
        }
        const float gap = min_gap(pair.patch);
        const float slop = touching_gap * a.length_scale;
        const Quad velocity = b.velocity - a.velocity;
        const float opening = dot(velocity, pair.patch.normal);
        ready(a, b, pair);
        if (pressed && (b.active || a.linked)) weigh_load(a, b, pair);
        if (start_ && gap <= slop && opening >= -pair.patch.feel.y) pair.touching = true;
        if (gap > 2 * slop && (!pressed || opening > pair.patch.feel.y)) set_touching(false, pair);
        if (pair.sticky && (pressed || gap <= slop)) partition_.sticking.push_back(index);
        if (!a.awake) partition_.disturbed.push_back(pair.first);
        if (!b.awake && b.active) partition_.disturbed.push_back(pair.second);

        // A ground is the same all along.
        const float speed =
            (b.form == Form::ground ? std::abs(opening) : length(velocity)) + a.velocity.w + b.velocity.w;
        const float stride = std::max(gap, longest_stride * a.length_scale);
        if (speed > partition_.urgency * stride) partition_.urgency = speed / stride;
    }

    void weigh_load(const Member& a, const Member& b, const Pair& pair) {
        const float lighter = b.active ? std::min(a.weight, b.weight) : a.weight;
        if (lighter > 0 && pair.patch.pressure.w > partition_.heaviest_load * lighter)
            partition_.heaviest_load = pair.patch.pressure.w / lighter;
        const float weight = std::max(a.weight, b.weight);
        if (pair.patch.pressure.w <= partition_.column_load * weight || weight == 0 || !b.active) return;
        const auto is_unbraced = [&](int body) { return __builtin_popcountll(crowd_.colours_at[body]) == 2; };
        if (is_unbraced(pair.first) && is_unbraced(pair.second))
            partition_.column_load = pair.patch.pressure.w / weight;
    }

    /// Finds its points again, unless it is plainly too far apart to have any, or has barely moved.
    void follow(const Member& a, const Member& b, Pair& pair) {
        const Quad& normal = pair.patch.normal;
        const Quad shift = b.shift - a.shift;
        const float turned = a.shift.w + b.shift.w;
        const float margin = min_reach * a.length_scale + step_ * (a.velocity.w + b.velocity.w + step_ * a.pull);
        const float needed =
            margin + step_ * (std::max(0.0F, dot(a.velocity, normal)) + std::max(0.0F, -dot(b.velocity, normal)));
        pair.distance += dot(shift, normal) - turned;
        if (pair.distance > needed) {
            pair.points = 0;
            pair.drift = endless;
            return;
        }
        pair.drift += length(shift) + turned;
        if (pair.drift < reuse_drift * a.length_scale && needed < pair.reach + min_reach / 2 * a.length_scale) return;

        const Reach reach{step_ * vec_of(a.velocity), step_ * vec_of(b.velocity), margin};
        collide(rig_, crowd_, pair, reach, manifold_);
        pair.patch.normal = quad_of(manifold_.normal);
        pair.distance = static_cast<float>(manifold_.distance);
        pair.reach = static_cast<float>(reach.along(manifold_.normal));
        pair.drift = 0;
        if (manifold_.count > 0) {
            take_points(manifold_, pair);
            const std::vector<BodyFrame>& frames = crowd_.stage.frames;
            pair.patch.offset =
                quad_of(frames[pair.second].position - frames[pair.first].position, pair.patch.offset.w);
        }
        pair.points = static_cast<std::uint8_t>(manifold_.count);
        if (manifold_.piece == nullptr) return;
        const Friction friction = material_of(rig_, pair_of(pair.first, pair.second), manifold_.piece).friction;
        pair.holding = static_cast<float>(friction.static_coefficient);
        pair.kinetic = static_cast<float>(friction.kinetic_coefficient);
    }

    /// Of the radius of the pair's narrower cylinder: ⅔ for a disc, and 1 for a hoop.
    float rim_arm(const Pair& pair) const {
        double radius = infinity;
        double bore = 0;
        for (const int body : {pair.first, pair.second}) {
            const Hull& hull = rig_.hulls[rig_.bodies[body].hull];
            if (!has_rims(hull) || hull.circles[0].radius >= radius) continue;
            radius = hull.circles[0].radius;
            bore = hull.bore / radius;
        }
        return static_cast<float>(2.0 / 3 * (1 + square(bore) / (1 + bore)));
    }

    /// Sets how it will answer in this step.
    void ready(const Member& a, const Member& b, Pair& pair) {
        const float step = std::min(a.step, b.step);
        const float rate = std::max(a.rate, b.rate);
        partition_.urgency = std::max(partition_.urgency, 1 / step);
        partition_.quickest = std::max(partition_.quickest, rate);
        partition_.bouncy = partition_.bouncy || pair.patch.offset.w > 0;
        // An approach slower than half a step's fall is no impact, but part of coming to rest.
        const float gentle = std::max(a.pull, b.pull) * std::min(step, 1 / rate) / 2;
        pair.patch.feel = {(b.active ? 1.0F : 2.0F) * rate, gentle,
                           a.linked || b.linked ? -a.length_scale : a.length_scale,
                           pair.round ? round_face + rim_arm(pair) : static_cast<float>(pair.points)};
        if (pair.rolls) find_roller(pair);
        pair.patch.normal.w = pair.holding > pair.kinetic && is_slipping(pair, gentle) ? pair.kinetic : pair.holding;
    }

    /// A cylinder that stands on three points or more is on its end, however it wavers.
    void find_roller(Pair& pair) {
        const std::vector<BodyFrame>& frames = crowd_.stage.frames;
        const std::array bodies{placed(rig_, frames, pair.first), placed(rig_, frames, pair.second)};
        const Vec3 normal = vec_of(pair.patch.normal);
        const std::optional<patch::Roller> roller = patch::roller_of(bodies, normal);
        const Vec3 shadow = roller && roller->on_rim ? across(bodies[roller->side].frame.axes.z, normal) : Vec3{};
        const bool on_end = shadow != Vec3{} && freebody::length(shadow) < min_reach && pair.points > 2;
        pair.patch.roller = roller && !on_end ? quad_of(unit(shadow), roller->radius) : Quad{};
        partition_.rolling = true;
    }

    /// A slip that friction could still stop is only the solver's noise, unless it is fast.
    bool is_slipping(const Pair& pair, float gentle) const {
        const Patch& patch = pair.patch;
        const BodyFrame& first = crowd_.stage.frames[pair.first];
        const BodyFrame& second = crowd_.stage.frames[pair.second];
        const Quad& centre = patch.pressure.w > 0 ? patch.pressure : patch.points[0];
        const Vec3 point = first.position + vec_of(centre);
        const Vec3 normal = vec_of(patch.normal);
        const double sliding = freebody::length(across(velocity_at(second, point) - velocity_at(first, point), normal));
        const float pressed = patch.pushes.x + patch.pushes.y + patch.pushes.z + patch.pushes.w;
        // At most the mean arm of its pressure, for which `place_points` has a closer figure.
        const std::array pushes{patch.pushes.x, patch.pushes.y, patch.pushes.z, patch.pushes.w};
        float spread = 0;
        for (int i = 0; i < max_points; ++i)
            spread += pushes[i] * dot(patch.points[i] - centre, patch.points[i] - centre);
        const float arm = pair.points < 2 ? 0
                          : pressed > 0   ? std::sqrt(spread / pressed) / 2
                                          : length(patch.points[1] - centre) / 4;
        const auto size_of = [&](const Quad& wrench) {
            return length(wrench) + (arm > 0 ? std::abs(wrench.w) / arm : 0);
        };
        // A mean that falls short shows that the slip stopped, or turned back, within the step.
        const bool strained = size_of(patch.grip) >= 0.99F * pair.kinetic * pressed &&
                              size_of(patch.rubbing) >= 0.999F * pair.kinetic * patch.pressure.w;
        const double twisting = arm * std::abs(freebody::dot(second.spin - first.spin, normal));
        return sliding + twisting > (strained ? 0.01F : 1) * gentle;
    }

    const Rig& rig_;
    float step_;
    bool start_;
    const Crowd& crowd_;
    Partition& partition_;
    Manifold manifold_;
    std::vector<int> wedged_;  ///< pairs
};

}  // namespace

void narrow_phase(const Rig& rig, double step, bool start, const Crowd& crowd, Partition& partition) {
    partition.urgency = partition.quickest = partition.column_load = partition.heaviest_load = 0;
    partition.bouncy = partition.rolling = false;
    partition.used_colours = 0;
    partition.counts = {};
    for (std::vector<int>* list : {&partition.disturbed, &partition.sticking, &partition.uncoloured}) list->clear();
    partition.touches.clear();
    partition.released.clear();
    add_new_pairs(rig, crowd, partition);
    if (!partition.pairs.empty()) NarrowPhase(rig, step, start, crowd, partition).run();
}

}  // namespace freebody::crowd
