#include "render/open_air.hpp"

#include <algorithm>
#include <cmath>

#include "render/batches.hpp"

namespace freebody {
namespace {

// What is the same across a flat face is worked out at its corners.
constexpr std::string_view open_air_vertex = R"(
uniform vec3 sun, up, right, lean;
uniform vec4 from_above, from_below, skyline_x, skyline_y, skyline_z;
uniform float shadow_texel, time, snow, two_sided;
out vec4 v_paint;    // with its opacity
out vec4 v_ambient;  // with the share of the sun
out vec4 v_skyline;   // with the snow
out vec3 v_glow, v_shadow, v_normal, v_position, v_crest;
out vec4 v_border;

void main() {
    vec3 p = placed();
    vec3 n = facing();
    if (two_sided * dot(n, p) > 0.0) n = -n;
    vec4 q = vec4(p + 4.0 * shadow_texel * n, 1.0);
    vec3 skyline = vec3(dot(skyline_x, q), dot(skyline_y, q), dot(skyline_z, q));
    float gust = sin(2.3 * time + 55.0 * skyline.x + 34.0 * skyline.z) + sin(3.7 * time - 89.0 * skyline.z);
    p += blend_and_give.y * (0.7 + 0.25 * gust) * lean;

    vec3 paint = mix(color.rgb, second_color.rgb, pattern < 0.0 ? 1.0 : blend_and_give.x);
    if (centre.w > 0.0) paint = 0.5 + 0.5 * vec3(dot(n, right), dot(n, up), dot(n, cross(right, up)));
    float glow = max(coat.x, centre.w);
    float upward = dot(n, up);
    v_paint = vec4(paint * paint * (1.0 - glow), color.a);
    v_glow = paint * paint * glow;
    vec3 ambient = mix(from_below.rgb, from_above.rgb, 0.5 + 0.5 * upward) * (1.0 + 0.2 * dot(n, sun));
    v_ambient = vec4(ambient, max(dot(n, sun), 0.0));
    v_skyline = vec4(skyline, snow * coat.y * smoothstep(0.1, 0.65, upward));
    v_shadow = to_shadow(p + 1.6 * shadow_texel * n);
    v_normal = n;
    v_position = p;
    v_border = border;
    v_crest = second_color.rgb * second_color.rgb;
#if RIPPLES
    v_border = vec4(position, coat.z);
#endif
    gl_Position = to_clip(p);
}
)";

constexpr std::string_view open_air_fragment = R"(
uniform sampler2D skyline;
uniform vec4 sunlight;
uniform float line_width, time;
in vec4 v_paint, v_ambient, v_skyline, v_border;
in vec3 v_glow, v_shadow, v_normal, v_position, v_crest;
out vec4 result;

#if LAMPS
uniform vec4 lamp_places[LAMPS];  // with one over the square of the reach
uniform vec4 lamp_colors[LAMPS];

vec3 lamplight() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < LAMPS; ++i) {
        vec3 to_lamp = lamp_places[i].xyz - v_position;
        float squared = dot(to_lamp, to_lamp);
        float fade = max(1.0 - squared * lamp_places[i].w, 0.0);
        fade *= fade;
        sum += lamp_colors[i].rgb * (fade * fade * max(0.15 + dot(v_normal, to_lamp) * inversesqrt(squared), 0.0));
    }
    return sum;
}
#endif

void main() {
    vec3 around = textureLod(skyline, v_skyline.xz, 0.0).rgb;
    vec2 above = max(around.xy - sqrt(max(v_skyline.y, 0.0)), 0.0);
    float open = 1.0 - min(0.55 * above.x + 0.85 * above.y, 0.6) * clamp(1.0 + 20.0 * v_skyline.y, 0.0, 1.0);
    vec3 paint = v_paint.rgb;
    float opacity = v_paint.a;
#if !EDGES
    paint *= 0.86 + 0.28 * around.z;
#endif
#if SNOW
    float depth = v_skyline.w * (1.35 - 0.5 * above.x) - 0.1 - 0.8 * around.z;
    paint = mix(paint, vec3(0.74, 0.79, 0.88) + 0.14 * around.z, clamp(5.0 * depth, 0.0, 0.86));
#endif
#if RIPPLES
    vec2 at = v_border.xz + 0.035 * sin(9.0 * v_border.zx + time * vec2(1.1, 1.3));
    float wave = sin(34.0 * length(at) - 3.0 * time) + 0.6 * sin(21.0 * at.x + 1.7 * time) * sin(17.0 * at.y - time);
    float crest = v_border.w * smoothstep(0.5, 1.6, wave);
    paint = mix(paint, v_crest, crest);
    opacity += 0.25 * crest;
#endif
    vec3 light = v_ambient.rgb * open;
#if SUN
    light += sunlight.rgb * (v_ambient.w * sunlit(v_shadow) * (0.6 + 0.4 * open));
#endif
#if LAMPS
    light += lamplight();
#endif
    vec3 shade = sqrt(paint * light + v_glow);
#if EDGES
    vec4 pixels = v_border / max(fwidth(v_border), 1e-9);
    shade *= 1.0 - 0.2 * clamp(line_width + 0.3 - min(min(pixels.x, pixels.y), min(pixels.z, pixels.w)), 0.0, 1.0);
#endif
    result = vec4(shade, 1.0) * opacity;
}
)";

