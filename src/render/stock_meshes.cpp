// The meshes of the basic shapes.

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "render/mesh.hpp"

namespace freebody {
namespace {

/// A flat triangle or parallelogram, outlined all round.
void add_face(Mesh& mesh, const std::vector<Vec3>& corners) {
    const Vec3 normal = unit(cross(corners[1] - corners[0], corners[2] - corners[0]));
    const std::uint32_t first = next_index(mesh);
    for (const Vec3& corner : corners) {
        Vertex vertex{triple_of(corner), triple_of(normal)};
        for (std::size_t edge = 0; edge < corners.size(); ++edge) {
            const Vec3 along = corners[(edge + 1) % corners.size()] - corners[edge];
            vertex.border[edge] = static_cast<float>(dot(cross(normal, along), corner - corners[edge]));
        }
        mesh.vertices.push_back(vertex);
    }
    for (std::uint32_t i = 2; i < corners.size(); ++i) {
        mesh.indices.insert(mesh.indices.end(), {first, first + i - 1, first + i});
    }
}

/// A convex outline in the x-y plane, anticlockwise, drawn out from z = −1 to 1.
SharedMesh prism(const std::vector<Vec3>& outline) {
    constexpr Vec3 z{0, 0, 1};
    Mesh mesh;
    std::vector<Vec3> front;
    std::vector<Vec3> back;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec3& from = outline[i];
        const Vec3& to = outline[(i + 1) % outline.size()];
        add_face(mesh, {from - z, to - z, to + z, from + z});
        front.push_back(from + z);
        back.insert(back.begin(), from - z);
    }
    add_face(mesh, front);
    add_face(mesh, back);
    return std::make_shared<const Mesh>(std::move(mesh));
}

/// A point of a profile that is turned about z.
struct Ring {
    double radius = 0;
    double z = 0;
    double normal_out = 0;
    double normal_z = 0;
    std::array<float, 4> border{1, 1, 1, 1};
};

/// Turns a profile, which has the solid on its left, through a full circle. Each quarter has its own vertices, so the
/// pattern's borders are the triangles' own.
void add_turned(Mesh& mesh, const std::vector<Ring>& profile, int sides, float pattern) {
    const auto rings = static_cast<std::uint32_t>(profile.size());
    const int per_quarter = sides / 4;
    for (int quarter = 0; quarter < 4; ++quarter, pattern = -pattern) {
        for (int side = 0; side <= per_quarter; ++side) {
            const double angle = 2 * pi * ((quarter * per_quarter + side) % sides) / sides;
            const Vec3 out{std::cos(angle), std::sin(angle), 0};
            const std::uint32_t first = next_index(mesh);
            for (const Ring& ring : profile) {
                mesh.vertices.push_back({triple_of(ring.radius * out + Vec3{0, 0, ring.z}),
                                         triple_of(ring.normal_out * out + Vec3{0, 0, ring.normal_z}), ring.border,
                                         pattern});
            }
            for (std::uint32_t i = first; side > 0 && i + 1 < first + rings; ++i) {
                mesh.indices.insert(mesh.indices.end(), {i - rings, i, i + 1, i - rings, i + 1, i + 1 - rings});
            }
        }
    }
}

/// A circle of wire through `centre + first` and `centre + second`.
void add_wire_circle(Mesh& mesh, const Vec3& centre, const Vec3& first, const Vec3& second, int sides) {
    const auto at = [&](int i) {
        return centre + std::cos(2 * pi * i / sides) * first + std::sin(2 * pi * i / sides) * second;
    };
    for (int i = 0; i < sides; ++i) mesh.wires.push_back({at(i), at(i + 1)});
}

Mesh make_sphere(int sides) {
    Mesh mesh;
    const int meridians = sides > 20 ? 6 : 2;
    for (int i = 0; i < meridians; ++i) {
        const double angle = pi * i / meridians;
        add_wire_circle(mesh, {}, {0, 1, 0}, {std::cos(angle), 0, std::sin(angle)}, sides);
        const double radius = std::sin(angle);
        if (i > 0) add_wire_circle(mesh, {0, std::cos(angle), 0}, {radius, 0, 0}, {0, 0, radius}, sides);
    }
    const int steps = sides / 4;
    for (const int half : {-1, 0}) {
        std::vector<Ring> profile;
        for (int i = 0; i <= steps; ++i) {
            const double latitude = pi / 2 * (half + static_cast<double>(i) / steps);
            profile.push_back({std::cos(latitude), std::sin(latitude), std::cos(latitude), std::sin(latitude)});
        }
        add_turned(mesh, profile, sides, half < 0 ? -1 : 1);
    }
    return mesh;
}

/// A cylinder with a hole of radius `bore`, which may be zero.
Mesh make_tube(int sides, double bore) {
    Mesh mesh;
    const auto add_band = [&](double from_radius, double from_z, double to_radius, double to_z) {
        const Vec3 normal = unit({to_z - from_z, 0, from_radius - to_radius});
        // A solid end has no edge at its centre.
        const float at_start = from_radius > 0 ? 0 : 1;
        const float at_end = to_radius > 0 ? 0 : 1;
        add_turned(mesh,
                   {{from_radius, from_z, normal.x, normal.z, {at_start, 1, 1, 1}},
                    {to_radius, to_z, normal.x, normal.z, {1, at_end, 1, 1}}},
                   sides, 1);
    };
    add_band(bore, -1, 1, -1);
    add_band(1, -1, 1, 1);
    add_band(1, 1, bore, 1);
    if (bore > 0) add_band(bore, 1, bore, -1);
    for (const double z : {-1.0, 1.0}) {
        add_wire_circle(mesh, {0, 0, z}, {1, 0, 0}, {0, 1, 0}, sides);
        if (bore > 0) add_wire_circle(mesh, {0, 0, z}, {bore, 0, 0}, {0, bore, 0}, sides);
    }
    const int spokes = sides > 20 ? 12 : 4;
    for (int i = 0; i < spokes; ++i) {
        constexpr Vec3 z{0, 0, 1};
        const Vec3 out{std::cos(2 * pi * i / spokes), std::sin(2 * pi * i / spokes), 0};
        mesh.wires.insert(mesh.wires.end(), {{out - z, out + z}, {bore * out - z, out - z}, {bore * out + z, out + z}});
    }
    return mesh;
}

/// One shape at several levels of detail.
class Levels {
public:
    template <class Make>
    explicit Levels(Make make) {
        for (std::size_t i = 0; i < sides.size(); ++i) meshes_[i] = std::make_shared<const Mesh>(make(sides[i]));
    }

