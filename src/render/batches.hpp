// A frame's solids on the graphics card: one draw for all the copies of each mesh.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "render/stage.hpp"

namespace freebody {

/// GLSL for a vertex shader: the attributes of a vertex and of its solid, `axes`, `scale`, `placed` and `facing`.
extern const std::string_view glsl_solid;

class Batches {
public:
    /// Called before a mesh is drawn, to choose its program.
    using Prepare = std::function<void(const Mesh&, const Coat&)>;

    void gather(const Frame& frame);

    void draw_opaque(const Prepare& prepare) const;
    void draw_casters(Casting casting) const;

    /// Farthest first, and the back of each before its front.
    void draw_translucent(const Prepare& prepare) const;

    void draw_one(const Solid& solid, const Camera& camera);

private:
    struct Instance {
        std::array<Floats, 3> axes;  ///< unit vectors, each with the scale along it
        Floats position;             ///< with 1 if it shows its normals
        Rgba color;
        Rgba second_color;
        Coat coat;
    };

    struct Batch {
        gl::Object layout{gl::ObjectType::vertex_array};
        gl::Object vertices{gl::ObjectType::buffer};
        gl::Object indices{gl::ObjectType::buffer};
        gl::Object instances{gl::ObjectType::buffer};
        const Mesh* mesh = nullptr;
        bool in_use = false;
        std::array<std::vector<Instance>, 3> opaque;  ///< by Casting
    };

    Batch& batch_of(const SharedMesh& mesh);
    static Instance instance_of(const Solid& solid, const Camera& camera);
    static void draw(const Batch& batch, std::span<const Instance> instances);

    std::map<SharedMesh, Batch> batches_;
    std::vector<Batch*> in_use_;  ///< in the frame's order, so that a picture never depends on addresses
    std::vector<std::pair<Batch*, Instance>> translucent_;
};

}  // namespace freebody
