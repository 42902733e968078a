#include "drawing/yardstick.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <vector>

namespace freebody {
namespace {

constexpr int columns = 250;
constexpr int rows = 200;  // of two triangles each
constexpr int shadow_size = 1024;

// Hills over the square from −1 to 1, seen from above at a slant, and lit from the left.
constexpr std::string_view views = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
vec3 from_sun() { return vec3(0.8 * position.x + 0.6 * position.y, position.z, 0.3 * position.x - 0.4 * position.y); }
vec4 from_eye() { return vec4(position.x, 0.9 * position.y - position.z, -0.5 * position.z, 1.0 - 0.15 * position.z); }
)";

constexpr std::string_view caster_vertex = "void main() { gl_Position = vec4(from_sun(), 1.0); }";

constexpr std::string_view lit_vertex = R"(
out vec3 v_normal, v_shadow;
void main() {
    v_normal = normal;
    v_shadow = 0.5 * from_sun() + vec3(0.5, 0.5, 0.498);
    gl_Position = from_eye();
}
)";

constexpr std::string_view lit_fragment = R"(
uniform highp sampler2DShadow shadow_map;
in vec3 v_normal, v_shadow;
out vec4 result;
void main() {
    float sun = max(dot(normalize(v_normal), vec3(-0.6, 0.8, 0.0)), 0.0) * texture(shadow_map, v_shadow);
    result = vec4(vec3(0.4, 0.7, 0.3) * (0.3 + 0.7 * sun), 1.0);
}
)";

using Corner = std::array<float, 6>;

std::vector<Corner> hills() {
    std::vector<Corner> corners;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const float x = 2.0F * static_cast<float>(column) / columns - 1;
            const float z = 2.0F * static_cast<float>(row) / rows - 1;
            corners.push_back({x, 0.1F * std::sin(15 * x) * std::sin(9 * z), z,
                               -1.5F * std::cos(15 * x) * std::sin(9 * z), 1,
                               -0.9F * std::sin(15 * x) * std::cos(9 * z)});
        }
    }
    return corners;
}

std::vector<std::uint32_t> triangles() {
    constexpr std::uint32_t across = columns + 1;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t cell = 0; cell < columns * rows; ++cell) {
        const std::uint32_t at = cell + cell / columns;
        indices.insert(indices.end(), {at, at + across, at + 1, at + 1, at + across, at + across + 1});
    }
    return indices;
}

void draw_into(const gl::Object& target, int width, int height, const gl::Program& program) {
    glBindFramebuffer(GL_FRAMEBUFFER, target.id());
    glViewport(0, 0, width, height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    program.use();
    glDrawElements(GL_TRIANGLES, 6 * columns * rows, GL_UNSIGNED_INT, nullptr);
}

}  // namespace

Yardstick::Yardstick(int width, int height)
    : width_(width),
      height_(height),
      caster_({views, caster_vertex}, {"void main() {}"}),
      lit_({views, lit_vertex}, {lit_fragment}) {
    glBindVertexArray(layout_.id());
    gl::upload<Corner>(GL_ARRAY_BUFFER, vertices_, hills(), GL_STATIC_DRAW);
    gl::feed_attributes(0, {3, 3}, gl::Each::vertex);
    gl::upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices_, triangles(), GL_STATIC_DRAW);

    glBindTexture(GL_TEXTURE_2D, shadow_map_.id());
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_DEPTH_COMPONENT24, shadow_size, shadow_size);
    gl::filter_linearly();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target_.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_.id(), 0);

    glBindFramebuffer(GL_FRAMEBUFFER, target_.id());
    const auto attach = [&](const gl::Object& buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
        glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
    };
    attach(color_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

void Yardstick::draw() const {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glClearColor(0, 0, 0, 0);
    glBindVertexArray(layout_.id());
    glBindTexture(GL_TEXTURE_2D, 0);
    glFrontFace(GL_CW);  // the sun's view is mirrored
    draw_into(shadow_target_, shadow_size, shadow_size, caster_);
    glFrontFace(GL_CCW);
    glBindTexture(GL_TEXTURE_2D, shadow_map_.id());
    draw_into(target_, width_, height_, lit_);
    glDisable(GL_CULL_FACE);
    glFinish();
}

double Yardstick::share_covered() const {
    std::vector<std::array<std::uint8_t, 4>> pixels(static_cast<std::size_t>(width_) * height_);
    glBindFramebuffer(GL_FRAMEBUFFER, target_.id());
    glReadPixels(0, 0, width_, height_, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    double covered = 0;
    for (const auto& pixel : pixels) covered += pixel[3] > 0 ? 1 : 0;
    return covered / static_cast<double>(pixels.size());
}

}  // namespace freebody
