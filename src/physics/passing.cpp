#include "physics/passing.hpp"

#include <algorithm>

#include "physics/collision/separation.hpp"

namespace freebody {
namespace {

/// Of the smaller body. An overlap this slight is a slip in typing or a solver's slop, and is eased away.
constexpr double slight = 5e-3;

}  // namespace

void release_if_deep(const Rig& rig, Frames frames, const BodyPair& pair, State& state) {
    // Nothing is ever clear of a ground.
    const auto can_pass = [&](int body) {
        return body != the_world && rig.model->bodies[body].collides && hull_at(rig, body).size > 0;
    };
    if (!can_pass(pair[0]) || !can_pass(pair[1]) || is_passing(state, pair)) return;
    const Placed a = placed(rig, frames, pair[0]);
    const Placed b = placed(rig, frames, pair[1]);
    if (separation(a, b, 0).distance > -slight * scale_of(a, b).size) return;
    state.passing.insert(std::lower_bound(state.passing.begin(), state.passing.end(), pair), pair);
}

double passing_depth(const Rig& rig, Frames frames, const BodyPair& pair) {
    const Placed a = placed(rig, frames, pair[0]);
    const Placed b = placed(rig, frames, pair[1]);
    return -separation(a, b).distance / scale_of(a, b).touch;
}

void update_passing(const Rig& rig, Frames frames, State& state) {
    std::erase_if(state.passing, [&](const BodyPair& pair) { return passing_depth(rig, frames, pair) < 1; });
}

}  // namespace freebody
