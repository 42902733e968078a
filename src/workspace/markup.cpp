#include "workspace/markup.hpp"

#include <cstdint>

#include "scene/text.hpp"

namespace freebody {

std::string escaped(std::string_view text) {
    std::u32string safe;
    for (const char32_t point : to_code_points(text)) {
        if (point == '&') {
            safe += U"&amp;";
        } else if (point == '<') {
            safe += U"&lt;";
        } else if (point == '>') {
            safe += U"&gt;";
        } else if (point == '"') {
            safe += U"&quot;";
        } else {
            const bool forbidden = (point < ' ' && point != '\n') || point == 0xFFFE || point == 0xFFFF;
            safe += forbidden ? U' ' : point;
        }
    }
    return to_utf8(safe);
}

std::string png_address(std::string_view bytes) {
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string address = "data:image/png;base64,";
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view three = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i)
            bits = bits << 8U | (i < three.size() ? static_cast<unsigned char>(three[i]) : 0U);
        for (std::size_t i = 0; i < 4; ++i) address += i <= three.size() ? letters[bits >> (18 - 6 * i) & 0x3FU] : '=';
    }
    return address;
}

}  // namespace freebody
