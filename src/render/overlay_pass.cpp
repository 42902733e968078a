#include "render/overlay_pass.hpp"

#include <algorithm>
#include <cmath>

#include "render/font.hpp"

namespace freebody {
namespace {

constexpr int atlas_size = 1024;
constexpr int steps_per_pixel = 4;  // of a glyph's size, and of its position along the line
constexpr double largest_glyph = 600;

constexpr std::string_view overlay_vertex = R"(
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 color;
uniform vec4 tile;
out vec2 v_texel;
out vec4 v_color;

void main() {
    v_texel = place.zw;
    v_color = vec4(color.rgb, 1.0) * color.a;
    gl_Position = vec4(vec2(2.0, -2.0) * ((place.xy - tile.xy) / tile.zw - 0.5), 0.0, 1.0);
}
)";

constexpr std::string_view overlay_fragment = R"(
uniform sampler2D atlas;
in vec2 v_texel;
in vec4 v_color;
out vec4 result;

void main() {
    float cover = texture(atlas, v_texel / vec2(textureSize(atlas, 0))).r;
    result = v_color * (v_texel.x < 0.0 ? 1.0 : cover);
}
)";

/// For each corner, the move that takes both of its sides one pixel outwards.
std::vector<Point> mitres(const std::vector<Point>& outline) {
    const std::size_t count = outline.size();
    std::vector<Point> normals(count);
    double turning = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Point side = outline[(i + 1) % count] - outline[i];
        const Point from_first = outline[i] - outline[0];
        normals[i] = (1 / std::max(length(side), 1e-9)) * Point{side.y, -side.x};
        turning += from_first.x * side.y - from_first.y * side.x;
    }
    std::vector<Point> moves(count);
    for (std::size_t i = 0; i < count; ++i) {
        const Point mean = 0.5 * (normals[i] + normals[(i + count - 1) % count]);
        moves[i] = (std::copysign(1.0, turning) / std::max(square(length(mean)), 0.1)) * mean;
    }
    return moves;
}

}  // namespace

OverlayPass::OverlayPass() : program_({overlay_vertex}, {overlay_fragment}) {
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
    gl::feed_attributes(0, {4, 4}, gl::Each::vertex);
    glBindTexture(GL_TEXTURE_2D, atlas_.id());
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_R8, atlas_size, atlas_size);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void OverlayPass::draw(const Overlay& overlay, const Tile& tile) {
    program_.use();
    program_.set("tile", {1.0 * tile.x, 1.0 * tile.y, 1.0 * tile.width, 1.0 * tile.height});
    glBindVertexArray(layout_.id());
    glBindTexture(GL_TEXTURE_2D, atlas_.id());
    for (const auto& item : overlay) std::visit([this](const auto& shape) { this->add(shape); }, item);
    flush();
}

void OverlayPass::flush() {
    if (corners_.empty()) return;
    gl::upload<Corner>(GL_ARRAY_BUFFER, buffer_, corners_);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(corners_.size()));
    corners_.clear();
}

void OverlayPass::add_corner(const Point& at, const Rgba& color, const Point& texel) {
    corners_.push_back({static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(texel.x),
                        static_cast<float>(texel.y), color});
}

void OverlayPass::add(const Patch& patch) {
    const std::vector<Point>& outline = patch.outline;
    const std::vector<Point> moves = mitres(outline);
    const auto inner = [&](std::size_t i) { add_corner(outline[i] - 0.5 * moves[i], patch.color); };
    const auto outer = [&](std::size_t i) { add_corner(outline[i] + 0.5 * moves[i], with_opacity(patch.color, 0)); };
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const std::size_t next = (i + 1) % outline.size();
        for (const std::size_t corner : {std::size_t{0}, i, next, i, next}) inner(corner);
        for (const std::size_t corner : {i, i, next}) outer(corner);
        inner(next);
    }
}

void OverlayPass::add(const Caption& caption) {
    const double size = std::min(caption.size, largest_glyph);
    for (const PlacedGlyph& placed : lay_out(caption.text, size).glyphs) {
        const double x = caption.start.x + placed.x;
        const Cell cell = cell_of(placed.glyph, static_cast<int>(std::lround(size * steps_per_pixel)),
                                  static_cast<int>((x - std::floor(x)) * steps_per_pixel));
        const Point corner = Point{std::floor(x), std::round(caption.start.y)} + cell.offset;
        const Point right{cell.size.x, 0};
        const Point down{0, cell.size.y};
        for (const Point& step : {Point{}, right, down, down, right, cell.size}) {
            add_corner(corner + step, caption.color, cell.place + step);
        }
    }
}

OverlayPass::Cell OverlayPass::cell_of(int glyph, int size, int shift) {
    const std::array key{glyph, size, shift};
    if (const auto found = cells_.find(key); found != cells_.end()) return found->second;

    const GlyphImage image = draw_glyph(glyph, 1.0 * size / steps_per_pixel, 1.0 * shift / steps_per_pixel);
    if (image.coverage.empty() || image.width > atlas_size || image.height > atlas_size) return cells_[key] = {};
    if (shelf_x_ + image.width > atlas_size) {
        shelf_y_ += shelf_height_;
        shelf_x_ = shelf_height_ = 0;
    }
    if (shelf_y_ + image.height > atlas_size) {
        flush();
        cells_.clear();
        shelf_x_ = shelf_y_ = shelf_height_ = 0;
    }
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, shelf_x_, shelf_y_, image.width, image.height, GL_RED, GL_UNSIGNED_BYTE,
                    image.coverage.data());
    const auto point = [](int x, int y) { return Point{1.0 * x, 1.0 * y}; };
    const Cell cell{point(shelf_x_, shelf_y_), point(image.left, image.top), point(image.width, image.height)};
    shelf_x_ += image.width;
    shelf_height_ = std::max(shelf_height_, image.height);
    return cells_[key] = cell;
}

}  // namespace freebody
