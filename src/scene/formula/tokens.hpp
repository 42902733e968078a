// A formula's text cut into numbers, units, names and signs.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/formula/units.hpp"

namespace freebody {

/// One of the parts of a name that dots separate.
struct Word {
    std::string text;
    bool quoted = false;
};

struct Token {
    enum class Type : std::uint8_t { number, unit, name, sign };

    Type type = Type::sign;
    std::string text;  ///< a sign's in ASCII: `+ - * / ^ ( ) , < <= > >=`; any other's as typed
    double number = 0;
    Unit unit;
    std::vector<Word> words;      ///< a name's; a unit's that are also names in the scene
    bool like_a_product = false;  ///< a unit that is a name, with no space after its number: `2L`
    std::size_t offset = 0;       ///< of a name or a sign: the code points before it
};

inline bool is_sign(const Token& token, std::string_view sign) {
    return token.type == Token::Type::sign && token.text == sign;
}

/// Whether a word means something in the scene, which keeps it from being taken as a loosely typed unit.
using IsName = std::function<bool(const std::string&)>;

/// Throws BadInput.
std::vector<Token> tokenize(std::string_view text, const IsName& is_name);

/// A value that is one number, with or without a unit.
struct LoneNumber {
    double number = 0;
    Unit unit;
    std::string unit_text;  ///< empty for a plain number
};

std::optional<LoneNumber> lone_number(const std::vector<Token>& tokens);

/// Whether a name can start with this character.
bool is_letter(char32_t point);

bool is_pi(std::string_view word);

/// The parts of a name that fills `text` and needs no quotes, whatever it holds: `red cart.x`.
std::vector<Word> words_of_column(std::string_view text);

}  // namespace freebody
