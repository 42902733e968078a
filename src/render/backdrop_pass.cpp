#include "render/backdrop_pass.hpp"

#include <algorithm>
#include <cmath>

namespace freebody {
namespace {

constexpr std::string_view sky_vertex = R"(
uniform vec4 top, bottom;
out vec4 v_color;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    v_color = corner.y > 0.0 ? top : bottom;
    gl_Position = vec4(corner, 0.0, 1.0);
}
)";

// A mesh of 16 by 16 cells, coloured at their corners: there are far fewer of those than pixels.
constexpr int open_sky_vertices = 6 * 16 * 16;
constexpr std::string_view open_sky_vertex = R"(
uniform vec4 top, horizon, bottom, glare, tile;
uniform vec2 picture, glare_at;
out vec4 v_color;

void main() {
    int cell = gl_VertexID / 6, corner = gl_VertexID % 6;
    corner -= corner > 2 ? 2 : 0;
    vec2 share = vec2(cell % 16 + (corner & 1), cell / 16 + (corner >> 1)) / 16.0;
    vec2 pixel = share * picture;
    float down = share.y - 0.16 * (share.x - 0.5) * (share.x - 0.5);
    vec3 color = mix(mix(top.rgb, horizon.rgb, smoothstep(-0.2, 0.68, down)), bottom.rgb, smoothstep(0.5, 1.1, down));
    vec2 off = (pixel - glare_at) / picture.y;
    v_color = vec4(mix(color, glare.rgb, glare.a / (1.0 + 7.0 * dot(off, off))), 1.0);
    gl_Position = vec4(vec2(2.0, -2.0) * ((pixel - tile.xy) / tile.zw - 0.5), 0.0, 1.0);
}
)";

constexpr std::string_view sky_fragment = R"(
in vec4 v_color;
out vec4 result;
void main() { result = v_color; }
)";

// The plane is cut in nine. Only the middle piece can hold shadows, so the rest are spared the costly look-up.
constexpr std::string_view grid_vertex = R"(
uniform vec3 centre, along_x, along_z;
uniform vec2 first_cell;
uniform vec4 cuts_x, cuts_z;
uniform float first_piece, cells_per_unit;
out vec2 v_cell, v_offset;
out vec3 v_shadow;

void main() {
    int piece = (int(first_piece) + gl_InstanceID) % 9;
    v_offset = vec2(cuts_x[piece % 3 + (gl_VertexID & 1)], cuts_z[piece / 3 + (gl_VertexID >> 1)]);
    v_cell = first_cell + cells_per_unit * v_offset;
    vec3 p = centre + v_offset.x * along_x + v_offset.y * along_z;
    v_shadow = to_shadow(p);
    gl_Position = to_clip(p);
}
)";

// A line fades as its neighbours crowd it, before they can shimmer.
constexpr std::string_view grid_fragment = R"(
uniform vec4 fill, ink;
uniform vec3 strengths;
uniform float line_width, shade, fade;
in vec2 v_cell, v_offset;
in vec3 v_shadow;
out vec4 result;

float ruled(vec2 cell, vec2 pixels_per_cell) {
    vec2 pixels = abs(fract(cell - 0.5) - 0.5) * pixels_per_cell;
    vec2 cover = clamp(0.5 * line_width + 0.55 - pixels, 0.0, 1.0);
    cover *= clamp(pixels_per_cell * (0.1 / line_width) - 0.25, 0.0, 1.0);
    return max(cover.x, cover.y);
}

void main() {
    vec2 across = dFdx(v_cell), down = dFdy(v_cell);
    vec2 pixels_per_cell = inversesqrt(across * across + down * down + 1e-20);
    float line = strengths.y * ruled(v_cell, pixels_per_cell);
    if (three_rulings) {
        line = max(line, max(strengths.x * ruled(10.0 * v_cell, 0.1 * pixels_per_cell),
                             strengths.z * ruled(0.1 * v_cell, 10.0 * pixels_per_cell)));
    }
    float near = 1.0 / (1.0 + 0.9 * dot(v_offset, v_offset));
    vec4 color = mix(vec4(fill.rgb, 1.0) * fill.a, vec4(ink.rgb, 1.0), ink.a * line * near);
    color = mix(color, vec4(0.0, 0.03, 0.11, 1.0), shade * (1.0 - sunlit(v_shadow)));
    float haze = clamp(1.08 - 1.08 * fade * length(v_offset), 0.0, 1.0);
    result = color * haze * haze * (3.0 - 2.0 * haze);
}
)";

