#include <algorithm>

#include "physics/collision/clipped_volume.hpp"
#include "physics/forces/effectors.hpp"
#include "physics/liquids.hpp"

namespace freebody {
namespace {

/// The region's faces, measured from a point. A round one is taken to be flat where it is nearest to the point.
std::array<HalfSpace, 6> faces_from(const Fluid& fluid, const Vec3& point) {
    Mat3 axes = diagonal({1, 1, 1});
    if (fluid.round) {
        axes.x = unit(across(point - fluid.position, axes.y), axes.x);
        axes.z = cross(axes.x, axes.y);
    }
    std::array<HalfSpace, 6> faces;
    for (int i = 0; i < 6; ++i) {
        faces[i].normal = i % 2 == 0 ? axes[i / 2] : Vec3{} - axes[i / 2];
        faces[i].offset = dot(faces[i].normal, fluid.position - point) + fluid.size[i / 2] / 2;
    }
    return faces;
}

/// Its centre is measured from the body's, in world axes.
ClippedVolume displaced(const Fluid& fluid, const Placed& body) {
    std::array<HalfSpace, 6> cuts;
    std::size_t count = 0;
    for (const HalfSpace& face : faces_from(fluid, body.frame.position)) {
        if (face.offset <= -reach(body, -face.normal)) return {};
        if (face.offset < reach(body, face.normal))
            cuts[count++] = {transposed_times(body.frame.axes, face.normal), face.offset};
    }
    const ClippedVolume part = clipped_volume(body.hull, {cuts.data(), count});
    return {part.volume, body.frame.axes * part.centre};
}

}  // namespace

void add_loads(const Fluid& fluid, const Scope& scope, Loads& loads) {
    const Model& model = *scope.rig.model;
    const double scale = model.world.force_scale;
    for (const int i : scope.rig.moving) {
        const ClippedVolume part = displaced(fluid, placed(scope.rig, scope.frames, i));
        if (part.volume <= 0) continue;
        const Vec3 buoyancy = -scale * fluid.density * part.volume * model.world.gravity;
        apply({i, Cause::effector, scope.index, Account::work, buoyancy, part.centre}, scope.frames, loads);
        if (!fluid.resistance) continue;
        const double wet = part.volume / volume(model.bodies[i].shape);
        const Vec3 drag = drag_force(model.bodies[i], scale * wet * fluid.density, -scope.frames[i].velocity);
        apply({i, Cause::drag, scope.index, Account::thermal, drag}, scope.frames, loads);
        loads.bodies[i].share_dry = std::max(0.0, loads.bodies[i].share_dry - wet);
    }
}

void add_boundaries(const Fluid& fluid, const Scope& scope, std::vector<Boundary>& boundaries) {
    for (const int i : scope.rig.moving) {
        const Placed body = placed(scope.rig, scope.frames, i);
        for (const HalfSpace& face : faces_from(fluid, body.frame.position)) {
            boundaries.push_back({i, face.offset + reach(body, -face.normal)});
            boundaries.push_back({i, face.offset - reach(body, face.normal)});
        }
    }
}

void add_loads(const Tank& tank, const Scope& scope, Loads& loads) {
    const TankFlow flow = flow_of(scope.rig.model->world, tank, scope.since, scope.time);
    if (flow.level > 0) add_loads(liquid_in(tank, flow.level), scope, loads);
}

void add_boundaries(const Tank& tank, const Scope& scope, std::vector<Boundary>& boundaries) {
    add_boundaries(liquid_in(tank, flow_of(scope.rig.model->world, tank, scope.since, scope.time).level), scope,
                   boundaries);
}

}  // namespace freebody
