#include "viewport/draw_scenery.hpp"

#include <array>
#include <cmath>
#include <map>
#include <memory>
#include <mutex>

#include "math/scramble.hpp"
#include "scene/mesh/import.hpp"
#include "scene/scenery.hpp"
#include "viewport/sketch.hpp"

namespace freebody {
namespace {

/// Faces that look the same way get the same number, from 0 to 1.
float facet_of(const Vec3& normal) {
    std::uint64_t bits = 0;
    for (int axis = 0; axis < 3; ++axis) bits = scrambled(bits + std::lround(40 + 19.3 * normal[axis]));
    return static_cast<float>(fraction_of(bits));
}

/// Outdoors, facets differ a little in colour; and leaves are paler towards the top, and sway.
FittedMesh fitted(const Surface::Part& part, bool one_sided, bool leaves) {
    return fit_mesh(part.corners, part.normals, [&](Mesh& mesh) {
        mesh.two_sided = !one_sided;
        for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
            Vertex& vertex = mesh.vertices[i];
            const float height = 0.5F + 0.5F * vertex.position[1];
            vertex.blend = leaves ? 0.65F * height + 0.35F * facet_of(part.normals[i]) : facet_of(part.normals[i]);
            vertex.give = leaves ? height : 0;
        }
    });
}

/// One for each part, made once for as long as the surface lives. Thumbnails are drawn on other threads.
std::vector<FittedMesh> fitted_parts(const ColoredMesh& mesh, bool foliage) {
    using Parts = std::array<std::vector<FittedMesh>, 2>;  // plain, and as foliage
    static std::mutex guard;
    static std::map<std::weak_ptr<const Surface>, Parts, std::owner_less<>> made;
    const std::lock_guard lock(guard);
    if (!made.contains(mesh.surface)) std::erase_if(made, [](const auto& entry) { return entry.first.expired(); });
    std::vector<FittedMesh>& parts = made[mesh.surface][foliage ? 1 : 0];
    for (std::size_t i = parts.size(); i < mesh.surface->parts.size(); ++i)
        parts.push_back(fitted(mesh.surface->parts[i], mesh.one_sided, foliage && !mesh.colors[i]));
    return parts;
}

std::vector<Solid> solids_of(const ColoredMesh& mesh, const Pose& pose, const Vec3& scale, const Color& otherwise,
                             bool foliage = false) {
    std::vector<Solid> solids;
    for (const FittedMesh& part : fitted_parts(mesh, foliage)) {
        const Color color = mesh.colors[solids.size()].value_or(otherwise);
        solids.push_back(solid_of(part, pose, scale, rgba_of(color)));
    }
    return solids;
}

}  // namespace

Pose pose_of(const Prop& prop, const Snapshot& now) {
    return prop.rides_on == the_world ? prop.pose : now.bodies[prop.rides_on].pose * prop.pose;
}

std::vector<Solid> scenery_solids(const Setup& setup, const Snapshot& now, int index) {
    const Prop& prop = setup.scenery->props[index];
    std::vector<Solid> solids =
        solids_of(prop.mesh, pose_of(prop, now), prop.scale, prop.color, prop.role == Role::foliage);
    for (Solid& solid : solids) solid.casting = prop.rides_on == the_world ? Casting::fixed : Casting::moving;
    return solids;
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
    const Pose& pose = placement_of(setup, {EntityType::scenery, index}).pose;
    std::vector<Vec3> corners;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const auto side = [&](unsigned bit) { return (corner & bit) != 0 ? 0.5 : -0.5; };
        const Vec3 local = surface.centre + diagonal(surface.size) * Vec3{side(1), side(2), side(4)};
        corners.push_back(to_world(pose, diagonal(prop.scale) * local));
    }
    return corners;
}

const FittedMesh& cloud_mesh() {
    static const FittedMesh mesh = fitted_parts(*stock_mesh("cloud"), false).front();
    return mesh;
}

}  // namespace freebody
