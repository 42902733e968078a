// Lit meshes, one draw for all the copies of each, and the shadow map that they cast.
#pragma once

#include <map>
#include <vector>

#include "render/stage.hpp"

namespace freebody {

class SolidPass {
public:
    SolidPass();

    /// Takes in the frame's solids, draws the shadow map, and leaves it bound as the texture.
    void prepare(const Stage& stage);

    void draw_opaque(const Stage& stage);
    void draw_translucent(const Stage& stage);

    /// Into the depth buffer only.
    void draw_depth_of(const Stage& stage, Highlight highlight);

private:
    struct Instance {
        std::array<Floats, 3> axes;  ///< unit vectors, each with the scale along it
        Floats position;             ///< with 1 if it shows its normals
        Rgba color;
        Rgba second_color;
    };

    struct Batch {
        gl::Object layout{gl::Sort::vertex_array};
        gl::Object vertices{gl::Sort::buffer};
        gl::Object indices{gl::Sort::buffer};
        gl::Object instances{gl::Sort::buffer};
        GLsizei index_count = 0;
        bool two_sided = false;
        std::vector<Instance> opaque;
    };

    Batch& batch_of(const SharedMesh& mesh);
    static Instance instance_of(const Solid& solid, const Camera& camera);
    void gather(const Frame& frame);
    void draw_batches();
    void light(const Stage& stage) const;
    static void draw(const Batch& batch, std::span<const Instance> instances);

    gl::Program lit_;
    gl::Program caster_;
    gl::Program mask_;
    gl::Object shadow_map_{gl::Sort::texture};
    gl::Object shadow_framebuffer_{gl::Sort::framebuffer};
    std::map<SharedMesh, Batch> batches_;
    std::vector<Batch*> in_use_;  ///< in the frame's order, so that a picture never depends on addresses
    std::vector<std::pair<Batch*, Instance>> translucent_;
};

}  // namespace freebody
