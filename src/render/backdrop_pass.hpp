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
    void draw_open_sky(const Stage& stage) const;
    void draw_grid(const Stage& stage, const GridPlane& grid) const;

    gl::Program sky_;
    gl::Program open_sky_;
    gl::Program sunny_grid_;
    gl::Program shaded_grid_;
    gl::Object no_attributes_{gl::ObjectType::vertex_array};
};

}  // namespace freebody
