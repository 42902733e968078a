// A graph as a student might draw it.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>

#include "math/scramble.hpp"
#include "quiz/sketches.hpp"

namespace freebody::test {

/// At 55% to 90% of the height, with its features up to 4% of the width early or late, a wobble, a tremor, and ends
/// that fall short.
inline std::string rough_sketch(const std::vector<double>& graph, std::uint64_t hand) {
    std::uint64_t draws = 1000 * hand;
    const auto between = [&](double min, double max) { return std::lerp(min, max, fraction_of(scrambled(++draws))); };
    const double height = between(55, 90);
    const double lag = between(-0.04, 0.04);
    const double phase = between(0, 2 * pi);
    const auto first = static_cast<std::size_t>(between(0, 4));
    const auto last = sketch_samples - 1 - static_cast<std::size_t>(between(0, 4));
    std::vector<double> sketch(sketch_samples, NAN);
    for (std::size_t i = first; i <= last; ++i) {
        const double share = static_cast<double>(i - first) / static_cast<double>(last - first);
        sketch[i] = std::round(height * graph_at(graph, share + lag * std::sin(pi * share)) +
                               1.5 * std::sin(23 * share + phase) + between(-1.5, 1.5));
    }
    return numbers_text(sketch);
}

}  // namespace freebody::test
