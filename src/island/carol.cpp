#include "island/carol.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "math/vec.hpp"
#include "workspace/request.hpp"

namespace freebody {
namespace {

constexpr double quaver = 0.46;  ///< s; a bar has six

struct Tone {
    int pitch = 0;  ///< as MIDI counts: 60 is middle C
    double quavers = 1;
};

/// Two bars to a line.
// clang-format off
constexpr std::array<Tone, 46> melody{{
    {67, 1.5}, {69, 0.5}, {67, 1}, {64, 3}, {67, 1.5}, {69, 0.5}, {67, 1}, {64, 3},
    {74, 2}, {74, 1}, {71, 3}, {72, 2}, {72, 1}, {67, 3},
    {69, 2}, {69, 1}, {72, 1.5}, {71, 0.5}, {69, 1}, {67, 1.5}, {69, 0.5}, {67, 1}, {64, 3},
    {69, 2}, {69, 1}, {72, 1.5}, {71, 0.5}, {69, 1}, {67, 1.5}, {69, 0.5}, {67, 1}, {64, 3},
    {74, 2}, {74, 1}, {77, 1.5}, {74, 0.5}, {71, 1}, {72, 3}, {76, 3},
    {72, 1}, {67, 1}, {64, 1}, {67, 1.5}, {65, 0.5}, {62, 1}, {60, 6},
}};
// clang-format on

/// Broken into three quavers, which fill half a bar.
using Chord = std::array<int, 3>;
constexpr Chord c_major{48, 55, 64};
constexpr Chord f_major{53, 60, 65};
constexpr Chord g_seventh{43, 53, 62};
constexpr Chord a_minor{45, 52, 60};
constexpr Chord c_over_g{43, 55, 64};
constexpr std::array harmony{c_major,   c_major,   c_major, a_minor, g_seventh, g_seventh, c_major, c_major,
                             f_major,   f_major,   c_major, c_major, f_major,   f_major,   c_major, a_minor,
                             g_seventh, g_seventh, c_major, a_minor, c_over_g,  g_seventh, c_major, c_major};

/// A struck tine: each overtone is weaker than the last, and dies sooner. What rings past the end comes round again.
void strike(std::vector<double>& sound, double start, int pitch, double loudness, double ringing) {
    constexpr double rate = PlaySound::rate;
    constexpr double attack = 0.005 * rate;  // samples: any quicker would click
    const double frequency = 440 * std::exp2((pitch - 69) / 12.0);
    const auto first = static_cast<std::size_t>(start * rate);
    for (const double overtone : {1.0, 2.0, 4.0}) {
        const double decay = ringing * rate / overtone;  // samples
        // A point that spirals in, which is far quicker than a sine for each sample.
        const double turn = 2 * pi * overtone * frequency / rate;
        const double step_x = std::exp(-1 / decay) * std::cos(turn);
        const double step_y = std::exp(-1 / decay) * std::sin(turn);
        double x = loudness / square(overtone);
        double y = 0;
        const auto count = static_cast<std::size_t>(6 * decay);
        for (std::size_t i = 0, at = first; i < count; ++i, at = at + 1 < sound.size() ? at + 1 : 0) {
            sound[at] += std::min(static_cast<double>(i) / attack, 1.0) * y;
            const double turned = x * step_x - y * step_y;
            y = x * step_y + y * step_x;
            x = turned;
        }
    }
}

}  // namespace

std::vector<std::int16_t> carol() {
    std::vector<double> sound(static_cast<std::size_t>(3 * harmony.size() * quaver * PlaySound::rate));
    double time = 0;
    for (const Tone& tone : melody) {
        strike(sound, time, tone.pitch + 12, 5200, 0.4 + 0.15 * tone.quavers);
        time += tone.quavers * quaver;
    }
    time = 0;
    for (const Chord& chord : harmony) {
        for (const int pitch : chord) {
            strike(sound, time, pitch, pitch == chord[0] ? 3000 : 1800, 0.6);
            time += quaver;
        }
    }
    std::vector<std::int16_t> samples(sound.size());
    std::transform(sound.begin(), sound.end(), samples.begin(), [](double x) { return static_cast<std::int16_t>(x); });
    return samples;
}

}  // namespace freebody
