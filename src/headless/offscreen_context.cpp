#include "headless/offscreen_context.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

#include "render/gl.hpp"
#include "render/renderer.hpp"

namespace freebody {
namespace {

/// An OpenGL ES 3.0 context with no surface, current while it lives.
class Context {
public:
    Context() : display_(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)) {
        const std::array<EGLint, 3> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
        if (eglInitialize(display_, nullptr, nullptr) == EGL_TRUE && eglBindAPI(EGL_OPENGL_ES_API) == EGL_TRUE) {
            context_ = eglCreateContext(display_, nullptr, nullptr, version.data());
        }
        if (context_ == nullptr || eglMakeCurrent(display_, nullptr, nullptr, context_) == EGL_FALSE) {
            throw std::runtime_error(
                "cannot draw: OpenGL ES 3.0 is not available. Mesa provides it with or without a graphics card "
                "(on Debian, install libegl-mesa0 and libgl1-mesa-dri)");
        }
    }
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context() {
        eglMakeCurrent(display_, nullptr, nullptr, nullptr);
        eglDestroyContext(display_, context_);
    }

private:
    EGLDisplay display_;
    EGLContext context_ = nullptr;
};

/// The tiles of the band of rows that starts at `top`.
std::vector<Tile> band_of(const Camera& camera, int top, int size) {
    std::vector<Tile> tiles;
    for (int left = 0; left < camera.width; left += size) {
        tiles.push_back({left, top, std::min(size, camera.width - left), std::min(size, camera.height - top)});
    }
    return tiles;
}

void check_for_errors() {
    const GLenum error = glGetError();
    if (error == GL_NO_ERROR) return;
    throw std::runtime_error(error == GL_OUT_OF_MEMORY ? "cannot draw: OpenGL ran out of memory"
                                                       : "cannot draw: OpenGL gave error " + std::to_string(error));
}

}  // namespace

struct OffscreenContext::Equipment {
    Context context;
    Renderer renderer;
    gl::Object framebuffer{gl::ObjectType::framebuffer};
    gl::Object color{gl::ObjectType::renderbuffer};
};

OffscreenContext::OffscreenContext(int tile_size) : equipment_(std::make_unique<Equipment>()), tile_size_(tile_size) {
    glBindRenderbuffer(GL_RENDERBUFFER, equipment_->color.id());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, tile_size, tile_size);
    glBindFramebuffer(GL_FRAMEBUFFER, equipment_->framebuffer.id());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, equipment_->color.id());
}

OffscreenContext::~OffscreenContext() = default;

void OffscreenContext::render(const Frame& frame, const RowSink& sink) {
    const std::size_t row_bytes = 3 * static_cast<std::size_t>(frame.camera.width);
    std::vector<std::uint8_t> band;
    std::vector<std::uint8_t> rgba;
    for (int top = 0; top < frame.camera.height; top += tile_size_) {
        for (const Tile& tile : band_of(frame.camera, top, tile_size_)) {
            const std::size_t width = tile.width;
            const std::size_t height = tile.height;
            band.resize(row_bytes * height);
            rgba.resize(4 * width * height);
            equipment_->renderer.draw(frame, tile, Finish::smooth, equipment_->framebuffer.id());
            glReadPixels(0, 0, tile.width, tile.height, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
            check_for_errors();
            for (std::size_t y = 0; y < height; ++y) {
                for (std::size_t x = 0; x < width; ++x) {
                    std::copy_n(&rgba[4 * ((height - 1 - y) * width + x)], 3, &band[y * row_bytes + 3 * (tile.x + x)]);
                }
            }
        }
        for (std::size_t start = 0; start < band.size(); start += row_bytes) sink({&band[start], row_bytes});
    }
}

void OffscreenContext::draw_and_discard(const Frame& frame) {
    Renderer& renderer = equipment_->renderer;
    for (int top = 0; top < frame.camera.height; top += tile_size_) {
        for (const Tile& tile : band_of(frame.camera, top, tile_size_)) {
            renderer.draw(frame, tile, renderer.moving_finish(), equipment_->framebuffer.id());
        }
    }
    glFinish();
    check_for_errors();
}

}  // namespace freebody
