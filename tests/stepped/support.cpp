#include "stepped/support.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "physics/depenetration.hpp"

namespace freebody::test {

Body solid(const Shape& shape, double mass, const Vec3& position, const Vec3& velocity) {
    return {.shape = shape,
            .pose = {position},
            .velocity = velocity,
            .mass = mass,
            .inertia = inertia_of(shape, mass, false),
            .drag = usual_drag(shape),
            .area = surface_area(shape) / 4};
}

Body passive(const Shape& shape, const Vec3& position) {
    return {.shape = shape, .pose = {position}, .mass = 0, .active = false};
}

Body with(Body body, double friction, double restitution) {
    body.friction = {friction, friction};
    body.restitution = restitution;
    return body;
}

Vec3 cell(int index, int side) {
    const int row = index / side % side;
    const int layer = index / side / side;
    return {index % side - (side - 1) / 2.0, 1.0 * layer, row - (side - 1) / 2.0};
}

void add_room(double half, Model& model) {
    constexpr double thickness = 0.01;
    for (int wall = 0; wall < 6; ++wall) {
        Vec3 size{3 * half, 3 * half, 3 * half};
        Vec3 position;
        size[wall / 2] = thickness;
        position[wall / 2] = (wall % 2 == 0 ? -1 : 1) * (half + thickness / 2);
        model.bodies.push_back(passive(Box{size}, position));
    }
}

Player::Player(const Model& model)
    : rig(rig_of(std::make_shared<const Model>(model))), solver(rig, start_of(rig).state) {}

bool Player::advance() {
    failure = solver.advance(rig, step);
    for (const Touch& touch : step.touches) touches.emplace_back(step.begin, touch);
    ++steps;
    return !failure;
}

Snapshot Player::at(double time, const std::function<void(const Snapshot&)>& each_step) {
    Snapshot snapshot;
    while (step.end <= time) {
        if (!advance()) throw std::runtime_error("the run failed at " + std::to_string(failure->time) + " s");
        if (!each_step) continue;
        solver.sample(rig, step.end, Detail::links, snapshot);
        each_step(snapshot);
    }
    solver.sample(rig, time, Detail::forces, snapshot);
    return snapshot;
}

Vec3 force_on(const Snapshot& snapshot, int body, Cause cause, std::optional<int> source) {
    Vec3 sum;
    for (const Force& force : snapshot.forces) {
        if (force.body == body && force.cause == cause && force.source == source.value_or(force.source))
            sum += force.force;
    }
    return sum;
}

double energy_in_play(const Model& model) {
    double energy = 0;
    for (const Body& body : model.bodies) {
        if (body.active) energy += body.mass * (dot(body.velocity, body.velocity) / 2 + length(model.world.gravity));
    }
    return energy;
}

double deepest_overlap(const Rig& rig, const State& state) {
    double deepest = 0;
    for (const Overlap& overlap : find_overlaps(rig, state)) deepest = std::max(deepest, overlap.depth);
    return deepest;
}

}  // namespace freebody::test
