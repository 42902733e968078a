#include "scene/formula/tokens.hpp"

#include <algorithm>
#include <utility>

#include "scene/formula/cursor.hpp"
#include "scene/limits.hpp"
#include "scene/number.hpp"
#include "scene/problem.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

using Type = Token::Type;

/// The 3 of `10^3` or `10³`.
std::optional<int> take_power_of_ten(Cursor& cursor) {
    Cursor next = cursor;
    if (next.take_digits() != "10") return std::nullopt;
    const std::optional<int> power = next.take_whole_power();
    if (power) cursor = next;
    return power;
}

/// The -11 of `e-11` or `×10^-11`. A star is left to the usual order of working unless `star_joins`.
std::string take_exponent(Cursor& cursor, bool star_joins) {
    Cursor next = cursor;
    if (next.take('e') || next.take('E')) {
        const std::string sign = !next.take('+') && next.take('-') ? "-" : "";
        const std::string digits = next.take_digits();
        if (digits.empty()) return "";
        cursor = next;
        return sign + digits;
    }
    next.take_spaces();
    if (!(next.take(U'×') || next.take('x') || next.take('X') || (star_joins && (next.take('*') || next.take(U'·'))))) {
        return "";
    }
    next.take_spaces();
    const std::optional<int> power = take_power_of_ten(next);
    if (!power) return "";
    cursor = next;
    return std::to_string(*power);
}

class Lexer {
public:
    Lexer(std::u32string_view text, const IsName& is_name) : cursor_(text), is_name_(&is_name) {}

    std::vector<Token> run() {
        for (cursor_.take_spaces(); !cursor_.at_end(); cursor_.take_spaces()) {
            const char32_t c = cursor_.peek();
            const std::size_t first = tokens_.size();
            const std::size_t offset = cursor_.offset();
            if (is_digit(c) || (c == '.' && is_digit(cursor_.peek(1)))) {
                number();
            } else if (is_letter(c) || c == '\'' || c == '"') {
                name();
            } else if (const std::optional<int> power = cursor_.take_superscript()) {
                tokens_.push_back({Type::sign, "^"});
                tokens_.push_back({Type::number, std::to_string(*power), static_cast<double>(*power)});
            } else {
                sign();
            }
            tokens_[first].offset = offset;
        }
        return std::move(tokens_);
    }

private:
    /// The sign before the number that starts here, past the number's own.
    std::string_view operator_before() const {
        for (auto token = tokens_.rbegin(); token != tokens_.rend() && token->type == Type::sign; ++token) {
            if (token->text != "-" && token->text != "+") return token->text;
        }
        return "";
    }

    void number() {
        const Cursor start = cursor_;
        std::string digits;
        if (const std::optional<int> power = take_power_of_ten(cursor_)) {
            digits = "1e" + std::to_string(*power);
        } else {
            digits = cursor_.take_digits();
            if (cursor_.take('.')) digits += "." + cursor_.take_digits();
            const std::string_view before = operator_before();
            const bool may_join = before != "^" || cursor_.peek() == 'e' || cursor_.peek() == 'E';
            const std::string exponent = may_join ? take_exponent(cursor_, before != "/") : "";
            if (!exponent.empty()) digits += "e" + exponent;
        }
        const std::optional<double> value = parse_number(digits);
        if (!value) throw BadInput("the number " + in_quotes(cursor_.since(start)) + " is too large to be finite");
        tokens_.push_back({Type::number, cursor_.since(start), *value});
        unit(true);
    }

    void unit(bool follows_number) {
        if (std::optional<Token> token = take_unit(cursor_, *is_name_, follows_number)) {
            tokens_.push_back(std::move(*token));
        }
    }

    void name() {
        const Cursor start = cursor_;
        Token token{Type::name};
        const auto starts_word = [](char32_t c) { return is_letter(c) || c == '\'' || c == '"'; };
        do {
            const std::optional<std::string> quoted = cursor_.take_quoted();
            token.words.push_back({quoted ? *quoted : cursor_.take_word(), quoted.has_value()});
        } while (starts_word(cursor_.peek(1)) && cursor_.take('.'));
        token.text = cursor_.since(start);
        tokens_.push_back(std::move(token));
        if (is_pi(tokens_.back().text)) unit(false);
    }

    void sign() {
        const Cursor start = cursor_;
        const char32_t c = cursor_.peek();
        cursor_.advance();
        std::string text;
        if (c == '*' && cursor_.take('*')) {
            text = "^";
        } else if (c == U'×' || c == U'·') {
            text = "*";
        } else if (c == U'≤' || (c == '<' && cursor_.take('='))) {
            text = "<=";
        } else if (c == U'≥' || (c == '>' && cursor_.take('='))) {
            text = ">=";
        } else if (std::u32string_view(U"+-*/^(),<>").find(c) != std::u32string_view::npos) {
            text = static_cast<char>(c);
        } else if (c == '=') {
            throw BadInput("\"=\" has no meaning here; a condition compares with <, <=, > or >=");
        } else {
            throw BadInput(in_quotes(cursor_.since(start)) + " has no meaning in a value or formula");
        }
        tokens_.push_back({Type::sign, text});
        if (c == ')') unit(false);
    }

