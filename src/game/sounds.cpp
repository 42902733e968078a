#include "game/sounds.hpp"

#include <algorithm>
#include <cmath>

#include "math/vec.hpp"
#include "workspace/request.hpp"

namespace freebody {
namespace {

/// It glides from one pitch to another as it dies away.
struct Note {
    double start = 0;   ///< s
    double length = 0;  ///< s
    double from = 0;    ///< Hz
    double to = 0;      ///< Hz
};

std::vector<Note> notes_of(Sound sound) {
    if (sound == Sound::launch) return {{0, 0.16, 220, 660}};
    if (sound == Sound::knock) return {{0, 0.08, 210, 120}};
    if (sound == Sound::boing) return {{0, 0.22, 130, 420}};
    if (sound == Sound::chime) return {{0, 0.12, 988, 988}, {0.07, 0.3, 1319, 1319}};
    if (sound == Sound::crash) return {{0, 0.3, 170, 50}, {0, 0.24, 233, 71}, {0.02, 0.16, 311, 95}};
    if (sound == Sound::miss) return {{0, 0.16, 330, 330}, {0.13, 0.26, 262, 247}};
    return {{0, 0.25, 523, 523}, {0.09, 0.25, 659, 659}, {0.18, 0.25, 784, 784}, {0.27, 0.55, 1047, 1047}};
}

}  // namespace

std::vector<std::int16_t> samples_of(Sound sound) {
    constexpr double loudness = 7000;
    constexpr double attack = 0.004;  // s: any quicker would click
    std::vector<std::int16_t> samples;
    for (const Note& note : notes_of(sound)) {
        const auto first = static_cast<std::size_t>(note.start * PlaySound::rate);
        const auto count = static_cast<std::size_t>(note.length * PlaySound::rate);
        samples.resize(std::max(samples.size(), first + count));
        for (std::size_t i = 0; i < count; ++i) {
            const double time = static_cast<double>(i) / PlaySound::rate;
            const double share = time / note.length;
            const double phase = 2 * pi * time * (note.from + (note.to - note.from) * share / 2);
            const double swell = std::min(time / attack, 1.0) * square(1 - share);
            samples[first + i] +=
                static_cast<std::int16_t>(loudness * swell * (std::sin(phase) + 0.25 * std::sin(2 * phase)));
        }
    }
    return samples;
}

}  // namespace freebody
