#include "codecs/gif_writer.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

namespace freebody {
namespace {

constexpr int unchanged = 255;  ///< the transparent color, through which the last picture shows

int collect_gif(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
    return count;
}

void check_gif(int status) {
    if (status != GIF_OK) throw std::runtime_error("cannot encode the clip as a GIF");
}

/// giflib's colors have five bits each, which would tint a white page. Each becomes the mean of its pixels.
void refine(std::array<GifColorType, 256>& palette, const std::vector<GifByteType>& indices,
            const std::array<std::vector<GifByteType>, 3>& planes) {
    std::array<std::array<std::size_t, 4>, 256> sums{};
    for (std::size_t i = 0; i < indices.size(); ++i) {
        for (std::size_t part = 0; part < 3; ++part) sums[indices[i]][part] += planes[part][i];
        ++sums[indices[i]][3];
    }
    for (std::size_t i = 0; i < palette.size(); ++i) {
        const auto mean = [&](int part) {
            return static_cast<GifByteType>(sums[i][part] / std::max<std::size_t>(sums[i][3], 1));
        };
        palette[i] = {mean(0), mean(1), mean(2)};
    }
}

}  // namespace

GifWriter::GifWriter(int width, int height)
    : width_(width), height_(height), file_(EGifOpen(&bytes_, collect_gif, nullptr)) {
    if (file_ == nullptr) check_gif(GIF_ERROR);
    constexpr std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
    EGifSetGifVersion(file_, true);
    check_gif(EGifPutScreenDesc(file_, width, height, 8, 0, nullptr));
    check_gif(EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE));
    check_gif(EGifPutExtensionBlock(file_, 11, "NETSCAPE2.0"));
    check_gif(EGifPutExtensionBlock(file_, loop_for_ever.size(), loop_for_ever.data()));
    check_gif(EGifPutExtensionTrailer(file_));
}

GifWriter::~GifWriter() {
    if (file_ != nullptr) EGifCloseFile(file_, nullptr);
}

void GifWriter::add(const std::vector<std::uint8_t>& pixels, int delay) {
    // Only what has changed is written, which keeps the file small and the rest from flickering.
    std::vector<std::size_t> changed{0};
    for (std::size_t at = 3; at < pixels.size(); at += 3) {
        if (last_.empty() || !std::equal(&pixels[at], &pixels[at] + 3, &last_[at])) changed.push_back(at);
    }
    std::array<std::vector<GifByteType>, 3> planes;
    for (const std::size_t at : changed) {
        for (std::size_t part = 0; part < 3; ++part) planes[part].push_back(pixels[at + part]);
    }
    std::array<GifColorType, 256> palette{};
    std::vector<GifByteType> indices(changed.size());
    int colors = unchanged;
    check_gif(GifQuantizeBuffer(changed.size(), 1, &colors, planes[0].data(), planes[1].data(), planes[2].data(),
                                indices.data(), palette.data()));
    refine(palette, indices, planes);
    std::vector<GifPixelType> picture(pixels.size() / 3, unchanged);
    for (std::size_t i = 0; i < changed.size(); ++i) picture[changed[i] / 3] = indices[i];

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, unchanged};
    std::array<GifByteType, 4> extension{};
    const ColorMapObject map{palette.size(), 8, false, palette.data()};
    EGifGCBToExtension(&control, extension.data());
    check_gif(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    check_gif(EGifPutImageDesc(file_, 0, 0, width_, height_, false, &map));
    check_gif(EGifPutLine(file_, picture.data(), static_cast<int>(picture.size())));
    last_ = pixels;
}

std::string GifWriter::finish() {
    check_gif(EGifCloseFile(std::exchange(file_, nullptr), nullptr));
    return std::move(bytes_);
}

}  // namespace freebody
