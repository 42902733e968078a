// Apparatus that is added in one step, at classroom size and with the textbook's assumptions.
#pragma once

#include <span>
#include <string_view>

namespace freebody {

struct Assembly {
    std::string_view id;
    std::string_view label;
    std::string_view help;
    std::string_view scene;  ///< one group that holds all the rest, standing on y = 0
    bool grounded = true;    ///< as the first thing in a scene, it brings a ground
};

std::span<const Assembly> all_assemblies();

}  // namespace freebody
