// The overlay: patches with feathered edges, and glyphs from an atlas that fills as they are needed.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "render/gl.hpp"
#include "render/renderer.hpp"

namespace freebody {

class OverlayPass {
public:
    OverlayPass();

    void draw(const Overlay& overlay, const Tile& tile);

private:
    struct Corner {
        float x = 0;  ///< pixels
        float y = 0;
        float u = 0;  ///< texels; negative for plain colour
        float v = 0;
        Rgba color;
    };

    struct Cell {
        Point place;   ///< in the atlas
        Point offset;  ///< from the pen
        Point size;
    };

    void add(const Patch& patch);
    void add(const Caption& caption);
    void add_corner(const Point& at, const Rgba& color, const Point& texel = {-1, -1});
    Cell cell_of(int glyph, int size, int shift);
    void flush();

    gl::Program program_;
    gl::Object layout_{gl::ObjectType::vertex_array};
    gl::Object buffer_{gl::ObjectType::buffer};
    gl::Object atlas_{gl::ObjectType::texture};
    std::map<std::array<int, 3>, Cell> cells_;
    int shelf_x_ = 0;
    int shelf_y_ = 0;
    int shelf_height_ = 0;
    std::vector<Corner> corners_;
};

}  // namespace freebody
