#include "quiz/markup_text.hpp"

#include <charconv>
#include <cstdint>

#include "scene/text.hpp"

namespace freebody {
namespace {

/// A name's punctuation counts for nothing, so one that has a name of its own, such as `&nbsp;`, is a space.
std::string entity_text(std::string_view name) {
    if (!name.starts_with('#')) return " ";
    const bool hex = name.starts_with("#x") || name.starts_with("#X");
    std::uint32_t number = 0;
    std::from_chars(name.data() + (hex ? 2 : 1), name.data() + name.size(), number, hex ? 16 : 10);
    const char32_t point = number < ' ' || number > 0x10FFFF || (number >= 0xD800 && number < 0xE000) ? ' ' : number;
    return to_utf8({&point, 1});
}

}  // namespace

std::optional<std::string> take_markup(std::string_view& text) {
    const bool is_tag = text.starts_with('<');
    if (!is_tag && !text.starts_with('&')) return std::nullopt;
    const std::size_t end = text.substr(0, is_tag ? 1000 : 10).find_first_of(is_tag ? "<>" : "&; ", 1);
    if (end == std::string_view::npos || text[end] != (is_tag ? '>' : ';')) return std::nullopt;
    const std::string_view name = text.substr(1, end - 1);
    text.remove_prefix(end + 1);
    if (!is_tag) return entity_text(name);
    return name.starts_with("wbr") ? "" : "\t";  // mail puts that one inside a long word
}

std::string without_markup(std::string_view text) {
    std::string words;
    while (!text.empty()) {
        const std::optional<std::string> meant = take_markup(text);
        words += meant ? *meant : text.substr(0, 1);
        text.remove_prefix(meant ? 0 : 1);
    }
    return words;
}

}  // namespace freebody
