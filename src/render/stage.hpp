// What the passes share: one frame as the shaders see it. Everything is relative to the camera, in its axes and in
// units of its focus distance, so single precision serves a grain and an orbit alike.
#pragma once

#include <array>

#include "render/frame.hpp"
#include "render/gl.hpp"
#include "render/renderer.hpp"

namespace freebody {

/// A range of depths that one depth buffer can tell apart.
struct Slice {
    double nearest = 0;
    double farthest = 0;
};

struct Stage {
    const Frame& frame;
    Tile tile;
    Slice slice;
    std::array<std::array<double, 4>, 3> to_shadow{};  ///< rows; onto the shadow map's unit cube
    double shadow_texel = 0;                           ///< the width of one
};

inline Vec3 staged_direction(const Camera& camera, const Vec3& world) {
    return rotate(inverse(camera.pose.rotation), world);
}
inline Vec3 staged_point(const Camera& camera, const Vec3& world) {
    return to_local(camera.pose, world) / camera.focus;
}

using Floats = std::array<float, 4>;

inline Floats floats_of(const Vec3& v, double w = 0) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z), static_cast<float>(w)};
}

inline constexpr int shadow_map_size = 1536;

/// GLSL for a vertex shader: `to_clip` and `to_shadow`.
extern const std::string_view glsl_projection;

/// GLSL for a fragment shader: `sunlit`, from 0 in shadow to 1.
extern const std::string_view glsl_shadow;
inline constexpr std::string_view glsl_no_shadow = "float sunlit(vec3 at) { return 1.0; }";

/// Uses the program, and sets the uniforms of the GLSL above.
void use_on_stage(const gl::Program& program, const Stage& stage);

/// Likewise, and sets those of the frame's lighting too.
void use_lit(const gl::Program& program, const Stage& stage);

/// A colour's square is nearly in proportion to its light.
constexpr Rgba linear(const Rgba& c) { return {c.r * c.r, c.g * c.g, c.b * c.b, c.a}; }

inline bool is_sunlit(const Frame& frame) { return brightness(frame.lighting.sunlight) > 0; }

/// The slices that hold the whole frame, farthest first.
std::vector<Slice> slices_of(const Frame& frame);

/// How far from the camera a grid reaches, in focus distances.
inline constexpr double grid_reach = 12;

}  // namespace freebody
