// The game's sounds, made from sine waves.
#pragma once

#include <cstdint>
#include <vector>

namespace freebody {

enum class Sound : std::uint8_t { launch, knock, boing, chime, crash, miss, win };

/// At `PlaySound::rate`.
std::vector<std::int16_t> samples_of(Sound sound);

}  // namespace freebody
