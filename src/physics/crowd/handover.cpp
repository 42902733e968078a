#include "physics/crowd/handover.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace freebody::crowd {
namespace {

template <class Visit>
void each_pair(const Crowd& crowd, Visit visit) {
    for (const Partition& partition : crowd.partitions) {
        for (const Pair& pair : partition.pairs) visit(pair);
        for (const Pair& pair : partition.dormant) visit(pair);
    }
}

bool comes_before(const Pair& a, const Pair& b) {
    return std::tuple(pair_of(a.first, a.second), a.part) < std::tuple(pair_of(b.first, b.second), b.part);
}

void scale_forces(double scale, Patch& patch) {
    for (Quad* quad : {&patch.pushes, &patch.grip, &patch.rubbing})
        *quad = quad_of(scale * vec_of(*quad), scale * quad->w);
    patch.pressure.w *= static_cast<float>(scale);
    patch.rolling = quad_of(scale * vec_of(patch.rolling), patch.rolling.w);
}

/// The same contact, as its second body sees it. A twist about the normal keeps its sign, since both are reversed.
void reverse(Patch& patch) {
    const auto move = [&](Quad& arm) { arm = quad_of(vec_of(arm) - vec_of(patch.offset), arm.w); };
    move(patch.pressure);
    for (Quad& point : patch.points) move(point);
    for (Quad* quad : {&patch.normal, &patch.offset, &patch.grip, &patch.rubbing, &patch.rolling})
        *quad = quad_of(-vec_of(*quad), quad->w);
}

}  // namespace

std::vector<BodyPair> touching_pairs(const Crowd& crowd) {
    std::vector<BodyPair> touching = crowd.stage.state.touching;  // until the first step has taken them up
    const auto add = [&](const Pair& pair) {
        if (pair.touching && pair.part == 0) touching.push_back(pair_of(pair.first, pair.second));
    };
    each_pair(crowd, add);
    for (const Pair& pair : crowd.inherited) add(pair);
    for (const Bond& bond : crowd.stage.state.bonds) touching.push_back(bond.joint.bodies);
    std::sort(touching.begin(), touching.end());
    touching.erase(std::unique(touching.begin(), touching.end()), touching.end());
    return touching;
}

void inherit_contacts(const Crowd& old, std::span<const int> new_index, Crowd& crowd) {
    const auto inherit = [&](const Pair& was) {
        Pair pair = was;
        pair.first = new_index[pair.first];
        pair.second = new_index[pair.second];
        if (pair.first < 0 || pair.second < 0 || pair.points == 0) return;
        scale_forces(old.mass_unit / crowd.mass_unit, pair.patch);
        crowd.inherited.push_back(pair);
    };
    each_pair(old, inherit);
    for (const Pair& pair : old.inherited) inherit(pair);
    std::stable_sort(crowd.inherited.begin(), crowd.inherited.end(), comes_before);

    for (const int body : old.slots) {
        if (new_index[body] < 0) continue;
        crowd.builds[new_index[body]].strayed = old.builds[body].strayed;
        crowd.builds[new_index[body]].calm_for = old.builds[body].calm_for;
        crowd.stage.bodies[new_index[body]].calm_load = old.stage.bodies[body].calm_load;
    }
    crowd.last_substep = std::max(crowd.last_substep, old.last_substep);
    crowd.sweeps = std::max(crowd.sweeps, old.sweeps);
    crowd.stiffness = std::max(crowd.stiffness, old.stiffness);
}

void resume_pair(const Crowd& crowd, Pair& pair) {
    const std::vector<BodyPair>& touching = crowd.stage.state.touching;
    pair.touching = std::binary_search(touching.begin(), touching.end(), pair_of(pair.first, pair.second));
    const auto old = std::lower_bound(crowd.inherited.begin(), crowd.inherited.end(), pair, comes_before);
    if (old == crowd.inherited.end() || comes_before(pair, *old)) return;
    Patch patch = old->patch;
    if (old->first != pair.first) reverse(patch);
    // The materials are the new model's.
    patch.offset.w = pair.patch.offset.w;
    patch.rolling.w = pair.patch.rolling.w;
    pair.patch = patch;
    pair.points = old->points;
    pair.touching = old->touching;
}

}  // namespace freebody::crowd
