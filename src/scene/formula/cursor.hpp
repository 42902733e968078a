// A place in a formula's text, and the ways to move on from it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "scene/formula/tokens.hpp"
#include "scene/text.hpp"

namespace freebody {

/// A copy is a bookmark. Every `take` leaves it where it was if there is nothing to take.
class Cursor {
public:
    explicit Cursor(std::u32string_view text) : text_(text) {}

    bool at_end() const { return at_ >= text_.size(); }
    std::size_t offset() const { return at_; }

    /// Typeset signs are given as their ASCII twins, every space as a plain one, and the end as 0.
    char32_t peek(std::size_t ahead = 0) const;
    void advance() { ++at_; }
    std::string since(const Cursor& start) const;

    bool take(char32_t sign);
    bool take_spaces();
    std::string take_digits();

    /// Letters, digits and underscores; or a degree sign.
    std::string take_word();

    /// `word` in any letter case, with the spaces before it.
    bool take_keyword(std::string_view word);

    /// The text between quotes, in which a doubled quote is one. Throws BadInput if they never close.
    std::optional<std::string> take_quoted();

    /// `²`, `⁻¹¹`.
    std::optional<int> take_superscript();

    /// A superscript, `^2`, `^-2` or `^(-2)`.
    std::optional<int> take_whole_power();

private:
    std::u32string_view text_;
    std::size_t at_ = 0;
};

/// The unit that starts here, as far as it runs. Its first word may be a name too only if it `follows_number`.
std::optional<Token> take_unit(Cursor& cursor, const IsName& is_name, bool follows_number);

}  // namespace freebody
