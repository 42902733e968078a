#include "scene/text.hpp"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "scene/problem.hpp"
#include "scene/unicode.hpp"

namespace freebody {
namespace {

void append_utf8(std::string& out, char32_t point) {
    std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
    std::size_t size = 0;
    U8_APPEND_UNSAFE(bytes, size, point);
    out.append(bytes.begin(), bytes.begin() + size);
}

/// A tenth of random bytes are unprintable in any encoding. A serial monitor's log may start with a few.
bool is_binary(std::string_view text) {
    constexpr std::size_t looked_at = 4096;
    const std::u32string points = to_code_points(text.substr(0, looked_at));
    const auto unprintable = std::count_if(points.begin(), points.end(), [](char32_t point) {
        return (point < ' ' && !is_filler(point)) || (point >= 0xE000 && point <= 0xF8FF) || point == 0xFFFD;
    });
    return unprintable >= 4 && 30 * unprintable > std::ssize(points);
}

}  // namespace

std::string plain_text(std::string_view text) {
    if (is_binary(text))
        throw BadInput("this is not a text file: it may be a picture, or another program's own format");
    while (text.starts_with("\uFEFF")) text.remove_prefix(3);
    std::string plain;
    plain.reserve(text.size());
    char last = 0;
    for (const char c : text) {
        if (c != '\n' || last != '\r') plain += c == '\r' ? '\n' : c;
        last = c;
    }
    return plain;
}

std::string joined_texts(std::span<const NamedText> texts) {
    std::string all;
    for (const NamedText& each : texts) all += (all.empty() || all.ends_with('\n') ? "" : "\n") + plain_text(each.text);
    return all;
}

char32_t take_code_point(std::string_view& text) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    std::ptrdiff_t size = 0;
    UChar32 point = 0;
    U8_NEXT_OR_FFFD(bytes, size, std::ssize(text), point);  // NOLINT(bugprone-inc-dec-in-conditions)
    text.remove_prefix(size);
    return point;
}

std::u32string to_code_points(std::string_view text) {
    std::u32string points;
    points.reserve(text.size());
    while (!text.empty()) points += take_code_point(text);
    return points;
}

std::string to_utf8(std::u32string_view points) {
    std::string text;
    for (const char32_t point : points) append_utf8(text, point);
    return text;
}

bool is_space(char32_t point) {
    if (point < 0x80) return point == ' ' || (point >= '\t' && point <= '\r');
    constexpr std::u32string_view others = U"\u0085\u00A0\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF";
    return (point >= 0x2000 && point <= 0x200B) || others.find(point) != std::u32string_view::npos;
}

std::string_view trim(std::string_view text) {
    std::size_t begin = text.size();
    std::size_t end = text.size();
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t at = text.size() - rest.size();
        if (is_space(take_code_point(rest))) continue;
        begin = std::min(begin, at);
        end = text.size() - rest.size();
    }
    return text.substr(begin, end - begin);
}

std::string fold(std::string_view text) {
    text = trim(text);
    const bool is_ascii = std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 0x80; });
    std::u32string folded;
    for (const char32_t wide : to_code_points(is_ascii ? text : lower_case(text))) {
        // Letters that keyboards type in two ways. The dot is what lower case leaves of a Turkish İ.
        const char32_t point = wide == U'’'        ? U'\''
                               : wide == U'ς'      ? U'σ'
                               : wide == U'\u00B5' ? U'\u03BC'
                                                   : narrowed(wide);
        if (is_space(point)) {
            if (!folded.ends_with(U' ')) folded += ' ';
        } else if (point != U'\u0307' || !folded.ends_with(U'i')) {
            folded += point >= 'A' && point <= 'Z' ? point - 'A' + 'a' : point;
        }
    }
    return to_utf8(folded);
}

std::string in_quotes(std::string_view text) {
    constexpr int longest = 60;
    std::string out = "\"";
    for (int count = 0; !text.empty() && count < longest; ++count) {
        const char32_t point = take_code_point(text);
        append_utf8(out, point < ' ' || (point >= 0x7F && point < 0xA0) ? ' ' : point);
    }
    return out + (text.empty() ? "\"" : "…\"");
}

}  // namespace freebody
