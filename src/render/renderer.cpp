#include "render/renderer.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string_view>
#include <vector>

#include "render/backdrop_pass.hpp"
#include "render/edges.hpp"
#include "render/overlay_pass.hpp"
#include "render/solid_pass.hpp"
#include "render/sprite_pass.hpp"
#include "render/stroke_pass.hpp"

namespace freebody {
namespace {

/// Colour and depth to draw into.
class Canvas {
public:
    explicit Canvas(int samples) {
        GLint max = 0;
        glGetIntegerv(GL_MAX_SAMPLES, &max);
        samples_ = std::min(samples, max);
    }

    void bind(int width, int height) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
        glViewport(0, 0, width, height);
        if (width == width_ && height == height_) return;
        width_ = width;
        height_ = height;
        attach(color_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    }

    void copy_to(GLuint target) const {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
        glBlitFramebuffer(0, 0, width_, height_, 0, 0, width_, height_, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, target);
    }

private:
    void attach(const gl::Object& buffer, GLenum format, GLenum attachment) const {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples_, format, width_, height_);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
    }

    gl::Object framebuffer_{gl::ObjectType::framebuffer};
    gl::Object color_{gl::ObjectType::renderbuffer};
    gl::Object depth_{gl::ObjectType::renderbuffer};
    int samples_ = 0;
    int width_ = 0;
    int height_ = 0;
};

bool draws_in_software() {
    const auto* text = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    const std::string_view name = text != nullptr ? text : "";
    const std::array words{"llvmpipe", "softpipe", "SwiftShader"};
    return std::any_of(words.begin(), words.end(),
                       [&](const char* word) { return name.find(word) != std::string_view::npos; });
}

}  // namespace

struct Renderer::Passes {
    Canvas quick{0};
    Canvas smooth{4};
    BackdropPass backdrop;
    SolidPass solids;
    StrokePass strokes;
    SpritePass sprites;
    OverlayPass overlay;
    EdgeFinder edges;
    bool software = draws_in_software();

    std::vector<Stroke> wireframe_of(const Frame& frame);
    void draw_outlines(Stage stage, const std::vector<Slice>& slices, Highlight highlight);
};

std::vector<Stroke> Renderer::Passes::wireframe_of(const Frame& frame) {
    std::vector<Stroke> wires = frame.strokes;
    const Rgba sky = mix(frame.sky_top, frame.sky_bottom, 0.5F);
    const Rgba ink = rgb(brightness(sky) > 0.45F ? 0x000000 : 0xffffff);
    for (const Solid& solid : frame.solids) {
        // A thin line needs more contrast with the sky than a lit face does.
        const float likeness = 1 - std::abs(brightness(solid.color) - brightness(sky));
        const Rgba color = mix(with_opacity(solid.color, 1), ink, std::max(0.0F, likeness - 0.5F));
        edges.add_wireframe(solid, frame.camera.pose.position, {{}, {}, color, 1.3 * frame.scale}, wires);
    }
    return wires;
}

/// An outline is a wide line along the silhouettes, kept off the things themselves by the depth buffer.
void Renderer::Passes::draw_outlines(Stage stage, const std::vector<Slice>& slices, Highlight highlight) {
    const Frame& frame = stage.frame;
    std::vector<Stroke> lines;
    std::copy_if(frame.strokes.begin(), frame.strokes.end(), std::back_inserter(lines),
                 [&](const Stroke& stroke) { return stroke.highlight == highlight; });
    std::vector<Stroke> outline = lines;
    for (const Solid& solid : frame.solids) {
        if (solid.highlight == highlight)
            edges.add_silhouette(solid, frame.camera.pose.position, {.width = 0}, outline);
    }
    if (outline.empty()) return;

    const auto draw_wider = [&](double by, const Rgba& color) {
        std::vector<Stroke> wide = outline;
        for (Stroke& stroke : wide) stroke = {stroke.from, stroke.to, color, stroke.width + 2 * by * frame.scale};
        strokes.draw(stage, wide);
    };
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    for (const Slice& slice : slices) {
        stage.slice = slice;
        glDepthMask(GL_TRUE);
        glDepthRangef(0, 0);
        solids.draw_depth_of(stage, highlight);
        glDepthMask(GL_FALSE);
        glDepthRangef(0.5F, 1);
        if (highlight == Highlight::selected) {
            draw_wider(3.1, frame.outlines.rim);
            draw_wider(2.4, frame.outlines.selected);
        } else {
            draw_wider(1.6, frame.outlines.hovered);
        }
        strokes.draw(stage, lines);
    }
    glDepthRangef(0, 1);
}

Renderer::Renderer() : passes_(std::make_unique<Passes>()) {}
Renderer::~Renderer() = default;

Finish Renderer::moving_finish() const { return passes_->software ? Finish::quick : Finish::smooth; }

void Renderer::draw(const Frame& frame, const Tile& tile, Finish finish, unsigned framebuffer) {
    Passes& passes = *passes_;
    Stage stage{frame, tile};

    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_DITHER);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glActiveTexture(GL_TEXTURE0);
    passes.solids.prepare(stage);

    Canvas& canvas = finish == Finish::smooth ? passes.smooth : passes.quick;
    canvas.bind(tile.width, tile.height);
    passes.backdrop.draw_sky(stage);
    glEnable(GL_BLEND);
    if (frame.outdoors) passes.sprites.draw_flat(stage, frame.outdoors->heavens);
    glEnable(GL_DEPTH_TEST);
    const std::vector<Slice> slices = slices_of(frame);
    const std::vector<Stroke> wires = frame.wireframe ? passes.wireframe_of(frame) : std::vector<Stroke>{};
    for (const Slice& slice : slices) {
        stage.slice = slice;
        glDepthMask(GL_TRUE);
        glClear(GL_DEPTH_BUFFER_BIT);
        glDisable(GL_BLEND);
        passes.solids.draw_opaque(stage);
        glEnable(GL_BLEND);
        passes.backdrop.draw_grids(stage);
        glDepthMask(GL_FALSE);
        passes.strokes.draw(stage, frame.wireframe ? wires : frame.strokes);
        passes.solids.draw_translucent(stage);
        if (frame.outdoors) passes.sprites.draw(stage, frame.outdoors->sprites);
    }
    glEnable(GL_BLEND);
    passes.draw_outlines(stage, slices, Highlight::hovered);
    passes.draw_outlines(stage, slices, Highlight::selected);
    glDisable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);

    canvas.copy_to(framebuffer);
    passes.overlay.draw(frame.overlay, tile);
    glDisable(GL_BLEND);
    glBindVertexArray(0);
}

}  // namespace freebody
