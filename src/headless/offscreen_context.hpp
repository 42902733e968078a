// Turns frames into pixels with no display and no need of a graphics card.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "render/frame.hpp"

namespace freebody {

/// Takes a picture's rows from the top down, three bytes a pixel.
using RowSink = std::function<void(std::span<const std::uint8_t>)>;

/// A thread may have one at a time.
class OffscreenContext {
public:
    /// Pictures are drawn in tiles of at most `tile_size` pixels a side, so memory does not grow with their height.
    /// Throws std::runtime_error, saying what to install, if there is no OpenGL.
    explicit OffscreenContext(int tile_size = 2048);
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;
    ~OffscreenContext();

    /// The picture as the window shows it at rest.
    void render(const Frame& frame, const RowSink& sink);

    /// Draws as the window does in motion, waits until the pixels are done, and drops them.
    void draw_and_discard(const Frame& frame);

private:
    struct Equipment;
    std::unique_ptr<Equipment> equipment_;
    int tile_size_;
};

}  // namespace freebody
