#include "physics/crowd/broad_phase.hpp"

#include <algorithm>

#include "physics/collision/broad_phase.hpp"
#include "physics/crowd/handover.hpp"

namespace freebody::crowd {
namespace {

constexpr int concave_parts = 3;  // the normals by which a body may touch a track or an outline at once
constexpr std::size_t reboxings_between_sorts = 8;  // for each body

float narrowed(double value) { return static_cast<float>(std::clamp(value, -1e37, 1e37)); }

/// Rounded outwards.
Extent extent_of(const Bounds& bounds) {
    Extent box;
    for (int axis = 0; axis < 3; ++axis) {
        box.low[axis] = narrowed(bounds.low[axis] - 2e-7 * std::abs(bounds.low[axis]));
        box.high[axis] = narrowed(bounds.high[axis] + 2e-7 * std::abs(bounds.high[axis]));
    }
    return box;
}

Vec3 sizes_of(const Vec3& v) { return {std::abs(v.x), std::abs(v.y), std::abs(v.z)}; }

Bounds tight_bounds(const Rig& rig, const Crowd& crowd, int body) {
    const BodyFrame& frame = crowd.stage.frames[body];
    const Form form = crowd.members[body].form;
    if (form != Form::sphere && form != Form::box) return bounds_of(placed(rig, crowd.stage.frames, body), 0);
    Vec3 half = crowd.builds[body].half;
    if (form == Form::box) half = Mat3{sizes_of(frame.axes.x), sizes_of(frame.axes.y), sizes_of(frame.axes.z)} * half;
    return {frame.position - half, frame.position + half};
}

Bounds swept(Bounds bounds, const Vec3& travel, double margin) {
    for (int axis = 0; axis < 3; ++axis) {
        bounds.low[axis] += std::min(travel[axis], 0.0) - margin;
        bounds.high[axis] += std::max(travel[axis], 0.0) + margin;
    }
    return bounds;
}

/// Returns whether it needed a new box: the old one is too small, or far too large.
bool rebox(const Rig& rig, int body, double step, Crowd& crowd) {
    constexpr double steps_ahead = 2;
    const Member& member = crowd.members[body];
    const double length_scale = member.active ? member.length_scale : 0;
    const Vec3 travel = step * vec_of(member.velocity);
    const double turning = std::min<double>(step * member.velocity.w, crowd.builds[body].sweep);
    const Bounds needed =
        swept(tight_bounds(rig, crowd, body), travel, min_reach * length_scale + turning + member.pull * step * step);
    const Extent min = extent_of(needed);
    Extent& box = crowd.boxes[body];
    bool fits = true;
    for (int axis = 0; axis < 3; ++axis) {
        const double spare = (box.high[axis] - box.low[axis]) - (min.high[axis] - min.low[axis]);
        fits = fits && box.low[axis] <= min.low[axis] && min.high[axis] <= box.high[axis] &&
               spare <= 4 * aabb_margin * length_scale + 2 * steps_ahead * std::abs(travel[axis]);
    }
    if (!fits) box = extent_of(swept(needed, steps_ahead * travel, aabb_margin * length_scale));
    return !fits;
}

/// A ground's box is endless, so if it is at rest its plane is asked instead.
bool meet(const Crowd& crowd, const std::vector<Extent>& boxes, int active, int other) {
    const Extent& box = boxes[active];
    if (!overlap(box, boxes[other])) return false;
    if (crowd.members[other].form != Form::ground || crowd.stage.bodies[other].driven) return true;
    const BodyFrame& ground = crowd.stage.frames[other];
    Vec3 lowest;
    for (int axis = 0; axis < 3; ++axis) lowest[axis] = ground.axes.y[axis] > 0 ? box.low[axis] : box.high[axis];
    return dot(lowest - ground.position, ground.axes.y) <= 0;
}

bool is_barred(const Rig& rig, const State& state, const Pair& pair) {
    return !can_collide(rig, state, pair_of(pair.first, pair.second));
}

void add_pair(const Rig& rig, const Crowd& crowd, int a, int b, Partition& partition) {
    const float scale_a = crowd.members[a].length_scale;
    const float scale_b = crowd.members[b].length_scale;
    if (scale_a != scale_b ? scale_b < scale_a : b < a) std::swap(a, b);
    if (!meet(crowd, crowd.boxes, a, b) || meet(crowd, crowd.old_boxes, a, b)) return;
    const PairMaterial material = material_of(rig, pair_of(a, b));
    Pair pair{.first = a,
              .second = b,
              .holding = static_cast<float>(material.friction.static_coefficient),
              .kinetic = static_cast<float>(material.friction.kinetic_coefficient)};
    pair.sticky = material.sticky;
    pair.rolls = material.rolling > 0;
    pair.patch.rolling.w = static_cast<float>(material.rolling);
    pair.barred = is_barred(rig, crowd.stage.state, pair);
    pair.patch.offset.w = material.sticky ? -1 : static_cast<float>(material.restitution);
    const auto is_concave = [&](int body) {
        return crowd.members[body].form == Form::other && !is_convex(hull_at(rig, body).shape);
    };
    const std::uint8_t parts =
        (is_concave(a) || is_concave(b)) && crowd.members[b].form != Form::ground ? concave_parts : 1;
    for (; pair.part < parts; ++pair.part) resume_pair(crowd, partition.pairs.emplace_back(pair));
}

void sort_bodies(const Crowd& crowd, std::span<int> bodies, std::vector<Leaf>& leaves) {
    leaves.clear();
    for (const int body : bodies) {
        const Vec3& centre = crowd.stage.frames[body].position;
        leaves.push_back({{narrowed(centre.x), narrowed(centre.y), narrowed(centre.z)}, body});
    }
    sort_leaves(leaves);
    for (std::size_t i = 0; i < bodies.size(); ++i) bodies[i] = leaves[i].body;
}

void fill_tree(const Crowd& crowd, std::span<const int> bodies, BoxTree& tree) {
    for (int leaf = 0; leaf < std::ssize(bodies); ++leaf) tree.set_leaf(leaf, crowd.boxes[bodies[leaf]]);
    for (int first = 0; first < std::ssize(bodies); first += partition_slots) tree.refit_twig(first);
    tree.refit_trunk();
}

/// Sends each pair to the partition of its first body.
void rehome(std::vector<Pair> Partition::*list, Crowd& crowd) {
    for (Partition& partition : crowd.partitions) {
        std::vector<Pair>& pairs = partition.*list;
        for (std::size_t i = 0; i < pairs.size();) {
            Partition& home = partition_of(crowd, pairs[i].first);
            if (&home == &partition) {
                ++i;
                continue;
            }
            (home.*list).push_back(pairs[i]);
            pairs[i] = pairs.back();
            pairs.pop_back();
        }
    }
}

void forget_old_boxes(Crowd& crowd, Partition& partition) {
    for (const int body : partition.reboxed) {
        crowd.old_boxes[body] = crowd.boxes[body];
        crowd.members[body].reboxed = false;
    }
    partition.reboxed.clear();
}

void sort_slots(const Rig& rig, Crowd& crowd, Scratch& scratch) {
    const std::span<int> active(crowd.slots.data(), rig.moving.size());
    sort_bodies(crowd, active, scratch.leaves);
    for (Partition& partition : crowd.partitions) {
        forget_old_boxes(crowd, partition);
        partition.awake = 0;
        for (int slot = partition.begin; slot < partition.end; ++slot) {
            Member& member = crowd.members[crowd.slots[slot]];
            member.slot = slot;
            partition.awake += member.awake ? 1 : 0;
        }
    }
    fill_tree(crowd, active, crowd.active_tree);
    rehome(&Partition::pairs, crowd);
    rehome(&Partition::dormant, crowd);
    crowd.reboxings = 0;
}

void update_partition(const Rig& rig, double step, Crowd& crowd, Partition& partition) {
    forget_old_boxes(crowd, partition);
    const bool driven = &partition == &crowd.partitions.back();
    if (partition.awake == 0 && !driven) return;
    for (int slot = partition.begin; slot < partition.end; ++slot) {
        const int body = crowd.slots[slot];
        Member& member = crowd.members[body];
        if (!(member.awake || driven) || !crowd.builds[body].collides || !rebox(rig, body, step, crowd)) continue;
        member.reboxed = true;
        partition.reboxed.push_back(body);
        if (!driven) crowd.active_tree.set_leaf(slot, crowd.boxes[body]);
    }
    if (partition.reboxed.empty()) return;
    driven ? fill_tree(crowd, crowd.passive_leaves, crowd.passive_tree) : crowd.active_tree.refit_twig(partition.begin);
}

}  // namespace

void lay_out(const Rig& rig, Crowd& crowd, Scratch& scratch) {
    const int active = static_cast<int>(rig.moving.size());
    crowd.slots = rig.moving;
    crowd.slots.insert(crowd.slots.end(), rig.driven.begin(), rig.driven.end());
    const int still = static_cast<int>(crowd.slots.size());
    for (int begin = 0; begin < active; begin += partition_slots)
        crowd.partitions.push_back({begin, std::min(begin + partition_slots, active)});
    crowd.partitions.push_back({active, still});

    crowd.boxes.resize(crowd.members.size());
    for (int body = 0; body < std::ssize(crowd.members); ++body) {
        if (crowd.members[body].active) continue;
        crowd.members[body].slot = still;
        if (!crowd.builds[body].collides) continue;
        crowd.passive_leaves.push_back(body);
        crowd.boxes[body] = extent_of(tight_bounds(rig, crowd, body));
    }
    crowd.old_boxes = crowd.boxes;
    sort_bodies(crowd, crowd.passive_leaves, scratch.leaves);
    crowd.passive_tree = BoxTree(static_cast<int>(crowd.passive_leaves.size()));
    fill_tree(crowd, crowd.passive_leaves, crowd.passive_tree);
    crowd.active_tree = BoxTree(active);
    sort_slots(rig, crowd, scratch);
}

void update_boxes(const Rig& rig, double step, const ThreadPool& pool, Crowd& crowd, Scratch& scratch) {
    if (crowd.reboxings > reboxings_between_sorts * rig.moving.size()) sort_slots(rig, crowd, scratch);
    each_partition(pool, crowd, [&](Partition& partition) { update_partition(rig, step, crowd, partition); });
    const std::size_t before = crowd.reboxings;
    for (const Partition& partition : crowd.partitions) crowd.reboxings += partition.reboxed.size();
    if (crowd.reboxings > before) crowd.active_tree.refit_trunk();
}

void add_new_pairs(const Rig& rig, const Crowd& crowd, Partition& partition) {
    for (const int body : partition.reboxed) {
        const bool active = crowd.members[body].active;
        crowd.active_tree.search(crowd.boxes[body], [&](int slot) {
            const int other = crowd.slots[slot];
            // If both have new boxes, only one of them adds the pair.
            if (!crowd.members[other].reboxed || (active && body < other)) add_pair(rig, crowd, body, other, partition);
        });
        if (!active) continue;
        crowd.passive_tree.search(crowd.boxes[body],
                                  [&](int leaf) { add_pair(rig, crowd, body, crowd.passive_leaves[leaf], partition); });
    }
}

bool boxes_meet(const Crowd& crowd, const Pair& pair) { return meet(crowd, crowd.boxes, pair.first, pair.second); }

void update_bars(const Rig& rig, Crowd& crowd) {
    for (Partition& partition : crowd.partitions) {
        for (std::vector<Pair>* list : {&partition.pairs, &partition.dormant}) {
            for (Pair& pair : *list) {
                const bool barred = is_barred(rig, crowd.stage.state, pair);
                if (barred == pair.barred) continue;
                pair.barred = barred;
                mark_stale(pair);
            }
        }
    }
}

}  // namespace freebody::crowd
