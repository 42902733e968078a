#include <algorithm>

#include "math/overloaded.hpp"
#include "physics/collision/clipped_volume.hpp"
#include "physics/forces/effectors.hpp"
#include "physics/vessel.hpp"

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
    if (body.hull.thin) return {};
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

/// A vessel that is swamped has the liquid inside it too.
ClippedVolume displaced(const Fluid& fluid, const Scope& scope, Frames frames, int body) {
    const ClippedVolume whole = displaced(fluid, placed(scope.rig, frames, body));
    const RiggedBody& rigged = scope.rig.bodies[body];
    if (rigged.cavity < 0 || scope.now.zones.empty() || scope.now.zones[body] != Zone::inside) return whole;
    BodyFrame middle = frames[body];
    const Vec3 shift = middle.axes * (scope.rig.model->bodies[body].wall / 2 * rigged.opening);
    middle.position += shift;
    const ClippedVolume flooded = displaced(fluid, {scope.rig.hulls[rigged.cavity], middle});
    const double left = whole.volume - flooded.volume;
    if (left <= 0) return {};
    return {left, (whole.volume * whole.centre - flooded.volume * (flooded.centre + shift)) / left};
}

/// m by which the lowest point of a vessel's rim is above the surface.
double freeboard(const Fluid& fluid, const Scope& scope, int body) {
    const BodyFrame& frame = scope.frames[body];
    return frame.position.y + lowest_rim(scope.rig.model->bodies[body], scope.rig.bodies[body].opening, frame.axes) -
           fluid.position.y - fluid.size.y / 2;
}

/// N·m. Strip theory: each strip of the outline feels ½ ρ C u² dA at its own speed, u = ω r.
Vec3 drag_torque(const Body& body, double density, const BodyFrame& frame) {
    const Vec3 areas = turning_areas(body.shape);
    const Vec3 spin = transposed_times(frame.axes, frame.spin);
    Vec3 torque;
    for (int i = 0; i < 3; ++i) torque[i] = -density * body.drag * areas[i] * std::abs(spin[i]) * spin[i] / 2;
    return frame.axes * torque;
}

}  // namespace

void add_loads(const Fluid& fluid, const Scope& scope, Loads& loads) {
    const Model& model = *scope.rig.model;
    const double scale = model.world.force_scale;
    for (const int i : scope.rig.moving) {
        const ClippedVolume part = displaced(fluid, scope, scope.frames, i);
        if (part.volume <= 0) continue;
        const Vec3 buoyancy = -scale * fluid.density * part.volume * model.world.gravity;
        apply({i, Cause::effector, scope.index, Account::work, buoyancy, part.centre}, scope.frames, loads);
        loads.bodies[i].wet_volume += part.volume;
        loads.bodies[i].wet_moment += part.volume * part.centre;
        if (!fluid.resistance) continue;
        const double outline =
            model.bodies[i].wall > 0 ? displaced(fluid, placed(scope.rig, scope.frames, i)).volume : part.volume;
        const double wet = outline / volume(model.bodies[i].shape);
        const Vec3 drag = drag_force(model.bodies[i], scale * wet * fluid.density, -scope.frames[i].velocity);
        const Vec3 torque = drag_torque(model.bodies[i], scale * wet * fluid.density, scope.frames[i]);
        apply({i, Cause::drag, scope.index, Account::thermal, drag, {}, torque}, scope.frames, loads);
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
        if (scope.rig.bodies[i].cavity >= 0) boundaries.push_back({i, freeboard(fluid, scope, i)});
    }
}

double volume_in(const Fluid& fluid, const Scope& scope, Frames frames, int body) {
    return displaced(fluid, scope, frames, body).volume;
}

std::vector<Zone> swamping_in(const Fluid& fluid, const Scope& scope) {
    std::vector<Zone> zones = scope.now.zones;
    zones.resize(scope.frames.size());
    for (const int i : scope.rig.vessels) {
        const bool wet = displaced(fluid, placed(scope.rig, scope.frames, i)).volume > 0;
        zones[i] = wet && (zones[i] == Zone::inside || freeboard(fluid, scope, i) < 0) ? Zone::inside : Zone::outside;
    }
    return zones;
}

}  // namespace freebody