    Cursor cursor_;
    const IsName* is_name_;
    std::vector<Token> tokens_;
};

/// Runs of digits, and the commas, points and spaces between them.
struct DigitGroups {
    std::vector<std::string> groups;
    std::string marks;
};

DigitGroups take_groups(Cursor& cursor) {
    DigitGroups number{{cursor.take_digits()}, ""};
    while ((cursor.peek() == ',' || cursor.peek() == '.' || cursor.peek() == ' ') && is_digit(cursor.peek(1))) {
        number.marks += static_cast<char>(cursor.peek());
        cursor.advance();
        number.groups.push_back(cursor.take_digits());
    }
    return number;
}

/// The digits read with their first `count` marks parting thousands and any other as the decimal mark, if they can be.
std::optional<std::string> read_with_thousands(const DigitGroups& number, std::size_t count) {
    std::string digits = number.groups[0];
    if (count > 0 && (digits.size() > 3 || digits.starts_with('0'))) return std::nullopt;
    for (std::size_t i = 0; i < count; ++i) {
        if (number.marks[i] != number.marks[0] || number.groups[i + 1].size() != 3) return std::nullopt;
        digits += number.groups[i + 1];
    }
    if (count == number.marks.size()) return digits;
    if (number.marks[count] == ' ' || (count > 0 && number.marks[count] == number.marks[0])) return std::nullopt;
    return digits + "." + number.groups.back();
}

/// The tokens of a value that is one number written with a decimal comma or in groups of three.
std::optional<std::vector<Token>> one_marked_number(std::u32string_view text, const IsName& is_name) {
    Cursor cursor(text);
    cursor.take_spaces();
    const std::string sign = !cursor.take('+') && cursor.take('-') ? "-" : "";
    cursor.take_spaces();
    if (!is_digit(cursor.peek())) return std::nullopt;
    const Cursor start = cursor;
    const DigitGroups number = take_groups(cursor);
    if (number.marks.empty() || number.marks == ".") return std::nullopt;
    const std::string typed = cursor.since(start);

    const Cursor after = cursor;
    const bool scientific = !take_exponent(cursor, true).empty();
    while (!cursor.at_end()) cursor.advance();
    const std::optional<std::string> fraction = read_with_thousands(number, number.marks.size() - 1);
    const std::optional<std::string> whole = read_with_thousands(number, number.marks.size());
    const std::string digits = fraction.value_or(whole.value_or(""));
    if (digits.empty()) return std::nullopt;

    const std::u32string mended = to_code_points(sign + digits + cursor.since(after));
    std::vector<Token> tokens = Lexer(mended, is_name).run();
    if (!lone_number(tokens)) return std::nullopt;
    if (fraction && whole && !scientific) {
        const std::string small = format_number(parse_number(*fraction).value_or(0));
        throw BadInput(in_quotes(typed) + " could mean " + *whole + " or " + small + " (" + *fraction +
                       "); write the one you mean, with no comma");
    }
    return tokens;
}

}  // namespace

std::vector<Token> tokenize(std::string_view text, const IsName& is_name) {
    constexpr std::size_t widest_character = 4;  // bytes
    const std::u32string points = to_code_points(text.substr(0, widest_character * (limits::formula_characters + 1)));
    if (points.size() > limits::formula_characters) throw BadInput(limits::formula_too_long);
    if (std::optional<std::vector<Token>> tokens = one_marked_number(points, is_name)) return std::move(*tokens);
    return Lexer(points, is_name).run();
}

std::optional<LoneNumber> lone_number(const std::vector<Token>& tokens) {
    auto token = tokens.begin();
    const auto next_is = [&](Type type) { return token != tokens.end() && token->type == type; };
    const bool negative = next_is(Type::sign) && token->text == "-";
    if (negative || (next_is(Type::sign) && token->text == "+")) ++token;
    if (!next_is(Type::number)) return std::nullopt;
    LoneNumber lone{negative ? -token->number : token->number};
    ++token;
    if (next_is(Type::unit)) {
        lone.unit = token->unit;
        lone.unit_text = token->text;
        ++token;
    }
    if (token != tokens.end()) return std::nullopt;
    return lone;
}

bool is_pi(std::string_view word) { return word == "π" || word == "pi" || word == "Pi" || word == "PI"; }

std::vector<Word> words_of_column(std::string_view text) {
    std::vector<Word> words;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find('.', begin), text.size());
        words.push_back({std::string(text.substr(begin, end - begin))});
        begin = end + 1;
    }
    return words;
}

}  // namespace freebody
