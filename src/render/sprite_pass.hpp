// Sprites, all in one draw.
#pragma once

#include <span>
#include <vector>

#include "render/stage.hpp"

namespace freebody {

class SpritePass {
public:
    SpritePass();

    /// Those in the stage's slice, behind whatever is nearer.
    void draw(const Stage& stage, std::span<const Sprite> sprites);

    /// All of them, at any depth.
    void draw_flat(const Stage& stage, std::span<const Sprite> sprites);

private:
    struct Corner {
        std::array<float, 3> clip;
        std::array<float, 2> own;   ///< on the unit disc's plane
        std::array<float, 2> edge;  ///< its sharpness, and the radius of its hole
        Rgba color;                 ///< multiplied by its opacity
    };

    void add(const Tile& tile, const Sprite& sprite, double depth);
    void flush();

    gl::Program program_;
    gl::Object layout_{gl::ObjectType::vertex_array};
    gl::Object corner_buffer_{gl::ObjectType::buffer};
    gl::Object index_buffer_{gl::ObjectType::buffer};
    std::vector<Corner> corners_;
    std::size_t indexed_ = 0;  ///< the sprites that the index buffer has room for
};

}  // namespace freebody
