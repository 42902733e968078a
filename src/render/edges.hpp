// A mesh as lines: its wireframe, and its silhouette.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "render/frame.hpp"

namespace freebody {

/// It remembers each mesh's edges for as long as the mesh lives.
class EdgeFinder {
public:
    /// Adds where the solid's surface turns away from `eye`, and its open edges, in the colour and width of `pen`.
    void add_silhouette(const Solid& solid, const Vec3& eye, const Stroke& pen, std::vector<Stroke>& strokes);

    /// Adds the mesh's own `wires` and its silhouette; or, if it has none, every edge at which it bends or ends.
    void add_wireframe(const Solid& solid, const Vec3& eye, const Stroke& pen, std::vector<Stroke>& strokes);

    struct Edge {
        Vec3 from;
        Vec3 to;
        Vec3 left;   ///< the unit normal of the face on one side
        Vec3 right;  ///< of the other; the opposite of `left` at an open edge
    };

private:
    const std::vector<Edge>& edges_of(const SharedMesh& mesh);

    std::map<std::weak_ptr<const Mesh>, std::vector<Edge>, std::owner_less<>> known_;
};

}  // namespace freebody
