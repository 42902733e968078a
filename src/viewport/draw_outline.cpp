#include "viewport/draw_outline.hpp"

#include <algorithm>
#include <cmath>

#include "viewport/kept_meshes.hpp"

namespace freebody {
namespace {

struct Triangles {
    std::vector<Vec3> corners;
    std::vector<Vec3> normals;

    /// Its corners go anticlockwise, as seen from outside. The first and last share a normal, as do the middle two.
    void add_quad(const std::array<Vec3, 4>& quad, const Vec3& first, const Vec3& second) {
        for (const int i : {0, 1, 2, 0, 2, 3}) {
            corners.push_back(quad.at(i));
            normals.push_back(i == 1 || i == 2 ? second : first);
        }
    }
};

using Chord = std::array<Vec3, 2>;

/// Level cuts through every corner leave trapezoids, whatever the holes and hollows.
void add_ends(const std::vector<Chord>& sides, Triangles& mesh) {
    std::vector<double> levels(sides.size());
    std::transform(sides.begin(), sides.end(), levels.begin(), [](const Chord& side) { return side[0].y; });
    std::sort(levels.begin(), levels.end());
    for (std::size_t i = 1; i < levels.size(); ++i) {
        const double low = levels[i - 1];
        const double high = levels[i];
        std::vector<Chord> across_band;
        for (const auto& [from, to] : sides) {
            if (low == high || std::min(from.y, to.y) > low || std::max(from.y, to.y) < high) continue;
            const Vec3 slope = (to - from) / (to.y - from.y);
            across_band.push_back({from + (low - from.y) * slope, from + (high - from.y) * slope});
        }
        std::sort(across_band.begin(), across_band.end(),
                  [](const Chord& a, const Chord& b) { return a[0].x + a[1].x < b[0].x + b[1].x; });
        for (std::size_t k = 1; k < across_band.size(); k += 2) {
            const Chord& left = across_band[k - 1];
            const Chord& right = across_band[k];
            const Vec3 z{0, 0, 0.5};
            mesh.add_quad({left[0] + z, right[0] + z, right[1] + z, left[1] + z}, z, z);
            mesh.add_quad({left[0] - z, left[1] - z, right[1] - z, right[0] - z}, -z, -z);
        }
    }
}

/// One metre wide.
FittedMesh mesh_of(const Figure& figure) {
    Triangles mesh;
    std::vector<Chord> sides;
    for (const Contour& contour : figure.contours) {
        const std::vector<Waypoint> points = waypoints_round(contour);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Waypoint& from = points[i];
            const Waypoint& to = points[(i + 1) % points.size()];
            if (from.point == to.point) continue;
            const Vec3 z{0, 0, 0.5};
            sides.push_back({from.point, to.point});
            mesh.add_quad({from.point - z, to.point - z, to.point + z, from.point + z}, -left_of(from.along),
                          -left_of(to.along));
        }
    }
    add_ends(sides, mesh);
    return fit_mesh(mesh.corners, mesh.normals);
}

}  // namespace

std::vector<Waypoint> waypoints_round(const Contour& contour) {
    constexpr double finest_turn = 0.08;  // rad
    std::vector<Waypoint> points;
    for (const TrackPiece& piece : contour) {
        const int count = 1 + static_cast<int>(std::abs(piece.curvature) * piece.length / finest_turn);
        points.push_back(piece.ends[0]);
        for (int i = 1; i < count; ++i)
            points.push_back(waypoint_on(piece, piece.length * (static_cast<double>(i) / count - 0.5)));
        points.push_back(piece.ends[1]);
    }
    return points;
}

void draw_outline(Sketch& sketch, const Outline& outline, const Pose& pose, const Rgba& color) {
    const FittedMesh& mesh = kept_for(outline.figure, [&] { return mesh_of(*outline.figure); });
    sketch.frame.solids.push_back(solid_of(mesh, pose, {1, 1, outline.width}, color));
}

}  // namespace freebody
