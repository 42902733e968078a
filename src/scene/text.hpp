// Text as people save and type it. All strings are UTF-8.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace freebody {

/// A file's text, or that of a workbook's sheet or an archive's member.
struct NamedText {
    std::string name;  ///< of the sheet or the member; empty for a plain file
    std::string text;
};

/// With no byte-order mark, and `\n` for every line end. Throws BadInput for what was never text, such as a picture.
std::string plain_text(std::string_view text);

/// Each as plain text, one after another on lines of their own. Throws as `plain_text` does.
std::string joined_texts(std::span<const NamedText> texts);

/// Takes the first character off a text that is not empty. What is not UTF-8 gives U+FFFD.
char32_t take_code_point(std::string_view& text);
std::u32string to_code_points(std::string_view text);
std::string to_utf8(std::u32string_view points);

/// White space of any kind, no-break and zero-width spaces included.
bool is_space(char32_t point);

/// What counts for nothing between the words of a file: white space, a zero, or the end mark of a DOS file.
inline bool is_filler(char32_t point) { return is_space(point) || point == 0 || point == 0x1A; }

constexpr bool is_digit(char32_t point) { return point >= '0' && point <= '9'; }

/// The ASCII twin of a full-width letter, digit or sign, as East Asian keyboards type them; else the same.
constexpr char32_t narrowed(char32_t point) { return point >= 0xFF01 && point <= 0xFF5E ? point - 0xFEE0 : point; }

/// Without white space, no-break spaces included, at either end.
std::string_view trim(std::string_view text);

/// A key that is equal for texts that differ only in letter case or width, kinds of space, or how an accent is encoded.
std::string fold(std::string_view text);

/// In double quotes and on one line, cut short if long: for a message.
std::string in_quotes(std::string_view text);

/// The candidate that takes the fewest edits to reach; empty if there are none.
std::string nearest(std::string_view word, std::span<const std::string> candidates);

/// Whether `word` could be a slip of the hand for `right`.
bool is_misspelling(std::string_view word, std::string_view right);

/// `; did you mean "NEAREST"?` to end a message with; empty if there are no candidates.
std::string did_you_mean(std::string_view word, std::span<const std::string> candidates);

}  // namespace freebody
