// What stands round the picture in a mode. Both shells lay out the same.
#pragma once

#include <string_view>
#include <vector>

namespace freebody {

struct Layout {
    /// Those of the right and bottom docks, in the order of their tabs. The mode opens on the first that is available.
    std::vector<std::string_view> panels;
    bool outliner = false;
};

}  // namespace freebody
