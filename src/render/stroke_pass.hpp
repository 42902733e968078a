// Lines in space, of a constant width on the picture, with smooth edges.
#pragma once

#include <span>
#include <vector>

#include "render/stage.hpp"

namespace freebody {

class StrokePass {
public:
    StrokePass();

    void draw(const Stage& stage, std::span<const Stroke> strokes);

private:
    struct Instance {
        Floats from;  ///< with half the width
        Floats to;
        Rgba color;
    };

    gl::Program program_;
    gl::Object layout_{gl::ObjectType::vertex_array};
    gl::Object buffer_{gl::ObjectType::buffer};
    std::vector<Instance> instances_;
};

}  // namespace freebody
