// A tank's level. With nothing in it, the level has a closed form; only the difference that bodies make is integrated.
#include <algorithm>
#include <cassert>

#include "math/crossing.hpp"
#include "physics/forces/effectors.hpp"
#include "physics/liquids.hpp"

namespace freebody {
namespace {

/// m by which the bodies that are below a level raise it.
double rise_at(const Tank& tank, double level, const Scope& scope, Frames frames) {
    const Rig& rig = scope.rig;
    const Fluid liquid = liquid_in(tank, level);
    double displaced = 0;
    for (int i = 0; i < std::ssize(frames) && level > 0; ++i) {
        const Body& body = rig.model->bodies[i];
        const double radius = hull_at(rig, i).radius;
        const Vec3 offset = frames[i].position - liquid.position;
        if (std::abs(offset.x) > liquid.size.x / 2 + radius || std::abs(offset.z) > liquid.size.z / 2 + radius)
            continue;
        if (body.collides && volume(body.shape) > 0) displaced += volume_in(liquid, scope, frames, i);
    }
    return displaced / (tank.size.x * tank.size.z);
}

TankFlow flow_alone(const Tank& tank, const Scope& scope, double time) {
    return flow_of(scope.rig.model->world, tank, scope.now.since, time);
}

/// m by which the level would stand above the brim if nothing more were spilt.
double excess_at(const Tank& tank, const Scope& scope, double depth, Frames frames) {
    return depth + rise_at(tank, tank.size.y, scope, frames) - tank.size.y;
}

/// Changes sign when an overflow stops, which is when what has been spilt must be counted.
Boundary end_of_overflow(const Tank& tank, const Scope& scope) {
    const Rig& rig = scope.rig;
    const double depth = flow_alone(tank, scope, scope.state.time).level - scope.now.lost;
    const double excess = excess_at(tank, scope, depth, scope.frames);
    double pace = 0;  // 1/s: the most of its own size that a body moves in a second
    for (const int i : rig.mobile) {
        if (volume(rig.model->bodies[i].shape) == 0) continue;
        pace = std::max(pace, length(scope.frames[i].velocity) / hull_at(rig, i).size + length(scope.frames[i].spin));
    }
    if (excess <= 0 || pace == 0) return {rig.mobile.front(), std::abs(excess)};
    const double soon = std::min(1e-5 / pace, 1e-5);
    std::vector<BodyFrame> ahead(scope.frames.begin(), scope.frames.end());
    for (BodyFrame& frame : ahead) {
        frame.position += soon * frame.velocity;
        frame.axes = to_matrix(rotation_by(soon * frame.spin)) * frame.axes;
    }
    const double drained = reading_of(tank, scope).speed * soon * narrowing(tank);
    return {rig.mobile.front(), std::max(-excess, 1e3 * (excess_at(tank, scope, depth - drained, ahead) - excess))};
}

}  // namespace

double spill_of(const Tank& tank, const Scope& scope) {
    if (tank.refilled) return 0;
    const double depth = flow_alone(tank, scope, scope.state.time).level - scope.now.lost;
    return std::clamp(excess_at(tank, scope, depth, scope.frames), 0.0, std::max(depth, 0.0));
}

EffectorReading reading_of(const Tank& tank, const Scope& scope) {
    const TankFlow alone = flow_alone(tank, scope, scope.state.time);
    const auto rise = [&](double level) { return rise_at(tank, level, scope, scope.frames); };
    if (tank.refilled) return {true, alone.level, std::max(0.0, alone.level - rise(alone.level)), alone.speed};

    const double depth = std::max(0.0, alone.level - scope.now.lost);
    const double first_rise = rise(depth);
    if (first_rise == 0 && scope.now.lost == 0) return {true, depth, depth, alone.speed};
    EffectorReading now{true, depth, depth};
    if (first_rise > 0) {
        const double excess = excess_at(tank, scope, depth, scope.frames);
        const double rounding = 1e-15 * (tank.size.y + std::abs(tank.position.y));
        now.depth = std::max(0.0, depth - std::max(0.0, excess));
        now.level = excess >= 0 ? tank.size.y
                                : find_crossing([&](double level) { return depth + rise(level) - level; },
                                                {depth, first_rise}, {tank.size.y, excess}, rounding);
    }
    assert(!(now.depth > now.level));
    if (scope.state.time >= tank.opens) now.speed = jet_speed(scope.rig.model->world, tank, now.level);
    return now;
}

void add_loads(const Tank& tank, const Scope& scope, Loads& loads) {
    const EffectorReading now = reading_of(tank, scope);
    loads.draining[scope.index] = narrowing(tank) * (now.speed - flow_alone(tank, scope, scope.state.time).speed);
    if (now.level > 0) add_loads(liquid_in(tank, now.level), scope, loads);
}

void add_boundaries(const Tank& tank, const Scope& scope, std::vector<Boundary>& boundaries) {
    add_boundaries(liquid_in(tank, reading_of(tank, scope).level), scope, boundaries);
    if (!tank.refilled && !scope.rig.mobile.empty()) boundaries.push_back(end_of_overflow(tank, scope));
}

}  // namespace freebody
