// Encodes a PNG row by row, so that a picture never has to fit in memory.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "headless/offscreen_context.hpp"

namespace freebody {

using ByteSink = std::function<void(std::string_view)>;

/// Develops the frame, and hands the file's bytes to `sink`, which may throw.
void write_png(OffscreenContext& offscreen, const Frame& frame, const ByteSink& sink);

/// The same for frames of one width, each under the last.
void write_png(OffscreenContext& offscreen, std::span<const Frame> frames, const ByteSink& sink);

}  // namespace freebody
