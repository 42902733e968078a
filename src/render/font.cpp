#include "render/font.hpp"

#include <algorithm>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_truetype.h>

namespace freebody {
namespace {

const stbtt_fontinfo* font() {
    static const stbtt_fontinfo info = [] {
        stbtt_fontinfo loaded{};
        stbtt_InitFont(&loaded, font_file().data(), 0);
        return loaded;
    }();
    return &info;
}

float scale_for(double size) { return stbtt_ScaleForMappingEmToPixels(font(), static_cast<float>(size)); }

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80; }

/// Takes one character off the front of UTF-8 text.
int take_character(std::string_view& text) {
    std::size_t size = 1;
    while (size < std::min<std::size_t>(text.size(), 4) && continues_character(text[size])) ++size;
    unsigned code = static_cast<unsigned char>(text[0]);
    if (size > 1) code &= 0x7fU >> size;
    for (std::size_t i = 1; i < size; ++i) code = (code << 6U) | (static_cast<unsigned char>(text[i]) & 0x3fU);
    text.remove_prefix(size);
    return static_cast<int>(code);
}

/// The most bytes at the front of `text`, in whole characters, that fit in `width`.
std::size_t fitting_bytes(std::string_view text, double size, double width) {
    std::string_view rest = text;
    while (!rest.empty()) {
        const std::size_t taken = text.size() - rest.size();
        take_character(rest);
        width -= lay_out(text.substr(taken, text.size() - rest.size() - taken), size).width;
        if (width < -1e-6) return taken;
    }
    return text.size();
}

}  // namespace

TextLayout lay_out(std::string_view text, double size) {
    const double scale = scale_for(size);
    TextLayout layout;
    while (!text.empty()) {
        const int glyph = stbtt_FindGlyphIndex(font(), std::max<int>(take_character(text), ' '));
        int advance = 0;
        stbtt_GetGlyphHMetrics(font(), glyph, &advance, nullptr);
        layout.glyphs.push_back({glyph, layout.width});
        layout.width += scale * advance;
    }
    return layout;
}

std::string shortened(std::string_view text, double size, double width) {
    if (fitting_bytes(text, size, width) == text.size()) return std::string(text);
    return std::string(text.substr(0, fitting_bytes(text, size, width - lay_out("…", size).width))) + "…";
}

std::vector<std::string> wrapped(std::string_view text, double size, double width, std::size_t max) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t fits = fitting_bytes(text, size, width);
        if (fits == text.size() || fits == 0 || lines.size() + 1 >= max) {
            lines.push_back(shortened(text, size, width));
            break;
        }
        const std::size_t space = text.rfind(' ', fits);
        const bool at_space = space != std::string_view::npos;
        lines.emplace_back(text.substr(0, at_space ? space : fits));
        text.remove_prefix(at_space ? space + 1 : fits);
    }
    return lines;
}

GlyphImage draw_glyph(int glyph, double size, double shift) {
    const float scale = scale_for(size);
    const auto offset = static_cast<float>(shift);
    GlyphImage image;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(font(), glyph, scale, scale, offset, 0, &image.left, &image.top, &right, &bottom);
    image.width = right - image.left;
    image.height = bottom - image.top;
    image.coverage.resize(static_cast<std::size_t>(image.width) * image.height);
    stbtt_MakeGlyphBitmapSubpixel(font(), image.coverage.data(), image.width, image.height, image.width, scale, scale,
                                  offset, 0, glyph);
    return image;
}

}  // namespace freebody
