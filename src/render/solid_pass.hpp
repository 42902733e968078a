// Lit meshes, and the shadows that they cast.
#pragma once

#include "render/open_air.hpp"
#include "render/shadow_map.hpp"

namespace freebody {

class SolidPass {
public:
    SolidPass();

    /// Takes in the frame's solids, aims and draws the shadow map, and leaves it bound as the texture.
    void prepare(Stage& stage);

    void draw_opaque(const Stage& stage);
    void draw_translucent(const Stage& stage);

    /// Into the depth buffer only.
    void draw_depth_of(const Stage& stage, Highlight highlight);

private:
    Batches::Prepare light(const Stage& stage, const gl::Program& lit);

    gl::Program lit_;
    gl::Program unshadowed_;
    gl::Program flat_;
    gl::Program mask_;
    Batches batches_;
    Fixtures fixtures_;
    ShadowMap shadow_map_;
    OpenAir open_air_;
};

}  // namespace freebody
