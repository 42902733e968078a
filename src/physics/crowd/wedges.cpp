#include "physics/crowd/wedges.hpp"

#include <algorithm>
#include <span>

namespace freebody::crowd {
namespace {

/// At rest, a body's loads and links give it just what it passes on to its contacts.
bool is_pulled_free(const Rig& rig, const Crowd& crowd, std::span<const int> own, const std::vector<Pair>& pairs) {
    const int body = pairs[own[0]].first;
    Vec3 force;
    Vec3 torque;
    for (const int index : own) {
        const Patch& patch = pairs[index].patch;
        const Vec3 part = patch.pressure.w * vec_of(patch.normal) + vec_of(patch.rubbing);
        force += part;
        torque += cross(vec_of(patch.pressure), part) + couple_of(patch);
    }
    const Vec3 linear = rig.bodies[body].inverse_mass * force;
    const Vec3 angular = inverse_inertia(rig, body, crowd.stage.frames[body].axes) * torque;
    return std::all_of(own.begin(), own.end(), [&](int index) {
        const Patch& patch = pairs[index].patch;
        return dot(linear + cross(angular, vec_of(patch.pressure)), vec_of(patch.normal)) < 0;
    });
}

}  // namespace

void free_wedged_bodies(const Rig& rig, const Crowd& crowd, std::vector<int>& suspects, Partition& partition) {
    std::vector<Pair>& pairs = partition.pairs;
    std::sort(suspects.begin(), suspects.end(),
              [&](int a, int b) { return std::pair(pairs[a].first, a) < std::pair(pairs[b].first, b); });
    for (auto begin = suspects.begin(); begin != suspects.end();) {
        const int body = pairs[*begin].first;
        const auto end = std::find_if(begin, suspects.end(), [&](int index) { return pairs[index].first != body; });
        const std::span<const int> own(&*begin, end - begin);
        begin = end;
        if (own.size() < 2 || std::ssize(own) != __builtin_popcountll(crowd.colours_at[body])) continue;
        if (!is_pulled_free(rig, crowd, own, pairs)) continue;
        for (const int index : own) pairs[index].patch.normal.w = 0;
    }
}

}  // namespace freebody::crowd
