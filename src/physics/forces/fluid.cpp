#include <algorithm>

#include "math/overloaded.hpp"
#include "physics/collision/clipped_volume.hpp"
#include "physics/forces/effectors.hpp"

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

/// m⁵ for each of a shape's axes: ∫ r³ dA over the outline that turning about it drives broadside through a fluid.
Vec3 turning_areas(const Shape& shape) {
    const auto strip = [](double length, double width) { return width * square(square(length)) / 32; };
    const auto of_box = [&](const Vec3& s) {
        return Vec3{strip(s.y, s.x) + strip(s.z, s.x), strip(s.z, s.y) + strip(s.x, s.y),
                    strip(s.x, s.z) + strip(s.y, s.z)};
    };
    const auto of_cylinder = [&](const Cylinder& s) {
        const double tumbling = strip(s.length, 2 * s.radius) + 8 * s.radius * square(square(s.radius)) / 15;
        return Vec3{tumbling, tumbling, 0};
    };
    return std::visit(Overloaded{[&](const Box& s) { return of_box(s.size); },
                                 [&](const Ramp& s) {
                                     return of_box({s.run, s.rise, s.width});
                                 },
                                 of_cylinder, [](const Sphere&) { return Vec3{}; },
                                 [](const Ground&) { return Vec3{}; }, [](const Track&) { return Vec3{}; }},
                      shape);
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
        const ClippedVolume part = displaced(fluid, placed(scope.rig, scope.frames, i));
        if (part.volume <= 0) continue;
        const Vec3 buoyancy = -scale * fluid.density * part.volume * model.world.gravity;
        apply({i, Cause::effector, scope.index, Account::work, buoyancy, part.centre}, scope.frames, loads);
        loads.bodies[i].wet_volume += part.volume;
        loads.bodies[i].wet_moment += part.volume * part.centre;
        if (!fluid.resistance) continue;
        const double wet = part.volume / volume(model.bodies[i].shape);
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
    }
}

double volume_in(const Fluid& fluid, const Placed& body) { return displaced(fluid, body).volume; }

}  // namespace freebody
