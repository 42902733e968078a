#include "render/solid_pass.hpp"

namespace freebody {
namespace {

constexpr std::string_view mask_vertex = R"(
void main() { gl_Position = to_clip(placed()); }
)";

constexpr std::string_view flat_vertex = R"(
flat out vec4 v_color;

void main() {
    v_color = color;
    gl_Position = to_clip(placed());
}
)";

constexpr std::string_view flat_fragment = R"(
flat in vec4 v_color;
out vec4 result;
void main() { result = v_color; }
)";

// Colours are squared to make them nearly linear, lit, and rooted again.
constexpr std::string_view lit_vertex = R"(
uniform float shadow_texel;
out vec3 v_normal, v_position, v_shadow;
out vec4 v_border;
flat out vec4 v_color;
flat out float v_shows_normals;

void main() {
    v_position = placed();
    v_normal = facing();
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
    : lit_({glsl_projection, glsl_solid, lit_vertex}, {glsl_shadow, lit_fragment}),
      unshadowed_({glsl_projection, glsl_solid, lit_vertex}, {glsl_no_shadow, lit_fragment}),
      flat_({glsl_projection, glsl_solid, flat_vertex}, {flat_fragment}),
      mask_({glsl_projection, glsl_solid, mask_vertex}, {"void main() {}"}) {}

void SolidPass::prepare(Stage& stage) {
    batches_.gather(stage.frame);
    fixtures_.update(stage.frame);
    if (stage.frame.outdoors) open_air_.prepare(fixtures_);
    if (is_sunlit(stage.frame)) {
        shadow_map_.draw(stage, batches_, fixtures_);
    } else {
        shadow_map_.leave(stage, fixtures_);
    }
}

Batches::Prepare SolidPass::light(const Stage& stage, const gl::Program& lit) {
    if (stage.frame.outdoors) {
        open_air_.begin();
        return [&](const Mesh& mesh, const Coat& coat) { open_air_.use_for(stage, mesh, coat); };
    }
    use_on_stage(flat_, stage);
    use_lit(lit, stage);
    return [&](const Mesh& mesh, const Coat&) {
        (mesh.shading == Shading::lit ? lit : flat_).use();
        const GLboolean paints = mesh.shading == Shading::sky ? GL_FALSE : GL_TRUE;
        glColorMask(paints, paints, paints, paints);
    };
}

void SolidPass::draw_opaque(const Stage& stage) {
    batches_.draw_opaque(light(stage, lit_));
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

/// They may fill the picture, twice over, and a shadow on them would hardly show.
void SolidPass::draw_translucent(const Stage& stage) { batches_.draw_translucent(light(stage, unshadowed_)); }

void SolidPass::draw_depth_of(const Stage& stage, Highlight highlight) {
    use_on_stage(mask_, stage);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    for (const Solid& solid : stage.frame.solids) {
        if (solid.highlight == highlight) batches_.draw_one(solid, stage.frame.camera);
    }
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

}  // namespace freebody
