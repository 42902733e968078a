#include "render/edges.hpp"

#include <algorithm>
#include <cmath>

namespace freebody {
namespace {

using Edge = EdgeFinder::Edge;

/// One triangle's side, with its ends in a fixed order, so that the two sides of an edge sort together.
struct Side {
    std::array<std::array<int, 3>, 2> ends{};
    Edge edge;
    bool reversed = false;
};

/// Faces have their own vertices, so ends are matched by where they are.
std::array<int, 3> cell_of(const Vec3& point) {
    const auto step = [](double x) { return static_cast<int>(std::lround(x * 1e6)); };
    return {step(point.x), step(point.y), step(point.z)};
}

std::vector<Side> sides_of(const Mesh& mesh) {
    std::vector<Side> sides;
    sides.reserve(mesh.indices.size());
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        const std::array<Vec3, 3> corners = triangle_at(mesh, first);
        const std::array cells{cell_of(corners[0]), cell_of(corners[1]), cell_of(corners[2])};
        if (cells[0] == cells[1] || cells[1] == cells[2] || cells[2] == cells[0]) continue;
        const Vec3 normal = unit(cross(corners[1] - corners[0], corners[2] - corners[0]));
        for (std::size_t i = 0; i < 3; ++i) {
            const std::size_t next = (i + 1) % 3;
            sides.push_back({{std::min(cells[i], cells[next]), std::max(cells[i], cells[next])},
                             {corners[i], corners[next], normal, -normal},
                             cells[next] < cells[i]});
        }
    }
    std::stable_sort(sides.begin(), sides.end(), [](const Side& a, const Side& b) { return a.ends < b.ends; });
    return sides;
}

/// Those between two faces in one plane are left out.
std::vector<Edge> find_edges(const Mesh& mesh) {
    const std::vector<Side> sides = sides_of(mesh);
    std::vector<Edge> edges;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        Edge edge = sides[i].edge;
        if (i + 1 < sides.size() && sides[i + 1].ends == sides[i].ends) {
            // Neighbours that are wound alike run along their edge in opposite directions.
            edge.right = sides[i + 1].reversed != sides[i].reversed ? sides[i + 1].edge.left : sides[i + 1].edge.right;
            ++i;
        }
        if (length(edge.left - edge.right) > 1e-4) edges.push_back(edge);
    }
    return edges;
}

Stroke placed(const Solid& solid, const Vec3& from, const Vec3& to, Stroke pen) {
    const Mat3 stretch = diagonal(solid.scale);
    pen.from = to_world(solid.pose, stretch * from);
    pen.to = to_world(solid.pose, stretch * to);
    return pen;
}

}  // namespace

const std::vector<Edge>& EdgeFinder::edges_of(const SharedMesh& mesh) {
    if (const auto found = known_.find(mesh); found != known_.end()) return found->second;
    std::erase_if(known_, [](const auto& entry) { return entry.first.expired(); });
    return known_[mesh] = find_edges(*mesh);
}

void EdgeFinder::add_silhouette(const Solid& solid, const Vec3& eye, const Stroke& pen, std::vector<Stroke>& strokes) {
    const Vec3 own = to_local(solid.pose, eye);
    const Vec3 from{own.x / solid.scale.x, own.y / solid.scale.y, own.z / solid.scale.z};
    for (const Edge& edge : edges_of(solid.mesh)) {
        const Vec3 sight = from - edge.from;
        if ((dot(edge.left, sight) > 0) != (dot(edge.right, sight) > 0)) {
            strokes.push_back(placed(solid, edge.from, edge.to, pen));
        }
    }
}

void EdgeFinder::add_wireframe(const Solid& solid, const Vec3& eye, const Stroke& pen, std::vector<Stroke>& strokes) {
    if (solid.mesh->wires.empty()) {
        for (const Edge& edge : edges_of(solid.mesh)) strokes.push_back(placed(solid, edge.from, edge.to, pen));
        return;
    }
    for (const auto& [from, to] : solid.mesh->wires) strokes.push_back(placed(solid, from, to, pen));
    add_silhouette(solid, eye, pen, strokes);
}

}  // namespace freebody
