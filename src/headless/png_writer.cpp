#include "headless/png_writer.hpp"

#include <png.h>

#include <csetjmp>
#include <stdexcept>
#include <string>
#include <utility>

namespace freebody {
namespace {

void collect(png_struct* png, png_byte* bytes, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(bytes), count);
}

class PngWriter {
public:
    PngWriter(int width, int height, ByteSink sink);
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;
    ~PngWriter();

    /// Three bytes a pixel, from the top row down. The file is whole after the last.
    void add_row(std::span<const std::uint8_t> row);

private:
    bool encode(const std::uint8_t* row);

    png_struct* png_;
    png_info* info_;
    int width_;
    int height_;
    int rows_ = 0;
    std::string encoded_;
    ByteSink sink_;
};

PngWriter::PngWriter(int width, int height, ByteSink sink)
    : png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr)),
      info_(png_create_info_struct(png_)),
      width_(width),
      height_(height),
      sink_(std::move(sink)) {}

PngWriter::~PngWriter() { png_destroy_write_struct(&png_, &info_); }

void PngWriter::add_row(std::span<const std::uint8_t> row) {
    if (info_ == nullptr || !encode(row.data())) throw std::runtime_error("cannot encode the picture as a PNG");
    if (!encoded_.empty()) sink_(encoded_);
    encoded_.clear();
}

bool PngWriter::encode(const std::uint8_t* row) {
    if (setjmp(png_jmpbuf(png_)) != 0) return false;  // NOLINT(cert-err52-cpp): libpng reports errors only so
    if (rows_ == 0) {
        png_set_write_fn(png_, &encoded_, collect, [](png_struct* /*unused*/) {});
        png_set_IHDR(png_, info_, width_, height_, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_SUB);
        png_write_info(png_, info_);
    }
    png_write_row(png_, row);
    if (++rows_ == height_) png_write_end(png_, nullptr);
    return true;
}

}  // namespace

void write_png(OffscreenContext& offscreen, const Frame& frame, const ByteSink& sink) {
    write_png(offscreen, std::span(&frame, 1), sink);
}

void write_png(OffscreenContext& offscreen, std::span<const Frame> frames, const ByteSink& sink) {
    int height = 0;
    for (const Frame& frame : frames) height += frame.camera.height;
    PngWriter png(frames.front().camera.width, height, sink);
    for (const Frame& frame : frames)
        offscreen.render(frame, [&](std::span<const std::uint8_t> row) { png.add_row(row); });
}

}  // namespace freebody
