#include "physics/passing.hpp"

#include <algorithm>

#include "physics/collision/riding.hpp"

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
    if (separation(a, b, 0).distance < -slight * scale_of(a, b).size) let_pass(pair, state);
}

double passing_depth(const Rig& rig, const State& state, Frames frames, const BodyPair& pair) {
    const Placed a = placed(rig, state, pair, 0, frames);
    const Placed b = placed(rig, state, pair, 1, frames);
    return -separation(a, b).distance / scale_of(a, b).touch;
}

void update_passing(const Rig& rig, Frames frames, State& state) {
    each_rider(rig, [&](int track, int body) {
        const BodyPair pair = pair_of(track, body);
        const Placed a = placed(rig, state, pair, 0, frames);
        const Placed b = placed(rig, state, pair, 1, frames);
        if (const std::optional<double> heading = heading_under(a, b)) state.headings[pair] = *heading;
    });
    // The stepped solver lets bodies sink a little into what they rest on.
    const double allowed = state.exact ? 1 : slight * 1e6;  // touching distances, each a millionth of the body
    std::erase_if(state.passing,
                  [&](const BodyPair& pair) { return passing_depth(rig, state, frames, pair) < allowed; });
}

}  // namespace freebody
