#include "render/solid_pass.hpp"

#include <algorithm>

namespace freebody {
namespace {

constexpr std::string_view attributes = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 border;
layout(location = 3) in float pattern;
layout(location = 4) in vec4 axis_x;
layout(location = 5) in vec4 axis_y;
layout(location = 6) in vec4 axis_z;
layout(location = 7) in vec4 centre;
layout(location = 8) in vec4 color;
layout(location = 9) in vec4 second_color;

mat3 axes() { return mat3(axis_x.xyz, axis_y.xyz, axis_z.xyz); }
vec3 scale() { return vec3(axis_x.w, axis_y.w, axis_z.w); }
vec3 placed() { return centre.xyz + axes() * (scale() * position); }
)";

constexpr std::string_view caster_vertex = R"(
void main() { gl_Position = vec4(2.0 * to_shadow(placed()) - 1.0, 1.0); }
)";

constexpr std::string_view mask_vertex = R"(
void main() { gl_Position = to_clip(placed()); }
)";

// Colours are squared to make them nearly linear, lit, and rooted again.
constexpr std::string_view lit_vertex = R"(
uniform float shadow_texel;
out vec3 v_normal, v_position, v_shadow;
out vec4 v_border;
flat out vec4 v_color;
flat out float v_shows_normals;

void main() {
    vec3 size = scale();
    v_position = placed();
    v_normal = normalize(axes() * (normal * (min(size.x, min(size.y, size.z)) / size)));
    v_shadow = to_shadow(v_position + 1.6 * shadow_texel * v_normal);
    v_border = border;
    v_shows_normals = centre.w;
    vec3 paint = pattern < 0.0 ? second_color.rgb : color.rgb;
    v_color = vec4(paint * paint, color.a);
    gl_Position = to_clip(v_position);
}
)";

constexpr std::string_view lit_fragment = R"(
uniform vec3 sun, right, up;
uniform vec4 sunlight, from_above, from_below;
uniform float line_width;
in vec3 v_normal, v_position, v_shadow;
in vec4 v_border;
flat in vec4 v_color;
flat in float v_shows_normals;
out vec4 result;

void main() {
    vec3 normal = normalize(gl_FrontFacing ? v_normal : -v_normal);
    vec3 to_eye = -normalize(v_position);
    float direct = max(dot(normal, sun), 0.0) * sunlit(v_shadow);
    vec3 ambient = mix(from_below.rgb, from_above.rgb, 0.5 + 0.5 * dot(normal, up));
    ambient *= 0.8 + 0.3 * abs(dot(normal, to_eye));
    float gloss = max(dot(normal, normalize(sun + to_eye)), 0.0);
    gloss *= gloss; gloss *= gloss; gloss *= gloss; gloss *= gloss; gloss *= gloss; gloss *= gloss;
    vec3 light = v_color.rgb * ambient + direct * sunlight.rgb * (v_color.rgb + 0.2 * gloss);

    vec4 pixels = v_border / max(fwidth(v_border), 1e-9);
    float edge = clamp(line_width + 0.3 - min(min(pixels.x, pixels.y), min(pixels.z, pixels.w)), 0.0, 1.0);
    float opacity = mix(v_color.a, min(1.0, 2.0 * v_color.a), edge);
    vec3 compass = 0.5 + 0.5 * vec3(dot(normal, right), dot(normal, up), dot(normal, cross(right, up)));
    result = vec4(mix(sqrt(light), compass, v_shows_normals) * (1.0 - 0.2 * edge), 1.0) * opacity;
}
)";

}  // namespace

SolidPass::SolidPass()
    : lit_({glsl_projection, attributes, lit_vertex}, {glsl_shadow, lit_fragment}),
      caster_({glsl_projection, attributes, caster_vertex}, {"void main() {}"}),
      mask_({glsl_projection, attributes, mask_vertex}, {"void main() {}"}) {
    glBindTexture(GL_TEXTURE_2D, shadow_map_.id());
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_DEPTH_COMPONENT32F, shadow_map_size, shadow_map_size);
    gl::filter_linearly();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_.id(), 0);
    const GLenum none = GL_NONE;
    glDrawBuffers(1, &none);
    glReadBuffer(none);
}

SolidPass::Batch& SolidPass::batch_of(const SharedMesh& mesh) {
    const auto [place, added] = batches_.try_emplace(mesh);
    Batch& batch = place->second;
    if (!added) return batch;
    glBindVertexArray(batch.layout.id());
    gl::upload<Vertex>(GL_ARRAY_BUFFER, batch.vertices, mesh->vertices, GL_STATIC_DRAW);
    gl::feed_attributes(0, {3, 3, 4, 1}, gl::Each::vertex);
    gl::upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, batch.indices, mesh->indices, GL_STATIC_DRAW);
    batch.index_count = static_cast<GLsizei>(mesh->indices.size());
    batch.two_sided = mesh->two_sided;
    glBindBuffer(GL_ARRAY_BUFFER, batch.instances.id());
    gl::feed_attributes(4, {4, 4, 4, 4, 4, 4}, gl::Each::instance);
    return batch;
}

