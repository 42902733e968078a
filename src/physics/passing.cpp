#include "physics/passing.hpp"

#include <algorithm>

#include "physics/collision/broad_phase.hpp"
#include "physics/collision/riding.hpp"
#include "physics/collision/thin.hpp"

namespace freebody {
namespace {

/// Of the smaller body. An overlap this slight is a slip in typing or a solver's slop, and is eased away.
constexpr double slight = 5e-3;

template <class Visit>
void each_rider(const Rig& rig, Visit visit) {
    for (const int track : rig.tracks) {
        for (const int body : rig.moving) {
            if (rig.model->bodies[body].collides) visit(track, body);
        }
    }
}

void let_pass(const BodyPair& pair, State& state) {
    if (!is_passing(state, pair))
        state.passing.insert(std::lower_bound(state.passing.begin(), state.passing.end(), pair), pair);
}

}  // namespace

void release_if_deep(const Rig& rig, Frames frames, const BodyPair& pair, State& state) {
    // Nothing is ever clear of a ground.
    const auto can_pass = [&](int body) {
        return body != the_world && rig.model->bodies[body].collides && !is_endless(hull_at(rig, body));
    };
    if (!can_pass(pair[0]) || !can_pass(pair[1])) return;
    const Placed a = placed(rig, frames, pair[0]);
    const Placed b = placed(rig, frames, pair[1]);
    const double deep = are_thin(a, b) ? hair_of(a, b) / 2 : slight * scale_of(a, b).size;
    if (separation(a, b, 0).distance < -deep) let_pass(pair, state);
}

void release_thin_pairs(const Rig& rig, State& state) {
    if (rig.thin.size() < 2) return;
    const std::vector<BodyFrame> frames = frames_of(state.bodies);
    std::vector<Bounds> bounds;
    bounds.reserve(rig.thin.size());
    for (const int i : rig.thin) bounds.push_back(bounds_of(placed(rig, frames, i), 1e-6 * hull_at(rig, i).size));
    each_overlap(bounds, [&](int first, int second) {
        const BodyPair pair{rig.thin[first], rig.thin[second]};
        if (can_collide(rig, state, pair)) release_if_deep(rig, frames, pair, state);
    });
}

double passing_depth(const Rig& rig, const State& state, Frames frames, const BodyPair& pair) {
    const Placed a = placed(rig, state, pair, 0, frames);
    const Placed b = placed(rig, state, pair, 1, frames);
    // Thin bodies that are tied end to end must not be found apart for a solver's error.
    const double clearance = are_thin(a, b) ? 4 * slight * scale_of(a, b).size : 0;
    return (clearance - separation(a, b).distance) / scale_of(a, b).touch;
}

void update_passing(const Rig& rig, Frames frames, State& state) {
    each_rider(rig, [&](int track, int body) {
        const BodyPair pair = pair_of(track, body);
        const Placed a = placed(rig, state, pair, 0, frames);
        const Placed b = placed(rig, state, pair, 1, frames);
        if (const Riding riding = riding_now(a, b); riding.heading || riding.side != 0) state.ridings[pair] = riding;
    });
    // The stepped solver lets bodies sink a little into what they rest on.
    const double allowed = state.exact ? 1 : slight * 1e6;  // touching distances, each a millionth of the body
    std::erase_if(state.passing,
                  [&](const BodyPair& pair) { return passing_depth(rig, state, frames, pair) < allowed; });
}

}  // namespace freebody