void set_lamps(const gl::Program& program, const Frame& frame) {
    std::vector<Floats> places;
    std::vector<Floats> colors;
    for (const Lamp& lamp : frame.outdoors->lamps) {
        places.push_back(floats_of(staged_point(frame.camera, lamp.position), square(frame.camera.focus / lamp.reach)));
        const Rgba color = linear(lamp.color);
        colors.push_back({color.r * color.a, color.g * color.a, color.b * color.a, 0});
    }
    if (places.empty()) return;
    glUniform4fv(program.location("lamp_places"), static_cast<GLsizei>(places.size()), places.front().data());
    glUniform4fv(program.location("lamp_colors"), static_cast<GLsizei>(colors.size()), colors.front().data());
}

}  // namespace

void OpenAir::prepare(const Fixtures& fixtures) {
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, texture_.id());
    if (version_ != fixtures.version()) {
        version_ = fixtures.version();
        skyline_ = skyline_of(fixtures);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, Skyline::size, Skyline::size, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     skyline_.cells.data());
        gl::filter_linearly();
    }
    glActiveTexture(GL_TEXTURE0);
}

const gl::Program& OpenAir::program_for(const Stage& stage, const Mesh& mesh, const Coat& coat) {
    const Outdoors& outdoors = *stage.frame.outdoors;
    std::string definitions;
    const auto define = [&](const char* name, std::size_t value) {
        definitions += std::string("#define ") + name + " " + std::to_string(value) + "\n";
    };
    define("SUN", is_sunlit(stage.frame) ? 1 : 0);
    define("LAMPS", outdoors.lamps.size());
    define("SNOW", outdoors.snow > 0 ? 1 : 0);
    define("RIPPLES", coat.ripples > 0 ? 1 : 0);
    define("EDGES", mesh.edged && coat.ripples == 0 ? 1 : 0);
    using Parts = std::initializer_list<std::string_view>;
    return programs_
        .try_emplace(definitions, Parts{definitions, glsl_projection, glsl_solid, open_air_vertex},
                     Parts{definitions, glsl_shadow, open_air_fragment})
        .first->second;
}

void OpenAir::set_uniforms(const gl::Program& program, const Stage& stage) const {
    const Frame& frame = stage.frame;
    const Camera& camera = frame.camera;
    use_lit(program, stage);
    glUniform1i(program.location("skyline"), 1);
    const std::array names{"skyline_x", "skyline_y", "skyline_z"};
    for (int i = 0; i < 3; ++i) {
        const double span = i == 1 ? skyline_.rise : skyline_.width;
        Vec3 axis;
        axis[i] = camera.focus / span;
        axis = staged_direction(camera, axis);
        program.set(names[i], {axis.x, axis.y, axis.z, (camera.pose.position[i] - skyline_.origin[i]) / span});
    }
    program.set_vector("lean", staged_direction(camera, frame.outdoors->lean) / camera.focus);
    // Every rate in the shaders is a whole number of tenths, so all repeat after this long.
    program.set("time", {std::fmod(frame.outdoors->time, 20 * pi)});
    program.set("snow", {frame.outdoors->snow});
    set_lamps(program, frame);
}

void OpenAir::use_for(const Stage& stage, const Mesh& mesh, const Coat& coat) {
    const gl::Program& program = program_for(stage, mesh, coat);
    if (in_use_ != &program) set_uniforms(program, stage);
    in_use_ = &program;
    program.set("two_sided", {mesh.two_sided ? 1.0 : 0.0});
}

}  // namespace freebody
