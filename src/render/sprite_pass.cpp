#include "render/sprite_pass.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace freebody {
namespace {

// Not instanced: a software renderer pays for each instance as for a whole draw.
constexpr std::string_view sprite_vertex = R"(
layout(location = 0) in vec3 clip;
layout(location = 1) in vec4 shape;
layout(location = 2) in vec4 color;
out vec4 v_shape, v_color;

void main() {
    v_shape = shape;
    v_color = color;
    gl_Position = vec4(clip, 1.0);
}
)";

constexpr std::string_view sprite_fragment = R"(
in vec4 v_shape, v_color;
out vec4 result;

void main() {
    float radius = length(v_shape.xy);
    float cover = clamp(v_shape.z * min(1.0 - radius, radius - v_shape.w), 0.0, 1.0);
    result = v_color * (cover * cover);
}
)";

}  // namespace

SpritePass::SpritePass() : program_({sprite_vertex}, {sprite_fragment}) {
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, corner_buffer_.id());
    gl::feed_attributes(0, {3, 4, 4}, gl::Each::vertex);
}

void SpritePass::add(const Tile& tile, const Sprite& sprite, double depth) {
    const Point centre = sprite.centre - Point{1.0 * tile.x, 1.0 * tile.y};
    const double longest = std::max(length(sprite.along), length(sprite.across)) + 1;
    if (std::abs(centre.x - tile.width / 2.0) > tile.width / 2.0 + longest ||
        std::abs(centre.y - tile.height / 2.0) > tile.height / 2.0 + longest)
        return;
    // The edge fades over a pixel, so each half axis grows by a little over half of one.
    const auto grown = [](const Point& axis) { return (1 + 0.7 / std::max(length(axis), 1e-6)) * axis; };
    const Point along = grown(sprite.along);
    const Point across = grown(sprite.across);
    const double thinnest = std::min(length(along), length(across));
    const std::array edge{static_cast<float>(1 / std::max<double>(sprite.blur, 1 / std::max(thinnest, 1.0))),
                          sprite.hollow > 0 ? sprite.hollow : -1.0F};
    const float opacity = sprite.color.a;
    const Rgba color{opacity * sprite.color.r, opacity * sprite.color.g, opacity * sprite.color.b,
                     opacity * (1 - sprite.glow)};
    for (const std::array<float, 2>& own : {std::array{-1.0F, -1.0F}, {1, -1}, {1, 1}, {-1, 1}}) {
        const Point at = centre + own[0] * along + own[1] * across;
        corners_.push_back({{static_cast<float>(2 * at.x / tile.width - 1),
                             static_cast<float>(1 - 2 * at.y / tile.height), static_cast<float>(depth)},
                            own,
                            edge,
                            color});
    }
}

void SpritePass::flush() {
    const std::size_t count = corners_.size() / 4;
    if (count == 0) return;
    program_.use();
    glBindVertexArray(layout_.id());
    if (count > indexed_) {
        indexed_ = 2 * count;
        std::vector<std::uint32_t> indices;
        for (std::uint32_t first = 0; first < 4 * indexed_; first += 4)
            indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
        gl::upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, index_buffer_, indices, GL_STATIC_DRAW);
    }
    gl::upload<Corner>(GL_ARRAY_BUFFER, corner_buffer_, corners_);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * count), GL_UNSIGNED_INT, nullptr);
    corners_.clear();
}

void SpritePass::draw(const Stage& stage, std::span<const Sprite> sprites) {
    const auto [nearest, farthest] = stage.slice;
    for (const Sprite& sprite : sprites) {
        const double depth = sprite.depth / stage.frame.camera.focus;
        if (depth > nearest && depth < farthest)
            add(stage.tile, sprite, (nearest + farthest - 2 * nearest * farthest / depth) / (farthest - nearest));
    }
    flush();
}

void SpritePass::draw_flat(const Stage& stage, std::span<const Sprite> sprites) {
    for (const Sprite& sprite : sprites) add(stage.tile, sprite, 0);
    flush();
}

}  // namespace freebody
