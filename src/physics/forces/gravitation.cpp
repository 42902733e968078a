// Inside a sphere, by Newton's shell theorem, only the mass that is nearer to the centre pulls.
#include "physics/forces/gravitation.hpp"

namespace freebody {
namespace {

/// Calls `visit(a, b, G m₁ m₂)` for each pair that attracts and is not wholly fixed. Only `b` can be passive.
template <class Visit>
void each_attraction(const Rig& rig, const State& state, Visit visit) {
    const Model& model = *rig.model;
    if (model.world.gravitation == 0) return;
    for (const int a : rig.moving) {
        for (int b = 0; b < std::ssize(model.bodies); ++b) {
            const Body& other = model.bodies[b];
            if (model.bodies[a].mass == 0 || other.mass == 0 || (other.active && b <= a)) continue;
            visit(a, b, model.world.gravitation * mass_of(rig, state, a) * mass_of(rig, state, b));
        }
    }
}

}  // namespace

double attracting_radius(const Body& body) {
    const auto* sphere = body.active ? nullptr : std::get_if<Sphere>(&body.shape);
    return sphere != nullptr ? sphere->radius : 0;
}

double well_depth(const Body& attractor, double distance) {
    const double radius = attracting_radius(attractor);
    if (distance >= radius) return 1 / distance;
    return attractor.hollow ? 1 / radius : (3 - square(distance / radius)) / (2 * radius);
}

double field_strength(const Body& attractor, double distance) {
    const double radius = attracting_radius(attractor);
    if (distance >= radius) return 1 / square(distance);
    return attractor.hollow ? 0 : distance / radius / square(radius);
}

void add_gravitation(const Rig& rig, const State& state, Frames frames, Loads& loads) {
    // A crowd's pulls are recorded as one for each body: a list of pairs would outgrow memory.
    constexpr std::size_t max_listed = 64;
    std::vector<Vec3> totals(rig.model->world.gravitation != 0 && frames.size() > max_listed ? frames.size() : 0);
    each_attraction(rig, state, [&](int a, int b, double strength) {
        const Body& attractor = rig.model->bodies[b];
        const Vec3 offset = frames[b].position - frames[a].position;
        const double distance = length(offset);
        const Vec3 pull = distance >= attracting_radius(attractor)
                              ? strength / square(distance) * (offset / distance)
                              : strength * field_strength(attractor, distance) * unit(offset);
        if (totals.empty()) {
            apply({a, Cause::gravitation, b, Account::potential, pull}, frames, loads);
            apply({b, Cause::gravitation, a, Account::potential, -pull}, frames, loads);
        } else {
            totals[a] += pull;
            totals[b] -= pull;
        }
    });
    for (int body = 0; body < std::ssize(totals); ++body) {
        apply({body, Cause::gravitation, -1, Account::potential, totals[body]}, frames, loads);
    }
}

double binding_energy(const Rig& rig, const State& state, Frames frames) {
    double energy = 0;
    each_attraction(rig, state, [&](int a, int b, double strength) {
        energy -= strength * well_depth(rig.model->bodies[b], length(frames[b].position - frames[a].position));
    });
    return energy;
}

double gravitational_potential(const Rig& rig, const State& state, Frames frames, int body) {
    const Model& model = *rig.model;
    double potential = -model.world.force_scale * dot(model.world.gravity, frames[body].position);
    for (int other = 0; other < std::ssize(model.bodies) && model.world.gravitation != 0; ++other) {
        if (other == body || model.bodies[other].mass == 0) continue;
        potential -= model.world.gravitation * mass_of(rig, state, other) *
                     well_depth(model.bodies[other], length(frames[other].position - frames[body].position));
    }
    return potential;
}

}  // namespace freebody
