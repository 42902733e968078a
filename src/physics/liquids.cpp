#include "physics/liquids.hpp"

#include <algorithm>

#include "math/overloaded.hpp"

namespace freebody {
namespace {

/// m/s², downwards.
double field_of(const World& world) { return std::max(0.0, -world.force_scale * world.gravity.y); }

/// The jet's speed over the square root of the head: v² − (v a/A)² = 2 g h.
double speed_for_head(const World& world, const Tank& tank) {
    return std::sqrt(2 * field_of(world) / (1 - square(narrowing(tank))));
}

/// The head's square root falls at this steady rate.
double draining_rate(const World& world, const Tank& tank) {
    return tank.refilled ? 0 : narrowing(tank) * speed_for_head(world, tank) / 2;
}

double first_root(const Tank& tank) { return std::sqrt(std::max(0.0, tank.level - tank.hole_height)); }

/// Long enough for the wall to slope gently.
double taper_after(const Pipe& pipe, std::size_t section) {
    if (section + 1 == pipe.sections.size()) return 0;
    const PipeSection& from = pipe.sections[section];
    const PipeSection& to = pipe.sections[section + 1];
    return 3 * std::abs(to.radius - from.radius) + 1.5 * std::abs(to.height - from.height);
}

/// The radius and height at a distance from the inlet.
PipeSection shape_at(const Pipe& pipe, double distance) {
    for (std::size_t i = 0; i + 1 < pipe.sections.size(); ++i) {
        const PipeSection& from = pipe.sections[i];
        const PipeSection& to = pipe.sections[i + 1];
        distance -= from.length;
        if (distance <= 0) return from;
        const double taper = taper_after(pipe, i);
        if (distance < taper) {
            const double eased = square(distance / taper) * (3 - 2 * distance / taper);
            return {from.radius + eased * (to.radius - from.radius), 0,
                    from.height + eased * (to.height - from.height)};
        }
        distance -= taper;
    }
    return pipe.sections.back();
}

std::optional<double> pressure_in(const World& world, const Fluid& fluid, const Vec3& point) {
    const Vec3 offset = point - fluid.position;
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(offset[axis]) > (1 + 1e-12) * fluid.size[axis] / 2) return std::nullopt;
    }
    if (fluid.round && length(across(offset, {0, 1, 0})) > (1 + 1e-12) * fluid.size.x / 2) return std::nullopt;
    return fluid.density * field_of(world) * std::max(0.0, fluid.size.y / 2 - offset.y);
}

std::optional<double> pressure_in(const World& world, const Pipe& pipe, const Vec3& point) {
    const double distance = to_local(pipe.pose, point).x;
    if (distance < 0 || distance > length_of(pipe)) return std::nullopt;
    const PipeCut cut = cut_at(world, pipe, distance);
    if (length(point - cut.centre) > (1 + 1e-12) * cut.radius) return std::nullopt;
    return cut.pressure + pipe.density * world.force_scale * dot(world.gravity, point - cut.centre);
}

}  // namespace

double narrowing(const Tank& tank) { return pi * square(tank.hole_radius) / (tank.size.x * tank.size.z); }

double jet_speed(const World& world, const Tank& tank, double level) {
    return tank.hole_radius > 0 ? speed_for_head(world, tank) * std::sqrt(std::max(0.0, level - tank.hole_height)) : 0;
}

TankFlow flow_of(const World& world, const Tank& tank, double since, double time) {
    const double open_for = time - std::max(since, tank.opens);
    const double root = time >= drained_at(world, tank, since)
                            ? 0
                            : std::max(0.0, first_root(tank) - draining_rate(world, tank) * std::max(0.0, open_for));
    const double level = root == first_root(tank) ? tank.level : tank.hole_height + square(root);
    const double speed = open_for >= 0 && tank.hole_radius > 0 ? speed_for_head(world, tank) * root : 0;
    return flow_of(world, tank, {true, level, level, speed});
}

TankFlow flow_of(const World& world, const Tank& tank, const EffectorReading& reading) {
    TankFlow now{reading.level, reading.speed};
    const double drop = tank.position.y - tank.size.y / 2 + tank.hole_height - tank.floor;
    if (field_of(world) > 0) now.flight = std::sqrt(2 * std::max(0.0, drop) / field_of(world));
    now.flow = pi * square(tank.hole_radius) * now.speed;
    now.range = now.speed * now.flight;
    now.volume = tank.size.x * tank.size.z * reading.depth;
    now.pressure = tank.density * field_of(world) * now.level;
    return now;
}

double drained_at(const World& world, const Tank& tank, double since) {
    const double rate = draining_rate(world, tank);
    return rate > 0 ? std::max(since, tank.opens) + first_root(tank) / rate : infinity;
}

Fluid liquid_in(const Tank& tank, double level) {
    return {tank.position + Vec3{0, (level - tank.size.y) / 2, 0}, {tank.size.x, level, tank.size.z}, tank.density};
}

double middle_of(const Pipe& pipe, int section) {
    double distance = pipe.sections[section].length / 2;
    for (int i = 0; i < section; ++i) distance += pipe.sections[i].length + taper_after(pipe, i);
    return distance;
}

double length_of(const Pipe& pipe) {
    return middle_of(pipe, static_cast<int>(pipe.sections.size()) - 1) + pipe.sections.back().length / 2;
}

PipeCut cut_at(const World& world, const Pipe& pipe, double distance) {
    const PipeSection& first = pipe.sections.front();
    const PipeSection here = shape_at(pipe, distance);
    const double area = pi * square(here.radius);
    const double speed = pipe.flow / area;
    const double first_speed = pipe.flow / (pi * square(first.radius));
    const Vec3 travel = rotate(pipe.pose.rotation, {distance - first.length / 2, here.height - first.height, 0});
    const double gain = world.force_scale * dot(world.gravity, travel) + (square(first_speed) - square(speed)) / 2;
    return {to_world(pipe.pose, {distance, here.height, 0}), here.radius, area, speed,
            pipe.pressure + pipe.density * gain};
}

std::optional<double> pressure_at(const Model& model, const Snapshot& now, const Vec3& point) {
    for (std::size_t i = now.effectors.size(); i-- > 0;) {
        if (!now.effectors[i].exists) continue;
        const auto in_tank = [&](const Tank& tank) {
            return pressure_in(model.world, liquid_in(tank, now.effectors[i].level), point);
        };
        const std::optional<double> pressure =
            std::visit(Overloaded{[&](const Fluid& fluid) { return pressure_in(model.world, fluid, point); },
                                  [&](const Pipe& pipe) { return pressure_in(model.world, pipe, point); }, in_tank,
                                  [](const auto&) { return std::optional<double>(); }},
                       model.effectors[i].kind);
        if (pressure) return pressure;
    }
    return std::nullopt;
}

}  // namespace freebody
