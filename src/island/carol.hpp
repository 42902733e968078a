// The holidays' music: Gruber's “Silent Night” of 1818, arranged for a music box.
#pragma once

#include <cstdint>
#include <vector>

namespace freebody {

/// At PlaySound's rate. Its end leads into its beginning.
std::vector<std::int16_t> carol();

}  // namespace freebody
