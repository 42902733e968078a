// A plain draw of 100,000 lit triangles with one shadow map. It uses none of the renderer's passes, so a change to
// those cannot move it.
#pragma once

#include "render/gl.hpp"

namespace freebody {

/// Needs a current OpenGL context.
class Yardstick {
public:
    Yardstick(int width, int height);

    /// Draws the shadow map and then the picture, and waits until the pixels are done.
    void draw() const;

    /// Of the picture last drawn.
    double share_covered() const;

private:
    int width_;
    int height_;
    gl::Program caster_;
    gl::Program lit_;
    gl::Object layout_{gl::ObjectType::vertex_array};
    gl::Object vertices_{gl::ObjectType::buffer};
    gl::Object indices_{gl::ObjectType::buffer};
    gl::Object shadow_map_{gl::ObjectType::texture};
    gl::Object shadow_target_{gl::ObjectType::framebuffer};
    gl::Object color_{gl::ObjectType::renderbuffer};
    gl::Object depth_{gl::ObjectType::renderbuffer};
    gl::Object target_{gl::ObjectType::framebuffer};
};

}  // namespace freebody
