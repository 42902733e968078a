#include "render/shadow_map.hpp"

#include <algorithm>
#include <cmath>

namespace freebody {
namespace {

constexpr std::string_view caster_vertex = R"(
void main() { gl_Position = vec4(2.0 * to_shadow(placed()) - 1.0, 1.0); }
)";

constexpr double depth_in_widths = 16;
constexpr std::array whole_map{0, 0, shadow_map_size, shadow_map_size};

}  // namespace

ShadowMap::Depths::Depths() {
    glBindTexture(GL_TEXTURE_2D, texture.id());
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_DEPTH_COMPONENT32F, shadow_map_size, shadow_map_size);
    gl::filter_linearly();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindTexture(GL_TEXTURE_2D, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture.id(), 0);
    const GLenum none = GL_NONE;
    glDrawBuffers(1, &none);
    glReadBuffer(none);
}

ShadowMap::ShadowMap() : caster_({glsl_projection, glsl_solid, caster_vertex}, {"void main() {}"}), stale_(whole_map) {}

/// At what the camera looks at; or, outdoors, at all that is fixed, if that takes less room.
ShadowMap::Aim ShadowMap::aim_for(const Frame& frame, const Fixtures& fixtures) {
    const Camera& camera = frame.camera;
    const double widest = std::max(1.0, static_cast<double>(camera.width) / camera.height);
    double width = 3.4 * camera.slope * widest * camera.focus;
    Vec3 centre = focus_point(camera);
    const double fixed_width = length(fixtures.high() - fixtures.low());
    if (frame.outdoors && frame.grids.empty() && fixed_width > 0.25 * width && fixed_width < width) {
        width = fixed_width;
        centre = (fixtures.low() + fixtures.high()) / 2;
    }
    const Vec3 away = -frame.lighting.sun;
    const Vec3 right = perpendicular(away);
    Aim aim{{right, cross(right, away), away}, {}, width};
    // Moving the map only by whole texels keeps the shadows' edges from crawling as the camera pans.
    const double texel = width / shadow_map_size;
    for (int i = 0; i < 3; ++i) aim.centre[i] = texel * std::round(dot(aim.axes[i], centre) / texel);
    return aim;
}

void ShadowMap::tell(Stage& stage, const Aim& aim) {
    const Camera& camera = stage.frame.camera;
    stage.shadow_texel = aim.width / shadow_map_size / camera.focus;
    for (int i = 0; i < 3; ++i) {
        const double span = i < 2 ? aim.width : depth_in_widths * aim.width;
        const Vec3 axis = camera.focus / span * staged_direction(camera, aim.axes[i]);
        const double at_camera = (dot(aim.axes[i], camera.pose.position) - aim.centre[i]) / span;
        stage.to_shadow[i] = {axis.x, axis.y, axis.z, 0.5 + at_camera};
    }
}

ShadowMap::Window ShadowMap::window_of_moving(const Frame& frame, const Aim& aim) {
    Window window{shadow_map_size, shadow_map_size, 0, 0};
    const auto texels = [&](double metres) {
        return static_cast<int>(std::clamp(0.5 + metres / aim.width, 0.0, 1.0) * shadow_map_size);
    };
    for (const Solid& solid : frame.solids) {
        if (solid.casting != Casting::moving || solid.color.a < 1) continue;
        const double radius = length(solid.scale) + 2 * aim.width / shadow_map_size;
        for (int i = 0; i < 2; ++i) {
            const double at = dot(aim.axes[i], solid.pose.position) - aim.centre[i];
            window[i] = std::min(window[i], texels(at - radius));
            window[i + 2] = std::max(window[i + 2], texels(at + radius));
        }
    }
    return window;
}

bool ShadowMap::is_kept(const Aim& aim, const Fixtures& fixtures) const {
    return aim_ && aim_->axes.z == aim.axes.z && aim_->centre == aim.centre && aim_->width == aim.width &&
           version_ == fixtures.version();
}

void ShadowMap::restore(const Window& window, const Fixtures& fixtures) {
    glBindFramebuffer(GL_FRAMEBUFFER, live_.framebuffer.id());
    const auto [left, bottom, right, top] = window;
    if (left >= right || bottom >= top) return;
    if (fixtures.solids().empty()) return glClear(GL_DEPTH_BUFFER_BIT);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, fixed_->framebuffer.id());
    glBlitFramebuffer(left, bottom, right, top, left, bottom, right, top, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

void ShadowMap::leave(Stage& stage, const Fixtures& fixtures) const {
    tell(stage, aim_for(stage.frame, fixtures));
    glBindTexture(GL_TEXTURE_2D, live_.texture.id());
}

void ShadowMap::draw(Stage& stage, const Batches& batches, const Fixtures& fixtures) {
    const Aim aim = aim_for(stage.frame, fixtures);
    tell(stage, aim);
    if (!fixtures.solids().empty() && !fixed_) fixed_.emplace();
    glBindTexture(GL_TEXTURE_2D, 0);
    glViewport(0, 0, shadow_map_size, shadow_map_size);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    use_on_stage(caster_, stage);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5F, 8);
    if (!is_kept(aim, fixtures)) {
        aim_ = aim;
        version_ = fixtures.version();
        stale_ = whole_map;
        if (!fixtures.solids().empty()) {
            glBindFramebuffer(GL_FRAMEBUFFER, fixed_->framebuffer.id());
            glClear(GL_DEPTH_BUFFER_BIT);
            batches.draw_casters(Casting::fixed);
        }
    }
    restore(stale_, fixtures);
    batches.draw_casters(Casting::moving);
    stale_ = window_of_moving(stage.frame, aim);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glBindTexture(GL_TEXTURE_2D, live_.texture.id());
}

}  // namespace freebody