/// The power of ten, as a real number, of the spacing that would suit the camera best.
double ideal_decade(const Camera& camera) { return std::log10(1.1 * camera.slope * camera.focus); }

/// The same plane, with its origin under what the camera looks at.
Pose centred(const Pose& plane, const Camera& camera) {
    const Vec3 focus = to_local(plane, focus_point(camera));
    return plane * Pose{{focus.x, 0, focus.z}};
}

struct Bounds {
    Vec3 low;
    Vec3 high;
};

/// Where on a sunlit plane the solids' shadows can fall, in its axes and within its reach.
Bounds shadow_bounds(const Stage& stage, const Pose& plane) {
    const Vec3 sun = rotate(inverse(plane.rotation), stage.frame.lighting.sun);
    const auto cast = [&](const Vec3& v) { return (v - v.y / sun.y * sun) / stage.frame.camera.focus; };
    const double blur = 4 * stage.shadow_texel / sun.y;
    Bounds bounds{{grid_reach, 0, grid_reach}, {-grid_reach, 0, -grid_reach}};
    for (const Solid& solid : stage.frame.solids) {
        if (solid.color.a < 1 || solid.casting == Casting::none) continue;
        const Mat3 axes = to_matrix(inverse(plane.rotation) * solid.pose.rotation) * diagonal(solid.scale);
        const Mat3 spread{cast(axes.x), cast(axes.y), cast(axes.z)};
        const Vec3 centre = cast(to_local(plane, solid.pose.position));
        for (const int i : {0, 2}) {
            const double half = blur + std::abs(spread.x[i]) + std::abs(spread.y[i]) + std::abs(spread.z[i]);
            bounds.low[i] = std::max(std::min(bounds.low[i], centre[i] - half), -grid_reach);
            bounds.high[i] = std::min(std::max(bounds.high[i], centre[i] + half), grid_reach);
        }
    }
    return bounds.low.x < bounds.high.x && bounds.low.z < bounds.high.z ? bounds : Bounds{};
}

/// How dark a shadow is on the plane's upper side.
double shade_on(const Frame& frame, const GridPlane& grid, bool solid) {
    if (frame.wireframe || !is_sunlit(frame)) return 0;
    const Vec3 normal = rotate(grid.pose.rotation, {0, 1, 0});
    const double facing_sun = std::clamp(3 * dot(normal, frame.lighting.sun) - 0.1, 0.0, 1.0);
    if (solid) return 0.26 * facing_sun;
    // On upright graph paper a shadow would look like one more body.
    return normal.y > 0.5 ? 0.11 * facing_sun : 0;
}

void set_ruling(const gl::Program& program, const Camera& camera, const GridPlane& grid) {
    const Pose& plane = grid.pose;
    const double spacing = grid.spacing.value_or(grid_spacing(camera));
    const Mat3 axes = to_matrix(plane.rotation);
    program.set_vector("centre", staged_point(camera, centred(plane, camera).position));
    program.set_vector("along_x", staged_direction(camera, axes.x));
    program.set_vector("along_z", staged_direction(camera, axes.z));
    const Vec3 cell = to_local(plane, focus_point(camera)) / spacing;
    program.set("first_cell", {std::remainder(cell.x, 10), std::remainder(cell.z, 10)});
    program.set("cells_per_unit", {camera.focus / spacing});
    program.set("fade", {1 / grid_reach});
    if (grid.spacing) return program.set_vector("strengths", {0, 1, 0});

    // Each set of lines hands its strength to the next as the camera draws back, so that nothing jumps.
    const double share = ideal_decade(camera) - std::floor(ideal_decade(camera));
    const double faint = 0.45;
    program.set_vector("strengths", {faint * square(1 - share), 1 - (1 - faint) * share, 1});
}

}  // namespace

