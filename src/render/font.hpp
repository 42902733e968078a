// The program's one typeface, Roboto Medium. Sizes are pixels to the em.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace freebody {

/// The TrueType file, built into the program.
std::span<const unsigned char> font_file();

struct PlacedGlyph {
    int glyph = 0;
    double x = 0;  ///< from the start of the line
};

struct TextLayout {
    std::vector<PlacedGlyph> glyphs;
    double width = 0;
};

/// Control characters are set as spaces, and characters that the typeface lacks as boxes.
TextLayout lay_out(std::string_view text, double size);

/// `text`, or as much of it as fits in `width` with an ellipsis.
std::string shortened(std::string_view text, double size, double width);

/// Broken at spaces into at most `max` lines that fit in `width`.
std::vector<std::string> wrapped(std::string_view text, double size, double width, std::size_t max);

struct GlyphImage {
    int left = 0;  ///< from the pen to the image's top left corner
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> coverage;
};

/// With the pen `shift` of a pixel to the right.
GlyphImage draw_glyph(int glyph, double size, double shift);

}  // namespace freebody