    /// A polygon of n sides falls short of its circle by about π²r / 2n²; this keeps that under a quarter of a pixel.
    SharedMesh for_radius(double pixels) const {
        std::size_t level = 0;
        while (level + 1 < sides.size() && square(pi) * pixels / (2 * square(sides[level])) > 0.25) ++level;
        return meshes_[level];
    }

private:
    static constexpr std::array<int, 5> sides{12, 20, 36, 64, 160};
    std::array<SharedMesh, sides.size()> meshes_;
};

}  // namespace

SharedMesh box_mesh() {
    static const SharedMesh mesh = prism({{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}});
    return mesh;
}

SharedMesh wedge_mesh() {
    static const SharedMesh mesh = prism({{-1, -1, 0}, {1, -1, 0}, {-1, 1, 0}});
    return mesh;
}

SharedMesh sphere_mesh(double pixels) {
    static const Levels levels(make_sphere);
    return levels.for_radius(pixels);
}

SharedMesh cylinder_mesh(double pixels) {
    static const Levels levels([](int sides) { return make_tube(sides, 0); });
    return levels.for_radius(pixels);
}

SharedMesh tube_mesh(double pixels, double bore) {
    constexpr long shares = 50;
    thread_local std::array<std::optional<Levels>, shares> made;
    const long share = std::clamp(std::lround(bore * shares), 1L, shares - 1);
    std::optional<Levels>& levels = made.at(share);
    if (!levels) levels.emplace([&](int sides) { return make_tube(sides, static_cast<double>(share) / shares); });
    return levels->for_radius(pixels);
}

}  // namespace freebody