double grid_spacing(const Camera& camera) { return std::pow(10.0, std::floor(ideal_decade(camera))); }

BackdropPass::BackdropPass()
    : sky_({sky_vertex}, {sky_fragment}),
      open_sky_({open_sky_vertex}, {sky_fragment}),
      even_("const bool three_rulings = false;"),
      graded_("const bool three_rulings = true;") {}

BackdropPass::GridPrograms::GridPrograms(std::string_view rulings)
    : sunny({glsl_projection, grid_vertex}, {rulings, glsl_no_shadow, grid_fragment}),
      shaded({glsl_projection, grid_vertex}, {rulings, glsl_shadow, grid_fragment}) {}

void BackdropPass::draw_sky(const Stage& stage) const {
    const Frame& frame = stage.frame;
    const auto at_row = [&](int row) {
        return mix(frame.sky_top, frame.sky_bottom, static_cast<float>(row) / static_cast<float>(frame.camera.height));
    };
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glBindVertexArray(no_attributes_.id());
    if (frame.outdoors) return draw_open_sky(stage);
    sky_.use();
    sky_.set("top", at_row(stage.tile.y));
    sky_.set("bottom", at_row(stage.tile.y + stage.tile.height));
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void BackdropPass::draw_open_sky(const Stage& stage) const {
    const Frame& frame = stage.frame;
    const Outdoors& outdoors = *frame.outdoors;
    const Tile& tile = stage.tile;
    open_sky_.use();
    open_sky_.set("top", frame.sky_top);
    open_sky_.set("horizon", outdoors.horizon);
    open_sky_.set("bottom", frame.sky_bottom);
    open_sky_.set("glare", outdoors.glare);
    open_sky_.set("glare_at", {outdoors.glare_at.x, outdoors.glare_at.y});
    open_sky_.set("picture", {1.0 * frame.camera.width, 1.0 * frame.camera.height});
    open_sky_.set("tile", {1.0 * tile.x, 1.0 * tile.y, 1.0 * tile.width, 1.0 * tile.height});
    glDrawArrays(GL_TRIANGLES, 0, open_sky_vertices);
}

void BackdropPass::draw_grids(const Stage& stage) const {
    glBindVertexArray(no_attributes_.id());
    // A face that lies in a grid's plane wins.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0.5F, 4);
    for (const GridPlane& grid : stage.frame.grids) draw_grid(stage, grid);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void BackdropPass::draw_grid(const Stage& stage, const GridPlane& grid) const {
    const Camera& camera = stage.frame.camera;
    const bool from_above = to_local(grid.pose, camera.pose.position).y > 0;
    const float opacity = stage.frame.wireframe ? 0 : grid.fill.a;
    const bool solid = from_above && opacity == 1;
    const double shade = from_above ? shade_on(stage.frame, grid, solid) : 0;
    const Bounds shadows = shade > 0 ? shadow_bounds(stage, centred(grid.pose, camera)) : Bounds{};
    glDepthMask(solid ? GL_TRUE : GL_FALSE);
    const GridPrograms& programs = grid.spacing ? even_ : graded_;
    for (const gl::Program* program : {&programs.sunny, &programs.shaded}) {
        use_on_stage(*program, stage);
        set_ruling(*program, camera, grid);
        program->set("line_width", {stage.frame.scale});
        program->set("fill", with_opacity(grid.fill, from_above ? opacity : 0.3F * opacity));
        program->set("ink", grid.ink);
        program->set("shade", {shade});
        program->set("cuts_x", {-grid_reach, shadows.low.x, shadows.high.x, grid_reach});
        program->set("cuts_z", {-grid_reach, shadows.low.z, shadows.high.z, grid_reach});
        const bool middle = program == &programs.shaded;
        program->set("first_piece", {middle ? 4.0 : 5.0});
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, middle ? 1 : 8);
    }
}

}  // namespace freebody
