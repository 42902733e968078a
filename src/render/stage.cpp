#include "render/stage.hpp"

#include <algorithm>
#include <cmath>

namespace freebody {

const std::string_view glsl_projection = R"(
uniform vec4 lens;
uniform vec2 depth_range;
uniform vec4 shadow_x, shadow_y, shadow_z;

vec4 to_clip(vec3 p) {
    return vec4(lens.xy * p.xy + lens.zw * p.z, depth_range.x * p.z + depth_range.y, -p.z);
}

vec3 to_shadow(vec3 p) {
    vec4 q = vec4(p, 1.0);
    return vec3(dot(shadow_x, q), dot(shadow_y, q), dot(shadow_z, q));
}
)";

// Four bilinear taps, placed and weighted so that together they make a smooth tent three texels wide.
const std::string_view glsl_shadow = R"(
uniform highp sampler2DShadow shadow_map;
uniform float shadow_size;

float sunlit(vec3 at) {
    vec2 texels = at.xy * shadow_size + 0.5;
    vec2 base = floor(texels);
    vec2 part = texels - base;
    vec2 low_weight = 3.0 - 2.0 * part, high_weight = 1.0 + 2.0 * part;
    vec2 low = (base - 1.5 + (2.0 - part) / low_weight) / shadow_size;
    vec2 high = (base + 0.5 + part / high_weight) / shadow_size;
    float depth = min(at.z, 0.9999);
    float sum = low_weight.y * (low_weight.x * texture(shadow_map, vec3(low, depth)) +
                                high_weight.x * texture(shadow_map, vec3(high.x, low.y, depth))) +
                high_weight.y * (low_weight.x * texture(shadow_map, vec3(low.x, high.y, depth)) +
                                 high_weight.x * texture(shadow_map, vec3(high, depth)));
    vec2 off_centre = abs(at.xy - 0.5);
    return mix(sum / 16.0, 1.0, clamp(20.0 * max(off_centre.x, off_centre.y) - 9.0, 0.0, 1.0));
}
)";

void use_on_stage(const gl::Program& program, const Stage& stage) {
    program.use();
    const Camera& camera = stage.frame.camera;
    const Tile& tile = stage.tile;
    const double zoom = camera.height / camera.slope;
    program.set("lens", {zoom / tile.width, zoom / tile.height, (2.0 * tile.x + tile.width - camera.width) / tile.width,
                         (camera.height - 2.0 * tile.y - tile.height) / tile.height});
    const auto [nearest, farthest] = stage.slice;
    program.set("depth_range",
                {(nearest + farthest) / (nearest - farthest), 2 * nearest * farthest / (nearest - farthest)});
    const std::array names{"shadow_x", "shadow_y", "shadow_z"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto& row = stage.to_shadow[i];
        program.set(names[i], {row[0], row[1], row[2], row[3]});
    }
    program.set("shadow_size", {shadow_map_size});
}

void use_lit(const gl::Program& program, const Stage& stage) {
    const Frame& frame = stage.frame;
    use_on_stage(program, stage);
    program.set_vector("sun", staged_direction(frame.camera, frame.lighting.sun));
    program.set_vector("right", staged_direction(frame.camera, {1, 0, 0}));
    program.set_vector("up", staged_direction(frame.camera, {0, 1, 0}));
    program.set("sunlight", linear(frame.lighting.sunlight));
    program.set("from_above", linear(frame.lighting.from_above));
    program.set("from_below", linear(frame.lighting.from_below));
    program.set("line_width", {frame.scale});
    program.set("shadow_texel", {stage.shadow_texel});
}

std::vector<Slice> slices_of(const Frame& frame) {
    constexpr double widest_ratio = 2e4;
    constexpr std::size_t max_slices = 5;

    const Camera& camera = frame.camera;
    // A long lens needs finer depths, and has nothing near it.
    const double usual_near = std::min(0.02 * Camera{}.slope / std::min(camera.slope, Camera{}.slope), 0.3);
    double nearest = usual_near;
    double farthest = 2 * grid_reach;
    for (const Solid& solid : frame.solids) {
        const double depth = depth_of(camera, solid.pose.position) / camera.focus;
        const double radius = length(solid.scale) / camera.focus;
        farthest = std::max(farthest, depth + radius);
        if (depth > radius) nearest = std::min(nearest, std::max(0.9 * (depth - radius), usual_near / widest_ratio));
    }
    for (const Stroke& stroke : frame.strokes) {
        farthest =
            std::max(farthest, std::max(depth_of(camera, stroke.from), depth_of(camera, stroke.to)) / camera.focus);
    }
    if (frame.near_plane) nearest = std::max(*frame.near_plane / camera.focus, usual_near / widest_ratio);
    farthest = frame.far_plane ? std::min(*frame.far_plane / camera.focus, 1.1 * farthest) : 1.1 * farthest;

    std::vector<Slice> slices;
    double from = nearest;
    while (from < farthest && slices.size() < max_slices) {
        // What is nearer than usual has a slice to itself, so that the rest keeps its precision.
        const double to = from < usual_near ? usual_near : from * widest_ratio;
        // Slices overlap a little, so that rounding leaves no crack between them.
        slices.insert(slices.begin(), {slices.empty() ? from : 0.99 * from, std::min(to, farthest)});
        from = to;
    }
    return slices;
}

}  // namespace freebody
