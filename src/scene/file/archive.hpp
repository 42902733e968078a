// Files within a file.
#pragma once

#include <string>

namespace freebody {

struct ZipMember {
    std::string name;
    std::string bytes;
};

}  // namespace freebody
