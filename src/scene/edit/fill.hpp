// Many copies of a body, spread through a region.
#pragma once

#include "scene/setup.hpp"

namespace freebody {

struct Filling {
    int body = 0;
    int count = 100;
    Vec3 centre;           ///< m, of the region, in world axes
    Vec3 size;             ///< m, its edges
    bool jumbled = false;  ///< each copy is turned at random, and is off its place in the grid
};

/// Metres along the world's axes that one copy needs.
Vec3 room_for_a_copy(const Body& body, bool jumbled);

/// Adds the copies in a new group, which it gives. They stand in a grid, from the bottom up, clear of each other and of
/// every other body. Throws BadInput if they do not fit.
EntityId fill_region(Scene& scene, const Setup& setup, const Filling& filling);

}  // namespace freebody
