#include "render/mesh.hpp"

#include <algorithm>

namespace freebody {
namespace {

/// The triangles of a polygon come together, so a vertex need only be sought among the last few.
void share_vertices(Mesh& mesh) {
    constexpr std::ptrdiff_t recent = 12;
    std::vector<Vertex> kept;
    for (std::uint32_t& index : mesh.indices) {
        const Vertex& vertex = mesh.vertices[index];
        const auto found = std::find(kept.end() - std::min(recent, std::ssize(kept)), kept.end(), vertex);
        index = static_cast<std::uint32_t>(found - kept.begin());
        if (found == kept.end()) kept.push_back(vertex);
    }
    mesh.vertices = std::move(kept);
}

}  // namespace

FittedMesh fit_mesh(std::span<const Vec3> corners, std::span<const Vec3> normals,
                    const std::function<void(Mesh&)>& dress) {
    Vec3 low = corners.empty() ? Vec3{} : corners.front();
    Vec3 high = low;
    for (const Vec3& corner : corners) {
        for (int axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], corner[axis]);
            high[axis] = std::max(high[axis], corner[axis]);
        }
    }
    const Vec3 centre = (low + high) / 2;
    // A flat mesh gets a box with some depth.
    const double min = high == low ? 1 : 1e-3 * length(high - low);
    Vec3 half = (high - low) / 2;
    for (int axis = 0; axis < 3; ++axis) half[axis] = std::max(half[axis], min);
    const Mat3 shrink = diagonal({1 / half.x, 1 / half.y, 1 / half.z});

    Mesh mesh{.two_sided = true, .edged = false};
    for (std::size_t first = 0; first + 2 < corners.size(); first += 3) {
        const Vec3 own = cross(corners[first + 1] - corners[first], corners[first + 2] - corners[first]);
        for (std::size_t i = first; i < first + 3; ++i) {
            Vec3 normal = i < normals.size() && length(normals[i]) > 0 ? normals[i] : own;
            if (dot(normal, own) < 0) normal = -normal;
            mesh.indices.push_back(next_index(mesh));
            mesh.vertices.push_back(
                {triple_of(shrink * (corners[i] - centre)), triple_of(unit(diagonal(half) * normal, {0, 1, 0}))});
        }
    }
    if (dress) dress(mesh);
    share_vertices(mesh);
    return {std::make_shared<const Mesh>(std::move(mesh)), centre, half};
}

}  // namespace freebody
