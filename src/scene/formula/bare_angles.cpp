#include "scene/formula/bare_angles.hpp"

#include <algorithm>

#include "scene/formula/parser.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// Zero is zero in any unit.
bool has_two_readings(const Term& angle) { return angle.bare && !(angle.numbers_only && value_of(angle) == 0); }

/// The one number or name that the tokens are, past its sign; null if there is more.
const Token* lone_token(std::span<const Token> tokens) {
    const bool has_sign = tokens.size() == 2 && (is_sign(tokens[0], "-") || is_sign(tokens[0], "+"));
    return tokens.size() == 1 || has_sign ? &tokens.back() : nullptr;
}

std::string angle_in(const std::string& text, bool lone, bool named, std::string_view unit) {
    return (!lone ? "(" + text + ")*1 " : named ? text + "*1 " : text + " ") + std::string(unit);
}

std::string spelt_out(std::span<const Token> tokens) {
    std::string text;
    for (const Token& token : tokens) text += (token.type == Token::Type::unit ? " " : "") + token.text;
    return text;
}

/// The index of the bracket that closes the one at `open`; past the end if none does.
std::size_t closing_bracket(std::span<const Token> tokens, std::size_t open) {
    int depth = 0;
    std::size_t at = open;
    for (; at < tokens.size(); ++at) {
        if (is_sign(tokens[at], "(")) ++depth;
        if (is_sign(tokens[at], ")") && --depth == 0) break;
    }
    return at;
}

std::optional<BareAngle> bare_angle_at(const Vocabulary& words, std::span<const Token> tokens, std::size_t name) {
    const std::string function = fold(tokens[name].text);
    if ((function != "sin" && function != "cos" && function != "tan") || !is_sign(tokens[name + 1], "(")) return {};
    const std::size_t close = closing_bracket(tokens, name + 1);
    if (close == tokens.size()) return std::nullopt;
    const std::span<const Token> inside = tokens.subspan(name + 2, close - name - 2);
    try {
        Mentions mentions;
        const Term angle = parse_formula(words, inside, Reach::constants, mentions);
        if (!has_two_readings(angle)) return std::nullopt;
        const Token* lone = lone_token(inside);
        return BareAngle{tokens[name + 1].offset + 1,
                         tokens[close].offset,
                         value_of(angle).value_or(0),
                         lone != nullptr,
                         lone != nullptr ? parameter_named_by(words, *lone) : std::nullopt,
                         angle.unitless};
    } catch (const BadInput&) {
        return std::nullopt;  // it reads the run, or holds a bare angle of its own, or is faulty
    }
}

}  // namespace

void check_angle(const Vocabulary& words, std::span<const Token> call, const Term& angle) {
    const std::span<const Token> inside = call.subspan(2, call.size() - 3);
    const std::string text = spelt_out(inside);
    if (angle.dimension == combine(dimensions::angle, dimensions::angle) && text.ends_with("*1 deg"))
        throw BadInput(in_quotes(spelt_out(inside.first(inside.size() - 3))) +
                       " is an angle already; leave out *1 deg");
    if (!has_two_readings(angle)) return;

    const Token* lone = lone_token(inside);
    const bool named = lone != nullptr && lone->type == Token::Type::name;
    const auto reading = [&](std::string_view unit) {
        return call[0].text + "(" + angle_in(text, lone != nullptr, named, unit) + ")";
    };
    const std::string number = value_of(angle) ? format_rounded(*value_of(angle)) + " " : "";
    const auto parameter = std::find_if(inside.begin(), inside.end(),
                                        [&](const Token& token) { return parameter_named_by(words, token); });
    throw BadInput("the angle has no unit, so it could mean " + number + "deg or " + number + "rad; " +
                   (parameter != inside.end() ? "give " + in_quotes(parameter->text) + " its unit, or " : "") +
                   "write " + reading("deg") + " or " + reading("rad"));
}

std::vector<BareAngle> bare_angles_in(const Vocabulary& words, std::string_view text) {
    std::vector<Token> tokens;
    try {
        if (text.find('(') != std::string_view::npos || text.find("（") != std::string_view::npos)
            tokens = tokenize(words, text);
    } catch (const BadInput&) {
        return {};
    }
    std::vector<BareAngle> found;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        if (const std::optional<BareAngle> angle = bare_angle_at(words, tokens, i)) found.push_back(*angle);
    }
    return found;
}

std::string with_angle_in(std::string_view text, const BareAngle& angle, std::string_view unit) {
    const std::u32string points = to_code_points(text);
    const std::string inside(trim(to_utf8(points.substr(angle.begin, angle.end - angle.begin))));
    return to_utf8(points.substr(0, angle.begin)) + angle_in(inside, angle.lone, angle.parameter.has_value(), unit) +
           to_utf8(points.substr(angle.end));
}

}  // namespace freebody
