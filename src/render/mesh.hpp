// Triangle meshes, and the stock ones. Every mesh fits the cube from −1 to 1 and is scaled to size when drawn.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "math/vec.hpp"

namespace freebody {

struct Vertex {
    std::array<float, 3> position{};
    std::array<float, 3> normal{};
    std::array<float, 4> border{1, 1, 1, 1};  ///< each falls to zero at one outlined edge of the face
    float pattern = 1;                        ///< the surface takes its second colour where this is negative
    float blend = 0;                          ///< outdoors, the share of the second colour elsewhere
    float give = 0;                           ///< outdoors, how far the wind moves it
    bool operator==(const Vertex&) const = default;
};

/// A flat mesh shows its colour with no light or shadow. One of sky hides what is behind it, and shows the sky instead.
enum class Shading : std::uint8_t { lit, flat, sky };

/// Triangles run anticlockwise, seen from outside.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<std::array<Vec3, 2>> wires;  ///< its wireframe, if that is not simply its edges
    bool two_sided = false;                  ///< it may be open, or wound either way
    bool edged = true;                       ///< some faces have borders
    Shading shading = Shading::lit;
};

inline Vec3 vector_of(const std::array<float, 3>& v) { return {v[0], v[1], v[2]}; }
inline std::array<float, 3> triple_of(const Vec3& v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

/// That of the next vertex to be added.
inline std::uint32_t next_index(const Mesh& mesh) { return static_cast<std::uint32_t>(mesh.vertices.size()); }

/// The corners of the triangle whose indices start at `first`.
inline std::array<Vec3, 3> triangle_at(const Mesh& mesh, std::size_t first) {
    const auto corner = [&](std::size_t i) { return vector_of(mesh.vertices[mesh.indices[first + i]].position); };
    return {corner(0), corner(1), corner(2)};
}

/// A renderer keeps a mesh on the graphics card for as long as anyone else holds it.
using SharedMesh = std::shared_ptr<const Mesh>;

/// A mesh of any size, as one that fits the cube and the box that it came from.
struct FittedMesh {
    SharedMesh mesh;
    Vec3 centre;
    Vec3 half_size;
};

/// From three corners a triangle, seen from both sides. `normals` has one for each corner, or is empty; a missing or
/// zero one is its triangle's own. Keep the result: making and uploading it is slow, and drawing it again is not.
/// `dress` may first change the mesh, whose vertices are then still the corners, in their order.
FittedMesh fit_mesh(std::span<const Vec3> corners, std::span<const Vec3> normals = {},
                    const std::function<void(Mesh&)>& dress = {});

SharedMesh box_mesh();

/// The half of the box below the plane x + y = 0.
SharedMesh wedge_mesh();

// Round meshes are as fine as their radius in pixels needs. They are patterned in quarters, so that turning shows.

SharedMesh sphere_mesh(double pixels);

/// Along z.
SharedMesh cylinder_mesh(double pixels);

/// A cylinder with open ends, whose bore is that share of its radius, to the nearest fiftieth.
SharedMesh tube_mesh(double pixels, double bore);

}  // namespace freebody
