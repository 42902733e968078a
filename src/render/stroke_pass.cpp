#include "render/stroke_pass.hpp"

#include <algorithm>

namespace freebody {
namespace {

// Each stroke is a rectangle on the picture. It stands half its width nearer than its axis, as a cord's surface does.
constexpr std::string_view stroke_vertex = R"(
layout(location = 0) in vec4 from;
layout(location = 1) in vec4 to;
layout(location = 2) in vec4 color;
uniform vec2 half_tile;
uniform float pixel_size;
out vec2 v_at;
flat out vec2 v_size;
flat out vec4 v_color;

vec3 on_screen(vec3 p) {
    vec4 clip = to_clip(p * (1.0 - (from.w + 1.0) * pixel_size));
    return vec3(clip.xy * half_tile, clip.z) / clip.w;
}

void main() {
    vec3 a = on_screen(from.xyz), b = on_screen(to.xyz);
    float span = distance(a.xy, b.xy);
    vec2 along = span > 1e-3 ? (b.xy - a.xy) / span : vec2(1.0, 0.0);
    vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (from.w + 1.0);
    vec3 end = corner.x < 0.0 ? a : b;
    v_at = corner + vec2(corner.x < 0.0 ? 0.0 : span, 0.0);
    v_size = vec2(span, from.w);
    v_color = color;
    gl_Position = vec4((end.xy + corner.x * along + corner.y * vec2(-along.y, along.x)) / half_tile, end.z, 1.0);
}
)";

constexpr std::string_view stroke_fragment = R"(
in vec2 v_at;
flat in vec2 v_size;
flat in vec4 v_color;
out vec4 result;

void main() {
    float off_axis = length(vec2(v_at.x - clamp(v_at.x, 0.0, v_size.x), v_at.y));
    result = vec4(v_color.rgb, 1.0) * v_color.a * clamp(v_size.y + 0.5 - off_axis, 0.0, 1.0);
}
)";

/// Cuts a segment down to its part where dot(normal, p) ≥ offset, and tells whether there is one.
bool clip(Vec3& a, Vec3& b, const Vec3& normal, double offset) {
    const double above_a = dot(normal, a) - offset;
    const double above_b = dot(normal, b) - offset;
    if (above_a < 0 && above_b < 0) return false;
    if (above_a < 0 || above_b < 0) (above_a < 0 ? a : b) = a + above_a / (above_a - above_b) * (b - a);
    return true;
}

/// Cuts it to the slice and to a little more than the picture, so that a very long one loses no precision.
bool clip_to_view(Vec3& a, Vec3& b, const Stage& stage) {
    const Camera& camera = stage.frame.camera;
    const double up = 1.2 * camera.slope;
    const double side = up * camera.width / camera.height;
    return clip(a, b, {0, 0, -1}, stage.slice.nearest) && clip(a, b, {0, 0, 1}, -stage.slice.farthest) &&
           clip(a, b, {1, 0, -side}, 0) && clip(a, b, {-1, 0, -side}, 0) && clip(a, b, {0, 1, -up}, 0) &&
           clip(a, b, {0, -1, -up}, 0);
}

}  // namespace

StrokePass::StrokePass() : program_({glsl_projection, stroke_vertex}, {stroke_fragment}) {
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
    gl::feed_attributes(0, {4, 4, 4}, gl::Each::instance);
}

void StrokePass::draw(const Stage& stage, std::span<const Stroke> strokes) {
    const Camera& camera = stage.frame.camera;
    instances_.clear();
    for (const Stroke& stroke : strokes) {
        Vec3 from = staged_point(camera, stroke.from);
        Vec3 to = staged_point(camera, stroke.to);
        if (!clip_to_view(from, to, stage)) continue;
        instances_.push_back({floats_of(from, stroke.width / 2), floats_of(to), stroke.color});
    }
    if (instances_.empty()) return;
    std::stable_sort(instances_.begin(), instances_.end(),
                     [](const Instance& a, const Instance& b) { return a.from[2] + a.to[2] < b.from[2] + b.to[2]; });

    use_on_stage(program_, stage);
    program_.set("half_tile", {stage.tile.width / 2.0, stage.tile.height / 2.0});
    program_.set("pixel_size", {pixel_size(camera, 1)});
    glBindVertexArray(layout_.id());
    gl::upload<Instance>(GL_ARRAY_BUFFER, buffer_, instances_);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances_.size()));
}

}  // namespace freebody
