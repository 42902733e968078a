#include "lab/photogate.hpp"

#include <algorithm>
#include <utility>

namespace freebody {
namespace {

constexpr std::size_t max_passages = 10'000;

/// Near the beam a body is looked at each time that it moves this share of its least dimension.
constexpr double finest_move = 1.0 / 16;

bool is_moving(const BodyState& state) { return state.velocity != Vec3{} || state.spin != Vec3{}; }

}  // namespace

/// The beam misses a convex shape if some direction across it has the whole shape behind the beam. Each farthest point
/// that is tried rules out at least half of the directions that are left.
bool blocks(const Photogate& gate, const Shape& shape, const Pose& pose) {
    const Vec3 beam = rotate(inverse(pose.rotation), gate.direction);
    const Vec3 centre = across(-to_local(pose, gate.position), beam);
    if (std::holds_alternative<Ground>(shape) || length(centre) > bounding_radius(shape)) return false;
    // A thin body would block the beam for no time, so it is taken to be a fine wire or a small bead.
    if (is_thin(shape)) {
        const double half = farthest_point(shape, {1, 0, 0}).x;
        const Vec3 along = across({1, 0, 0}, beam);
        const double nearest =
            half == 0 || along == Vec3{} ? 0 : std::clamp(-dot(centre, along) / dot(along, along), -half, half);
        return length(centre + nearest * along) <= min_dimension(shape) / 20;
    }
    if (centre == Vec3{}) return true;
    Vec3 trial = -unit(centre);
    Vec3 left = cross(beam, trial);
    Vec3 right = -left;
    for (int halving = 0; halving < 60; ++halving) {
        const Vec3 farthest = centre + across(farthest_point(shape, trial), beam);
        if (dot(farthest, trial) < 0) return false;
        const Vec3 edge = unit(cross(beam, farthest));
        if (dot(farthest, left) < 0) {
            right = edge;
        } else if (dot(farthest, right) < 0) {
            left = -edge;
        } else {
            return true;
        }
        trial = unit(left + right + cross(beam, right - left));
    }
    return true;
}

/// s that may pass without a look, if the bodies move no faster than in either snapshot.
double GateWatcher::stride_from(const Model& model, const Snapshot& from, const Snapshot& to) const {
    double stride = infinity;
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        const Shape& shape = model.bodies[i].shape;
        const double radius = bounding_radius(shape);
        if (radius == 0) continue;
        const double clear = length(across(from.bodies[i].pose.position - gate_.position, gate_.direction)) - radius;
        const double finest = finest_move * min_dimension(shape);
        const double sweep = clear > finest || std::holds_alternative<Sphere>(shape) ? 0 : radius;
        for (const BodyState* state : {&from.bodies[i], &to.bodies[i]}) {
            const double speed = length(state->velocity) + sweep * length(state->spin);
            if (speed > 0) stride = std::min(stride, std::max(clear / 2, finest) / speed);
        }
    }
    return stride;
}

void GateWatcher::cross_edge(int body, double time, const Vec3& centre) {
    Watched& watched = bodies_[body];
    if (watched.passage) {
        Passage& passage = passages_[*watched.passage];
        passage.leaves = time;
        const double moved = length(across(centre - watched.entered_at, gate_.direction));
        passage.speed = time > passage.enters ? moved / (time - passage.enters) : 0;
        watched.passage.reset();
    } else {
        watched.passage = passages_.size();
        watched.entered_at = centre;
        passages_.push_back({body, time});
    }
}

void GateWatcher::look_between(const Simulation& simulation, const Snapshot& from, const Snapshot& to) {
    std::vector<std::pair<double, int>> crossings;
    Snapshot now;
    for (int i = 0; i < std::ssize(bodies_); ++i) {
        Watched& watched = bodies_[i];
        const auto in_beam = [&](const Snapshot& when) {
            return blocks(gate_, simulation.model().bodies[i].shape, when.bodies[i].pose);
        };
        if (!watched.moves && (is_moving(from.bodies[i]) || is_moving(to.bodies[i]))) {
            watched.moves = true;
            if (in_beam(from)) cross_edge(i, from.time, from.bodies[i].pose.position);
        }
        const bool was_in = watched.passage.has_value();
        if (!watched.moves || in_beam(to) == was_in) continue;
        double low = from.time;
        double high = to.time;
        for (int halving = 0; halving < 52; ++halving) {
            const double middle = (low + high) / 2;
            simulation.sample(middle, Detail::motion, now);
            (in_beam(now) == was_in ? low : high) = middle;
        }
        crossings.emplace_back(high, i);
    }
    std::sort(crossings.begin(), crossings.end());
    for (const auto& [time, body] : crossings) {
        simulation.sample(time, Detail::motion, now);
        cross_edge(body, time, now.bodies[body].pose.position);
    }
}

void GateWatcher::watch(const Simulation& simulation, double until) {
    const Model& model = simulation.model();
    const double end = std::min(simulation.step().end, until);
    bodies_.resize(model.bodies.size());
    Snapshot from;
    Snapshot to;
    simulation.sample(simulation.step().begin, Detail::motion, from);
    // A thin body that spins fast beside the beam for long must not hold up the rest.
    const double shortest = 1e-5 * (end - from.time);
    while (from.time < end && passages_.size() < max_passages) {
        const double min = std::max(shortest, 1e-14 * end);
        double stride = std::max(min, std::min(end - from.time, stride_from(model, from, from)));
        for (;; stride /= 2) {
            simulation.sample(std::min(end, from.time + stride), Detail::motion, to);
            if (stride <= min || stride <= stride_from(model, from, to)) break;
        }
        look_between(simulation, from, to);
        std::swap(from, to);
    }
}

}  // namespace freebody