SolidPass::Instance SolidPass::instance_of(const Solid& solid, const Camera& camera) {
    const Mat3 axes = to_matrix(inverse(camera.pose.rotation) * solid.pose.rotation);
    const Vec3 scale = solid.scale / camera.focus;
    return {{floats_of(axes.x, scale.x), floats_of(axes.y, scale.y), floats_of(axes.z, scale.z)},
            floats_of(staged_point(camera, solid.pose.position), solid.shows_normals ? 1 : 0),
            solid.color,
            solid.second_color.value_or(solid.color)};
}

void SolidPass::gather(const Frame& frame) {
    for (Batch* batch : in_use_) batch->opaque.clear();
    in_use_.clear();
    translucent_.clear();
    std::erase_if(batches_, [](const auto& entry) { return entry.first.use_count() == 1; });

    if (frame.wireframe) return;
    for (const Solid& solid : frame.solids) {
        const Instance instance = instance_of(solid, frame.camera);
        Batch& batch = batch_of(solid.mesh);
        if (solid.color.a < 1) {
            translucent_.emplace_back(&batch, instance);
            continue;
        }
        if (batch.opaque.empty()) in_use_.push_back(&batch);
        batch.opaque.push_back(instance);
    }
    std::stable_sort(translucent_.begin(), translucent_.end(),
                     [](const auto& a, const auto& b) { return a.second.position[2] < b.second.position[2]; });
}

void SolidPass::draw(const Batch& batch, std::span<const Instance> instances) {
    glBindVertexArray(batch.layout.id());
    gl::upload(GL_ARRAY_BUFFER, batch.instances, instances);
    glDrawElementsInstanced(GL_TRIANGLES, batch.index_count, GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(instances.size()));
}

void SolidPass::draw_batches() {
    for (const Batch* batch : in_use_) {
        (batch->two_sided ? glDisable : glEnable)(GL_CULL_FACE);
        draw(*batch, batch->opaque);
    }
    glDisable(GL_CULL_FACE);
}

void SolidPass::prepare(const Stage& stage) {
    gather(stage.frame);
    glBindTexture(GL_TEXTURE_2D, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_.id());
    glViewport(0, 0, shadow_map_size, shadow_map_size);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    use_on_stage(caster_, stage);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5F, 8);
    draw_batches();
    glDisable(GL_POLYGON_OFFSET_FILL);
    glBindTexture(GL_TEXTURE_2D, shadow_map_.id());
}

void SolidPass::light(const Stage& stage) const {
    const Frame& frame = stage.frame;
    use_on_stage(lit_, stage);
    const Vec3 sun = staged_direction(frame.camera, frame.lighting.sun);
    const Vec3 up = staged_direction(frame.camera, {0, 1, 0});
    const Vec3 right = staged_direction(frame.camera, {1, 0, 0});
    const auto linear = [](const Rgba& c) { return Rgba{c.r * c.r, c.g * c.g, c.b * c.b}; };
    lit_.set("sun", {sun.x, sun.y, sun.z});
    lit_.set("right", {right.x, right.y, right.z});
    lit_.set("up", {up.x, up.y, up.z});
    lit_.set("sunlight", linear(frame.lighting.sunlight));
    lit_.set("from_above", linear(frame.lighting.from_above));
    lit_.set("from_below", linear(frame.lighting.from_below));
    lit_.set("line_width", {frame.scale});
    lit_.set("shadow_texel", {stage.shadow_texel});
}

void SolidPass::draw_opaque(const Stage& stage) {
    light(stage);
    draw_batches();
}

void SolidPass::draw_translucent(const Stage& stage) {
    if (translucent_.empty()) return;
    light(stage);
    glEnable(GL_CULL_FACE);
    for (const auto& [batch, instance] : translucent_) {
        for (const GLenum hidden : {GL_FRONT, GL_BACK}) {
            glCullFace(hidden);
            draw(*batch, {&instance, 1});
        }
    }
    glDisable(GL_CULL_FACE);
}

void SolidPass::draw_depth_of(const Stage& stage, Highlight highlight) {
    use_on_stage(mask_, stage);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    for (const Solid& solid : stage.frame.solids) {
        if (solid.highlight != highlight) continue;
        const Instance instance = instance_of(solid, stage.frame.camera);
        draw(batch_of(solid.mesh), {&instance, 1});
    }
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

}  // namespace freebody
