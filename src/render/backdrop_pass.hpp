// The sky, and the grids.
#pragma once

#include "render/stage.hpp"

namespace freebody {

class BackdropPass {
public:
    BackdropPass();

    void draw_sky(const Stage& stage) const;
    void draw_grids(const Stage& stage) const;

private:
    struct GridPrograms {
        explicit GridPrograms(std::string_view rulings);
        gl::Program sunny;
        gl::Program shaded;
    };

    void draw_open_sky(const Stage& stage) const;
    void draw_grid(const Stage& stage, const GridPlane& grid) const;

    gl::Program sky_;
    gl::Program open_sky_;
    GridPrograms even_;  ///< for a grid of one spacing
    GridPrograms graded_;
    gl::Object no_attributes_{gl::ObjectType::vertex_array};
};

}  // namespace freebody
