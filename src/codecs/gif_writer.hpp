// An animated GIF that loops, by giflib.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

struct GifFileType;

namespace freebody {

/// Anything here may throw std::runtime_error.
class GifWriter {
public:
    GifWriter(int width, int height);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    /// Three bytes a pixel, from the top row down. It is shown for `delay` hundredths of a second.
    void add(const std::vector<std::uint8_t>& pixels, int delay);

    /// The whole file.
    std::string finish();

private:
    int width_;
    int height_;
    std::string bytes_;
    std::vector<std::uint8_t> last_;
    GifFileType* file_;
};

}  // namespace freebody
