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

/// Pa that pumps have given and viscosity has taken, from the inlet to a distance along.
double gain_up_to(const Pipe& pipe, double distance) {
    double gain = 0;
    for (int i = 0; i < std::ssize(pipe.sections) && distance >= 0; ++i) {
        const PipeSection& section = pipe.sections[i];
        gain += section.pump - std::min(1.0, distance / section.length) * loss_in(pipe, i);
        distance -= section.length + taper_after(pipe, i);
    }
    return gain;
}

/// Pa on the first liquid's surface in an arm.
double pressure_over(const World& world, const Arm& arm) {
    return arm.pressure + arm.density * field_of(world) * arm.poured;
}

std::optional<double> pressure_in(const World& world, const UTube& tube, const Vec3& point) {
    const std::vector<double> levels = levels_in(world, tube);
    for (int i = 0; i < std::ssize(tube.arms); ++i) {
        const Arm& arm = tube.arms[i];
        const Vec3 offset = point - foot_of(tube, i);
        const double depth = levels[i] - offset.y;
        if (length(across(offset, {0, 1, 0})) > arm.radius || offset.y < 0 || depth < -arm.poured) continue;
        return pressure_over(world, arm) + (depth > 0 ? tube.density : arm.density) * field_of(world) * depth;
    }
    return std::nullopt;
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
            pipe.pressure + pipe.density * gain + (gain_up_to(pipe, distance) - gain_up_to(pipe, first.length / 2))};
}

double loss_in(const Pipe& pipe, int section) {
    const PipeSection& own = pipe.sections[section];
    return 8 * pipe.viscosity * own.length * pipe.flow / (pi * square(square(own.radius)));
}

// The levels' mean, by area, is the level that the liquid would have alone.
double bottom_pressure(const World& world, const UTube& tube) {
    double area = 0;
    double force = 0;
    for (const Arm& arm : tube.arms) {
        area += square(arm.radius);
        force += square(arm.radius) * pressure_over(world, arm);
    }
    return tube.density * field_of(world) * tube.level + force / area;
}

std::vector<double> levels_in(const World& world, const UTube& tube) {
    const double bottom = bottom_pressure(world, tube);
    std::vector<double> levels;
    levels.reserve(tube.arms.size());
    for (const Arm& arm : tube.arms)
        levels.push_back((bottom - pressure_over(world, arm)) / (tube.density * field_of(world)));
    return levels;
}

Vec3 foot_of(const UTube& tube, int arm) {
    double spacing = tube.level / 2;
    for (const Arm& each : tube.arms) spacing = std::max(spacing, 4 * each.radius);
    return tube.position + Vec3{spacing * (arm - static_cast<double>(tube.arms.size() - 1) / 2)};
}

// What floats or hangs in it has raised the level, and so is in the pressure on the bottom already.
double weight_of_tank(const Model& model, const Snapshot& now, int effector) {
    const Tank& tank = std::get<Tank>(model.effectors[effector].kind);
    double weight = tank.mass * field_of(model.world) +
                    flow_of(model.world, tank, now.effectors[effector]).pressure * tank.size.x * tank.size.z;
    for (const Force& force : now.forces) {
        const Vec3 offset = force.point - tank.position;
        const auto within = [&](int axis) { return std::abs(offset[axis]) <= 0.501 * tank.size[axis]; };
        const bool by_floor = (force.cause == Cause::normal || force.cause == Cause::friction) &&
                              !can_move(model.bodies[force.source]) && within(0) && within(1) && within(2);
        if (by_floor || (force.cause == Cause::drag && force.source == effector)) weight += force.force.y;
    }
    return weight;
}

std::optional<double> pressure_at(const Model& model, const Snapshot& now, const Vec3& point) {
    for (std::size_t i = now.effectors.size(); i-- > 0;) {
        if (!now.effectors[i].exists) continue;
        const auto in_tank = [&](const Tank& tank) {
            return pressure_in(model.world, liquid_in(tank, now.effectors[i].level), point);
        };
        const std::optional<double> pressure =
            std::visit(Overloaded{[&](const Fluid& fluid) { return pressure_in(model.world, fluid, point); },
                                  [&](const Pipe& pipe) { return pressure_in(model.world, pipe, point); },
                                  [&](const UTube& tube) { return pressure_in(model.world, tube, point); }, in_tank,
                                  [](const auto&) { return std::optional<double>(); }},
                       model.effectors[i].kind);
        if (pressure) return pressure;
    }
    return std::nullopt;
}

double draft_of(const Model& model, const Snapshot& now, int body) {
    const Pose& pose = now.bodies[body].pose;
    const Vec3 lowest =
        to_world(pose, farthest_point(model.bodies[body].shape, rotate(inverse(pose.rotation), {0, -1, 0})));
    for (std::size_t i = now.effectors.size(); i-- > 0;) {
        const auto* tank = std::get_if<Tank>(&model.effectors[i].kind);
        const auto* fluid = std::get_if<Fluid>(&model.effectors[i].kind);
        if (!now.effectors[i].exists || (tank == nullptr && fluid == nullptr)) continue;
        const Fluid liquid = tank != nullptr ? liquid_in(*tank, now.effectors[i].level) : *fluid;
        const double surface = liquid.position.y + liquid.size.y / 2;
        // By its centre, since its lowest point may lie on the very bottom.
        const Vec3 probe{pose.position.x, std::min(pose.position.y, surface), pose.position.z};
        if (pressure_in(model.world, liquid, probe)) return std::max(0.0, surface - lowest.y);
    }
    return 0;
}

}  // namespace freebody
