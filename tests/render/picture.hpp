// A drawn frame whose pixels can be asked about.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "headless/offscreen_context.hpp"

namespace freebody::test {

inline constexpr Rgba red = rgb(0xff0000);
inline constexpr Rgba blue = rgb(0x0000ff);
inline constexpr Rgba white = rgb(0xffffff);
inline constexpr Rgba black = rgb(0x000000);

struct Pixel {
    int r = 0;
    int g = 0;
    int b = 0;
    bool operator==(const Pixel&) const = default;
};

inline bool is_red(const Pixel& p) { return p.r > p.g + 60 && p.r > p.b + 60; }
inline bool is_blue(const Pixel& p) { return p.b > p.r + 60 && p.b > p.g + 40; }

struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> bytes;

    Pixel at(int x, int y) const {
        const std::size_t i = 3 * (static_cast<std::size_t>(y) * width + x);
        return {bytes.at(i), bytes.at(i + 1), bytes.at(i + 2)};
    }
    Pixel at(const Point& point) const { return at(static_cast<int>(point.x), static_cast<int>(point.y)); }

    int count(const std::function<bool(const Pixel&)>& wanted) const {
        int found = 0;
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) found += wanted(at(x, y)) ? 1 : 0;
        }
        return found;
    }
};

inline Picture picture_of(const Frame& frame, OffscreenContext& offscreen) {
    Picture picture{frame.camera.width, frame.camera.height};
    offscreen.render(frame, [&](std::span<const std::uint8_t> row) {
        picture.bytes.insert(picture.bytes.end(), row.begin(), row.end());
    });
    return picture;
}

inline Picture picture_of(const Frame& frame, int tile_size = 2048) {
    OffscreenContext offscreen(tile_size);
    return picture_of(frame, offscreen);
}

/// The share of bytes that differ by more than `tolerance`.
inline double difference(const Picture& a, const Picture& b, int tolerance) {
    int different = 0;
    for (std::size_t i = 0; i < a.bytes.size(); ++i)
        different += std::abs(a.bytes[i] - b.bytes.at(i)) > tolerance ? 1 : 0;
    return different / static_cast<double>(a.bytes.size());
}

}  // namespace freebody::test
