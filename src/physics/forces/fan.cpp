#include <algorithm>

#include "physics/forces/effectors.hpp"

namespace freebody {
namespace {

/// m inside each of a region's six faces.
std::array<double, 6> room_in(const Region& region, const Vec3& point) {
    const Vec3 p = to_local(region.pose, point);
    // A centre that lies on a face is inside, whichever way rounding took it.
    const Vec3 half = region.size * (0.5 + 1e-12);
    return {half.x - p.x, half.x + p.x, half.y - p.y, half.y + p.y, half.z - p.z, half.z + p.z};
}

}  // namespace

void add_loads(const Fan& fan, const Scope& scope, Loads& loads) {
    const Model& model = *scope.rig.model;
    const Vec3 stream = rotate(fan.region.pose.rotation, {fan.speed, 0, 0});
    for (const int i : scope.rig.moving) {
        if (scope.now.zones[i] != Zone::inside) continue;
        const Vec3 passing = fan.steady ? stream : stream - scope.frames[i].velocity;
        const Vec3 force = drag_force(model.bodies[i], model.world.air.density * loads.bodies[i].share_dry, passing);
        apply({i, Cause::effector, scope.index, Account::work, model.world.force_scale * force}, scope.frames, loads);
        loads.bodies[i].share_of_air = 0;
    }
}

void add_boundaries(const Fan& fan, const Scope& scope, std::vector<Boundary>& boundaries) {
    for (const int i : scope.rig.moving) {
        for (const double room : room_in(fan.region, scope.frames[i].position)) boundaries.push_back({i, room});
    }
}

Zone zone_of(const Fan& fan, const Vec3& centre) {
    const std::array<double, 6> room = room_in(fan.region, centre);
    return *std::min_element(room.begin(), room.end()) >= 0 ? Zone::inside : Zone::outside;
}

}  // namespace freebody
