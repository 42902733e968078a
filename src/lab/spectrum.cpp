#include "lab/spectrum.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "math/portable.hpp"
#include "math/vec.hpp"

namespace freebody {
namespace {

struct Complex {
    double real = 0;
    double imaginary = 0;
};

/// The fast Fourier transform, in place. The size is a power of two.
void transform(std::vector<Complex>& values) {
    const std::size_t size = values.size();
    for (std::size_t i = 1, reversed = 0; i < size; ++i) {
        std::size_t bit = size / 2;
        for (; (reversed & bit) != 0; bit /= 2) reversed ^= bit;
        reversed ^= bit;
        if (i < reversed) std::swap(values[i], values[reversed]);
    }
    for (std::size_t half = 1; half < size; half *= 2) {
        for (std::size_t k = 0; k < half; ++k) {
            const double angle = pi * static_cast<double>(k) / static_cast<double>(half);
            const Complex turn{portable::cos(angle), portable::sin(angle)};
            for (std::size_t i = k; i < size; i += 2 * half) {
                const Complex a = values[i];
                const Complex b = values[i + half];
                const Complex turned{b.real * turn.real - b.imaginary * turn.imaginary,
                                     b.real * turn.imaginary + b.imaginary * turn.real};
                values[i] = {a.real + turned.real, a.imaginary + turned.imaginary};
                values[i + half] = {a.real - turned.real, a.imaginary - turned.imaginary};
            }
        }
    }
}

double usual_gap(std::span<const double> x) {
    std::vector<double> gaps(x.begin(), x.end());
    std::sort(gaps.begin(), gaps.end());
    gaps.erase(std::unique(gaps.begin(), gaps.end()), gaps.end());
    if (gaps.size() < 2) return 1;
    std::adjacent_difference(gaps.begin(), gaps.end(), gaps.begin());
    std::sort(gaps.begin() + 1, gaps.end());
    return gaps[gaps.size() / 2];
}

}  // namespace

Spectrum spectrum_of(std::span<const double> x, std::span<const double> y) {
    // The points go into bins a quarter of the usual gap wide, and three times as many empty ones follow, which puts
    // four frequencies on each peak.
    constexpr double length = 8;
    constexpr std::size_t max_bins = std::size_t{1} << 20U;
    constexpr std::size_t max_peaks = 8;
    const double gap = usual_gap(x);
    std::size_t size = 64;
    while (size < max_bins && length / static_cast<double>(size) > gap / 4) size *= 2;

    std::vector<Complex> bins(size);
    const double mean = std::accumulate(y.begin(), y.end(), 0.0) / static_cast<double>(y.size());
    for (std::size_t i = 0; i < x.size(); ++i) {
        bins[static_cast<std::size_t>(std::lround((x[i] + 1) / length * static_cast<double>(size)))].real +=
            y[i] - mean;
    }
    transform(bins);

    Spectrum spectrum{.limit = pi / gap};
    const auto power = [&](std::size_t k) { return square(bins[k].real) + square(bins[k].imaginary); };
    const auto frequency = [&](std::size_t k) { return 2 * pi * static_cast<double>(k) / length; };
    std::vector<std::size_t> peaks;
    for (std::size_t k = 1; k < size / 2 && frequency(k - 1) < spectrum.limit; ++k) {
        if (power(k) > power(k - 1) && power(k) >= power(k + 1)) peaks.push_back(k);
    }
    std::stable_sort(peaks.begin(), peaks.end(), [&](std::size_t a, std::size_t b) { return power(a) > power(b); });
    peaks.resize(std::min(peaks.size(), max_peaks));
    for (const std::size_t k : peaks) spectrum.peaks.push_back(frequency(k));
    return spectrum;
}

}  // namespace freebody
