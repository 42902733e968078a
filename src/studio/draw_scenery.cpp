#include "studio/draw_scenery.hpp"

#include <map>
#include <memory>
#include <mutex>

#include "scene/scenery.hpp"
#include "studio/sketch.hpp"

namespace freebody {
namespace {

/// One for each part, made once for as long as the surface lives. Thumbnails are drawn on other threads.
std::vector<FittedMesh> fitted_parts(const SharedSurface& surface) {
    static std::mutex guard;
    static std::map<std::weak_ptr<const Surface>, std::vector<FittedMesh>, std::owner_less<>> made;
    const std::lock_guard lock(guard);
    if (const auto found = made.find(surface); found != made.end()) return found->second;
    std::erase_if(made, [](const auto& entry) { return entry.first.expired(); });
    std::vector<FittedMesh>& parts = made[surface];
    for (const Surface::Part& part : surface->parts) parts.push_back(fit_mesh(part.corners, part.normals));
    return parts;
}

std::vector<Solid> solids_of(const ColoredMesh& mesh, const Pose& pose, const Vec3& scale, const Color& otherwise) {
    std::vector<Solid> solids;
    for (const FittedMesh& part : fitted_parts(mesh.surface)) {
        const Color color = mesh.colors[solids.size()].value_or(otherwise);
        solids.push_back(solid_of(part, pose, scale, rgba_of(color)));
    }
    return solids;
}

}  // namespace

std::vector<Solid> scenery_solids(const Setup& setup, const Snapshot& now, int index) {
    const Prop& prop = setup.scenery->props[index];
    const Pose pose = prop.rides_on == the_world ? prop.pose : now.bodies[prop.rides_on].pose * prop.pose;
    return solids_of(prop.mesh, pose, prop.scale, prop.color);
}

std::vector<Solid> body_mesh_solids(const Setup& setup, int body, const Pose& pose) {
    if (!setup.scenery || body >= std::ssize(setup.scenery->body_meshes)) return {};
    const ColoredMesh& mesh = setup.scenery->body_meshes[body];
    if (!mesh.surface) return {};
    const Shape& shape = setup.model->bodies[body].shape;
    Vec3 scale;
    Vec3 origin;
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 along;
        along[axis] = 1;
        const double high = farthest_point(shape, along)[axis];
        const double low = farthest_point(shape, -along)[axis];
        // A flat mesh stays flat.
        scale[axis] =
            (high - low) / (mesh.surface->size[axis] > 0 ? mesh.surface->size[axis] : length(mesh.surface->size));
        origin[axis] = (high + low) / 2 - scale[axis] * mesh.surface->centre[axis];
    }
    return solids_of(mesh, pose * Pose{origin}, scale, setup.looks[body].color);
}

std::vector<Vec3> scenery_corners(const Setup& setup, int index) {
    const Prop& prop = setup.scenery->props[index];
    const Surface& surface = *prop.mesh.surface;
    const Pose& pose = placement_of(setup, {Thing::Sort::scenery, index}).pose;
    std::vector<Vec3> corners;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const auto side = [&](unsigned bit) { return (corner & bit) != 0 ? 0.5 : -0.5; };
        const Vec3 local = surface.centre + diagonal(surface.size) * Vec3{side(1), side(2), side(4)};
        corners.push_back(to_world(pose, diagonal(prop.scale) * local));
    }
    return corners;
}

}  // namespace freebody
